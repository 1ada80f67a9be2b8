import {
  type Commit,
  deriveId,
  type Entry,
  episodeId,
  limits,
  type Message,
  type Metadata,
  type NewJob,
  partsOf,
  type SessionRef,
  textOf,
  type Utterance,
  withoutBlocks,
} from "@tidemark/core";
import type { Runtime } from "../runtime.ts";
import { indexJob } from "./index-jobs.ts";

export interface Speaking {
  /** The `userId` of the call. */
  author: string;
  /** The person's name, for their messages that have none. */
  name?: string;
  /** The ids of the entries that the caller gave no `at`. */
  undated?: ReadonlySet<string>;
  timeZone?: string;
  metadata?: Metadata;
  trace?: NewJob["trace"];
  /** Messages before these, in which the calls that tool results answer are looked up. */
  earlier?: Message[];
  /** By entry id: the person's own words, where the message holds more. `""` remembers nothing. */
  words?: ReadonlyMap<string, string>;
}

function rememberedCalls(messages: Message[], tools: string[]): Set<string> {
  const parts = messages.flatMap(({ content }) => partsOf(content));
  return new Set(
    parts.flatMap((part) => (part.type === "tool_call" && tools.includes(part.name) ? [part.id] : [])),
  );
}

function toolText(message: Message, tools: string[], calls: Set<string>): string {
  const named = message.role === "tool" && tools.includes(message.name ?? "");
  return partsOf(message.content)
    .flatMap((part) => {
      if (part.type === "tool_result") return named || calls.has(part.callId) ? [textOf(part.content)] : [];
      return named && part.type === "text" ? [part.text] : [];
    })
    .join("\n");
}

/** Pairs each entry with the jobs that remember it. Imported entries and system messages get none. */
export function entriesToAppend(
  { settings }: Runtime,
  session: SessionRef,
  entries: Entry[],
  speaking: Speaking,
): NonNullable<Commit["append"]> {
  const { author, metadata, trace, earlier = [], timeZone = settings.timeZone } = speaking;
  const tools = settings.rememberTools;
  const calls =
    tools.length > 0 &&
    rememberedCalls([...earlier, ...entries.flatMap(({ message }) => message ?? [])], tools);

  return entries.map((entry) => {
    const { id: messageId, message, at, turnId } = entry;
    if (!message || entry.imported || message.role === "system") return { entry };

    const jobs: NewJob[] = [];
    const remember = (role: Utterance["role"], id: string, words: string, name?: string): void => {
      if (words.trim() === "") return;
      const text = words.slice(0, limits.indexedText);
      const { sessionId } = session;
      const undated = speaking.undated?.has(messageId) || undefined;
      jobs.push(
        indexJob(
          { id, sessionId, messageId, turnId, role, author, name, text, at, undated, timeZone, metadata },
          trace,
        ),
      );
    };

    const id = episodeId(session, messageId);
    if (message.role !== "tool") {
      const name = message.name ?? (message.role === "user" ? speaking.name : undefined);
      const words = speaking.words?.get(messageId) ?? textOf(message.content);
      remember(message.role, id, withoutBlocks(words), name);
    }
    // A message can hold both a person's words and tool results, which must not pass for theirs.
    if (calls)
      remember(
        "tool",
        jobs.length > 0 ? toolEpisodeId(session, messageId) : id,
        toolText(message, tools, calls),
        message.role === "tool" ? message.name : undefined,
      );
    return { entry, jobs };
  });
}

function toolEpisodeId({ scope, sessionId }: SessionRef, messageId: string): string {
  return deriveId(scope, "tool episode", sessionId, messageId);
}
