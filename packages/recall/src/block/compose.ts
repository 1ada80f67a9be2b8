import type { MemoryRecord, Scope } from "@tidemark/core";
import { isRelevant, type SimilarityScale } from "../rank/gate.ts";
import { type Found, hasEnded } from "../rank/pool.ts";
import type { Ranking } from "../rank/rank.ts";
import type { Ranked } from "../rank/rules.ts";
import { type Block, type ProfileItem, packBlock } from "./pack.ts";
import { isInWindow, type PassedOver, selectHits } from "./select.ts";
import { weakHits } from "./weak-hits.ts";

export interface ComposeOptions {
  /** The caller's own scope. */
  scope: Scope;
  /** Who is asking. */
  author?: string;
  limit: number;
  maxTokens: number;
  /** Ids of memories that the window shows. */
  inWindow: ReadonlySet<string>;
  scale?: SimilarityScale;
}

export interface Recalled {
  hits: Ranked[];
  profile: ProfileItem[];
  block: Block;
  passedOver: Map<Ranked, PassedOver>;
}

function isPinned(record: MemoryRecord): boolean {
  return record.fact?.pinned === true;
}

/** The caller's own scope first; within a scope what is pinned, then the asker's own words, then the newest. */
function profileOf(found: Found[], at: number, { author, inWindow }: ComposeOptions): ProfileItem[] {
  return found.flatMap(({ scope, profile }) =>
    profile
      .filter((record) => !hasEnded(record, at) && !isInWindow({ record, scope, facts: [] }, inWindow))
      .sort(
        (a, b) =>
          +isPinned(b) - +isPinned(a) ||
          +(b.author === author) - +(a.author === author) ||
          b.at - a.at ||
          (a.id < b.id ? -1 : 1),
      )
      .map((record) => ({ record, scope })),
  );
}

/** Picks the hits from a ranking, and writes the block. */
export function compose(found: Found[], ranking: Ranking, options: ComposeOptions): Recalled {
  const { scope, limit, maxTokens, inWindow, scale } = options;
  const { query, keywords } = ranking.evidence;
  const passedOver = new Map<Ranked, PassedOver>();
  const hits = selectHits(ranking, limit, inWindow, passedOver);
  if (isRelevant(ranking, scale))
    for (const hit of weakHits(hits, ranking, scale)) passedOver.set(hit, "weak");
  else for (const hit of hits) passedOver.set(hit, "unrelated");
  const profile = profileOf(found, query.at, options);
  const block = packBlock({
    scope,
    profile,
    hits: hits.filter((hit) => !passedOver.has(hit)),
    weights: keywords.weights,
    maxTokens,
    timeZone: query.timeZone,
    inWindow,
  });
  return { hits, profile, block, passedOver };
}
