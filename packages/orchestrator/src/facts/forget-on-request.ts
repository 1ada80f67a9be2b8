import {
  type Job,
  opensTurn,
  type Scope,
  type SessionRef,
  type Source,
  type StoredEntry,
  type Utterance,
} from "@tidemark/core";
import { isFact, isSameSpeaker, sourceKey } from "@tidemark/facts";
import { type ForgetRequest, forgetRequestsOf, mentionsOf } from "@tidemark/facts/reading";
import type { Runtime } from "../runtime.ts";
import { withScopeLock } from "../scope-lock.ts";
import { readEntries } from "../sessions/read-session.ts";
import { carryOut, joinPlans, type Plan, planOf, withEpisodes } from "./forget-plan.ts";
import { planForMemories, planForTopic, type Reach } from "./forget-search.ts";
import { checkpoint, type DistillPayload, payloadOf, queuedUtterance } from "./jobs.ts";
import { report } from "./report.ts";
import { restingOn } from "./retract.ts";
import { scrubJobAfter } from "./scrub-job.ts";
import { readAll } from "./stored.ts";

interface Surroundings extends Required<Reach> {
  /** The speaker's turn before the request. */
  lastTurn: Source[];
  /** The request and the reply to it. */
  ownTurn: Source[];
}

/** Messages of one call share a time, so only the transcript tells which came before the request. */
function surroundingsOf(
  transcript: StoredEntry[],
  { sessionId, messageId, author, name: asker, at: askedAt, undated }: Utterance,
  now: number,
): Surroundings {
  const opens = ({ message }: StoredEntry): boolean => message !== undefined && opensTurn(message);
  const turnAt = (start: number): StoredEntry[] => {
    const end = transcript.findIndex((entry, index) => index > start && opens(entry));
    return start < 0 ? [] : transcript.slice(start, end < 0 ? undefined : end);
  };
  const sourcesOf = (entries: StoredEntry[]): Source[] =>
    entries.map(({ id }) => ({ sessionId, messageId: id }));
  const position = transcript.findIndex(({ id }) => id === messageId);
  const before = transcript.findLastIndex(
    (entry, index) =>
      index < position &&
      opens(entry) &&
      isSameSpeaker({ author: entry.author ?? author, name: entry.message?.name }, { author, name: asker }),
  );
  const ownTurn = turnAt(position);
  const covered = new Map(
    position < 0 ? [] : transcript.map(({ id }, index) => [id, index < position + ownTurn.length]),
  );
  // What lies in the clock's future was said before it stepped back.
  const isEarlier = (at: number): boolean => at <= askedAt || (undated === true && at > now);
  return {
    author,
    lastTurn: sourcesOf(turnAt(before)),
    ownTurn: [{ sessionId, messageId }, ...sourcesOf(ownTurn.slice(1))],
    covers: (source, { at, name, role }) =>
      (role !== "user" || isSameSpeaker({ author, name }, { author, name: asker })) &&
      ((source?.sessionId === sessionId ? covered.get(source.messageId) : undefined) ?? isEarlier(at)),
  };
}

/** Earlier messages whose facts are not stored yet, because their jobs have failed and stepped aside. */
async function undistilled(
  { buffer }: Runtime,
  scope: Scope,
  { author, covers, ownTurn }: Surroundings,
): Promise<DistillPayload[]> {
  const own = ownTurn.map(sourceKey);
  return (await buffer.outbox.jobs(scope))
    .flatMap((job) => (job.type === "distill" ? payloadOf(job) : []))
    .filter(
      ({ utterance: said }) => said.author === author && covers(said, said) && !own.includes(sourceKey(said)),
    );
}

async function planFor(
  runtime: Runtime,
  scope: Scope,
  { target, explicit }: ForgetRequest,
  around: Surroundings,
): Promise<Plan> {
  if (target === "last message" || target === "this message") {
    const turn = target === "last message" ? around.lastTurn : around.ownTurn;
    const { records } = await restingOn(runtime, scope, turn);
    const waiting = (await undistilled(runtime, scope, around)).map(({ utterance }) => sourceKey(utterance));
    const toldFact = records.some(isFact) || turn.some((source) => waiting.includes(sourceKey(source)));
    return explicit || target === "this message" || toldFact ? planOf(records, turn) : planOf([]);
  }
  if (target === "everything") return planForTopic(runtime, scope, undefined, around);
  if (explicit) return planForTopic(runtime, scope, target, around);
  const mentions = mentionsOf([target]);
  const facts = await readAll(
    runtime,
    scope,
    { kinds: ["fact"], author: around.author },
    (record) => around.covers(record.sources[0], record) && mentions(record),
  );
  const waiting = (await undistilled(runtime, scope, around)).flatMap(({ utterance, statements }) =>
    statements.some(mentions) ? utterance : [],
  );
  if (facts.length === 0 && waiting.length === 0) return planOf([]);
  const plan = await planForMemories(runtime, scope, facts, around);
  // The request names the thing too.
  return withEpisodes(runtime, scope, joinPlans([plan, planOf([], [...waiting, ...around.ownTurn])]));
}

/** Forgets what a person asked to have forgotten. The plan is saved first: a retry would read "that" differently. */
export async function forgetOnRequest(
  runtime: Runtime,
  scope: Scope,
  job: Job,
  requests: ForgetRequest[],
): Promise<void> {
  const utterance = queuedUtterance(job) as Utterance;
  const decide = async (): Promise<Plan> => {
    const around = surroundingsOf(
      await readEntries(runtime, { scope, sessionId: utterance.sessionId }),
      utterance,
      runtime.now(),
    );
    const plans = await Promise.all(requests.map((request) => planFor(runtime, scope, request, around)));
    const plan = { ...joinPlans(plans), restore: requests.some(({ correction }) => correction) };
    await checkpoint(runtime, scope, job, { plan });
    return plan;
  };
  await withScopeLock(
    runtime,
    scope,
    async (liveJobs) => {
      if (!liveJobs.has(job.id)) return;
      const plan = (job.saved?.plan as Plan | undefined) ?? (await decide());
      await carryOut(runtime, scope, plan, job);
      const retired = plan.memoryIds;
      if (retired.length === 0)
        return report(runtime, scope, { action: "NOOP", reason: "asked to forget what is not stored" }, job);
      await runtime.buffer.outbox.enqueue(scope, [scrubJobAfter(job)]);
      report(runtime, scope, { action: "DELETE", retired, reason: "forgotten on request" }, job);
    },
    [job.id],
  );
}

/** Carries out the requests that are still queued in a session. They reach others, so must not be dropped with it. */
export async function forgetAsQueuedIn(runtime: Runtime, { scope, sessionId }: SessionRef): Promise<void> {
  for (const job of await runtime.buffer.outbox.jobs(scope)) {
    const utterance = queuedUtterance(job);
    if (utterance?.sessionId !== sessionId || utterance.role !== "user") continue;
    const requests = forgetRequestsOf(utterance.text);
    if (requests.length > 0) await forgetOnRequest(runtime, scope, job, requests);
  }
}
