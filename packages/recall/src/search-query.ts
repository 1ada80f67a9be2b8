import type { SearchQuery } from "@tidemark/core";
import type { Query } from "./query.ts";
import { dayMs } from "./time/calendar.ts";

/** What to ask a store for. The ranker's weights were fitted on pools of this shape. */
export function searchQueryOf(query: Query, vector: Float32Array | undefined, hits: number): SearchQuery {
  const { terms, topics, range, browses } = query;
  // People tell of things a few days after they happen, and misremember dates.
  const slack = browses ? 0 : 3 * dayMs;
  // With no vector to bring candidates, a question to memory may have to be answered from whatever there is.
  const fallback = !vector && query.intents.asksOfMemory ? { from: 0, to: query.at + 1 } : undefined;
  return {
    terms: terms.concat(topics),
    vector,
    range: range ? { from: range.from - slack, to: range.to + slack } : fallback,
    limit: Math.max(hits, vector ? 40 : 64),
    neighbours: { of: vector ? 10 : 20, span: 2 },
  };
}
