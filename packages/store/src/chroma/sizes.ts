import { type Scope, scopeKey } from "@tidemark/core";
import { LRUCache } from "lru-cache";
import type { Collections } from "./collections.ts";
import { inScope, keysWhere } from "./where.ts";

/**
 * About how many records a scope has, which tells how rare a term is. Chroma counts only by listing
 * every id, so the size of a large scope is kept for a while: a few records more change little there.
 */
export interface Sizes {
  of(scope: Scope, signal?: AbortSignal): Promise<number>;
  /** This many records were written or deleted. */
  changed(scope: Scope, records: number): void;
}

const largeScope = 200;
/** The share of a scope that may change before it is counted again. */
const tolerance = 0.1;
/** How long other processes' writes go unseen. */
const keptMs = 60_000;

export function sizesOf(collections: Collections): Sizes {
  const known = new LRUCache<string, { size: number; changes: number }>({ max: 10_000, ttl: keptMs });
  return {
    async of(scope, signal) {
      const kept = known.get(scopeKey(scope));
      if (kept && kept.changes < kept.size * tolerance) return kept.size;
      const { size } = await keysWhere(collections, collections.records(), inScope(scope), signal);
      known.set(scopeKey(scope), size < largeScope ? undefined : { size, changes: 0 });
      return size;
    },
    changed(scope, records) {
      const kept = known.get(scopeKey(scope));
      if (kept) kept.changes += records;
    },
  };
}
