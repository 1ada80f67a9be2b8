import type { MemoryRecord, Scope } from "@tidemark/core";
import { fewRecords, isRelevant, type SimilarityScale } from "../rank/gate.ts";
import { type Found, isOutdated } from "../rank/pool.ts";
import type { Ranking } from "../rank/rank.ts";
import { maxChain, type Ranked } from "../rank/rules.ts";
import { isBareQuestion } from "../text/wording.ts";
import { type Block, type ProfileItem, packBlock } from "./pack.ts";
import { isInWindow, type PassedOver, selectHits } from "./select.ts";
import { isIdleQuestion, isSupported } from "./support.ts";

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

/** A hit that is further than this behind the best is padding. */
const reach = 11;

function isPinned(record: MemoryRecord): boolean {
  return record.fact?.pinned === true;
}

/** The caller's own scope first; within a scope what is pinned, then the asker's own words, then the newest. */
function profileOf(found: Found[], at: number, { author, inWindow }: ComposeOptions): ProfileItem[] {
  return found.flatMap(({ scope, profile }) =>
    profile
      .filter((record) => !isOutdated(record, at) && !isInWindow({ record, scope, facts: [] }, inWindow))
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

function weakHits(
  hits: Ranked[],
  { ranked, evidence }: Ranking,
  scale: SimilarityScale | undefined,
): Ranked[] {
  // The best may be in the window, and is then still the measure of the rest.
  // An exact id does not raise that measure: a question that names one often asks something else too.
  const best = ranked.reduce(
    (most, { score, rules }) => Math.max(most, score - (rules.exact ?? 0)),
    -Infinity,
  );
  // Among few memories, all are candidates, and being one says nothing.
  const guessReach = Math.min(7, 4 * Math.log(evidence.pool.records / fewRecords));
  const standsAlone = (hit: Ranked): boolean =>
    (best - hit.score < guessReach && !isBareQuestion(hit.entry.record)) || isSupported(hit, evidence, scale);
  const stands = (hit: Ranked, depth = 0): boolean =>
    standsAlone(hit) || (hit.liftedBy !== undefined && depth < maxChain && stands(hit.liftedBy, depth + 1));
  return hits.filter((hit) => best - hit.score > reach || isIdleQuestion(hit, evidence) || !stands(hit));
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
