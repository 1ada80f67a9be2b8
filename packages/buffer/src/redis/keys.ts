import { digest, type Lane, lanes, type Scope, scopeKey } from "@tidemark/core";

/**
 * One cluster tag a shard. Each hashes to near the middle of its own sixteenth of the slots, so a
 * cluster's nodes get even shares. The list is part of the stored format.
 */
const tags = [10, 17, 23, 28, 8, 74, 40, 58, 23, 28, 22, 29, 2, 1, 41, 59].map(
  (salt, shard) => `s${shard}.${salt}`,
);

/** Keys hold hashes of ids, never the ids: those are users' text, and may name a person. */
export interface ShardKeys {
  /** What every key of the shard begins with. */
  base: string;
  /** Hash: the format, the job and notice counters, and each scope's epoch, tombstone version and leases. */
  meta: string;
  /** Sorted set, by text: each scope's `scopeListing`. */
  scopes: string;
  /** Sorted set: a scope's key and a session's hash, by the time at which its `onIdle` job is due. */
  idle: string;
  /** Sorted set: a scope's key and a job's hash, by the time at which it was enqueued. */
  parked: string;
  /** The same for jobs that are not parked. */
  waiting: Record<Lane, string>;
  /** Sorted set: scopes, by the time from which they can be claimed. */
  ready: Record<Lane, string>;
  /** KEYS 1 to 10 of every script that changes the outbox. */
  all: string[];
  /** String: the number of the subject's last notice. Every shard has its own copy. */
  notice(subject: string): string;
  /** Set: the shard's scopes that borrowed from a scope, each as the hashes that its `scopeListing` begins with. */
  borrowers(lender: string): string;
}

export interface ScopeKeys {
  key: string;
  shard: ShardKeys;
  /** Hash: each job's state, body and checkpoint. */
  jobs: string;
  /** Stream: the order of a lane's jobs. It holds only their hashes, since XDEL leaves an entry's bytes. */
  stream(lane: Lane): string;
  /** Sorted set: jobs that failed, by the time of their next try. */
  aside(lane: Lane): string;
  /** The seven keys above, in the order that `queueAt` reads them in Lua. */
  queue(): string[];
  /** Sorted sets of the sessions' hashes: by their last update, and by their expiry. Both expire with the last. */
  sessionIndex: [byUpdate: string, byExpiry: string];
  /** Hash: all of one session, so that it expires, or is evicted, whole. */
  session(hash: string): string;
  tombstones: string;
  lock: string;
}

export interface Keyspace {
  shards: ShardKeys[];
  of(scope: Scope): ScopeKeys;
  ofKey(key: string): ScopeKeys;
}

function shardKeys(base: string): ShardKeys {
  const byLane = (name: string): Record<Lane, string> => ({
    index: `${base}${name}:index`,
    embed: `${base}${name}:embed`,
    distill: `${base}${name}:distill`,
  });
  const single = {
    meta: `${base}meta`,
    scopes: `${base}scopes`,
    idle: `${base}idle`,
    parked: `${base}parked`,
  };
  const waiting = byLane("waiting");
  const ready = byLane("ready");
  const all = [single, waiting, ready].flatMap((keys) => Object.values(keys));
  return {
    base,
    ...single,
    waiting,
    ready,
    all,
    notice: (subject) => `${base}notice:${subject}`,
    borrowers: (lender) => `${base}borrowers:${lender}`,
  };
}

export function createKeyspace(prefix: string): Keyspace {
  const shards = tags.map((tag) => shardKeys(`${prefix}:{${tag}}:`));

  function ofKey(key: string): ScopeKeys {
    const shard = shards[Number.parseInt(key.charAt(0), 16)] as ShardKeys;
    const base = `${shard.base}${key}:`;
    const jobs = `${base}jobs`;
    const stream = (lane: Lane): string => `${base}outbox:${lane}`;
    const aside = (lane: Lane): string => `${base}aside:${lane}`;
    return {
      key,
      shard,
      jobs,
      stream,
      aside,
      queue: () => [jobs, ...lanes.map(stream), ...lanes.map(aside)],
      sessionIndex: [`${base}sessions:updated`, `${base}sessions:expiry`],
      session: (hash) => `${base}session:${hash}`,
      tombstones: `${base}tombstones`,
      lock: `${base}lock`,
    };
  }

  return { shards, ofKey, of: (scope) => ofKey(scopeKey(scope)) };
}

export function listingPrefix(namespace: string, type?: Scope["type"]): string {
  return digest(namespace) + (type ?? "");
}

/** A scope's member in its shard's `scopes`. Sorting by text keeps a namespace's users, and its groups, together. */
export function scopeListing({ namespace, type, id }: Scope, key: string): string {
  return listingPrefix(namespace, type) + key + JSON.stringify({ namespace, type, id });
}

/** Cuts text that begins with a scope's key in two. */
export function splitHash(text: string): [key: string, rest: string] {
  return [text.slice(0, 32), text.slice(32)];
}

export function groupByShard<Item>(items: Item[], shardOf: (item: Item) => ShardKeys): [ShardKeys, Item[]][] {
  const groups = new Map<ShardKeys, Item[]>();
  for (const item of items) {
    const shard = shardOf(item);
    const group = groups.get(shard);
    if (group) group.push(item);
    else groups.set(shard, [item]);
  }
  return [...groups];
}
