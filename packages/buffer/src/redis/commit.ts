import { randomUUID } from "node:crypto";
import {
  type Commit,
  type CommitResult,
  digest,
  type NewJob,
  type SessionRef,
  type Slots,
} from "@tidemark/core";
import { entryBody } from "../entry-body.ts";
import type { Connection } from "./connection.ts";
import { scopeListing } from "./keys.ts";
import { commitScript, type SlotChange } from "./lua/commit.ts";
import { bounded, encodeJob, type WireJob } from "./wire.ts";

function slotChanges(slots: Slots = {}): SlotChange[] {
  return Object.entries(slots)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) =>
      value === null ? [JSON.stringify(name)] : [JSON.stringify(name), JSON.stringify(value)],
    );
}

export function commit(
  { keys, run }: Connection,
  { scope, sessionId }: SessionRef,
  change: Commit,
): Promise<CommitResult> {
  const { key, shard, queue, sessionIndex, session, tombstones } = keys.of(scope);
  const hash = digest(sessionId);
  const { ttlMs, window, onIdle, journal, unlessNoticed, lenders = [] } = change;
  const notices = unlessNoticed?.subjects.map(shard.notice) ?? [];
  const encode = (job: NewJob): WireJob => encodeJob(scope, job);
  const fixedKeys = [...shard.all, ...queue(), ...sessionIndex, session(hash), tombstones];
  return run(commitScript, [...fixedKeys, ...notices, ...lenders.map(shard.borrowers)], {
    scope: key,
    listing: scopeListing(scope, key),
    session: hash,
    name: JSON.stringify(sessionId),
    id: digest(change.id).slice(0, 16),
    generation: randomUUID().slice(-12),
    epoch: change.epoch,
    unlessBuried: (change.unlessBuried ?? []).map((tombstone) => JSON.stringify(tombstone)),
    notices: { count: notices.length, after: unlessNoticed?.after ?? 0 },
    expect: change.expect,
    now: change.now,
    ttlMs: ttlMs === Number.POSITIVE_INFINITY ? -1 : ttlMs && bounded(ttlMs),
    truncate: change.truncate,
    replace: (change.replace ?? []).map((entry) => ({ seq: entry.seq, body: entryBody(entry) })),
    append: (change.append ?? []).map(({ entry, jobs }) => ({
      id: JSON.stringify(entry.id),
      body: entryBody(entry),
      jobs: jobs?.map(encode),
    })),
    window: window && { version: window.version, start: window.start, slots: slotChanges(window.slots) },
    slots: slotChanges(change.slots),
    jobs: change.jobs?.map(encode),
    onIdle: onIdle === null ? {} : onIdle && { dueAt: bounded(onIdle.dueAt), job: encode(onIdle.job) },
    journal: journal && {
      lines: journal.lines.map((line) => `${bounded(change.now + journal.ttlMs)},${JSON.stringify(line)}`),
      keep: bounded(journal.keep),
    },
  });
}
