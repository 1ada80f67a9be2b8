import {
  type MemoryRecord,
  matchesList,
  type Scope,
  type SearchQuery,
  type SearchResult,
  scopeKey,
} from "@tidemark/core";
import type { Where } from "chromadb";
import { type Links, linksOf, seatsAround, successorsOf } from "../remote/links.ts";
import { listsAmong } from "../remote/lists-among.ts";
import { rowKey, termNumber } from "../remote/row.ts";
import { tagGroups } from "../remote/tags.ts";
import type { Collections } from "./collections.ts";
import type { Sizes } from "./sizes.ts";
import { all, any, anyOf, holding, inScope, narrowed, recordsWhere } from "./where.ts";

interface Near {
  key: string;
  similarity: number;
  links: Links;
}

/** The profile, and every record that holds a term or lies in the range. */
function poolFilters(scope: Scope, { terms, range }: SearchQuery): Where[] {
  const salt = scopeKey(scope);
  const termNumbers = terms.map((term) => termNumber(salt, term));
  const wanted = [
    ...holding("tags", tagGroups(scope, { profile: true }).flat()),
    ...holding("terms", termNumbers),
  ];
  if (range) {
    // Chroma drops fractions when it compares; `listsAmong` has the last word.
    const [from, to] = [{ $gte: Math.floor(range.from) }, { $lte: Math.ceil(range.to) }];
    wanted.push(all([{ at: from }, { at: to }]), all([{ aboutTo: from }, { aboutFrom: to }]));
  }
  return narrowed(inScope(scope), anyOf(wanted));
}

/** Keys and seats are digests of the scope, so they need no test of it. */
function linkFilters(key: string[], seat: string[]): Where[] {
  const parts = Object.entries({ key, seat }).flatMap(([field, $in]) =>
    $in.length > 0 ? [{ [field]: { $in } }] : [],
  );
  return parts.length > 0 ? [any(parts)] : [];
}

/**
 * Chroma finds the records that hold a term, but does not score them; `listsAmong` does. Each condition
 * of a filter costs the server about as much as a request, so only the list with a limit sends them all.
 */
export async function search(
  collections: Collections,
  sizes: Sizes,
  scope: Scope,
  query: SearchQuery,
): Promise<SearchResult> {
  const { vector, kinds, filter, limit, signal } = query;
  const vectors = vector && (await collections.vectors());
  const isAllowed = (record: MemoryRecord): boolean => matchesList(record, { kinds, filter, limit });

  async function nearest(filters: Where[], nResults: number, ...fields: "metadatas"[]): Promise<Near[]> {
    if (!vectors) return [];
    const request = {
      queryEmbeddings: [Array.from(vector)],
      nResults,
      include: ["distances" as const, ...fields],
    };
    const answers = await Promise.all(
      filters.map((where) => collections.send(() => vectors.query({ ...request, where }), signal)),
    );
    const found = answers.flatMap(({ ids: [keys = []], distances, metadatas }) =>
      keys.map((key, n) => ({
        key,
        similarity: 1 - (distances[0]?.[n] as number),
        links: metadatas[0]?.[n] as unknown as Links,
      })),
    );
    return found.sort((a, b) => b.similarity - a.similarity).slice(0, nResults);
  }

  const [pool, near, size] = await Promise.all([
    recordsWhere(collections, poolFilters(scope, query), signal),
    nearest(inScope(scope, { kinds, filter }), limit, "metadatas"),
    sizes.of(scope, signal),
  ]);
  const total = Math.max(size, pool.size);
  const { matching, dated, termRecords } = listsAmong([...pool.values()], total, query);
  const [matchingLinks = [], datedLinks = []] = [matching, dated].map((list) =>
    list.map((record) => linksOf(scope, record)),
  );
  const nearLinks = near.map(({ links }) => links);
  const seats = seatsAround([matchingLinks, nearLinks], query.neighbours);
  const similarities = new Map(near.map(({ key, similarity }) => [key, similarity]));
  const keys = [
    ...[...matching, ...dated].map(({ id }) => rowKey(scope, id)),
    ...similarities.keys(),
    ...successorsOf([...matchingLinks, ...datedLinks, ...nearLinks]),
  ];

  const unread = keys.filter((key) => !pool.has(key));
  const unscored = keys.filter((key) => !similarities.has(key));
  const [linked, similar] = await Promise.all([
    recordsWhere(collections, linkFilters(unread, seats), signal),
    nearest(linkFilters(unscored, seats), unscored.length + seats.length),
  ]);
  for (const { key, similarity } of similar) similarities.set(key, similarity);

  const candidates = [...new Set([...keys, ...linked.keys()])].flatMap((key) => {
    const record = linked.get(key) ?? pool.get(key);
    return record && isAllowed(record) ? [{ record, similarity: similarities.get(key) }] : [];
  });
  const profile = [...pool.values()].filter(
    (record) => record.profile && record.status === "current" && isAllowed(record),
  );
  return { candidates, profile, stats: { records: total, termRecords } };
}
