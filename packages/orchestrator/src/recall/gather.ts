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
  /** The session that the query names by its order. */
  sessionId?: string;
  degraded: Degradation[];
}

const maxSuccessions = 5;

/** A store may give only the next fact of a chain, which may itself be past. */
async function searchScope(store: Store, scope: Scope, query: SearchQuery): Promise<Found> {
  const result = await store.search(scope, query);
  let { candidates } = result;
  let latest = candidates;
  for (let step = 0; step < maxSuccessions && query.kinds?.includes("fact") !== false; step++) {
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

/** The candidates of every scope that answers in time. */
export async function gather(
  runtime: Runtime,
  request: SearchRequest,
  query: Query,
  hits: number,
): Promise<Gathered> {
  const { store, embeddings, settings } = runtime;
  const { filter } = request;
  const degraded: Degradation[] = [];
  if (request.pending.length >= pendingLimit) {
    // The outbox may hold more than was read, as it does just after an import.
    await withDeadline("Indexing new messages", settings.timeouts.search, () =>
      runtime.worker.settleIndex(request.scope),
    ).catch((error: unknown) => degraded.push(degradationOf("search", error)));
  }
  const text = query.browses || query.text.trim() === "" ? undefined : query.meaning;
  const embedded = text === undefined ? undefined : await embeddings?.queryVector(text);
  if (embedded?.degraded) degraded.push(embedded.degraded);
  const searchQuery = {
    ...searchQueryOf(query, embedded?.vector, hits),
    text,
    kinds: kindsOf(request),
    filter,
  };

  let sessionId: string | undefined;
  async function search(scope: Scope, signal?: AbortSignal): Promise<Found> {
    const place = scope === request.scope ? query.conversation : undefined;
    const conversation = place === undefined ? undefined : await conversationAt(store, request, place);
    sessionId ??= conversation?.sessionId;
    return searchScope(store, scope, {
      ...searchQuery,
      range: conversation?.range ?? searchQuery.range,
      signal,
    });
  }

  // A signal costs time to make, and an embedded store has no request to give up.
  const searching = (scope: Scope): ((signal: AbortSignal) => Promise<Found>) =>
    store.shared ? (signal) => search(scope, signal) : () => search(scope);

  const found = await Promise.all(
    scopesOf(request).map((scope) =>
      withDeadline("Searching the store", settings.timeouts.search, searching(scope)).catch(
        (error: unknown): Found => {
          if (!degraded.some(({ step }) => step === "search")) degraded.push(degradationOf("search", error));
          return { scope, candidates: [], profile: [] };
        },
      ),
    ),
  );
  if (embedded?.outdated && (await embedded.outdated)) return gather(runtime, request, query, hits);
  found[0] = await withPending(runtime, request, query, found[0] as Found);
  return { found, sessionId, degraded };
}
