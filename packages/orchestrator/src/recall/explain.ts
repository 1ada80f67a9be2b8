import {
  type Hit,
  type MemoryRecord,
  matchesFilter,
  type Scope,
  TidemarkError,
  withDeadline,
} from "@tidemark/core";
import { isInWindow, isOutdated, type Ranked } from "@tidemark/recall";
import type { Runtime } from "../runtime.ts";
import { kindsOf, type SearchRequest } from "./request.ts";
import { hitOf, type RecallResult, resultOf, type Search, search } from "./search.ts";

const reasons = {
  shown: "It is in the block.",
  profile: "It is part of the profile, which is shown without a search.",
  filtered: "The filter or the list of kinds leaves it out.",
  in_window: "The window shows it already.",
  not_found: "It is not among the store's best matches by keyword, meaning or date, nor next to one.",
  duplicate: "The profile or a better hit says the same.",
  outranked: "Others rank higher, and it falls outside the limit.",
  unrelated: "Nothing in memory is close enough to the query, so only the profile is shown.",
  weak: "It is a hit, but too far behind the best one, or with no telling match of its own.",
  no_room: "It is a hit, but better ones used up the token budget.",
};

export type Outcome = keyof typeof reasons;

export interface Explanation {
  outcome: Outcome;
  /** The outcome in a sentence. */
  reason: string;
  /** Its score is 0, with an empty breakdown, if it was not ranked. */
  memory: Hit;
  /** Among all candidates, from 1. */
  rank?: number;
  candidates: number;
  /** Cosine similarity to the query. */
  similarity?: number;
  /** The query's terms that it holds, and those that it does not. */
  matchedTerms: string[];
  missingTerms: string[];
  /** What `recall` gives for the same options. */
  recall: RecallResult;
}

type Subject = { record: MemoryRecord; scope: Scope };

async function stored(runtime: Runtime, request: SearchRequest, id: string): Promise<Subject> {
  for (const scope of [request.scope, ...(request.include ?? [])]) {
    const [record] = await withDeadline("Reading a memory", runtime.settings.timeouts.backend, () =>
      runtime.store.get(scope, [id]),
    );
    if (record) return { record, scope };
  }
  throw new TidemarkError("not_found", `There is no memory ${id} in this scope.`, { value: id });
}

function outcomeOf(
  request: SearchRequest,
  done: Search,
  subject: Subject,
  ranked: Ranked | undefined,
): Outcome {
  const { record } = subject;
  if (done.block.shown.has(record.id) && done.profile.some((item) => item.record.id === record.id))
    return "profile";
  if (!kindsOf(request).includes(record.kind) || !matchesFilter(record.metadata, request.filter))
    return "filtered";
  if (isInWindow(ranked?.entry ?? { ...subject, facts: [] }, request.exclude ?? new Set()))
    return "in_window";
  if (!ranked) return "not_found";
  if (done.block.shown.has(ranked.entry.record.id)) return "shown";
  if (ranked.entry.facts.some(({ id }) => done.block.shown.has(id))) return "duplicate";
  return done.passedOver.get(ranked) ?? (done.hits.includes(ranked) ? "no_room" : "outranked");
}

/** Runs the search, and follows one memory through it. */
export async function explain(runtime: Runtime, request: SearchRequest, id: string): Promise<Explanation> {
  const done = await search(runtime, request);
  const { ranked: all, evidence } = done.ranking;
  const place = all.findIndex(({ entry }) =>
    [entry.record, ...entry.facts].some((record) => record.id === id),
  );
  const ranked = all[place];
  const subject = ranked?.entry.record.id === id ? ranked.entry : await stored(runtime, request, id);
  const { record, scope } = subject;
  const outcome = outcomeOf(request, done, subject, ranked);
  const breakdown = ranked ? done.ranking.breakdown(ranked) : {};
  const memory = hitOf(
    record,
    scope,
    ranked?.score ?? 0,
    breakdown,
    outcome === "shown" || outcome === "profile",
  );
  const terms = new Set(record.analysis.terms);
  return {
    outcome,
    reason: reasons[outcome],
    memory: isOutdated(record, request.at) ? { ...memory, outdated: true } : memory,
    rank: ranked && place + 1,
    candidates: all.length,
    similarity: ranked?.entry.similarity,
    matchedTerms: evidence.query.terms.filter((term) => terms.has(term)),
    missingTerms: evidence.query.terms.filter((term) => !terms.has(term)),
    recall: resultOf(done),
  };
}
