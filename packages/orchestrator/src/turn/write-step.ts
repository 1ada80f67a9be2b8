import { callIdsOf, withinLimit } from "@tidemark/buffer";
import {
  type Commit,
  type Degradation,
  degradationOf,
  type StoredEntry,
  scopeKey,
  withDeadline,
} from "@tidemark/core";
import type { Runtime } from "../runtime.ts";
import { partSubjects, turnSubjects } from "../sessions/erasures.ts";
import { isBlind } from "../sessions/read-session.ts";
import { sessionKey } from "../sessions/session-cache.ts";
import { isWatched } from "./attached-block.ts";
import { appendingCommit, commitOf } from "./commit.ts";
import { type Ended, type Outcome, outcomeOf } from "./outcome.ts";
import { oversized } from "./request.ts";

/** The next call of a tool loop must find the same prompt, whether or not the buffer has it. */
function keepUnrecorded(
  { sessionCache }: Runtime,
  { call, session, draft, window, redelivered }: Ended,
  { replies, last, loop }: Outcome,
): void {
  const { layout, summary } = window;
  const entries = [...draft.entries, ...replies].filter(({ seq }) => seq >= layout.start);
  const length = last.sent + replies.length;
  const next = { ...session, window: { layout, summary }, entries, length, last, loop, redelivered };
  for (const callId of replies.flatMap(({ message }) => callIdsOf(message)))
    sessionCache.unrecorded.set(sessionKey(call.ref, callId), next);
}

/** For a turn whose block held what has been forgotten since: the reply may repeat it, so it is not remembered. */
function withoutRecall({ appended, replies }: Outcome): StoredEntry[] {
  return appended.map((entry) =>
    replies.includes(entry) ? { ...entry, imported: true } : { ...entry, recalled: undefined },
  );
}

const erased: Degradation = {
  step: "write",
  reason: "erased",
  message: "The memory was erased during the turn, which was not recorded.",
};

async function commitTurn(
  runtime: Runtime,
  ended: Ended,
  outcome: Outcome,
): Promise<Degradation | undefined> {
  const { buffer, worker } = runtime;
  const { call, session, hits } = ended;
  const { ref, author } = call;
  const whole = commitOf(runtime, ended, outcome);
  const unlessErased = (subjects: string[]): Commit["unlessNoticed"] =>
    isBlind(session)
      ? undefined
      : { subjects: [...turnSubjects(ref, author), ...subjects], after: session.lastNotice };
  const lenders = [
    ...new Set(hits.flatMap((hit) => (isWatched(call, session, hit) ? [] : scopeKey(hit.scope)))),
  ];
  const unlessForgotten = {
    lenders,
    unlessNoticed: unlessErased(lenders),
    unlessBuried: hits.flatMap((hit) => (isWatched(call, session, hit) ? hit.id : [])),
  };
  const alone = (entries: StoredEntry[]): Commit => appendingCommit(runtime, ended, entries);

  let { status } = await buffer.commit(ref, { ...whole, ...unlessForgotten });
  // Someone else changed the session meanwhile, so an old branch stays and the turn is added after it.
  if (status === "conflict")
    ({ status } = await buffer.commit(ref, { ...alone(outcome.appended), ...unlessForgotten }));
  if (status === "erased" && hits.length > 0)
    ({ status } = await buffer.commit(ref, {
      ...alone(withoutRecall(outcome)),
      unlessNoticed: unlessErased([]),
    }));
  if (status !== "ok") {
    // The caller still has this turn, and may post it again as history.
    await buffer.addTombstones(ref.scope, [partSubjects(ref, author)[0]]);
    return erased;
  }
  worker.wake();
  if (whole.jobs?.some(({ lane }) => lane === "distill")) worker.wake("distill");
  return undefined;
}

const lostLoop: Degradation = {
  step: "write",
  reason: "unavailable",
  message:
    "The buffer could not be read, so this step of the tool loop was not recorded. The next call brings it again.",
};

async function record(runtime: Runtime, ended: Ended): Promise<Degradation | undefined> {
  const { call, session, draft, redelivered } = ended;
  const outcome = outcomeOf(runtime, ended);
  if (call.readOnly || redelivered) return void keepUnrecorded(runtime, ended, outcome);

  const isMidLoop =
    draft.entries.findLast(({ message }) => message?.role !== "system")?.id !== draft.questionId;
  // Blind, there is no telling which of a loop's earlier steps the buffer has.
  const failure =
    isBlind(session) && isMidLoop
      ? lostLoop
      : await withDeadline("Writing the turn", runtime.settings.timeouts.write, () =>
          commitTurn(runtime, ended, outcome),
        ).catch((error: unknown) => degradationOf("write", error));
  if (isBlind(session) || failure) keepUnrecorded(runtime, ended, outcome);
  return failure;
}

/** Step 4: one commit. It never rejects, and says what should have been recorded and was not. */
export async function writeStep(runtime: Runtime, ended: Ended): Promise<Degradation[]> {
  try {
    const reply = ended.reply?.map((message) => withinLimit(message, "The reply"));
    const failure = await record(runtime, { ...ended, reply });
    if (failure) return [failure];
    return reply?.some((message, index) => message !== ended.reply?.[index]) ? [oversized] : [];
  } catch (error) {
    return [degradationOf("write", error)];
  }
}
