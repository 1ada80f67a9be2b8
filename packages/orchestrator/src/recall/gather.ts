import {
  type Degradation,
  degradationOf,
  matchesFilter,
  type Scope,
  type SearchQuery,
  type Store,
  scopeKey,
  withDeadline,
} from "@tidemark/core";
import { type Found, type Query, searchQueryOf } from "@tidemark/recall";
import type { Runtime } from "../runtime.ts";
import { conversationAt } from "./conversation-order.ts";
import { pendingLimit, withPending } from "./pending.ts";
import { kindsOf, type SearchRequest } from "./request.ts";

export interface Gathered {
  /** The caller's own scope first. */
  found: Found[];
  degraded: Degradation[];
}

const maxSuccessions = 5;
/** The share of `timeouts.search` that is left to the store, however slow the steps before it. */
const storeShare = 1 / 3;

/** A store may give only the next fact of a chain, which may itself be past. */
async function searchScope(store: Store, scope: Scope, query: SearchQuery): Promise<Found> {
  const result = await store.search(scope, query);
  let { candidates } = result;
  let latest = candidates;
  for (let step = 0; step < maxSuccessions && query.kinds?.includes("fact"); step++) {
    const missing = new Set<string>();
    for (const { record, successor } of latest)
      if (!successor && record.fact?.supersededBy) missing.add(record.fact.supersededBy);
    if (missing.size > 0) for (const { record } of candidates) missing.delete(record.id);
    if (missing.size === 0) break;
    const records = await store.get(scope, [...missing]);
    latest = records
      .filter(({ metadata }) => matchesFilter(metadata, query.filter))
      .map((record) => ({ record }));
    candidates = [...candidates, ...latest];
  }
  return { ...result, scope, candidates };
}

function scopesOf({ scope, include = [] }: SearchRequest): Scope[] {
  if (include.length === 0) return [scope];
  const others = new Map(include.map((other) => [scopeKey(other), other]));
  others.delete(scopeKey(scope));
  return [scope, ...others.values()];
}

/** Adds the conversation that the query names by its order. It is listed while the store searches. */
async function withConversation(
  store: Store,
  request: SearchRequest,
  query: Query,
  searching: Promise<Found>,
): Promise<Found> {
  if (query.conversation === undefined || !kindsOf(request).includes("episode")) return searching;
  const [found, episodes] = await Promise.all([
    searching,
    conversationAt(store, request, query.conversation),
  ]);
  // With a subject, "last time" often means any earlier time, so the session only gains where it matches.
  const wanted = query.browses || query.conversation !== -1 ? episodes : [];
  const known = new Set(found.candidates.map(({ record }) => record.id));
  const added = wanted.filter(({ id }) => !known.has(id)).map((record) => ({ record }));
  return { ...found, candidates: [...found.candidates, ...added], namedSession: episodes[0]?.sessionId };
}

/** The candidates of every scope that answers in time. All its waits together end within `timeouts.search`. */
export async function gather(
  runtime: Runtime,
  request: SearchRequest,
  query: Query,
  hits: number,
): Promise<Gathered> {
  const { store, embeddings, settings } = runtime;
  const startedAt = performance.now();
  const storeMs = Math.ceil(settings.timeouts.search * storeShare);
  const msLeft = (): number => Math.ceil(settings.timeouts.search - (performance.now() - startedAt));
  const degraded: Degradation[] = [];
  const failed = (error: unknown): void => {
    if (!degraded.some(({ step }) => step === "search")) degraded.push(degradationOf("search", error));
  };

  const text = query.browses || query.text.trim() === "" ? undefined : query.meaning;
  const [embedded] = await Promise.all([
    text === undefined ? undefined : embeddings?.queryVector(text, settings.timeouts.search - storeMs),
    // The outbox may hold more than was read, as it does just after an import.
    request.pending.length >= pendingLimit &&
      withDeadline("Indexing new messages", settings.timeouts.search - storeMs, () =>
        runtime.worker.settleIndex(request.scope),
      ).catch(failed),
  ]);
  if (embedded?.degraded) degraded.push(embedded.degraded);

  const { filter } = request;
  const searchQuery = {
    ...searchQueryOf(query, embedded?.vector, hits),
    text,
    kinds: kindsOf(request),
    filter,
  };
  function search(scope: Scope, signal?: AbortSignal): Promise<Found> {
    const searching = searchScope(store, scope, { ...searchQuery, signal });
    return scope === request.scope ? withConversation(store, request, query, searching) : searching;
  }
  const found = await Promise.all(
    scopesOf(request).map((scope) => {
      // A signal costs time to make, and an embedded store has no request to give up.
      const work = store.shared ? (signal: AbortSignal) => search(scope, signal) : () => search(scope);
      return withDeadline("Searching the store", Math.max(storeMs, msLeft()), work).catch((error): Found => {
        failed(error);
        return { scope, candidates: [], profile: [] };
      });
    }),
  );
  if (embedded?.outdated && (await embedded.outdated)) return gather(runtime, request, query, hits);
  found[0] = await withPending(runtime, request, query, found[0] as Found);
  return { found, degraded };
}
