import { type CallerList, callerList, countJson } from "@tidemark/buffer";
import {
  contentSchema,
  digest,
  epochOf,
  limits,
  type Message,
  type Metadata,
  type MetadataFilter,
  messageSchema,
  parse,
  type Scope,
  type SessionRef,
  scopeOf,
  TidemarkError,
  turnShape,
} from "@tidemark/core";
import * as z from "zod";
import type { ApiContext } from "../api-context.ts";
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
  timeZone?: string;
  metadata?: Metadata;
  filter?: MetadataFilter;
  include?: Scope[];
  readOnly: boolean;
  history: NonNullable<BeginOptions["history"]>;
  input?: string;
  model?: string;
  /** Without the preamble's messages. */
  list: CallerList;
  preamble: Preamble;
  preambleKey: string;
  preambleTokens: { system: number; tools: number };
}

const turnSchema = z.strictObject({ ...turnShape, input: contentSchema });
const beginSchema = z.strictObject({
  ...turnShape,
  messages: z.custom<Message[]>(Array.isArray, "expected a list of messages"),
  history: z.enum(["caller", "stored", "provider"]).optional(),
  input: z.string().optional(),
  model: z.string().optional(),
  system: z.unknown().optional(),
  tools: z.unknown().optional(),
});

const roles = new Set<unknown>(["system", "user", "assistant", "tool"]);

/** A history is looked at on every call, so the schema only words the complaint. */
function checkMessages(messages: Message[]): void {
  if (messages.length > limits.batch) {
    throw new TidemarkError(
      "limit_exceeded",
      `The list has ${messages.length} messages; the limit is ${limits.batch}.`,
    );
  }
  const isPart = (part: unknown): boolean => typeof (part as { type?: unknown } | null)?.type === "string";
  const isSound = (message: Message | null): boolean =>
    roles.has(message?.role) &&
    (typeof message?.content === "string" ||
      (Array.isArray(message?.content) && message.content.every(isPart)));
  const unsound = messages.findIndex((message) => !isSound(message));
  const index = unsound === -1 ? messages.length - 1 : unsound;
  if (index >= 0) parse(messageSchema, messages[index], `message at index ${index}`);
}

function callOf(api: ApiContext, options: z.output<typeof beginSchema>): Call {
  const {
    userId,
    groupId,
    sessionId,
    at,
    include,
    messages,
    system,
    tools,
    readOnly = false,
    history = "caller",
    ...rest
  } = options;
  const { renderer, preambles } = api.runtime.sessionCache;
  const firstSaid = messages.findIndex(({ role }) => role !== "system");
  const preamble = { system, tools, messages: firstSaid === -1 ? messages : messages.slice(0, firstSaid) };
  const preambleKey = digest(preamble);
  const preambleTokens = preambles.get(preambleKey) ?? {
    system: preamble.messages.reduce(
      (sum, { content }) => sum + countJson(content, renderer.count),
      countJson(system, renderer.count),
    ),
    tools: countJson(tools, renderer.count),
  };
  preambles.set(preambleKey, preambleTokens);
  return {
    ...rest,
    ref: { scope: api.scope({ userId, groupId }), sessionId },
    author: userId,
    name: rest.name || undefined,
    at: epochOf(at ?? api.runtime.now(), rest.timeZone ?? api.runtime.settings.timeZone),
    dated: at !== undefined,
    include: include?.map((other) => scopeOf(other.namespace ?? api.namespace, other)),
    readOnly,
    history,
    list: callerList(messages.slice(preamble.messages.length)),
    preamble,
    preambleKey,
    preambleTokens,
  };
}

export function checkBegin(api: ApiContext, options: BeginOptions): Call {
  const checked = parse(beginSchema, options, "turn options");
  checkMessages(checked.messages);
  return callOf(api, checked);
}

export function checkTurn(api: ApiContext, options: TurnOptions): Call {
  const { input, ...context } = parse(turnSchema, options, "turn options");
  return callOf(api, { ...context, history: "stored", messages: [{ role: "user", content: input }] });
}

/** Names all that a signature binds besides the messages. */
export function seedOf({ preambleKey, model = "" }: Call): string {
  return `${preambleKey}${model}`;
}
