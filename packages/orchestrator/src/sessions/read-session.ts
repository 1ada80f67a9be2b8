import { type Job, type SessionRef, type SessionView, type StoredEntry, scopeKey } from "@tidemark/core";
import { pendingLimit } from "../recall/pending.ts";
import type { Runtime } from "../runtime.ts";
import { type CachedWindow, sessionKey } from "./session-cache.ts";
import { type SessionSlots, slotsOf } from "./slots.ts";

/** A session as a turn finds it. */
export interface Session extends SessionSlots {
  /** Absent when the buffer could not be read. */
  epoch?: number;
  /** Absent for a new session. */
  generation?: string;
  version: number;
  length: number;
  /** From the window's start on. */
  entries: StoredEntry[];
  pending: Job[];
  lastNotice: number;
  tombstoneVersion: number;
  tombstones: ReadonlySet<string>;
  /** It stands for a turn that the buffer has already. */
  redelivered?: boolean;
}

const none: ReadonlySet<string> = new Set();

/** The buffer could not be read, so nothing is known of the session's entries, tombstones or notices. */
export function isBlind({ epoch }: Session): boolean {
  return epoch === undefined;
}

export function blankSession(): Session {
  return {
    ...slotsOf(undefined),
    version: 0,
    length: 0,
    entries: [],
    pending: [],
    lastNotice: 0,
    tombstoneVersion: 0,
    tombstones: none,
  };
}

function sizeOf(entries: StoredEntry[]): number {
  return entries.length > 0 ? JSON.stringify(entries).length : 0;
}

function windowOf(
  { head, entries: added }: SessionView,
  cached: CachedWindow | undefined,
): CachedWindow | undefined {
  if (!head) return undefined;
  const { generation, length, windowStart } = head;
  if (cached?.generation !== generation) return { generation, length, entries: added, size: sizeOf(added) };
  const isWhole = (cached.entries[0]?.seq ?? windowStart) >= windowStart;
  const kept = isWhole ? cached.entries : cached.entries.filter(({ seq }) => seq >= windowStart);
  return {
    generation,
    length,
    entries: kept.concat(added),
    size: (isWhole ? cached.size : sizeOf(kept)) + sizeOf(added),
  };
}

async function readTombstones(
  { buffer, sessionCache }: Runtime,
  { scope }: SessionRef,
  view: SessionView,
): Promise<ReadonlySet<string>> {
  if (view.tombstoneVersion === 0) return none;
  const key = scopeKey(scope);
  const version = `${view.epoch}:${view.tombstoneVersion}`;
  const cached = sessionCache.tombstones.get(key);
  if (cached?.version === version) return cached.hashes;
  const hashes = new Set(await buffer.tombstones(scope));
  sessionCache.tombstones.set(key, { version, hashes });
  return hashes;
}

/** Step 1 of a turn: one round trip, which brings only the entries that this process has not seen. */
export async function readSession(runtime: Runtime, ref: SessionRef): Promise<Session> {
  const { windows } = runtime.sessionCache;
  const key = sessionKey(ref);
  const cached = windows.get(key);
  const known = cached && { generation: cached.generation, length: cached.length };
  const view = await runtime.buffer.read(ref, { now: runtime.now(), pendingLimit, known });
  const window = windowOf(view, cached);
  windows.set(key, window);
  const { head, epoch, pending, lastNotice, tombstoneVersion } = view;
  return {
    ...slotsOf(head),
    epoch,
    generation: head?.generation,
    version: head?.version ?? 0,
    length: head?.length ?? 0,
    entries: window?.entries ?? [],
    pending,
    lastNotice,
    tombstoneVersion,
    tombstones: await readTombstones(runtime, ref, view),
  };
}

const pageSize = 2000;

/** The transcript's entries with `from <= seq < to`. */
export async function readEntries(
  runtime: Runtime,
  ref: SessionRef,
  from = 0,
  to: number = Number.POSITIVE_INFINITY,
): Promise<StoredEntry[]> {
  const entries: StoredEntry[] = [];
  for (let next = Math.max(0, from); next < to; next += pageSize) {
    const page = await runtime.buffer.transcript(ref, {
      now: runtime.now(),
      from: next,
      limit: Math.min(pageSize, to - next),
    });
    entries.push(...page);
    if (page.length < pageSize) break;
  }
  return entries;
}
