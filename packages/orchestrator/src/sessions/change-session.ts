import { randomUUID } from "node:crypto";
import { type Commit, type CommitResult, type Job, type SessionRef, TidemarkError } from "@tidemark/core";
import type { Runtime } from "../runtime.ts";
import { withScopeLock } from "../scope-lock.ts";
import { readSession, type Session } from "./read-session.ts";

export type Change = Omit<Commit, "id" | "now">;

const attempts = 20;

export function changeSession(
  { buffer, now }: Runtime,
  ref: SessionRef,
  change: Change,
): Promise<CommitResult> {
  return buffer.commit(ref, { ...change, id: randomUUID(), now: now() });
}

/** Commits a change to the session as it was read, and works it out anew if a turn got in between. */
export async function rewriteSession(
  runtime: Runtime,
  ref: SessionRef,
  changeOf: (session: Session) => Promise<Change | undefined>,
): Promise<void> {
  for (let attempt = 0; attempt < attempts; attempt++) {
    const session = await readSession(runtime, ref);
    const { generation, length } = session;
    const change = generation !== undefined && (await changeOf(session));
    if (!change) return;
    const { status } = await changeSession(runtime, ref, { ...change, expect: { generation, length } });
    if (status !== "conflict") return;
  }
  throw new TidemarkError(
    "conflict",
    "A session kept changing while messages were taken out of it. Try again.",
  );
}

/**
 * Saves what was made from a session, inside the scope's lock. It does nothing if the job was dropped, or
 * if a message has been forgotten or edited since the session was read.
 */
export function unlessRewritten<Result>(
  runtime: Runtime,
  ref: SessionRef,
  { session, job }: { session: Session; job?: Job },
  save: () => Promise<Result>,
): Promise<Result | undefined> {
  async function work(liveJobs: Set<string>): Promise<Result | undefined> {
    if (job && !liveJobs.has(job.id)) return undefined;
    return (await readSession(runtime, ref)).generation === session.generation ? save() : undefined;
  }
  return withScopeLock(runtime, ref.scope, work, job && [job.id]);
}
