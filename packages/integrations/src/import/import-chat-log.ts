import { parse as parsePath } from "node:path";
import {
  batchesOf,
  digest,
  idSchema,
  jsonSize,
  limits,
  type MessageInput,
  type Metadata,
  metadataSchema,
  parse,
  portSchema,
  type ScopeOptions,
  scopeShape,
  TidemarkError,
  type Time,
  timeSchema,
  timeZoneSchema,
} from "@tidemark/core";
import type { Memory } from "@tidemark/orchestrator";
import * as z from "zod";
import { type Conversation, conversationsOf } from "./conversations.ts";
import { logEntries } from "./log-entries.ts";
import { readText } from "./read-text.ts";

export interface ImportChatLogOptions extends ScopeOptions {
  /** The path of a JSON or JSON Lines file. */
  file: string;
  /** For a file with one conversation. By default the conversation's own id, or one made from the file's name. */
  sessionId?: string | undefined;
  /** The time of conversations that state none. The file's by default. */
  at?: Time | undefined;
  /** The speaker's zone. Times without an offset are read in it, or else in the memory's. */
  timeZone?: string | undefined;
  metadata?: Metadata | undefined;
}

export interface ImportedChatLog {
  sessionIds: string[];
  messages: number;
  /** How many of them were new. */
  added: number;
}

const optionsSchema = z.strictObject({
  ...scopeShape,
  file: z.string().min(1),
  sessionId: idSchema.optional(),
  at: timeSchema.optional(),
  timeZone: timeZoneSchema.optional(),
  metadata: metadataSchema.optional(),
});
const memorySchema = portSchema<Pick<Memory, "record">>("what createMemory returns", "record");
const batchLimits = { count: 500, size: limits.batchSize - limits.messageSize };

/** Numbers the repeats of a name, so that a second "yes" is not taken for the first. */
function distinctNames(): (name: string) => string {
  const seen = new Map<string, number>();
  return (name) => {
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    return count === 1 ? name : `${name}#${count}`;
  };
}

/** Ids come from the file alone, so that importing it again, or after it grew, adds only what is new. */
function withIdsAndTimes({ messages, at }: Conversation, fallback: Time): MessageInput[] {
  const distinct = distinctNames();
  let time = at ?? messages.find((message) => message.at !== undefined)?.at ?? fallback;
  return messages.map((message) => {
    time = message.at ?? time;
    return { ...message, at: time, id: distinct(message.id ?? digest(message.role, message.content)) };
  });
}

/** Records the conversations in a log of Anthropic or OpenAI messages. A bad file changes nothing. */
export async function importChatLog(
  memory: Pick<Memory, "record">,
  options: ImportChatLogOptions,
): Promise<ImportedChatLog> {
  parse(memorySchema, memory, "memory");
  const { file, sessionId: chosen, at, ...rest } = parse(optionsSchema, options, "chat log options");
  const { text, modifiedAt } = await readText(file, file, limits.importBytes);
  const conversations = conversationsOf(await logEntries(text, file));
  if (conversations.length === 0) throw new TidemarkError("invalid_input", `${file} holds no messages.`);
  if (chosen !== undefined && conversations.length > 1) {
    throw new TidemarkError(
      "invalid_input",
      `${file} holds ${conversations.length} conversations, so one session id cannot name them.`,
    );
  }

  const distinct = distinctNames();
  const result: ImportedChatLog = { sessionIds: [], messages: 0, added: 0 };
  const sessions = conversations.map((conversation) => {
    const opening = conversation.messages.find(({ role }) => role !== "system");
    // Files of one name in two folders, or numbering their conversations alike, must not share a session.
    const stem = `${conversation.id ?? parsePath(file).name}-${digest(opening?.content).slice(0, 8)}`;
    const isUnique = (conversation.id?.length ?? 0) >= 16;
    const sessionId = parse(
      idSchema,
      chosen ?? distinct(isUnique ? (conversation.id as string) : stem),
      `conversation id in ${file}`,
    );
    return {
      sessionId,
      messages: withIdsAndTimes(conversation, at ?? modifiedAt),
    };
  });
  for (const { sessionId, messages } of sessions) {
    for (const batch of batchesOf(messages, batchLimits, (message) => jsonSize(message, file))) {
      const { added } = await memory.record({ ...rest, sessionId, messages: batch });
      result.added += added;
    }
    result.sessionIds.push(sessionId);
    result.messages += messages.length;
  }
  return result;
}
