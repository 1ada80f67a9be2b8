import { batchesOf, type MemoryRecord, type Scope, scopeKey } from "@tidemark/core";
import type { Collection, Where } from "chromadb";
import { recordOf } from "../remote/row.ts";
import { type Conditions, tagGroups } from "../remote/tags.ts";
import type { Collections } from "./collections.ts";

/** Chroma turns a filter into SQL, whose expressions may be at most 1,000 deep. */
const alternativesAtOnce = 500;

/** Chroma refuses `$and` and `$or` with fewer than two parts. */
export function all(parts: Where[]): Where {
  return parts.length > 1 ? { $and: parts } : (parts[0] as Where);
}

export function any(parts: Where[]): Where {
  return parts.length > 1 ? { $or: parts } : (parts[0] as Where);
}

export function holding(field: string, values: (string | number)[]): Where[] {
  return values.map((value) => ({ [field]: { $contains: value } }));
}

/** Filters that between them match what any of `alternatives` does. */
export function anyOf(alternatives: Where[]): Where[] {
  return Array.from(batchesOf(alternatives, { count: alternativesAtOnce }), any);
}

/** Each of `filters` with each of `alternatives`. */
export function narrowed(filters: Where[], alternatives: Where[]): Where[] {
  return filters.flatMap((filter) => alternatives.map((alternative) => all([filter, alternative])));
}

/** Filters that between them match the scope's items that pass. Short of a very long list, there is one. */
export function inScope(scope: Scope, conditions: Conditions = {}): Where[] {
  const groups = tagGroups(scope, conditions).map((tags) => anyOf(holding("tags", tags)));
  // A tag is a digest of its scope too.
  return groups.length > 0 ? groups.reduce(narrowed) : [{ scope: scopeKey(scope) }];
}

async function getRecords(
  { send, records }: Collections,
  requests: ({ where: Where } | { ids: string[] })[],
  signal?: AbortSignal,
): Promise<Map<string, MemoryRecord>> {
  const answers = await Promise.all(
    requests.map((request) => send(() => records().get({ ...request, include: ["documents"] }), signal)),
  );
  return new Map(
    answers.flatMap(({ ids, documents }) =>
      ids.map((key, n) => [key, recordOf({ record: documents[n] as string })] as const),
    ),
  );
}

/** By key, the records that match any of `filters`, which go out together. */
export function recordsWhere(
  collections: Collections,
  filters: Where[],
  signal?: AbortSignal,
): Promise<Map<string, MemoryRecord>> {
  return getRecords(
    collections,
    filters.map((where) => ({ where })),
    signal,
  );
}

export function recordsAt(
  collections: Collections,
  keys: string[],
  signal?: AbortSignal,
): Promise<Map<string, MemoryRecord>> {
  return getRecords(collections, keys.length > 0 ? [{ ids: keys }] : [], signal);
}

export async function keysWhere(
  { send }: Collections,
  collection: Collection,
  filters: Where[],
  signal?: AbortSignal,
): Promise<Set<string>> {
  const answers = await Promise.all(
    filters.map((where) => send(() => collection.get({ where, include: [] }), signal)),
  );
  return new Set(answers.flatMap(({ ids }) => ids));
}
