import type { MemoryRecord, TimeRange } from "@tidemark/core";
import type { Query } from "../query.ts";
import { foldText } from "../text/terms.ts";
import { dayMs } from "../time/calendar.ts";
import type { Evidence } from "./evidence.ts";
import { type Entry, zero } from "./pool.ts";

// What is added to the network's score: cases that are certain, or that the training data is too thin to teach.

/** What each rule added to a score. A field that began as a number would cost every candidate an allocation. */
export class RuleParts {
  recency: number | undefined;
  session: number | undefined;
  meaning: number | undefined;
  exact: number | undefined;
  period: number | undefined;
  conversation: number | undefined;
  own: number | undefined;
  kind: number | undefined;
  echo: number | undefined;
  successor: number | undefined;
  reranker: number | undefined;
}

export class Ranked {
  entry: Entry;
  score: number = zero;
  rules: RuleParts = new RuleParts();
  /** The hit whose place it took, as its source or its replacement. */
  liftedBy: Ranked | undefined;

  constructor(entry: Entry, score: number) {
    this.entry = entry;
    this.score = score;
  }
}

export interface RankOptions {
  /** The session that the query names by its order. */
  sessionId?: string;
  /** Who is asking. In a group, "my" means their words. */
  author?: string;
}

/** On the network's scale, where 1 makes a candidate about three times as likely. */
const bonus = {
  exact: 8,
  meaning: 8,
  period: 10,
  ahead: 3,
  conversation: 5,
  lastConversation: 0.5,
  own: 2,
  lesson: 1,
  recent: 0.3,
  latest: 1,
  lift: 0.01,
};

const leadingContrast = 0.35;
const maxSessionOdds = 4;
export const maxChain = 10;

export function adjust(ranked: Ranked, rule: keyof RuleParts, amount: number): void {
  ranked.score += amount;
  ranked.rules[rule] = (ranked.rules[rule] ?? 0) + amount;
}

function holdsExactly(text: string, part: string): boolean {
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) {
    if (!/[a-z0-9]/.test(text.charAt(at - 1) + text.charAt(at + part.length))) return true;
  }
  return false;
}

function isWithin({ at, analysis: { about } }: MemoryRecord, { from, to }: TimeRange): boolean {
  return (at >= from && at < to) || (about !== undefined && about.from >= from && about.to <= to);
}

/** Whether it told, beforehand, of a time that is asked about and is not over yet. */
function liesAhead(record: MemoryRecord, { at, range }: Query): boolean {
  return range !== undefined && range.to > at && record.at < range.from && isWithin(record, range);
}

function applyTimeRules(ranked: Ranked, query: Query, { sessionId }: RankOptions): void {
  const { record } = ranked.entry;
  const age = Math.log1p(Math.max(0, query.at - record.at) / (7 * dayMs));
  adjust(ranked, "recency", (query.intents.asksLatest ? bonus.latest : bonus.recent) / (1 + age));
  if (query.browses) {
    const asked =
      sessionId === undefined ? query.range && isWithin(record, query.range) : record.sessionId === sessionId;
    if (asked) adjust(ranked, "period", bonus.period);
  } else if (liesAhead(record, query)) {
    adjust(ranked, "period", bonus.ahead);
  } else if (sessionId !== undefined && record.sessionId === sessionId) {
    // With a subject, "last time" and "our previous chat" often mean any earlier one.
    adjust(ranked, "conversation", query.conversation === -1 ? bonus.lastConversation : bonus.conversation);
  }
}

export function applyRules(ranked: Ranked, evidence: Evidence, options: RankOptions): void {
  const { query, keywords, meaning, topSession } = evidence;
  const { record, scope, index } = ranked.entry;
  // A plain match by meaning, as far as keywords have nothing to say.
  const lead = meaning ? (meaning.closeness[index] as number) * meaning.contrast - leadingContrast : 0;
  const silence = 1 - keywords.known * topSession.coverage;
  if (lead > 0 && silence > 0) adjust(ranked, "meaning", bonus.meaning * lead * silence);
  if (query.exact.length > 0) {
    const text = foldText(record.text);
    const held = query.exact.filter((part) => holdsExactly(text, part)).length;
    if (held > 0) adjust(ranked, "exact", (bonus.exact * held) / query.exact.length);
  }
  applyTimeRules(ranked, query, options);
  if (
    scope.type === "group" &&
    query.intents.asksOfSelf &&
    record.author === options.author &&
    record.role !== "assistant"
  ) {
    adjust(ranked, "own", bonus.own);
  }
  if (record.kind === "lesson") adjust(ranked, "kind", bonus.lesson);
}

/**
 * A session's best message also stands for the others, one of which may be the right one. The limit
 * keeps a long session of weak matches from outweighing one strong match.
 */
export function creditSessions(ranked: Ranked[], sessions: number): void {
  const leaders = new Array<Ranked | undefined>(sessions);
  for (const one of ranked) {
    if (one.score > (leaders[one.entry.session]?.score ?? -Infinity)) leaders[one.entry.session] = one;
  }
  const odds = new Float64Array(sessions);
  for (const { entry, score } of ranked)
    (odds[entry.session] as number) += Math.exp(score - (leaders[entry.session] as Ranked).score);
  leaders.forEach((leader, session) => {
    const total = odds[session] as number;
    if (leader && total > 1) adjust(leader, "session", Math.log(Math.min(total, maxSessionOdds)));
  });
}

/** Says whether it was below. */
function liftAbove(one: Ranked, other: Ranked, rule: keyof RuleParts): boolean {
  one.liftedBy ??= other;
  if (one.score > other.score) return false;
  adjust(one, rule, other.score - one.score + bonus.lift);
  one.liftedBy = other;
  return true;
}

/** A person's own words go before the assistant's echo of them. `ranked` is in the pool's order. */
export function putSourcesFirst(ranked: Ranked[]): void {
  for (const one of ranked) {
    if (one.entry.echoes) liftAbove(ranked[one.entry.echoes.index] as Ranked, one, "echo");
  }
}

/** Lifts what replaced an outdated memory just above it, however little it has in common with the query. */
export function putCurrentFirst(ranked: Ranked[]): Ranked[] {
  const replaced = ranked.filter(({ entry }) => entry.successors);
  const byId = new Map<string, Ranked>();
  for (const one of replaced.length > 0 ? ranked : []) {
    if (one.entry.record.kind === "fact") byId.set(one.entry.record.id, one);
    for (const { id } of one.entry.facts) byId.set(id, one);
  }
  const lift = (old: Ranked, depth: number): void => {
    for (const id of old.entry.successors ?? []) {
      const successor = byId.get(id);
      if (!successor || successor === old || depth > maxChain) continue;
      if (liftAbove(successor, old, "successor")) lift(successor, depth + 1);
    }
  };
  for (const old of replaced) lift(old, 0);
  // A comparison that gives a fraction allocates it.
  return ranked.sort((a, b) => Math.sign(b.score - a.score || b.entry.record.at - a.entry.record.at) | 0);
}
