import { estimateTokens, type MemoryRecord, type Scope } from "@tidemark/core";
import { type Entry, shareSource } from "../rank/pool.ts";
import type { Ranked } from "../rank/rules.ts";
import { termsOf } from "../text/terms.ts";
import { isBareQuestion } from "../text/wording.ts";
import { passageOf } from "./passage.ts";
import { closing, dateOf, lineOf, opening, profileHeading } from "./render.ts";
import { withoutFact } from "./select.ts";

export interface ProfileItem {
  record: MemoryRecord;
  scope: Scope;
}

export interface PackRequest {
  /** The caller's own scope. */
  scope: Scope;
  /** In the order in which they should get room. */
  profile: ProfileItem[];
  /** Best first. */
  hits: Ranked[];
  /** Of the query's terms. */
  weights: Map<string, number>;
  maxTokens: number;
  timeZone?: string;
  /** Ids of memories that the window shows. */
  inWindow: ReadonlySet<string>;
}

export interface Block {
  /** Empty when there is nothing to show. */
  text: string;
  tokens: number;
  /** Ids of the memories in it. */
  shown: Set<string>;
}

interface Line {
  entry: Entry;
  text: string;
  tokens: number;
}

const profileShare = 0.3;
/** An answer of so few terms means little without its question. */
const shortAnswer = 5;
const shortReply = 24;
const questionTokens = 40;
/** Less room than this holds no useful line. */
const leastTokens = 12;
/** In characters. A longer text is not worth counting. */
const maxTokenLength = 8;
/** Hits that did not fit, after which the block counts as full. */
const maxMisses = 4;

/**
 * The room for each hit, which grows with its chance of being the one that matters. A person's message
 * is best read whole; a reply or a document mostly has one part that counts.
 */
function allowances(hits: Ranked[], maxTokens: number): number[] {
  const odds = hits.map(({ score }) => Math.exp(score - (hits[0] as Ranked).score));
  const total = odds.reduce((sum, value) => sum + value, 0);
  return hits.map(({ entry: { record } }, place) => {
    const least = record.role === "assistant" || record.role === "tool" ? 0.06 : 0.14;
    const share = Math.min(0.9, Math.max(least, (1.5 * (odds[place] as number)) / total));
    return Math.max(60, share * maxTokens);
  });
}

function questionBefore({ record, before }: Entry): string | undefined {
  if (!before || isBareQuestion(record)) return undefined;
  if (
    record.role === "assistant" &&
    isBareQuestion(before.record) &&
    record.analysis.terms.length <= shortReply
  )
    return before.record.text;
  if (record.analysis.terms.length > shortAnswer) return undefined;
  const question = /[^.!?。？\n]{2,200}[?？](?=[^?？]{0,80}$)/
    .exec(before.record.text.slice(-300))?.[0]
    .trim();
  return question && estimateTokens(question) <= questionTokens ? question : undefined;
}

/** An episode's text without what the block shows already as a fact, or nothing if little else is left. */
function unshownText(
  { record, scope }: Entry,
  facts: ProfileItem[],
  weights: Map<string, number>,
): string | undefined {
  let { text } = record;
  for (const fact of record.kind === "episode" ? facts : []) {
    if (fact.scope === scope && shareSource(fact.record, record)) text = withoutFact(text, fact.record);
  }
  if (text === record.text) return text;
  const terms = termsOf(text.replace(/^@\S+/, ""));
  return terms.length > shortAnswer || terms.some((term) => weights.has(term)) ? text : undefined;
}

function inReadingOrder({ entry: a }: Line, { entry: b }: Line): number {
  return (
    +a.outdated - +b.outdated ||
    a.record.at - b.record.at ||
    (a.record.position ?? 0) - (b.record.position ?? 0)
  );
}

function cost(line: string): number {
  return estimateTokens(line) + 1;
}

function packProfile(
  request: PackRequest,
  room: number,
): { items: ProfileItem[]; lines: string[]; tokens: number } {
  const { timeZone } = request;
  const items: ProfileItem[] = [];
  const lines = [profileHeading];
  let tokens = cost(profileHeading);
  for (const item of request.profile) {
    if (room - tokens < leastTokens) break;
    const { record, scope } = item;
    const line = lineOf(record, record.text, {
      scope,
      shared: scope !== request.scope,
      outdated: false,
      dated: true,
      timeZone,
    });
    const more = cost(line);
    if (tokens + more > room) continue;
    items.push(item);
    lines.push(line);
    tokens += more;
  }
  return items.length > 0 ? { items, lines, tokens } : { items, lines: [], tokens: 0 };
}

/** Whether an outdated message also says things that nothing has replaced. Its retired facts may not be at hand. */
function saysMore({ record, facts }: Entry): boolean {
  if (record.kind !== "episode" || record.role !== "user") return false;
  if (facts.length === 0) return /[.!?]\s+\S|[。！？]./.test(record.text);
  return termsOf(facts.reduce(withoutFact, record.text)).length > 1;
}

function lineFor(entry: Entry, words: string, request: PackRequest): Line {
  const { record, scope } = entry;
  const outdated = entry.outdated && (saysMore(entry) ? "partly" : true);
  const { timeZone } = request;
  const text = lineOf(record, words, {
    scope,
    shared: scope !== request.scope,
    outdated,
    dated: false,
    timeZone,
  });
  return { entry, text, tokens: cost(text) };
}

/** The whole text if it fits the room, else a passage. With no passage that short, the line may be over. */
function fitted(entry: Entry, words: string, room: number, request: PackRequest): Line | undefined {
  const whole = words.length < room * maxTokenLength ? lineFor(entry, words, request) : undefined;
  if ((whole && whole.tokens <= room) || room <= 2 * leastTokens) return whole;
  const passage = passageOf(words, request.weights, room - lineFor(entry, "", request).tokens);
  return passage === undefined ? whole : lineFor(entry, passage, request);
}

/** The profile, then the hits under their dates: the date of the best hit first. */
export function packBlock(request: PackRequest): Block {
  const { maxTokens, timeZone, hits, inWindow } = request;
  let left = maxTokens - cost(opening) - cost(closing);
  const profile = packProfile(request, Math.min(left, maxTokens * profileShare));
  left -= profile.tokens;
  const facts = [...profile.items];
  const shown = new Set(facts.map(({ record }) => record.id));

  const days = new Map<string, Line[]>();
  const rooms = allowances(hits, maxTokens);
  let misses = 0;
  for (const [place, { entry }] of hits.entries()) {
    if (left < leastTokens || misses >= maxMisses) break;
    const { record, before } = entry;
    const words = shown.has(record.id) ? undefined : unshownText(entry, facts, request.weights);
    if (words === undefined) continue;
    const date = dateOf(record, timeZone);
    const question =
      before && !shown.has(before.record.id) && !inWindow.has(before.record.id) && questionBefore(entry);
    const context = question ? [lineFor(before, question, request)] : [];
    const room = left - (days.has(date) ? 0 : cost(date)) - (context[0]?.tokens ?? 0);
    const line = fitted(entry, words, Math.min(room, rooms[place] as number), request);
    if (!line || line.tokens > room) {
      misses++;
      continue;
    }
    left = room - line.tokens;
    shown.add(record.id);
    if (record.kind === "fact") facts.push(entry);
    // A question that was shown for its answer gives way to the whole message.
    const earlier = (days.get(date) ?? []).filter((other) => other.entry !== entry);
    days.set(date, [...earlier, ...context, line]);
  }

  if (shown.size === 0) return { text: "", tokens: 0, shown };
  const dated = [...days].flatMap(([date, lines]) => [
    date,
    ...lines.sort(inReadingOrder).map(({ text }) => text),
  ]);
  const text = [opening, ...profile.lines, ...dated, closing].join("\n");
  return { text, tokens: estimateTokens(text), shown };
}
