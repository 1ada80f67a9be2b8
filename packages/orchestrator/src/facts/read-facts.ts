import {
  epochOf,
  type ListQuery,
  type MemoryRecord,
  type Page,
  type Scope,
  TidemarkError,
} from "@tidemark/core";
import { type FactRecord, heldAt, isCurrent, isFact } from "@tidemark/facts";
import type { Runtime } from "../runtime.ts";
import type { ListFacts } from "./schemas.ts";
import { getFacts } from "./stored.ts";
import type { Conflict, Fact, Removed } from "./types.ts";

export function toFact(record: FactRecord, now: number): Fact {
  const { id, text, at, sources, author, name, metadata } = record;
  const {
    category,
    quote,
    validTo,
    pinned = false,
    supersedes = [],
    supersededBy,
    conflictsWith = [],
    reason,
  } = record.fact;
  const optional = {
    validTo: validTo === undefined ? undefined : new Date(validTo),
    author,
    name,
    quote,
    supersededBy,
    reason,
    metadata,
  };
  return {
    id,
    text,
    category,
    status: isCurrent(record, now) ? "current" : "past",
    sources: sources.map(({ messageId }) => messageId),
    at: new Date(at),
    pinned,
    supersedes,
    conflictsWith,
    ...Object.fromEntries(Object.entries(optional).filter(([, value]) => value !== undefined)),
  };
}

export function toRemoved(records: MemoryRecord[]): Removed {
  const ordered = records.toSorted((a, b) => a.at - b.at);
  return { memories: ordered.map(({ id, kind, text, at }) => ({ id, kind, text, at: new Date(at) })) };
}

/** With `author`, another group member's fact is as absent as another scope's. */
export async function findFact(
  runtime: Runtime,
  scope: Scope,
  id: string,
  author?: string,
): Promise<FactRecord> {
  const [found] = await getFacts(runtime, scope, [id]);
  if (found && (author === undefined || scope.type === "user" || found.author === author)) return found;
  throw new TidemarkError("not_found", `This user has no fact with the id "${id}".`, { value: id });
}

/** Reads on until the page is full, as stores cannot tell which facts `wanted` passes. */
async function pageOf(
  runtime: Runtime,
  scope: Scope,
  query: ListQuery,
  wanted: (record: FactRecord) => boolean,
): Promise<Page<FactRecord>> {
  const items: FactRecord[] = [];
  let { cursor } = query;
  do {
    const limit = query.limit - items.length;
    const page = await runtime.store.list(scope, {
      ...query,
      kinds: ["fact"],
      order: "oldest",
      limit,
      cursor,
    });
    items.push(...page.items.filter(isFact).filter(wanted));
    cursor = page.nextCursor;
  } while (cursor !== undefined && items.length < query.limit / 2);
  return cursor === undefined ? { items } : { items, nextCursor: cursor };
}

export async function listFacts(runtime: Runtime, scope: Scope, options: ListFacts): Promise<Page<Fact>> {
  const {
    status = options.asOf === undefined ? "current" : "all",
    category,
    profile,
    filter,
    limit,
    cursor,
  } = options;
  const asOf = epochOf(options.asOf, runtime.settings.timeZone);
  const now = runtime.now();
  const query = { status: status === "current" ? status : undefined, profile, filter, limit, cursor };
  const page = await pageOf(
    runtime,
    scope,
    query,
    (record) =>
      (category === undefined || record.fact.category === category) &&
      (asOf === undefined || heldAt(record, asOf)) &&
      (status === "all" || isCurrent(record, now) === (status === "current")),
  );
  return { ...page, items: page.items.map((record) => toFact(record, now)) };
}

export async function listConflicts(
  runtime: Runtime,
  scope: Scope,
  { limit, cursor }: { limit: number; cursor?: string },
): Promise<Page<Conflict>> {
  const now = runtime.now();
  const page = await pageOf(
    runtime,
    scope,
    { status: "current", limit, cursor },
    (record) => isCurrent(record, now) && Boolean(record.fact.conflictsWith),
  );
  const rivals = await getFacts(
    runtime,
    scope,
    page.items.flatMap(({ fact }) => fact.conflictsWith ?? []),
  );
  const current = new Map(
    rivals.filter((record) => isCurrent(record, now)).map((record) => [record.id, record]),
  );
  const items = page.items.flatMap((earlier) =>
    (earlier.fact.conflictsWith ?? []).flatMap((id) => {
      const later = current.get(id);
      // Both facts carry the link, and the pair is listed once.
      const isLater = later && (later.at > earlier.at || (later.at === earlier.at && later.id > earlier.id));
      return isLater ? [{ earlier: toFact(earlier, now), later: toFact(later, now) }] : [];
    }),
  );
  return { ...page, items };
}

export async function historyOf(runtime: Runtime, scope: Scope, id: string): Promise<Fact[]> {
  const found = new Map<string, { record: FactRecord; step: number }>();
  let steps = new Map([[id, 0]]);
  for (
    let next = [await findFact(runtime, scope, id)];
    next.length > 0;
    next = await getFacts(runtime, scope, [...steps.keys()])
  ) {
    for (const record of next) found.set(record.id, { record, step: steps.get(record.id) ?? 0 });
    const links = next.flatMap(({ id, fact }) => {
      const step = steps.get(id) ?? 0;
      const before = (fact.supersedes ?? []).map((other) => [other, step - 1] as const);
      return fact.supersededBy ? [...before, [fact.supersededBy, step + 1] as const] : before;
    });
    steps = new Map(links.filter(([other]) => !found.has(other)));
  }
  // Facts of one call share a time, and then only the links tell their order.
  const ordered = [...found.values()].sort((a, b) => a.record.at - b.record.at || a.step - b.step);
  return ordered.map(({ record }) => toFact(record, runtime.now()));
}
