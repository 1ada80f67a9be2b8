import type { MemoryRecord } from "@tidemark/core";
import { isTopic } from "../text/topics.ts";
import type { Pool } from "./pool.ts";

/** A bit for each of `topics` that the record is about. */
function topicMask({ analysis: { terms } }: MemoryRecord, topics: string[]): number {
  let mask = 0;
  for (let place = terms.length - 1; place >= 0 && isTopic(terms[place] as string); place--) {
    const number = topics.indexOf(terms[place] as string);
    if (number >= 0) mask |= 1 << number;
  }
  return mask;
}

/**
 * By candidate: how much the topics that it shares with the query single it out. A topic is worth 1
 * if a message or two are about it, and less the more there are.
 */
export function topicEvidence({ entries, termRecords }: Pool, topics: string[]): Float32Array {
  const shared = new Float32Array(entries.length);
  if (topics.length === 0) return shared;
  const masks = entries.map(({ record, facts }) => {
    let mask = topicMask(record, topics);
    for (let place = 0; place < facts.length; place++)
      mask |= topicMask(facts[place] as MemoryRecord, topics);
    return mask;
  });
  topics.forEach((topic, number) => {
    const bit = 1 << number;
    const holders = termRecords?.get(topic) ?? masks.filter((mask) => mask & bit).length;
    const worth = Math.min(1, Math.sqrt(3 / holders));
    for (let index = 0; index < masks.length; index++) {
      if ((masks[index] as number) & bit) shared[index] = Math.min(2, (shared[index] as number) + worth);
    }
  });
  return shared;
}
