import type { Candidate, MemoryRecord, Scope, SearchStats } from "@tidemark/core";
import { linkEchoes } from "./echoes.ts";

/** What one scope gave for a query. */
export interface Found {
  scope: Scope;
  candidates: Candidate[];
  profile: MemoryRecord[];
  stats?: SearchStats;
  /** The session that the query names by its order. */
  namedSession?: string;
}

/** For a field that will hold fractions. After a plain 0, the first of them has V8 compile the ranker again. */
export const zero: number = -0;

const noFacts: readonly MemoryRecord[] = [];

/**
 * A candidate in its conversation.
 *
 * What the ranker makes for each candidate comes from a class, never a literal. Once a collection finds a
 * hundred objects of one literal alive, V8 makes all later ones in the old generation: 75 MB of garbage.
 */
export class Entry {
  record: MemoryRecord;
  scope: Scope;
  similarity: number | undefined;
  outdated: boolean;
  /** Facts that quote this episode word for word, and are ranked as one with it. */
  facts: readonly MemoryRecord[] = noFacts;
  /** Ids of the facts that replaced what it states. */
  successors: string[] | undefined;
  /** For a short reply: the statement that it repeats. */
  echoes: Entry | undefined;
  before: Entry | undefined;
  after: Entry | undefined;
  /** Numbers the sessions of a pool. A record with no session has one to itself. */
  session = 0;
  /** Its place in the pool. */
  index = 0;

  constructor(candidate: Candidate, scope: Scope, at: number) {
    const { record, similarity, successor = record.fact?.supersededBy } = candidate;
    this.record = record;
    this.scope = scope;
    this.similarity = similarity;
    this.outdated = isOutdated(record, at);
    if (successor !== undefined) this.successors = [successor];
  }
}

export interface Pool {
  entries: Entry[];
  sessions: number;
  /** Records in the scopes that were searched. */
  records: number;
  /** Absent when a store could not tell. */
  termRecords: Map<string, number> | undefined;
}

export function hasEnded({ status, fact }: MemoryRecord, at: number): boolean {
  return status === "past" || (fact?.validTo ?? Infinity) <= at;
}

/** A plan whose day has passed is not: its date says so, and "outdated" would read as called off. */
export function isOutdated(record: MemoryRecord, at: number): boolean {
  const isDatedPlan = record.fact?.category === "plan" && record.analysis.about !== undefined;
  return isDatedPlan ? record.status === "past" : hasEnded(record, at);
}

/** Whether both come from one message. */
export function shareSource(a: MemoryRecord, b: MemoryRecord): boolean {
  return a.sources.some((x) =>
    b.sources.some((y) => x.messageId === y.messageId && x.sessionId === y.sessionId),
  );
}

/** Passes a fact's state on to its episodes, and gives one that says the same, word for word. */
function linkToEpisodes(fact: Entry, sessions: Map<string, Entry[]>): Entry | undefined {
  let quoted: Entry | undefined;
  for (const { sessionId, messageId } of fact.record.sources) {
    const episode = sessions.get(sessionId)?.find(({ record }) => record.sources[0]?.messageId === messageId);
    if (!episode) continue;
    if (fact.successors) episode.successors = [...(episode.successors ?? []), ...fact.successors];
    // An expired fact leaves no mark on its episode in the store.
    episode.outdated ||= fact.outdated;
    if (episode.outdated === fact.outdated && episode.record.text.includes(fact.record.text))
      quoted ??= episode;
  }
  return quoted;
}

function markOutdatedHandovers(sessions: Map<string, Entry[]>, others: Entry[]): void {
  for (const entry of others) {
    if (entry.record.kind !== "handover") continue;
    entry.outdated ||=
      sessions.get(entry.record.sessionId as string)?.some(({ outdated }) => outdated) ?? false;
  }
}

/** In the order of their positions. Sorting each session's few would take longer. */
function inserted(entry: Entry, episodes: Entry[] | undefined): Entry[] {
  if (!episodes) return Array.of(entry);
  const { position = 0 } = entry.record;
  let place = episodes.length;
  for (; place > 0 && ((episodes[place - 1] as Entry).record.position ?? 0) > position; place--)
    episodes[place] = episodes[place - 1] as Entry;
  episodes[place] = entry;
  return episodes;
}

function addScope(pool: Pool, { scope, candidates }: Found, at: number): void {
  const first = pool.entries.length;
  const sessions = new Map<string, Entry[]>();
  const others: Entry[] = [];
  for (const candidate of candidates) {
    const { record } = candidate;
    const entry = new Entry(candidate, scope, at);
    if (record.kind !== "episode" || record.sessionId === undefined) others.push(entry);
    else sessions.set(record.sessionId, inserted(entry, sessions.get(record.sessionId)));
  }
  const add = (entry: Entry, session: number): void => {
    entry.session = session;
    entry.index = pool.entries.push(entry) - 1;
  };
  for (const episodes of sessions.values()) {
    let last: Entry | undefined;
    for (const entry of episodes) {
      if (last && (last.record.position as number) + 1 === entry.record.position) {
        last.after = entry;
        entry.before = last;
      }
      add(entry, pool.sessions);
      last = entry;
    }
    pool.sessions++;
  }
  // Outdated facts go first, so that a current one is not folded into an episode that is marked later.
  for (const entry of others.sort((a, b) => Number(b.outdated) - Number(a.outdated))) {
    const episode = entry.record.kind === "fact" ? linkToEpisodes(entry, sessions) : undefined;
    if (episode) {
      episode.facts = episode.facts.concat(entry.record);
      if ((entry.similarity ?? -Infinity) > (episode.similarity ?? -Infinity))
        episode.similarity = entry.similarity;
    } else
      add(entry, sessions.get(entry.record.sources[0]?.sessionId as string)?.[0]?.session ?? pool.sessions++);
  }
  markOutdatedHandovers(sessions, others);
  linkEchoes(pool.entries.slice(first));
}

export function poolOf(found: Found[], at: number): Pool {
  const pool: Pool = { entries: [], sessions: 0, records: 0, termRecords: new Map() };
  for (const one of found) {
    if (one.candidates.length === 0 && !one.stats) continue;
    addScope(pool, one, at);
    pool.records += Math.max(one.stats?.records ?? 0, one.candidates.length);
    if (!one.stats?.termRecords) pool.termRecords = undefined;
    for (const [term, count] of one.stats?.termRecords ?? []) {
      pool.termRecords?.set(term, (pool.termRecords.get(term) ?? 0) + count);
    }
  }
  return pool;
}
