import {
  type CheckedMessage,
  epochOf,
  errorMessage,
  type Message,
  messageSchema,
  parse,
  TidemarkError,
  type Time,
  timeSchema,
} from "@tidemark/core";
import * as z from "zod";
import { fromAnthropicMessage } from "../anthropic/index.ts";
import { fromChatMessage, fromResponseItems } from "../openai/index.ts";

export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

const timeFields = ["at", "timestamp", "created_at", "createdAt", "create_time", "created"];
const roleNames: Record<string, string | undefined> = { human: "user", ai: "assistant", toolresult: "tool" };
const shapeSchema = z.object({
  role: z.enum(["system", "developer", "user", "assistant", "tool", "function"]),
  content: z
    .union([z.string(), z.array(z.looseObject({ type: z.string() }))], {
      error: "expected text or a list of blocks",
    })
    .nullish(),
});

/** An entry's place in its file, and the zone of times that state none. */
export interface Place {
  where: string;
  timeZone: string;
}

function loggedTime(value: unknown): Time {
  const text = String(value).trim();
  // As seconds, 1e11 would be in the year 5138.
  if (/^\d+(?:\.\d+)?$/.test(text)) return Math.round(Number(text) * (Number(text) < 1e11 ? 1000 : 1));
  // `Date` would guess at any other form, and read 03/04/2024 as March for everyone.
  return /\b(?:GMT|UTC)\b/.test(text) ? Date.parse(text) : text;
}

export function timeIn(fields: Fields, { where, timeZone }: Place): number | undefined {
  const name = timeFields.find((field) => fields[field] != null && fields[field] !== "");
  return name === undefined
    ? undefined
    : epochOf(parse(timeSchema, loggedTime(fields[name]), `${name} at ${where}`), timeZone);
}

export function idIn({ uuid, id }: Fields): string | undefined {
  const given = uuid ?? id;
  return (typeof given === "string" && given !== "") || typeof given === "number" ? String(given) : undefined;
}

/** Tool calls and reasoning, which the Responses API lists beside the messages. */
export function isResponseItem({ role, type }: Fields): boolean {
  return role === undefined && typeof type === "string" && /^reasoning$|_call(?:_output)?$/.test(type);
}

function translate(fields: Fields, where: string): Message[] {
  if (isResponseItem(fields)) return fromResponseItems([fields]);
  const named = String(fields.role).trim().toLowerCase();
  const given = { role: roleNames[named] ?? named, content: fields.content };
  const { role, content } = parse(shapeSchema, given, `message at ${where}`);
  const { tool_calls, tool_call_id = fields.toolCallId, name } = fields;
  if (content === undefined && !tool_calls && !fields.function_call) {
    throw new TidemarkError("invalid_input", `The message at ${where} has no content.`);
  }
  const types = Array.isArray(content) ? content.map(({ type }) => type) : [];
  if (types.some((type) => /^(?:input|output)_(?:text|image)$/.test(type)))
    return fromResponseItems([{ role, content }]);
  const isAnthropic =
    (role === "user" || role === "assistant") &&
    types.length > 0 &&
    !tool_calls &&
    !types.includes("image_url");
  if (!isAnthropic) {
    return [
      fromChatMessage({
        role,
        content,
        tool_calls,
        tool_call_id,
        ...(typeof name === "string" && { name }),
      } as never),
    ];
  }
  // Agents' own logs keep an image's bytes on the block.
  const blocks = (content as Fields[]).map((block) =>
    block.type === "image" && !block.source
      ? { type: "image", source: { type: "base64", data: block.data, media_type: block.mimeType } }
      : block,
  );
  return [
    {
      ...fromAnthropicMessage({ role, content: blocks } as never),
      ...(typeof name === "string" && { name }),
    },
  ];
}

/** One entry of a log, in either provider's shape. The id and time of its `outer` envelope go first. */
export function readMessage(fields: Fields, place: Place, outer: Fields = {}): CheckedMessage[] {
  const { where } = place;
  let messages: Message[];
  try {
    messages = translate(fields, where);
  } catch (cause) {
    // The translators trust the SDKs' types, which a file need not follow.
    if (!(cause instanceof TypeError)) throw cause;
    throw new TidemarkError("invalid_input", `The message at ${where} is malformed: ${errorMessage(cause)}`, {
      cause,
    });
  }
  const stamp = { id: idIn(outer) ?? idIn(fields), at: timeIn(outer, place) ?? timeIn(fields, place) };
  return messages.map((message) => ({
    ...parse(messageSchema, { ...message, ...stamp }, `message at ${where}`),
    at: stamp.at,
  }));
}
