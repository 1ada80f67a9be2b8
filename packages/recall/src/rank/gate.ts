import type { Embedder } from "@tidemark/core";
import type { Evidence } from "./evidence.ts";
import type { Ranking } from "./rank.ts";
import { gates } from "./weights.generated.ts";

export type SimilarityScale = NonNullable<Embedder["similarity"]>;

/** A logistic model for each kind of evidence: `scaled` is for an embedder that states its scale. */
export type GateKind = "keywords" | "hybrid" | "scaled";

/** Chance matches grow with the scope. The gates were fitted on scopes of about this size. */
const fittedRecords = 500;
/** Up to this size few matches are by chance, and each hit is judged by its own. */
export const fewRecords = 100;
/** How fast the gate opens as a scope gets smaller than that. */
const leniency = 3;
/** No embedder gives a match less than this. */
export const leastCosine = 0.15;
const inspected = 3;
const plainContrast = 0.45;

/** 0 for what is typical of unrelated texts, 1 for what is typical of related ones. */
export function onScale(similarity: number, { unrelated, related }: SimilarityScale): number {
  return (similarity - unrelated) / (related - unrelated);
}

export function gateKind({ meaning }: Evidence, scale: SimilarityScale | undefined): GateKind {
  if (!meaning) return "keywords";
  return scale ? "scaled" : "hybrid";
}

/** The first input is the bias. */
export function gateInputs({ ranked, evidence }: Ranking, scale: SimilarityScale | undefined): number[] {
  const { query, keywords, meaning, topSession } = evidence;
  const top = ranked.slice(0, inspected).flatMap(({ entry }) => keywords.matches[entry.index] ?? []);
  const topic = Math.max(...ranked.slice(0, inspected).map(({ entry }) => evidence.topics[entry.index] ?? 0));
  const inputs = [
    1,
    Math.log1p(keywords.strength),
    keywords.known,
    keywords.known * Math.max(...top.map(({ coverage }) => coverage)),
    keywords.known * Math.max(...top.map(({ adjacent }) => adjacent)),
    keywords.known * topSession.coverage,
    Math.log1p(Math.min(query.terms.length, 12)),
    +keywords.namesSpeaker,
    +query.intents.asksOfPast,
    +query.intents.asksAdvice,
    +query.intents.asksAssistant,
    Math.max(...top.map(({ sentence }) => sentence)),
    topic,
    topic * +query.intents.asksAdvice,
    topic * +query.intents.asksOfMemory,
  ];
  if (!meaning) return inputs;

  inputs.push(meaning.contrast, meaning.agreement);
  return scale ? [...inputs, onScale(meaning.best, scale)] : inputs;
}

function anyMatch({ keywords, topics, meaning }: Evidence, scale: SimilarityScale | undefined): boolean {
  if (keywords.matches.some(({ mask }) => mask !== 0) || topics.some(Boolean)) return true;
  return meaning !== undefined && (scale ? onScale(meaning.best, scale) > 0.4 : meaning.best > leastCosine);
}

/** Matches too plain to need a model, which might not have seen their like. */
export function isCertain({ ranked, evidence }: Ranking): boolean {
  const { keywords, meaning } = evidence;
  if (meaning && meaning.contrast > plainContrast) return true;
  return ranked.slice(0, inspected).some(({ entry, rules }) => {
    const holdsAll = keywords.known * (keywords.matches[entry.index]?.coverage ?? 0) > 0.999;
    return holdsAll || rules.exact || rules.period;
  });
}

/** Whether anything in memory bears on the query. */
export function isRelevant(ranking: Ranking, scale: SimilarityScale | undefined): boolean {
  const { evidence } = ranking;
  if (isCertain(ranking)) return true;
  if (evidence.pool.records <= fewRecords) return true;
  if (!anyMatch(evidence, scale)) return evidence.keywords.namesSpeaker;
  const weights = gates[gateKind(evidence, scale)];
  const odds = gateInputs(ranking, scale).reduce(
    (sum, input, place) => sum + input * (weights[place] as number),
    0,
  );
  return odds + Math.max(0, leniency * Math.log(fittedRecords / evidence.pool.records)) > 0;
}
