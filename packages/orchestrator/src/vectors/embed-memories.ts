import { type Job, type MemoryRecord, type NewJob, type Scope, TidemarkError } from "@tidemark/core";
import type { Runtime } from "../runtime.ts";
import { withScopeLock } from "../scope-lock.ts";
import type { FollowUps, JobHandler } from "../worker/handler.ts";
import type { Embeddings } from "./embeddings.ts";

/** Failures after which a job is no longer taken to have had bad luck. */
const suspectAfter = 2;

export function idsOf(jobs: Job[]): string[] {
  return [...new Set(jobs.flatMap(({ payload }) => (payload as { ids: string[] }).ids))];
}

/** With the speaker, since questions name people where messages say "I". */
function textToEmbed({ name, text }: MemoryRecord): string {
  return name ? `${name}: ${text}` : text;
}

async function embed(
  runtime: Runtime,
  embeddings: Embeddings,
  scope: Scope,
  jobs: Job[],
  signal: AbortSignal,
): Promise<void> {
  const records = await runtime.store.get(scope, idsOf(jobs));
  if (records.length === 0) return;
  const vectors = await embeddings.documentVectors(records.map(textToEmbed), signal);
  signal.throwIfAborted();
  await withScopeLock(
    runtime,
    scope,
    async (liveJobs) => {
      const live = new Set(idsOf(jobs.filter(({ id }) => liveJobs.has(id))));
      const embedded = records.map(({ id }, index) => ({ id, vector: vectors[index] as Float32Array }));
      if (live.size > 0)
        await embeddings.save(
          scope,
          embedded.filter(({ id }) => live.has(id)),
        );
    },
    jobs.map(({ id }) => id),
  );
}

function oneJobForEachMemory(job: Job): FollowUps {
  const { lane, type, trace } = job;
  const jobs = idsOf([job]).map(
    (id): NewJob => ({ id: `${job.id}:${id}`, lane, type, trace, payload: { ids: [id] } }),
  );
  return new Map([[job.id, jobs]]);
}

/** Gives memories their vectors. A job's payload is `{ ids }`. */
export const embedMemories: JobHandler = async (runtime, scope, jobs, signal) => {
  const { embeddings } = runtime;
  if (!embeddings) throw new TidemarkError("unsupported", "This memory has no embedder.");
  const [first, ...others] = jobs as [Job, ...Job[]];
  if (others.length > 0 && jobs.some(({ attempts }) => attempts > 0)) {
    // If the embedder was too slow for them all, what is done in time must stay done.
    for (const job of jobs) {
      await embed(runtime, embeddings, scope, [job], signal);
      await runtime.buffer.outbox.drop(scope, [job.id]);
    }
    return undefined;
  }
  try {
    await embed(runtime, embeddings, scope, jobs, signal);
    return undefined;
  } catch (error) {
    if (others.length > 0 || first.attempts < suspectAfter || signal.aborted) throw error;
    // An embedder that answers otherwise refuses one of these texts, which must not hold up the rest.
    if ((await embeddings.answers(signal)) && idsOf(jobs).length > 1) return oneJobForEachMemory(first);
    throw error;
  }
};
