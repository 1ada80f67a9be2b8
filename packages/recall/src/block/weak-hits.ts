import { isStatement } from "../rank/echoes.ts";
import { fewRecords, type SimilarityScale } from "../rank/gate.ts";
import type { Ranking } from "../rank/rank.ts";
import { maxChain, type Ranked } from "../rank/rules.ts";
import { isBareQuestion } from "../text/wording.ts";
import { isIdleQuestion, isSupported } from "./support.ts";

/** A hit that is further than this behind the best is padding. */
const reach = 11;
/** Statements offered on the chance, where an embedder has put them in order. */
const orderedOffers = 3;

/**
 * Someone who asks "What was my budget?" has said it, maybe in other words. If nothing in a small memory
 * matches, what they told is offered for the model to look through.
 */
function offers(hits: Ranked[], { evidence: { query, pool, meaning } }: Ranking): Ranked[] {
  if (!query.intents.asksOfMemory || query.browses || pool.records > fewRecords) return [];
  const statements = hits.filter(({ entry }) => isStatement(entry) && !entry.outdated);
  return meaning ? statements.slice(0, orderedOffers) : statements;
}

/** The hits that are not worth a line. */
export function weakHits(hits: Ranked[], ranking: Ranking, scale: SimilarityScale | undefined): Ranked[] {
  const { ranked, evidence } = ranking;
  // The best may be in the window, and is then still the measure of the rest.
  // An exact id does not raise that measure: a question that names one often asks something else too.
  const best = ranked.reduce(
    (most, { score, rules }) => Math.max(most, score - (rules.exact ?? 0)),
    -Infinity,
  );
  // Among few memories, all are candidates, and being one says nothing.
  const guessReach = Math.min(7, 4 * Math.log(evidence.pool.records / fewRecords));
  const stands = (hit: Ranked, depth = 0): boolean =>
    (best - hit.score < guessReach && !isBareQuestion(hit.entry.record)) ||
    isSupported(hit, evidence, scale) ||
    (hit.liftedBy !== undefined && depth < maxChain && stands(hit.liftedBy, depth + 1));
  const isWeak = (hit: Ranked): boolean =>
    best - hit.score > reach || isIdleQuestion(hit, evidence) || !stands(hit);
  const offered = ranked.every(isWeak) ? offers(hits, ranking) : [];
  return hits.filter((hit) => isWeak(hit) && !offered.includes(hit));
}
