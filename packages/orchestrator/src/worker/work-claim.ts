import { redact } from "@tidemark/classifier";
import {
  type Claim,
  deriveId,
  errorMessage,
  isTidemarkError,
  type Job,
  type JobOutcome,
  type Lane,
  scopeKey,
  TidemarkError,
  withDeadline,
} from "@tidemark/core";
import pLimit from "p-limit";
import { keepingLease, leaseMs } from "../lease.ts";
import type { Runtime } from "../runtime.ts";
import { traceJobs } from "../telemetry/background-spans.ts";
import { handlers } from "./handlers.ts";

const maxAttempts = 6;
const firstRetryMs = 50;
const scopesAtOnce = 8;
/** When a model refuses this many jobs in a row, the fault is the provider's, and the rest should wait. */
const refusalsInOutage = 3;

/** For each scope, its jobs in runs of one type. */
function runsByScope(jobs: Job[]): Job[][][] {
  const scopes = new Map<string, Job[][]>();
  for (const job of jobs) {
    const key = scopeKey(job.scope);
    const runs = scopes.get(key) ?? [];
    const last = runs.at(-1);
    if (last?.[0]?.type === job.type) last.push(job);
    else runs.push([job]);
    scopes.set(key, runs);
  }
  return [...scopes.values()];
}

async function attempt(runtime: Runtime, jobs: Job[], stopping: AbortSignal): Promise<JobOutcome[]> {
  const { scope, type } = jobs[0] as Job;
  const handler = handlers[type];
  if (!handler)
    throw new TidemarkError("newer_format", `This release cannot work "${type}" jobs. Upgrade tidemark.`);
  const followUps = await traceJobs(scope, jobs, () =>
    withDeadline(
      `The ${type} job`,
      runtime.settings.timeouts.job,
      (signal) => handler(runtime, scope, jobs, signal),
      stopping,
      { background: true },
    ),
  );
  return jobs.map(({ id }) => ({ scope, id, done: followUps?.get(id) ?? [] }));
}

function failure(runtime: Runtime, job: Job, cause: unknown): JobOutcome {
  const { scope, id, sessionId, lane, type } = job;
  const attempts = job.attempts + 1;
  const parked = attempts >= maxAttempts;
  const error = redact(errorMessage(cause)).slice(0, 500);
  runtime.telemetry.emit({
    type: "job_failed",
    scope,
    sessionId,
    jobId: id,
    jobType: type,
    lane,
    attempts,
    parked,
    error,
  });
  return parked
    ? { scope, id, parked, error }
    : { scope, id, retryInMs: firstRetryMs * 2 ** job.attempts, error };
}

/** Throws if a backend is down: that is no fault of the job's, and must not use up its attempts. */
async function checkBackends({ store, buffer, settings }: Runtime, { scope }: Job): Promise<void> {
  await withDeadline("Reaching the buffer and the store", settings.timeouts.write, () =>
    Promise.all([store.get(scope, [deriveId(scope, "ping")]), buffer.readScope(scope, { pendingLimit: 0 })]),
  );
}

/**
 * Works a claim, settles it, and gives the lanes of the jobs that follow from it. It rejects when a backend
 * is down; unfinished jobs then go back as they were.
 */
export async function workClaim(runtime: Runtime, claim: Claim, stopping: AbortSignal): Promise<Lane[]> {
  const { outbox } = runtime.buffer;
  const outcomes: JobOutcome[] = [];
  let outage: { error: unknown } | undefined;
  let refusals = 0;

  async function work(jobs: Job[]): Promise<void> {
    if (outage || stopping.aborted) return;
    try {
      outcomes.push(...(await attempt(runtime, jobs, stopping)));
      refusals = 0;
      return;
    } catch (error) {
      if (stopping.aborted) return;
      await checkBackends(runtime, jobs[0] as Job);
      // Halving finds a bad job in few calls, but would only multiply the waits on a service that hangs.
      if (jobs.length === 1 || isTidemarkError(error, "timeout")) {
        outcomes.push(...jobs.map((job) => failure(runtime, job, error)));
        if (isTidemarkError(error, "unavailable") && ++refusals >= refusalsInOutage) throw error;
        return;
      }
    }
    const half = Math.ceil(jobs.length / 2);
    await work(jobs.slice(0, half));
    await work(jobs.slice(half));
  }

  await keepingLease(
    () => outbox.extend(claim, leaseMs),
    () =>
      pLimit(scopesAtOnce).map(runsByScope(claim.jobs), async (runs) => {
        try {
          for (const run of runs) await work(run);
        } catch (error) {
          outage ??= { error };
        }
      }),
  );
  await withDeadline("Settling jobs", runtime.settings.timeouts.backend, async () => {
    await Promise.all([runtime.telemetry.journal.write(), outbox.settle(claim, outcomes)]);
  });
  if (outage) throw outage.error;
  return outcomes.flatMap((outcome) => ("done" in outcome ? outcome.done.map(({ lane }) => lane) : []));
}
