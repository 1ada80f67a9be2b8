import type { Job, NewJob, Utterance } from "@tidemark/core";
import { retractMessages } from "../facts/retract.ts";
import { withScopeLock } from "../scope-lock.ts";
import type { FollowUps, JobHandler } from "../worker/handler.ts";
import { deleteHandovers } from "./handover-records.ts";
import { awaitingRetraction, type RetractPayload } from "./jobs.ts";

/** Leaves out the jobs of messages that were edited once more while they waited. */
function stillWanted(job: Job, outbox: Job[]): NewJob[] {
  const later = awaitingRetraction(
    outbox.slice(outbox.findIndex(({ id }) => id === job.id) + 1),
    job.sessionId,
  );
  return (job.payload as RetractPayload).afterwards.filter(
    ({ payload }) => !later.includes((payload as Utterance).messageId),
  );
}

/** Takes back what was remembered from a branch that was regenerated or edited away. */
export const retract: JobHandler = (runtime, scope, jobs) =>
  withScopeLock(
    runtime,
    scope,
    async (liveJobs): Promise<FollowUps> => {
      const live = jobs.filter(({ id }) => liveJobs.has(id));
      const sources = live.flatMap(({ sessionId = "", payload }) =>
        (payload as RetractPayload).messageIds.map((messageId) => ({ sessionId, messageId })),
      );
      await deleteHandovers(runtime, scope, { sources });
      await retractMessages(runtime, scope, sources);
      const waitedFor = live.filter(({ payload }) => (payload as RetractPayload).afterwards.length > 0);
      const outbox = waitedFor.length > 0 ? await runtime.buffer.outbox.jobs(scope) : [];
      return new Map(waitedFor.map((job) => [job.id, stillWanted(job, outbox)]));
    },
    jobs.map(({ id }) => id),
  );
