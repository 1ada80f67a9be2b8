import {
  episodeId,
  everyItem,
  type ListQuery,
  type MemoryRecord,
  type Scope,
  type Source,
} from "@tidemark/core";
import { type FactRecord, isFact, Ledger, linksOf, sourceKey } from "@tidemark/facts";
import { saveMemories } from "../indexing/save-memories.ts";
import type { Runtime } from "../runtime.ts";

export type Query = Omit<ListQuery, "limit" | "cursor">;

const pageSize = 1000;

/** Only what `wanted` passes is held, since a scope may be larger than memory. */
export async function readAll(
  { store }: Runtime,
  scope: Scope,
  query: Query,
  wanted: (record: MemoryRecord) => boolean = () => true,
): Promise<MemoryRecord[]> {
  const records: MemoryRecord[] = [];
  for await (const record of everyItem((cursor) => store.list(scope, { ...query, limit: pageSize, cursor })))
    if (wanted(record)) records.push(record);
  return records;
}

export async function readFacts(runtime: Runtime, scope: Scope, query: Query): Promise<FactRecord[]> {
  return (await readAll(runtime, scope, { ...query, kinds: ["fact"] })).filter(isFact);
}

export async function getFacts({ store }: Runtime, scope: Scope, ids: string[]): Promise<FactRecord[]> {
  return ids.length > 0 ? (await store.get(scope, [...new Set(ids)])).filter(isFact) : [];
}

/** The facts and episodes that came from these messages. */
export async function readBySource(
  runtime: Runtime,
  scope: Scope,
  sources: Source[],
  kinds: ("fact" | "episode")[] = ["fact", "episode"],
): Promise<MemoryRecord[]> {
  const found = new Map<string, MemoryRecord>();
  for (const sessionId of new Set(sources.map((source) => source.sessionId))) {
    const messageIds = sources.flatMap((source) => (source.sessionId === sessionId ? source.messageId : []));
    for (const kind of kinds) {
      // Stores index episodes by their session.
      const query: Query = {
        kinds: [kind],
        source: { sessionId, messageIds },
        ...(kind === "episode" && { sessionId }),
      };
      for (const record of await readAll(runtime, scope, query)) found.set(record.id, record);
    }
  }
  return [...found.values()];
}

/** A ledger of these facts and of those that they link to. */
export async function ledgerAround(
  runtime: Runtime,
  scope: Scope,
  facts: FactRecord[],
  links: string[] = facts.flatMap(linksOf),
): Promise<Ledger> {
  const held = new Set(facts.map(({ id }) => id));
  const missing = links.filter((id) => !held.has(id));
  return new Ledger([...facts, ...(await getFacts(runtime, scope, missing))]);
}

/** The episodes behind these facts whose status must change: one is past if any of its facts is. */
async function episodesToMark(
  runtime: Runtime,
  scope: Scope,
  ledger: Ledger,
  touched: FactRecord[],
): Promise<MemoryRecord[]> {
  const sourcesOf = (facts: FactRecord[]): Source[] => facts.flatMap(({ sources }) => sources);
  const isPast = ({ status }: FactRecord): boolean => status === "past";
  const retired = sourcesOf(touched.filter(isPast));
  const revived = await readBySource(runtime, scope, sourcesOf(touched.filter((fact) => !isPast(fact))));
  const siblings = revived.filter(isFact).map((fact) => ledger.get(fact.id) ?? fact);
  const outdated = new Set([...retired, ...sourcesOf(siblings.filter(isPast))].map(sourceKey));

  const ids = retired.map(({ sessionId, messageId }) => episodeId({ scope, sessionId }, messageId));
  const episodes = [...(ids.length > 0 ? await runtime.store.get(scope, [...new Set(ids)]) : []), ...revived];
  return [...new Map(episodes.map((episode) => [episode.id, episode])).values()].flatMap((episode) => {
    const status = episode.sources.some((source) => outdated.has(sourceKey(source))) ? "past" : "current";
    return episode.kind === "episode" && episode.status !== status ? [{ ...episode, status }] : [];
  });
}

/**
 * Writes a ledger back, inside the scope's lock. New facts go first and name what they retire, so a
 * crash in between leaves both values, never neither, and the next attempt finishes the work.
 */
export async function writeLedger(runtime: Runtime, scope: Scope, ledger: Ledger): Promise<void> {
  const { added, changed, outdatedOrRevived } = ledger;
  await saveMemories(runtime, scope, added);
  const episodes = await episodesToMark(runtime, scope, ledger, outdatedOrRevived);
  // Changed facts came from the store, so they still carry their analysis.
  const rest = [...episodes, ...(changed as (FactRecord & MemoryRecord)[])];
  if (rest.length > 0) await runtime.store.put(scope, rest);
}
