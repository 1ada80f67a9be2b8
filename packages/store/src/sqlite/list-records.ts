import { type ListQuery, type MemoryRecord, matchesList, type Page, TidemarkError } from "@tidemark/core";
import type { Sql } from "@tidemark/sqlite";
import { placedRecords } from "./schema.ts";

type Place = [key: number, row: number];

export function parseCursor(cursor: string): Place {
  const place = cursor.split("_").map(Number);
  if (place.length === 2 && place.every(Number.isFinite)) return place as Place;
  throw new TidemarkError("invalid_input", "The cursor is not one that this store gave.", { value: cursor });
}

/** SQL narrows by the indexed columns; `matchesList` has the last word. */
function statementFor(
  scope: number,
  query: ListQuery,
): { text: string; values: (string | number)[]; descending: boolean } {
  const conditions: string[] = [];
  const values: (string | number)[] = [];
  let index = "INDEXED BY memories_at";
  if (query.kinds && !query.kinds.includes("episode")) {
    conditions.push("kind <> 'episode'", "kind IN (SELECT value FROM json_each(?))");
    values.push(JSON.stringify(query.kinds));
    index = "INDEXED BY memories_distilled";
  }
  if (query.sessionId !== undefined) {
    conditions.push("session = ?");
    values.push(JSON.stringify(query.sessionId));
    index = "INDEXED BY memories_session";
  }
  if (query.keys) {
    conditions.push(
      "row IN (SELECT row FROM memory_keys WHERE scope = ? AND key IN (SELECT value FROM json_each(?)))",
    );
    values.push(scope, JSON.stringify(query.keys));
    index = "NOT INDEXED";
  }
  if (query.source) {
    conditions.push("instr(record, ?)");
    values.push(`"sessionId":${JSON.stringify(query.source.sessionId)}`);
  }
  if (query.unembedded) conditions.push("NOT EXISTS (SELECT 1 FROM memory_vectors v WHERE v.row = m.row)");
  const key = query.order === "last" ? "position" : "at";
  const descending = query.order === "last" || query.order === "newest";
  const [after, direction] = descending ? ["<", "DESC"] : [">", "ASC"];
  conditions.push("scope = ?", `(${key}, row) ${after} (?, ?)`, `at ${descending ? ">=" : "<"} ?`);
  const text = `SELECT ${key} AS key, row, record FROM memories m ${index}
    WHERE ${conditions.join(" AND ")} ORDER BY ${key} ${direction}, row ${direction} LIMIT ?`;
  return { text, values, descending };
}

export function listRecords(sql: Sql, scope: number, query: ListQuery): Page<MemoryRecord> {
  const { text, values, descending } = statementFor(scope, query);
  const { from = -Number.MAX_VALUE, to = Number.MAX_VALUE } = query.range ?? {};
  const [start, end] = descending ? [query.order === "last" ? Number.MAX_VALUE : to, from] : [from, to];
  let place: Place = query.cursor === undefined ? [start, 0] : parseCursor(query.cursor);
  const unchecked = { ...query, keys: undefined };
  const items: MemoryRecord[] = [];
  for (let batch = query.limit + 1; ; batch = Math.max(batch, 500)) {
    const rows = placedRecords(sql, text, ...values, scope, ...place, end, batch);
    for (const [key, row, record] of rows) {
      if (matchesList(record, unchecked)) {
        if (items.length === query.limit) return { items, nextCursor: place.join("_") };
        items.push(record);
      }
      place = [key, row];
    }
    if (rows.length < batch) return { items };
  }
}
