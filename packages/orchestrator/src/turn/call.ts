import { type CallerList, callerList, countJson, withinLimit } from "@tidemark/buffer";
import {
  checkJsonSize,
  contentSchema,
  digest,
  epochOf,
  limits,
  type Message,
  type Metadata,
  type MetadataFilter,
  type Part,
  parse,
  roleSchema,
  type Scope,
  type SessionRef,
  scopeOf,
  turnShape,
} from "@tidemark/core";
import * as z from "zod";
import type { ApiContext } from "../api-context.ts";
import type { SessionCache } from "../sessions/session-cache.ts";
import type { BeginOptions, TurnOptions } from "./types.ts";

/** What goes to the model ahead of the window. */
export interface Preamble {
  system?: unknown;
  tools?: unknown;
  /** The system messages at the head of the caller's list. */
  messages: Message[];
}

/** One model call, checked. */
export interface Call {
  ref: SessionRef;
  author: string;
  name?: string;
  id?: string;
  /** When the person spoke. */
  at: number;
  /** The caller dated the turn, so its reply has that date too. */
  dated: boolean;
  timeZone: string;
  metadata?: Metadata;
  filter?: MetadataFilter;
  include?: Scope[];
  readOnly: boolean;
  history: NonNullable<BeginOptions["history"]>;
  input?: string;
  model?: string;
  /** The caller's own messages. In `preamble` and `list`, one past the limit on size has a stand-in. */
  given: Message[];
  /** Without the preamble's messages. */
  list: CallerList;
  preamble: Preamble;
  preambleKey: string;
  preambleTokens: { system: number; tools: number };
}

const turnSchema = z.strictObject({ ...turnShape, input: z.unknown() });
const beginSchema = z.strictObject({
  ...turnShape,
  messages: z.array(z.any(), "expected a list of messages").max(limits.batch),
  history: z.enum(["caller", "stored", "provider"]).optional(),
  input: z.string().optional(),
  model: z.string().optional(),
  system: z.unknown().optional(),
  tools: z.unknown().optional(),
});
const inputSchema = z.object({ input: contentSchema });
/** The rest of a listed message is its host's business. */
const listedSchema = z.object({ role: roleSchema, content: contentSchema, name: z.string().optional() });

/** Most of a history is such, and the whole of it comes with every call, so it is spared the schema. */
function isPlainText(message: Message | undefined): boolean {
  if ((message?.role !== "user" && message?.role !== "assistant") || message.name !== undefined) return false;
  const { content } = message;
  return (
    typeof content === "string" || (Array.isArray(content) && content.length === 1 && isText(content[0]))
  );
}

function isText(part: Part | undefined): boolean {
  return part?.type === "text" && typeof part.text === "string";
}

function checkListed(given: Message, index: number): Message {
  const message = withinLimit(given, `The message at index ${index}`);
  if (!isPlainText(message)) parse(listedSchema, message, `message at index ${index}`);
  return message;
}

function preambleTokensOf(
  { renderer, preambles }: SessionCache,
  preamble: Preamble,
  key: string,
): Call["preambleTokens"] {
  const count = (value: unknown): number => countJson(value, renderer.count);
  const tokens = preambles.get(key) ?? {
    system: preamble.messages.reduce((sum, { content }) => sum + count(content), count(preamble.system)),
    tools: count(preamble.tools),
  };
  preambles.set(key, tokens);
  return tokens;
}

/** `messages` are the given ones, within the limit on size. */
function callOf(api: ApiContext, options: z.output<typeof beginSchema>, messages: Message[]): Call {
  const { userId, groupId, sessionId, at, include, system, tools, messages: given, ...rest } = options;
  const { settings, sessionCache, now } = api.runtime;
  const { timeZone = settings.timeZone, readOnly = false, history = "caller" } = rest;
  const firstSaid = messages.findIndex(({ role }) => role !== "system");
  const preamble = { system, tools, messages: firstSaid === -1 ? messages : messages.slice(0, firstSaid) };
  const preambleKey = digest(preamble);
  return {
    ...rest,
    ref: { scope: api.scope({ userId, groupId }), sessionId },
    author: userId,
    name: rest.name || undefined,
    at: epochOf(at ?? now(), timeZone),
    dated: at !== undefined,
    timeZone,
    include: include?.map((other) => scopeOf(other.namespace ?? api.namespace, other)),
    readOnly,
    history,
    input: rest.input?.slice(0, limits.messageSize),
    given,
    list: callerList(messages.slice(preamble.messages.length)),
    preamble,
    preambleKey,
    preambleTokens: preambleTokensOf(sessionCache, preamble, preambleKey),
  };
}

export function checkBegin(api: ApiContext, options: BeginOptions): Call {
  const checked = parse(beginSchema, options, "turn options");
  checkJsonSize(checked.system, "The system prompt");
  checkJsonSize(checked.tools, "The list of tools");
  return callOf(api, checked, checked.messages.map(checkListed));
}

export function checkTurn(api: ApiContext, options: TurnOptions): Call {
  const { input, ...context } = parse(turnSchema, options, "turn options");
  const given = { role: "user", content: input } as Message;
  const message = withinLimit(given, "The input");
  parse(inputSchema, { input: message.content }, "turn options");
  return callOf(api, { ...context, history: "stored", messages: [given] }, [message]);
}

/** Names all that a signature binds besides the messages. */
export function seedOf({ preambleKey, model = "" }: Call): string {
  return `${preambleKey}${model}`;
}
