import { inverseFrequency, termWeight } from "@tidemark/core";
import type { Query } from "../query.ts";
import { isLight } from "../text/light-terms.ts";
import { termsOf } from "../text/terms.ts";
import { type Pool, zero } from "./pool.ts";

/** How one candidate's terms meet the query's. */
export class KeywordMatch {
  /** BM25 as a share of the pool's best. */
  score: number = zero;
  /** The share of the query's weight that it holds. */
  coverage: number = zero;
  /** The weight of its rarest match, as a share of the query's rarest term. */
  rarest: number = zero;
  /** The share of the query's weight in pairs of terms that stand together in both. */
  adjacent: number = zero;
  /** The share of the query's weight that it holds only as a longer or shorter word. */
  partial: number = zero;
  /** The greatest share that it holds of any one sentence of the query. */
  sentence: number = zero;
  /** A bit for each query term that it holds. Long queries share bits. */
  mask = 0;
  speakerNamed = false;
}

export interface KeywordEvidence {
  matches: KeywordMatch[];
  /** By query term. Speakers' names have none. */
  weights: Map<string, number>;
  /** The share of the query's weight that the terms in a mask have. */
  coverageOf(mask: number): number;
  /** A bit for each term that says what the query is about. */
  telling: number;
  /** The share of the query's weight in terms that occur in memory at all. */
  known: number;
  /** The best BM25, in units of a term that one record holds. */
  strength: number;
  namesSpeaker: boolean;
}

const borrowedWeight = 0.5;
const lightWeight = 0.5;
const prefixLength = 4;

function prefixHash(term: string): number {
  return (
    (term.charCodeAt(0) * 961 + term.charCodeAt(1) * 31 + term.charCodeAt(2) * 7 + term.charCodeAt(3) * 131) &
    1023
  );
}

interface Occurrences {
  /** Where query terms stand, candidate after candidate: pairs of a position and the term's number. */
  whole: number[];
  /** Where each candidate's pairs start, and last where they all end. */
  starts: number[];
  /** By candidate: a bit for each query term that it holds as a longer or shorter word. */
  partials: number[];
  /** By query term: the candidates that hold it. */
  holders: number[];
}

function occurrences(pool: Pool, terms: string[]): Occurrences {
  const numbers = new Map(terms.map((term, number) => [term, number]));
  // Nearly all of a candidate's terms are ruled out by their first letters, with no look-up.
  const byPrefix = new Uint8Array(1024);
  terms.forEach((term, number) => {
    if (term.length >= prefixLength) byPrefix[prefixHash(term)] = number + 1;
  });
  const found: Occurrences = { whole: [], starts: [0], partials: [], holders: terms.map(() => 0) };
  const lastHolder = terms.map(() => -1);
  for (const { record, index } of pool.entries) {
    let partial = 0;
    const own = record.analysis.terms;
    for (let place = 0; place < own.length; place++) {
      const term = own[place] as string;
      const alike = term.length >= prefixLength ? (byPrefix[prefixHash(term)] as number) - 1 : undefined;
      if (alike === -1) continue;
      const number = numbers.get(term);
      if (number !== undefined) {
        found.whole.push(place, number);
        if (lastHolder[number] !== index) (found.holders[number] as number)++;
        lastHolder[number] = index;
      } else if (alike !== undefined && term.startsWith((terms[alike] as string).slice(0, prefixLength)))
        partial |= 1 << alike;
    }
    found.starts.push(found.whole.length);
    found.partials.push(partial);
  }
  return found;
}

/** The speakers whom the query names, and the terms that name them. */
function namedSpeakers(pool: Pool, terms: string[]): { names: Set<string | undefined>; terms: Set<string> } {
  const named = { names: new Set<string | undefined>(), terms: new Set<string>() };
  const speakers = new Set<string>();
  for (const { record } of pool.entries) if (record.name) speakers.add(record.name);
  for (const name of speakers) {
    const own = termsOf(name);
    const asked = own.filter((term) => terms.includes(term));
    if (asked.length === 0 || asked.length * 2 < own.length) continue;
    named.names.add(name);
    for (const term of asked) named.terms.add(term);
  }
  return named;
}

export function keywordEvidence(pool: Pool, query: Query): KeywordEvidence {
  const speakers = namedSpeakers(pool, query.terms);
  const subject = query.terms.filter((term) => !speakers.terms.has(term));
  const terms = subject.length > 0 ? subject : query.terms;
  const found = occurrences(pool, terms);
  const holders = found.holders.map((seen, number) =>
    Math.max(seen, pool.termRecords?.get(terms[number] as string) ?? 0),
  );
  const records = Math.max(pool.records, 20);
  const borrowed = new Set(query.terms.slice(query.terms.length - query.borrowed));
  const weights = holders.map(
    (count, number) =>
      inverseFrequency(Math.max(count, 1), records) *
      (borrowed.has(terms[number] as string) ? borrowedWeight : 1) *
      (isLight(terms[number] as string) ? lightWeight : 1),
  );
  const bitWeights = new Float64Array(32);
  let [total, known, heaviest] = [1e-9, 1e-9, 1e-9];
  weights.forEach((weight, number) => {
    total += weight;
    (bitWeights[number & 31] as number) += weight;
    if (holders[number] === 0) return;
    known += weight;
    heaviest = Math.max(heaviest, weight);
  });
  const weightOf = (mask: number): number => {
    let sum = 0;
    for (let rest = mask; rest !== 0; rest &= rest - 1)
      sum += bitWeights[31 - Math.clz32(rest & -rest)] as number;
    return sum;
  };
  const coverageOf = (mask: number): number => Math.min(1, weightOf(mask) / known);

  const maskOf = (some: string[]): number =>
    terms.reduce((mask, term, number) => (some.includes(term) ? mask | (1 << number) : mask), 0);
  const telling = maskOf(terms.filter((term) => !isLight(term)));
  const sentences = query.sentences.map(maskOf).filter((mask) => mask & telling);

  const meanLength =
    pool.entries.reduce((sum, { record }) => sum + record.analysis.terms.length, 1) / pool.entries.length;
  const counts = new Int32Array(terms.length);
  const noMatch = new KeywordMatch();
  let best = 1e-9;
  const matches = pool.entries.map(({ record }, index): KeywordMatch => {
    const { whole, starts, partials } = found;
    const from = starts[index] as number;
    const to = starts[index + 1] as number;
    const speakerNamed = speakers.names.size > 0 && speakers.names.has(record.name);
    if (from === to && partials[index] === 0 && !speakerNamed) return noMatch;
    let score = 0;
    let covered = 0;
    let rarest = 0;
    let adjacent = 0;
    let mask = 0;
    let paired = 0;
    for (let at = from; at < to; at += 2) {
      const number = whole[at + 1] as number;
      (counts[number] as number)++;
      const follows = at > from && (whole[at] as number) - (whole[at - 2] as number) <= 2;
      if (!follows || whole[at - 1] !== number - 1 || paired & (1 << number)) continue;
      paired |= 1 << number;
      adjacent += Math.min(weights[number] as number, weights[number - 1] as number);
    }
    for (let at = from + 1; at < to; at += 2) {
      const number = whole[at] as number;
      if (counts[number] === 0) continue;
      const weight = weights[number] as number;
      score += weight * termWeight(counts[number] as number, record.analysis.terms.length / meanLength);
      covered += weight;
      rarest = Math.max(rarest, weight);
      mask |= 1 << number;
      counts[number] = 0;
    }
    best = Math.max(best, score);
    const match = new KeywordMatch();
    match.score = score;
    match.coverage = covered / known;
    match.rarest = rarest / heaviest;
    match.adjacent = adjacent / known;
    match.partial = (coverageOf((partials[index] as number) & ~mask) * known) / total;
    for (const sentence of sentences)
      match.sentence = Math.max(match.sentence, weightOf(mask & sentence) / weightOf(sentence));
    match.mask = mask;
    match.speakerNamed = speakerNamed;
    return match;
  });
  for (const match of matches) match.score /= best;
  return {
    matches,
    weights: new Map(terms.map((term, number) => [term, weights[number] as number])),
    coverageOf,
    telling,
    known: known / total,
    strength: best / inverseFrequency(1, records),
    namesSpeaker: speakers.names.size > 0,
  };
}
