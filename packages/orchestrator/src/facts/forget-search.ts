import {
  type FactClaim,
  type MemoryKind,
  type MemoryRecord,
  type Message,
  opensTurn,
  partsOf,
  type Scope,
  type Source,
  type StoredEntry,
  textOf,
} from "@tidemark/core";
import { type FactRecord, isFact } from "@tidemark/facts";
import { isOf, type Mentions, mentionsOf, type Topic } from "@tidemark/facts/reading";
import { termsOf } from "@tidemark/recall";
import type { Runtime } from "../runtime.ts";
import { readEntries } from "../sessions/read-session.ts";
import { sessionsOf } from "../sessions/remove.ts";
import { type Plan, planOf, withEpisodes } from "./forget-plan.ts";
import { queuedUtterance } from "./jobs.ts";
import { restingOn } from "./retract.ts";
import { readAll } from "./stored.ts";

type Said = Pick<MemoryRecord, "at" | "name" | "role">;

export interface Reach {
  /** Only this person's words, and the replies to them, are forgotten. */
  author: string;
  /** Whether a message can be meant, going by when and by whom it was said. All can by default. */
  covers?(source: Source | undefined, said: Said): boolean;
}

/** What other messages would say to mention a claim. */
function mentionOf({ value, amount = [] }: FactClaim): Topic {
  return { words: value.length > 0 ? value : amount };
}

/** A message's words, and the memories that it carries to or from a memory tool. `calls` collects those calls' ids. */
function textWithMemories({ content }: Message, calls: Set<string>): string {
  const carried = partsOf(content).flatMap((part) => {
    if (part.type === "tool_result")
      return calls.has(part.callId) ? textOf(part.content).replaceAll("\\n", " ") : [];
    if (part.type !== "tool_call" || !/^memory_(?:search|timeline|remember)$/.test(part.name)) return [];
    calls.add(part.id);
    return JSON.stringify(Object.values(part.input ?? {}));
  });
  return [textOf(content), ...carried].join("\n");
}

/** The messages of any session that `wanted` picks, among the author's own and the replies to them. */
async function findInSessions(
  runtime: Runtime,
  scope: Scope,
  author: string,
  wanted: (text: string, entry: StoredEntry, source: Source, question: string) => boolean,
): Promise<Source[]> {
  const found: Source[] = [];
  for (const { sessionId } of await sessionsOf(runtime, scope)) {
    const memoryCalls = new Set<string>();
    let question = "";
    for (const entry of await readEntries(runtime, { scope, sessionId })) {
      const source = { sessionId, messageId: entry.id };
      const isTheirs = scope.type === "user" || (entry.author === author && !entry.imported);
      if (
        entry.message &&
        isTheirs &&
        wanted(textWithMemories(entry.message, memoryCalls), entry, source, question)
      )
        found.push(source);
      if (entry.message && opensTurn(entry.message)) question = textOf(entry.message.content);
    }
  }
  return found;
}

/** Whether a reply gives a fact away. An answer to "Which port wine is made in Porto?" does not say who lives there. */
function repeats(record: FactRecord, mentions: Mentions, reply: string, question: string): boolean {
  if (!mentions({ text: reply })) return false;
  if (!mentions({ text: question })) return true;
  const [asked, replied] = [new Set(termsOf(question)), new Set(termsOf(reply))];
  const rest = termsOf(record.text).filter((term) => !asked.has(term));
  return rest.length === 0 || rest.some((term) => replied.has(term));
}

/** Whether a memory tool's result holds a sentence of these memories. It may show only a passage, and escaped. */
function copyTest(records: MemoryRecord[]): (result: string) => boolean {
  const sentences = records.flatMap(({ text }) => text.split(/[.!?。]\s|\n/)).map((text) => termsOf(text));
  return (result) => {
    const held = new Set(termsOf(result));
    return sentences.some((terms) => terms.length > 0 && terms.every((term) => held.has(term)));
  };
}

/**
 * The assistant's messages that have repeated these memories' facts since they were said, stored or only in a
 * transcript, and the memory tools' results that copied the memories.
 */
async function echoesOf(
  runtime: Runtime,
  scope: Scope,
  records: MemoryRecord[],
  { author, covers }: Reach,
): Promise<Source[]> {
  if (records.length === 0) return [];
  const facts = records.filter(isFact);
  const isCopy = copyTest(records);
  const topicsOf = ({ fact }: FactRecord): Topic[] => fact.claims?.map(mentionOf) ?? [];
  const tests = facts.map((record) => ({ record, mentions: mentionsOf(topicsOf(record)) }));
  const isEcho = (text: string, at: number, source: Source | undefined, question = ""): boolean =>
    (covers?.(source, { at }) ?? true) &&
    tests.some(({ record, mentions }) => record.at <= at && repeats(record, mentions, text, question));
  const range = { from: facts.reduce((first, { at }) => Math.min(first, at), Number.POSITIVE_INFINITY) };
  const mentionsAny = mentionsOf(facts.flatMap(topicsOf));
  const episodes =
    facts.length > 0 ? await readAll(runtime, scope, { kinds: ["episode"], author, range }, mentionsAny) : [];
  const questions = new Map(
    episodes.flatMap(({ role, sessionId, position = 0, text }) =>
      role === "user" ? [[`${position + 1} ${sessionId}`, text]] : [],
    ),
  );
  const inSessions = await findInSessions(
    runtime,
    scope,
    author,
    (text, { message, at }, source, question) =>
      message?.role === "tool"
        ? isCopy(text)
        : message?.role === "assistant" && isEcho(text, at, source, question),
  );
  return [
    ...episodes.flatMap(({ role, text, at, sources, position, sessionId }) =>
      role === "assistant" && isEcho(text, at, sources[0], questions.get(`${position} ${sessionId}`))
        ? sources
        : [],
    ),
    ...inSessions,
  ];
}

/** These memories, the messages behind them, and the assistant's repetitions of them. */
export async function planForMemories(
  runtime: Runtime,
  scope: Scope,
  records: MemoryRecord[],
  reach: Reach,
): Promise<Plan> {
  const facts = records.filter(isFact);
  const echoes = await echoesOf(runtime, scope, records, reach);
  const messages = records.flatMap(({ kind, sources }) => (kind === "episode" ? sources : []));
  const supported = (await restingOn(runtime, scope, messages)).records;
  const others = records
    .filter(({ kind }) => kind !== "fact" && kind !== "episode")
    .map((record) => ({ ...record, sources: [] }));
  return withEpisodes(runtime, scope, planOf([...facts, ...supported, ...others], echoes));
}

/** All that mentions the topic, or all of the author's without one: stored, queued or only in a transcript. */
export async function planForTopic(
  runtime: Runtime,
  scope: Scope,
  topic: Topic | undefined,
  reach: Reach,
): Promise<Plan> {
  const { author, covers = () => true } = reach;
  const readInReach = (kinds: MemoryKind[], wanted: (record: MemoryRecord) => boolean) =>
    readAll(
      runtime,
      scope,
      { kinds, ...(scope.type === "group" && { author }) },
      (record) => covers(record.sources[0], record) && wanted(record),
    );
  // "Where I live" names a fact, whose value is what other messages mention.
  const named = ({ fact }: MemoryRecord): FactClaim[] =>
    fact?.claims?.filter((claim) => isOf(claim, topic?.attribute)) ?? [];
  const facts = topic?.attribute ? await readInReach(["fact"], (record) => named(record).length > 0) : [];
  const values = facts.flatMap(named).map(mentionOf);
  const mentions: Mentions = topic ? mentionsOf([topic, ...values]) : () => true;

  // Every memory is read because a search returns only the best matches, and one that is missed is a leak.
  const records = await readInReach(["fact", "episode"], mentions);
  const queued = (await runtime.buffer.outbox.jobs(scope))
    .flatMap((job) => queuedUtterance(job) ?? [])
    .filter(
      (utterance) => utterance.author === author && covers(utterance, utterance) && mentions(utterance),
    );
  const unindexed = await findInSessions(
    runtime,
    scope,
    author,
    (text, { at, message }, source) =>
      covers(source, { at, name: message?.name, role: message?.role === "user" ? "user" : undefined }) &&
      mentions({ text }),
  );
  return withEpisodes(runtime, scope, planOf(records, [...queued, ...unindexed]));
}
