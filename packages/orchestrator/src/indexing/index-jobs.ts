import type { Job, NewJob, Utterance } from "@tidemark/core";

export function indexJob(utterance: Utterance, trace?: NewJob["trace"]): NewJob {
  const { id, sessionId, author } = utterance;
  return { id: `index:${id}`, lane: "index", type: "index", sessionId, author, payload: utterance, trace };
}

/** What these jobs have yet to index. It is not redacted. */
export function pendingUtterances(jobs: Job[]): Utterance[] {
  return jobs.flatMap((job) => (job.type === "index" ? [job.payload as Utterance] : []));
}
