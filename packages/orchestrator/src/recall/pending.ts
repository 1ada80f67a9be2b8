import {
  type Candidate,
  episodeId,
  type Job,
  matchesFilter,
  type Utterance,
  withDeadline,
} from "@tidemark/core";
import { analyze, type Found, type Query } from "@tidemark/recall";
import { episodeOf } from "../indexing/episode.ts";
import { pendingUtterances } from "../indexing/index-jobs.ts";
import { redacted } from "../indexing/save-memories.ts";
import type { Runtime } from "../runtime.ts";
import type { RetractPayload } from "../sessions/jobs.ts";
import type { SearchRequest } from "./request.ts";

/** How many jobs a search outside a turn reads from the outbox. */
export const pendingLimit = 100;

/** Pending messages have no place in their session yet. These follow every real one. */
const firstPosition = 2 ** 30;

/** The episodes of branches that were edited away, and are yet to be retracted. */
export function retractedIds(pending: Job[]): string[] {
  return pending.flatMap(({ type, scope, sessionId = "", payload }) =>
    type === "retract"
      ? (payload as RetractPayload).messageIds.map((id) => episodeId({ scope, sessionId }, id))
      : [],
  );
}

async function isKept(
  runtime: Runtime,
  { text, role }: Utterance,
  previous: Utterance | undefined,
): Promise<boolean> {
  try {
    const { verdict } = await withDeadline("Classifying", runtime.settings.timeouts.search, async () =>
      runtime.classifier.classify({ text, role, previous: previous?.text }),
    );
    return runtime.settings.episodes ? verdict !== "skip" : verdict === "fact";
  } catch {
    // The index job reports a failing classifier. Until it answers, the message may be one to leave out.
    return false;
  }
}

/** Adds the messages that are still in the outbox and bear on the query, as the episodes that they will be. */
export async function withPending(
  runtime: Runtime,
  request: SearchRequest,
  query: Query,
  found: Found,
): Promise<Found> {
  if (request.pending.length === 0 || request.kinds?.includes("episode") === false) return found;
  const stored = new Set(found.candidates.map(({ record }) => record.id));
  const said = pendingUtterances(request.pending)
    .filter(
      ({ id, metadata }) =>
        !stored.has(id) && !request.exclude?.has(id) && matchesFilter(metadata, request.filter),
    )
    .map(redacted);
  const wanted = new Set([...query.terms, ...query.topics]);
  const candidates = said.map((utterance, place): Candidate => {
    const draft = episodeOf(utterance, firstPosition + place);
    return { record: { ...draft, analysis: analyze(draft) } };
  });
  const matches = candidates.map(
    ({ record: { analysis, at } }) =>
      analysis.terms.some((term) => wanted.has(term)) ||
      (query.range && at >= query.range.from && at < query.range.to),
  );
  const kept = await Promise.all(
    said.map((utterance, place) => {
      const previous = said[place - 1]?.sessionId === utterance.sessionId ? said[place - 1] : undefined;
      return (matches[place] || (previous && matches[place - 1])) && isKept(runtime, utterance, previous);
    }),
  );
  const added = candidates.filter((_, place) => kept[place]);
  const stats = found.stats && { ...found.stats, records: found.stats.records + added.length };
  return { ...found, stats, candidates: [...found.candidates, ...added] };
}
