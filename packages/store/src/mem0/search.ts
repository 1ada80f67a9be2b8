import { type MemoryRecord, matchesList, type SearchQuery, type SearchResult } from "@tidemark/core";
import { isSeated } from "../remote/links.ts";
import { listsAmong } from "../remote/lists-among.ts";
import type { Item } from "./service.ts";

/** A record, and the Mem0 memories that hold it: one, unless a request was repeated. */
export interface Stored {
  record: MemoryRecord;
  items: [Item, ...Item[]];
}

/** Mem0 is asked for this many times the limit, since filters apply afterwards and neighbours need scores. */
export const overfetch = 4;

/**
 * Mem0's keywords only reorder its vector hits, and its range filters are unreliable. So it gives the
 * nearest, `hits`, and the other lists come from the whole scope.
 */
export function searchAmong(stored: Stored[], hits: Item[], query: SearchQuery): SearchResult {
  const { kinds, filter, limit, neighbours } = query;
  const scores = new Map(hits.map((hit) => [hit.id, hit.score_details?.semanticScore ?? hit.score ?? 0]));
  const lowest = hits.length > 0 ? Math.min(...scores.values()) : undefined;
  const allowed = stored
    .filter(({ record }) => matchesList(record, { kinds, filter, limit }))
    .map(({ record, items }) => ({
      record,
      score: items.map(({ id }) => scores.get(id)).find((score) => score !== undefined),
    }));
  const records = allowed.map(({ record }) => record);
  const { matching, dated, termRecords } = listsAmong(
    stored.map(({ record }) => record),
    stored.length,
    query,
  );
  const nearest = allowed
    .filter(({ score }) => score !== undefined)
    .sort((a, b) => (b.score as number) - (a.score as number))
    .slice(0, limit)
    .map(({ record }) => record);

  const byId = new Map<string | undefined, MemoryRecord>(records.map((record) => [record.id, record]));
  const ids = new Set<string | undefined>([...matching, ...nearest, ...dated].map(({ id }) => id));
  // A set's loop also visits what is added during it, and so follows each chain to its end.
  for (const id of ids) ids.add(byId.get(id)?.fact?.supersededBy);
  const leaders = [matching, nearest].flatMap((list) => list.slice(0, neighbours.of)).filter(isSeated);
  const isNeighbour = (record: MemoryRecord): boolean =>
    isSeated(record) &&
    leaders.some(
      ({ sessionId, position }) =>
        sessionId === record.sessionId && Math.abs(position - record.position) <= neighbours.span,
    );
  return {
    candidates: allowed
      .filter(({ record }) => ids.has(record.id) || isNeighbour(record))
      .map(({ record, score }) => ({ record, similarity: score ?? lowest })),
    profile: records.filter(({ profile, status }) => profile && status === "current"),
    stats: { records: stored.length, termRecords },
  };
}
