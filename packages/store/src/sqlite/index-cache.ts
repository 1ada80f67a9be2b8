import { setImmediate as nextTick } from "node:timers/promises";
import type { Scope } from "@tidemark/core";
import type { Sql, SqliteDatabase } from "@tidemark/sqlite";
import { LRUCache } from "lru-cache";
import { jsonRows, placedRecords, type ScopeState, scopeState } from "./schema.ts";
import { ScopeIndex } from "./scope-index.ts";

/** Rows read in one go. A large scope loads in steps, between which the event loop runs. */
const step = 500;

/** An index up to this size, of some 500 memories, loads again in a few milliseconds. */
const smallBytes = 2 ** 20;
const smallShare = 1 / 16;

type Mark = [revision: number, row: number];

interface Loaded {
  index: ScopeIndex;
  /** What the index is up to date with. */
  revision: number;
  removals: number;
  /** How often the store had changed its embedder. */
  resets: number;
  records: Mark;
  vectors: Mark;
}

const changedRecords = `SELECT revision AS key, row, record FROM memories
  WHERE scope = ? AND (revision, row) > (?, ?) ORDER BY revision, row LIMIT ${step}`;
const changedVectors = `SELECT json_group_array(json_array(revision, row)), CAST(group_concat(vector, '') AS BLOB)
  FROM (SELECT revision, row, vector FROM memory_vectors WHERE scope = ? AND (revision, row) > (?, ?)
        ORDER BY revision, row LIMIT ${step})`;

/** Reads one step of what changed, and says whether the index is now up to date. */
function catchUp(sql: Sql, state: ScopeState, loaded: Loaded): boolean {
  const { index } = loaded;
  if (loaded.revision === state.revision) return true;

  const records = placedRecords(sql, changedRecords, state.scope, ...loaded.records);
  for (const [revision, row, record] of records) {
    index.put(row, record);
    loaded.records = [revision, row];
  }
  if (records.length === step) return false;

  const [list, bytes] = sql.get(changedVectors, state.scope, ...loaded.vectors) as [string, Buffer];
  const marks = JSON.parse(list) as Mark[];
  marks.forEach((mark, place) => {
    const size = bytes.length / marks.length;
    index.putVector(mark[1], bytes.subarray(place * size, (place + 1) * size));
    loaded.vectors = mark;
  });
  if (marks.length === step) return false;

  if (loaded.removals !== state.removals) {
    index.keepOnly(new Set(jsonRows<number>(sql, "row", "FROM memories WHERE scope = ?", state.scope)));
  }
  loaded.revision = state.revision;
  loaded.removals = state.removals;
  return true;
}

export interface IndexCache {
  /** The scope's index, with every write that any process has committed. */
  current(scope: Scope): Promise<ScopeIndex | undefined>;
  drop(scope: number): void;
  close(): void;
}

export function indexCache(database: Pick<SqliteDatabase, "read">, maxBytes: number): IndexCache {
  // Apart, so that a stream of small scopes neither fills the whole bound nor pushes out a large one.
  const small = new LRUCache<number, Loaded>({ maxSize: Math.ceil(maxBytes * smallShare) });
  const large = new LRUCache<number, Loaded>({ maxSize: Math.ceil(maxBytes * (1 - smallShare)) });
  let closings = 0;

  function drop(scope: number): void {
    small.delete(scope);
    large.delete(scope);
  }

  /** A scope larger than its cache is kept there alone. */
  function keep(scope: number, loaded: Loaded): void {
    const { bytes } = loaded.index;
    const cache = bytes < smallBytes ? small : large;
    // Only a new entry has its size taken.
    drop(scope);
    cache.set(scope, loaded, { size: Math.min(bytes, cache.maxSize) });
  }

  function advance(sql: Sql, scope: Scope, own: Map<number, Loaded>): ScopeIndex | undefined | "behind" {
    const state = scopeState(sql, scope);
    if (!state) return undefined;
    let loaded = large.get(state.scope) ?? small.get(state.scope) ?? own.get(state.scope);
    if (loaded?.revision === state.revision) return loaded.index;

    const [resets] = sql.get<[number]>("SELECT resets FROM store_embedder") ?? [0];
    if (!loaded || loaded.index.sparse || loaded.resets !== resets) {
      const { removals } = state;
      loaded = { index: new ScopeIndex(), revision: 0, removals, resets, records: [0, 0], vectors: [0, 0] };
    }
    // Held here too, so that scopes that push each other out of the cache still finish loading.
    own.set(state.scope, loaded);
    const done = catchUp(sql, state, loaded);
    keep(state.scope, loaded);
    return done ? loaded.index : "behind";
  }

  return {
    async current(scope) {
      const own = new Map<number, Loaded>();
      for (const before = closings; closings === before; await nextTick()) {
        const index = await database.read((sql) => advance(sql, scope, own));
        if (index !== "behind") return index;
      }
      return undefined;
    },
    drop,
    close() {
      closings++;
      small.clear();
      large.clear();
    },
  };
}
