import { type Job, type MemoryRecord, type Scope, textOf, type Utterance } from "@tidemark/core";
import { analyze } from "@tidemark/recall";
import pLimit from "p-limit";
import { type Classified, distillJob } from "../facts/distill-job.ts";
import type { Runtime } from "../runtime.ts";
import { withScopeLock } from "../scope-lock.ts";
import type { FollowUps, JobHandler } from "../worker/handler.ts";
import { classify } from "./classify.ts";
import { episodeOf } from "./episode.ts";
import { embedLater, redacted } from "./save-memories.ts";

interface Judged extends Classified {
  job: Job;
  /** Absent when it is skipped, or an earlier attempt stored it. */
  episode?: MemoryRecord;
}

/** Where a session stands: its last message, and the position that its next episode takes. */
interface Tail {
  last?: Classified["previous"];
  position: number;
}

const sessionsAtOnce = 8;

/** With facts only, the question that a short answer replies to is in the buffer alone. */
async function tailInBuffer(runtime: Runtime, scope: Scope, next: Utterance): Promise<Tail> {
  const { sessionId, messageId, author } = next;
  const { entries } = await runtime.buffer.read(
    { scope, sessionId },
    { now: runtime.now(), pendingLimit: 0 },
  );
  const { message } = entries[entries.findIndex(({ id }) => id === messageId) - 1] ?? {};
  if (message?.role !== "assistant") return { position: 0 };
  return { last: redacted({ role: message.role, author, text: textOf(message.content) }), position: 0 };
}

async function tailInStore(
  runtime: Runtime,
  scope: Scope,
  sessionId: string,
  batch: Set<string>,
): Promise<Tail> {
  const { items } = await runtime.store.list(scope, {
    kinds: ["episode"],
    sessionId,
    order: "last",
    limit: 1,
  });
  const [episode] = items;
  if (!episode) return { position: 0 };
  // After an attempt that stored the batch's episodes, the last one no longer comes before it.
  return { last: batch.has(episode.id) ? undefined : episode, position: (episode.position ?? -1) + 1 };
}

/** By session, as they stand before these messages. */
async function readTails(runtime: Runtime, scope: Scope, said: Utterance[]): Promise<Map<string, Tail>> {
  const batch = new Set(said.map(({ id }) => id));
  const firsts = new Map(said.toReversed().map((utterance) => [utterance.sessionId, utterance]));
  const tails = await pLimit(sessionsAtOnce).map(firsts, async ([sessionId, first]) => {
    const tail = runtime.settings.episodes
      ? tailInStore(runtime, scope, sessionId, batch)
      : tailInBuffer(runtime, scope, first);
    return [sessionId, await tail] as const;
  });
  return new Map(tails);
}

async function judge(runtime: Runtime, scope: Scope, jobs: Job[]): Promise<Judged[]> {
  const said = jobs.map(({ payload }) => redacted(payload as Utterance));
  const ids = said.map(({ id }) => id);
  const [existing, tails] = await Promise.all([
    runtime.store.get(scope, ids),
    readTails(runtime, scope, said),
  ]);
  const stored = new Set(existing.map(({ id }) => id));

  const judged: Judged[] = [];
  for (const [index, utterance] of said.entries()) {
    const tail = tails.get(utterance.sessionId) as Tail;
    const previous = tail.last;
    tail.last = utterance;
    const classification = await classify(runtime, utterance, previous?.text);
    const isNew = runtime.settings.episodes && classification.verdict !== "skip" && !stored.has(utterance.id);
    const draft = isNew ? episodeOf(utterance, tail.position++) : undefined;
    const episode = draft && { ...draft, analysis: analyze(draft) };
    judged.push({ job: jobs[index] as Job, utterance, previous, classification, episode });
  }
  return judged;
}

/** Stores the episodes of the jobs that were not dropped meanwhile, and gives those jobs' messages. */
function storeEpisodes(runtime: Runtime, scope: Scope, judged: Judged[]): Promise<Judged[]> {
  const store = async (liveJobs: Set<string>): Promise<Judged[]> => {
    const live = judged.filter(({ job }) => liveJobs.has(job.id));
    if (!runtime.settings.episodes) return live;
    const episodes = live.flatMap(({ episode }) => episode ?? []);
    if (episodes.length > 0) await runtime.store.put(scope, episodes);
    // Those of an earlier attempt too, which may have ended before it asked for their vectors.
    const kept = live.flatMap(({ utterance, classification }) =>
      classification.verdict === "skip" ? [] : utterance.id,
    );
    await embedLater(runtime, scope, kept, live[0]?.job.trace);
    return live;
  };
  const jobIds = judged.map(({ job }) => job.id);
  return withScopeLock(runtime, scope, store, jobIds);
}

/** Redacts and classifies messages, stores their episodes, and passes on those that may hold facts. */
export const indexMessages: JobHandler = async (runtime, scope, jobs) => {
  // A user's classifier may be slow, so judging stays outside the lock.
  const live = await storeEpisodes(runtime, scope, await judge(runtime, scope, jobs));
  const followUps: FollowUps = new Map();
  for (const message of live) {
    const { job, utterance, classification } = message;
    const { sessionId, turnId, messageId, role } = utterance;
    const { verdict, score, reason } = classification;
    runtime.telemetry.emit(
      { type: "verdict", scope, sessionId, turnId, messageId, role, verdict, score, reason },
      job,
    );
    const next = distillJob(runtime, message, job.trace);
    if (next) followUps.set(job.id, [next]);
  }
  return followUps;
};
