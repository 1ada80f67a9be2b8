import { type MemoryRecord, type Scope, scopeKey } from "@tidemark/core";
import { LRUCache } from "lru-cache";
import { type Codec, recordField } from "./codec.ts";
import type { Item } from "./service.ts";

/**
 * Every search reads a scope's memories again, and unpacking them, above all those that need analysing,
 * takes longer than the reading. This keeps the records of those that have not changed.
 */
export interface Unpacked {
  /** `items` are all that the scope has. The records are shared, and read-only. */
  recordsOf(scope: Scope, items: Item[]): MemoryRecord[];
  drop(scope: Scope): void;
}

type Known = Map<string, { item: Item; record: MemoryRecord }>;

const keptRecords = 20_000;
/** Bounds how long this process holds what another has erased. */
const keptMs = 600_000;

function isUnchanged(before: Item, now: Item): boolean {
  const record = now.metadata?.[recordField];
  if (record === undefined) return JSON.stringify(before) === JSON.stringify(now);
  return before.memory === now.memory && before.metadata?.[recordField] === record;
}

export function unpackedBy(unpack: Codec["unpack"]): Unpacked {
  const scopes = new LRUCache<string, Known>({
    maxSize: keptRecords,
    sizeCalculation: ({ size }) => size + 1,
    ttl: keptMs,
    ttlAutopurge: true,
  });
  return {
    recordsOf(scope, items) {
      const before = scopes.get(scopeKey(scope));
      const known: Known = new Map();
      const records = items.map((item) => {
        const kept = before?.get(item.id);
        const entry = kept && isUnchanged(kept.item, item) ? kept : { item, record: unpack(scope, item) };
        known.set(item.id, entry);
        return entry.record;
      });
      scopes.set(scopeKey(scope), known);
      return records;
    },
    drop: (scope) => void scopes.delete(scopeKey(scope)),
  };
}
