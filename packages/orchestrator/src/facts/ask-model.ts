import type { Job, JsonObject, Llm, Scope } from "@tidemark/core";
import { type FactRecord, type Finding, isCurrent, isFact } from "@tidemark/facts";
import { type Exchange, extractionRequest, readAnswer, shownLength } from "@tidemark/facts/model";
import { calendarDate, termsOf } from "@tidemark/recall";
import type { Runtime } from "../runtime.ts";
import { factId } from "./candidates.ts";
import { checkpoint, payloadOf } from "./jobs.ts";
import { report } from "./report.ts";

const messagesPerCall = 16;
const charactersPerCall = 12_000;
const searchedTerms = 200;

export function batchesForModel(jobs: Job[]): Job[][] {
  const batches: Job[][] = [];
  let characters = 0;
  for (const job of jobs) {
    const length = Math.min(payloadOf(job).utterance.text.length, shownLength);
    const last = batches.at(-1);
    if (last && last.length < messagesPerCall && characters + length <= charactersPerCall) {
      last.push(job);
      characters += length;
    } else {
      batches.push([job]);
      characters = length;
    }
  }
  return batches;
}

function exchangeOf(scope: Scope, job: Job): Exchange {
  const payload = payloadOf(job);
  const { utterance } = payload;
  return {
    ...payload,
    date: calendarDate(utterance.at, utterance.timeZone),
    factId: (text) => factId(scope, utterance, text),
  };
}

/** The speakers' facts that share words with the messages, and then the newest, which a change often has no word in common with. */
async function relatedFacts(
  runtime: Runtime,
  scope: Scope,
  exchanges: Exchange[],
  signal: AbortSignal,
): Promise<FactRecord[]> {
  const limit = Math.min(4 + 2 * exchanges.length, 24);
  const terms = [
    ...new Set(exchanges.flatMap(({ utterance }) => termsOf(utterance.text.slice(0, shownLength)))),
  ];
  const [matching, newest] = await Promise.all([
    runtime.store.search(scope, {
      terms: terms.slice(0, searchedTerms),
      kinds: ["fact"],
      limit,
      neighbours: { of: 0, span: 0 },
      signal,
    }),
    runtime.store.list(scope, { kinds: ["fact"], status: "current", order: "newest", limit }),
  ]);
  const authors = new Set<string | undefined>(exchanges.map(({ utterance }) => utterance.author));
  const records = [...matching.candidates.map(({ record }) => record), ...newest.items];
  return [...new Map(records.map((record) => [record.id, record])).values()]
    .filter(isFact)
    .filter((record) => authors.has(record.author) && isCurrent(record, runtime.now()))
    .slice(0, limit + 4);
}

/** One call for the batch. Its checked findings are saved with the jobs, so that a retry applies the same ones. */
export async function findWithModel(
  runtime: Runtime,
  llm: Llm,
  scope: Scope,
  jobs: Job[],
  signal: AbortSignal,
): Promise<Map<Job, Finding[]>> {
  const open = jobs.filter(({ saved }) => !saved?.findings);
  if (open.length > 0) {
    signal.throwIfAborted();
    const exchanges = open.map((job) => exchangeOf(scope, job));
    const known = await relatedFacts(runtime, scope, exchanges, signal);
    const answer = await llm.generate({ ...extractionRequest(exchanges, known), signal });
    const readings = readAnswer(answer, exchanges, known, { trusted: runtime.settings.trustLlm === true });
    await Promise.all(
      open.map(async (job, index) => {
        const { findings = [], rejections = [] } = readings[index] ?? {};
        await checkpoint(runtime, scope, job, { findings } as unknown as JsonObject);
        for (const reason of rejections) report(runtime, scope, { action: "REJECT", reason }, job);
      }),
    );
  }
  return new Map(jobs.map((job) => [job, job.saved?.findings as unknown as Finding[]]));
}
