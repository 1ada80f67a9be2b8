import type { Job, JsonObject, Scope, Source, Utterance } from "@tidemark/core";
import { type Statement, sourceKey } from "@tidemark/facts";
import type { Runtime } from "../runtime.ts";

export interface DistillPayload {
  utterance: Utterance;
  /** What the rules found in it. */
  statements: Statement[];
  /** For a model: the assistant's message that it replies to. */
  assistant?: string;
}

export function payloadOf(distillJob: Job): DistillPayload {
  return distillJob.payload as DistillPayload;
}

/** Saves a job's decisions, also on the copy in hand, which is tried again if its batch fails. */
export async function checkpoint(
  { buffer }: Runtime,
  scope: Scope,
  job: Job,
  saved: JsonObject,
): Promise<void> {
  await buffer.outbox.checkpoint(scope, job.id, saved);
  job.saved = saved;
}

/** The message that a job has yet to index or distil. */
export function queuedUtterance(job: Job): Utterance | undefined {
  if (job.type === "index") return job.payload as Utterance;
  return job.type === "distill" ? payloadOf(job).utterance : undefined;
}

/** Drops the jobs of these messages, so that nothing in flight stores them after all. */
export async function dropJobsOf(
  { buffer }: Runtime,
  scope: Scope,
  sources: Source[],
  except?: Job,
): Promise<void> {
  const keys = new Set(sources.map(sourceKey));
  const ids = (await buffer.outbox.jobs(scope)).flatMap((job) => {
    const utterance = queuedUtterance(job);
    return utterance && keys.has(sourceKey(utterance)) && job.id !== except?.id ? [job.id] : [];
  });
  if (ids.length > 0) await buffer.outbox.drop(scope, ids);
}
