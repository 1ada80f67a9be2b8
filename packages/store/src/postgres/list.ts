import { type ListQuery, type Scope, scopeKey } from "@tidemark/core";
import { sessionKey } from "../remote/links.ts";
import { orderOf, placeOf } from "../remote/order.ts";
import { tagGroups } from "../remote/tags.ts";
import { hasTags, type Statement, statement } from "./statement.ts";

const types = { at: "float8", position: "bigint", key: "uuid" };

export function listStatement(schema: string, scope: Scope, query: ListQuery): Statement {
  const { kinds, status, filter, profile, author, source, keys, sessionId, range } = query;
  const { fields, descending } = orderOf(query);
  const after = placeOf(query.cursor);
  const withEpisodes = kinds?.includes("episode");
  return statement((bind) => {
    const conditions = [
      sessionId === undefined
        ? `scope = ${bind(scopeKey(scope), "uuid")}`
        : `session = ${bind(sessionKey(scope, sessionId), "uuid")}`,
      hasTags(bind, scope, { profile, author, source, kinds: withEpisodes ? undefined : kinds }),
      // Most of a scope has these tags. CASE hides them from the planner, which would take them for rare
      // and sort the whole scope for each page.
      `CASE WHEN ${hasTags(bind, scope, { status, filter, kinds: withEpisodes ? kinds : undefined })} THEN true END`,
    ];
    // Given hundreds of tags at once, the planner compares each with every row's. One at a time, it uses the index.
    // The inner SELECT hides their number, which would raise the estimate until the query is compiled.
    for (const tags of tagGroups(scope, { keys })) {
      conditions.push(`key = ANY (ARRAY(SELECT found.key FROM unnest((SELECT ${bind(tags, "text[]")})) tag,
        LATERAL (SELECT key FROM ${schema}.tidemark_memories WHERE tags @> ARRAY[tag] OFFSET 0) found))`);
    }
    if (range?.from !== undefined) conditions.push(`at >= ${bind(range.from, "float8")}`);
    if (range?.to !== undefined) conditions.push(`at < ${bind(range.to, "float8")}`);
    if (query.unembedded)
      conditions.push(`NOT EXISTS (SELECT FROM ${schema}.tidemark_vectors v WHERE v.key = m.key OFFSET 0)`);
    if (after) {
      const place = fields.map((field) => bind(after[field], types[field]));
      conditions.push(`(${fields}) ${descending ? "<" : ">"} (${place})`);
    }
    return `SELECT key, at, position, record FROM ${schema}.tidemark_memories m WHERE ${conditions.join(" AND ")}
      ORDER BY ${fields.map((field) => (descending ? `${field} DESC` : field))} LIMIT ${bind(query.limit + 1, "bigint")}`;
  });
}
