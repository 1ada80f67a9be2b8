import { allItems, type SessionRef, type Source } from "@tidemark/core";
import { retractMessages } from "../facts/retract.ts";
import { finishErasing } from "../finish-erasing.ts";
import { pendingUtterances } from "../indexing/index-jobs.ts";
import type { Runtime } from "../runtime.ts";
import { withScopeLock } from "../scope-lock.ts";
import { sessionSubject } from "./erasures.ts";
import { removeFromSessions } from "./remove.ts";
import { orphanedIds } from "./stale-blocks.ts";

async function removeSession(runtime: Runtime, session: SessionRef): Promise<void> {
  const { buffer, store } = runtime;
  const { scope, sessionId } = session;
  const [sourced, own] = await Promise.all([
    allItems((cursor) => store.list(scope, { source: { sessionId }, limit: 1000, cursor })),
    allItems((cursor) =>
      store.list(scope, { kinds: ["episode", "handover"], sessionId, limit: 1000, cursor }),
    ),
  ]);
  const inSession = (source: Source): boolean => source.sessionId === sessionId;
  const sources = new Map(
    sourced.flatMap((record) => record.sources.filter(inSession)).map((source) => [source.messageId, source]),
  );
  const unsupported = sourced.filter((record) => record.sources.every(inSession));
  const memoryIds = [...new Set([...own, ...unsupported].map(({ id }) => id))];
  // A block may hold a message that was recalled while it waited to be indexed.
  const waiting = pendingUtterances(await buffer.outbox.jobs(scope))
    .filter(inSession)
    .map(({ id }) => id);
  await buffer.addTombstones(scope, [sessionSubject(session)]);
  await buffer.deleteSession(session);
  // A turn that began since the first notice has still read the session.
  await buffer.postNotice(sessionSubject(session));
  const orphans = await orphanedIds(runtime, scope);
  await removeFromSessions(runtime, scope, { memoryIds: [...memoryIds, ...waiting, ...orphans] });
  await retractMessages(runtime, scope, [...sources.values()]);
  if (memoryIds.length > 0) await store.delete(scope, memoryIds);
}

/** Deletes one session, its episodes and handover, and the facts that only it supports. */
export async function deleteSession(runtime: Runtime, session: SessionRef): Promise<void> {
  await runtime.buffer.postNotice(sessionSubject(session));
  const { forgetAsQueuedIn } = await import("../facts/forget-on-request.ts");
  await forgetAsQueuedIn(runtime, session);
  await runtime.telemetry.deletion(session.scope, () =>
    withScopeLock(runtime, session.scope, () => removeSession(runtime, session)),
  );
  await finishErasing(runtime, session.scope);
}
