import type { KeywordMatch } from "./keyword-evidence.ts";
import type { Entry, Pool } from "./pool.ts";

/** Similarities on a scale that is the same for every embedder. */
export interface MeaningEvidence {
  /** By candidate: 1 for the nearest, about 0 for a middling one. */
  closeness: number[];
  /** By candidate: how many are nearer. */
  places: number[];
  best: number;
  /** The nearest one's share of the way from a middling candidate to a perfect match: much the same for all models. */
  contrast: number;
  /** How far the nearest stands out, in standard deviations. */
  prominence: number;
  /** The closeness of the best keyword matches. It is low when the embedder does not know the language. */
  agreement: number;
}

/** How many of `sorted`, which rises, are greater than `value`. */
export function placeIn(sorted: Float64Array, value: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] as number) <= value) low = middle + 1;
    else high = middle;
  }
  return sorted.length - low;
}

function standardScore(value: number, values: Float64Array): number {
  let sum = 0;
  let squares = 0;
  for (let place = 0; place < values.length; place++) {
    sum += values[place] as number;
    squares += (values[place] as number) ** 2;
  }
  const mean = sum / values.length;
  return (value - mean) / Math.sqrt(Math.max(0, squares / values.length - mean ** 2) + 1e-9);
}

/** Nothing when no candidate has a vector. One whose vector is still to come is placed by its keywords. */
export function meaningEvidence(
  pool: Pool,
  matches: KeywordMatch[],
  keywordPlaces: number[],
): MeaningEvidence | undefined {
  const similarities: number[] = [];
  for (const { similarity } of pool.entries) if (similarity !== undefined) similarities.push(similarity);
  if (similarities.length === 0) return undefined;
  const sorted = new Float64Array(similarities).sort();
  const at = (place: number): number => sorted[Math.max(0, sorted.length - 1 - place)] as number;
  const best = at(0);
  const middling = at(Math.max(sorted.length >> 1, 8));
  const spread = best - middling;

  let agreement = 0;
  let agreeing = 1e-9;
  const places: number[] = [];
  const closeness: number[] = [];
  for (let index = 0; index < pool.entries.length; index++) {
    const { similarity } = pool.entries[index] as Entry;
    const { score } = matches[index] as KeywordMatch;
    const keywordPlace = keywordPlaces[index] as number;
    const value = similarity ?? (score > 0 ? at(keywordPlace) : middling);
    const close = spread > 1e-6 ? Math.max(-1.5, (value - middling) / spread) : 0.5;
    places.push(placeIn(sorted, value));
    if (score > 0 && keywordPlace < 8) {
      agreement += close * score;
      agreeing += score;
    }
    closeness.push(close);
  }
  return {
    closeness,
    places,
    best,
    contrast: Math.min(1, spread / Math.max(1 - middling, 1e-3)),
    prominence: standardScore(best, sorted),
    agreement: agreement / agreeing,
  };
}
