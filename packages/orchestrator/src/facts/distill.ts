import type { Job, Scope } from "@tidemark/core";
import type { Finding } from "@tidemark/facts";
import { type ForgetRequest, forgetRequestsOf, mentionsOf } from "@tidemark/facts/reading";
import type { Runtime } from "../runtime.ts";
import { withScopeLock } from "../scope-lock.ts";
import type { JobHandler } from "../worker/handler.ts";
import { applyCandidates } from "./apply.ts";
import { batchesForModel, findWithModel } from "./ask-model.ts";
import { candidatesOf } from "./candidates.ts";
import { forgetOnRequest } from "./forget-on-request.ts";
import { payloadOf } from "./jobs.ts";
import { report } from "./report.ts";

async function remember(runtime: Runtime, scope: Scope, found: Map<Job, Finding[]>): Promise<void> {
  const entries = [...found].flatMap(([job, findings]) =>
    candidatesOf(scope, payloadOf(job).utterance, findings).map((candidate) => ({ job, candidate })),
  );
  if (entries.length === 0) return;
  // The clock can step back, so messages that it dated keep the order in which they came.
  if (!entries.some(({ candidate }) => candidate.undated))
    entries.sort((a, b) => a.candidate.record.at - b.candidate.record.at);
  const apply = async (liveJobs: Set<string>): Promise<void> => {
    const live = entries.filter(({ job }) => liveJobs.has(job.id));
    const candidates = live.map(({ candidate }) => candidate);
    const decisions = await applyCandidates(runtime, scope, candidates);
    for (const [index, decision] of decisions.entries()) report(runtime, scope, decision, live[index]?.job);
  };
  const jobIds = [...found.keys()].map(({ id }) => id);
  await withScopeLock(runtime, scope, apply, jobIds);
}

async function distillRun(runtime: Runtime, scope: Scope, jobs: Job[], signal: AbortSignal): Promise<void> {
  const { llm } = runtime;
  if (!llm) return remember(runtime, scope, new Map(jobs.map((job) => [job, payloadOf(job).statements])));
  for (const batch of batchesForModel(jobs))
    await remember(runtime, scope, await findWithModel(runtime, llm, scope, batch, signal));
}

/** "Forget Porto, I live in Graz" also tells something, but what is to be forgotten must not come back. */
function outlasts(finding: Finding, { target }: ForgetRequest): boolean {
  return typeof target === "string"
    ? target !== "this message"
    : !mentionsOf([{ words: target.words }])(finding);
}

/** Turns messages into facts, and carries out requests to forget at their place in the order. */
export const distill: JobHandler = async (runtime, scope, jobs, signal) => {
  let run: Job[] = [];
  for (const job of jobs) {
    const { utterance, statements } = payloadOf(job);
    const requests = forgetRequestsOf(utterance.text);
    if (requests.length === 0) {
      run.push(job);
      continue;
    }
    await distillRun(runtime, scope, run, signal);
    run = [];
    await forgetOnRequest(runtime, scope, job, requests);
    const told = statements.filter((statement) => requests.every((request) => outlasts(statement, request)));
    await remember(runtime, scope, new Map([[job, told]]));
  }
  await distillRun(runtime, scope, run, signal);
  return undefined;
};
