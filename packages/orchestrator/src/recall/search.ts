import { redact } from "@tidemark/classifier";
import {
  type Degradation,
  degradationOf,
  type Hit,
  limits,
  type MemoryRecord,
  type Scope,
} from "@tidemark/core";
import { compose, parseQuery, type Ranking, type Recalled, rank } from "@tidemark/recall";
import type { Runtime } from "../runtime.ts";
import { gather } from "./gather.ts";
import type { SearchRequest } from "./request.ts";
import { rerank } from "./rerank.ts";

export interface RecallResult {
  /** Best first. */
  hits: Hit[];
  /** The block for the prompt. Empty when nothing bears on the query and there is no profile. */
  text: string;
  tokens: number;
  /** Empty when nothing went wrong. */
  degraded: Degradation[];
}

export interface Search extends Recalled {
  ranking: Ranking;
  degraded: Degradation[];
}

export const defaultMaxTokens = 1000;
/** About the length of a short line of the block. */
const tokensPerHit = 25;

function shortened(query: string): string {
  const half = limits.query / 2;
  return query.length > limits.query ? `${query.slice(0, half)}\n${query.slice(-half)}` : query;
}

/** Every step of a search, with what each decided. */
export async function search(runtime: Runtime, request: SearchRequest): Promise<Search> {
  const { settings, reranker } = runtime;
  const { scope, at, timeZone = settings.timeZone, maxTokens = defaultMaxTokens } = request;
  const limit = request.limit ?? Math.min(Math.max(Math.ceil(maxTokens / tokensPerHit), 20), 500);
  const recent = request.recent?.slice(-2).map((text) => redact(shortened(text)));
  const query = parseQuery(redact(shortened(request.query)), { at, timeZone, recent });

  const { found, degraded } = await gather(runtime, request, query, limit);
  const author = request.author;
  const ranking = rank(found, query, { sessionId: found[0]?.namedSession, author });
  if (reranker && !query.browses) {
    await rerank(reranker, query.meaning, ranking.ranked, settings.timeouts.search).catch((error: unknown) =>
      degraded.push(degradationOf("rerank", error)),
    );
  }
  const inWindow = request.exclude ?? new Set<string>();
  return {
    ...compose(found, ranking, {
      scope,
      author,
      limit,
      maxTokens,
      inWindow,
      scale: runtime.embeddings?.similarity,
    }),
    ranking,
    degraded,
  };
}

export function hitOf(
  record: MemoryRecord,
  scope: Scope,
  score: number,
  breakdown: Hit["breakdown"],
  shown: boolean,
): Hit {
  const { id, kind, text, sessionId, role, name, metadata } = record;
  const sources = record.sources.map(({ messageId }) => messageId);
  const hit: Hit = {
    id,
    kind,
    text,
    score,
    at: new Date(record.at),
    sources,
    scope: { ...scope },
    shown,
    breakdown,
  };
  if (sessionId !== undefined) hit.sessionId = sessionId;
  if (role) hit.role = role;
  if (name !== undefined) hit.name = name;
  if (metadata) hit.metadata = { ...metadata };
  return hit;
}

export function resultOf({ hits: best, profile, block, ranking, degraded }: Search): RecallResult {
  const hits = best.map((one) => {
    const { record: own, facts, scope, outdated } = one.entry;
    // An episode that the profile shows as a fact is listed as that fact.
    const record = (!block.shown.has(own.id) && facts.find(({ id }) => block.shown.has(id))) || own;
    const hit = hitOf(record, scope, one.score, ranking.breakdown(one), block.shown.has(record.id));
    if (outdated) hit.outdated = true;
    return hit;
  });
  const score = Math.min(0, hits.at(-1)?.score ?? 0);
  for (const { record, scope } of profile) {
    const unlisted = block.shown.has(record.id) && !hits.some(({ id }) => id === record.id);
    if (unlisted) hits.push(hitOf(record, scope, score, { profile: score }, true));
  }
  return { hits, text: block.text, tokens: block.tokens, degraded };
}

/** Step 2 of a turn. An outage never makes it reject: it goes on with what it has, and says so. */
export async function searchMemories(runtime: Runtime, request: SearchRequest): Promise<RecallResult> {
  return resultOf(await search(runtime, request));
}
