import type { Embedder, MemoryRecord, Scope, Store } from "@tidemark/core";
import { type Found, parseQuery, type Ranking, rank, searchQueryOf } from "@tidemark/recall";
import { featureNames } from "@tidemark/recall/rank";
import type { History, Question } from "../recall/sets.ts";
import type { Trial } from "./collect.ts";
import type { List } from "./fit-network.ts";
import { isEvidence } from "./variations.ts";

export interface Source {
  store: Store;
  embedder: Embedder | false;
}

/** Searches a recorded history as `recall` does. `alter` makes it look like another store's, or a smaller one. */
export async function ask(
  { store, embedder }: Source,
  history: History,
  question: Pick<Question, "query" | "at">,
  alter: (found: Found) => Found = (found) => found,
): Promise<Ranking> {
  const scope: Scope = { namespace: "default", type: "user", id: history.id };
  const query = parseQuery(question.query, { at: Date.parse(question.at) });
  const [raw] = embedder ? await embedder.embed([query.meaning], "query") : [];
  const length = raw ? Math.hypot(...raw) : 0;
  const vector = length > 0 ? raw?.map((value) => value / length) : undefined;
  const result = await store.search(scope, searchQueryOf(query, vector, 40));
  return rank([alter({ ...result, scope })], query);
}

/** Candidates that are this far down are told from evidence so easily that they teach nothing. */
const hardest = 70;

export function listOf(ranking: Ranking, { question, rows: all }: Trial, weight: number): List {
  const width = featureNames.length;
  const gainOf = (record: MemoryRecord): number => +isEvidence(record, question);
  const kept = ranking.ranked.filter(
    ({ entry }, place) => place < hardest || place % 4 === 0 || gainOf(entry.record) === 1,
  );
  const rows = new Float32Array(kept.length * width);
  for (const [row, { entry }] of kept.entries())
    rows.set(all.subarray(entry.index * width, (entry.index + 1) * width), row * width);
  return { rows, gains: kept.map(({ entry }) => gainOf(entry.record)), weight };
}
