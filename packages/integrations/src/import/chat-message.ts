import {
  checkJsonSize,
  errorMessage,
  type Message,
  type MessageInput,
  messageSchema,
  parse,
  TidemarkError,
} from "@tidemark/core";
import * as z from "zod";
import { fromAnthropicMessage } from "../anthropic/index.ts";
import { fromChatMessage, fromResponseItems } from "../openai/index.ts";
import { type Fields, idIn, textIn, timeIn } from "./fields.ts";

const roleNames = new Map([
  ["human", "user"],
  ["ai", "assistant"],
  ["toolresult", "tool"],
]);
const shapeSchema = z.object({
  role: z.enum(["system", "developer", "user", "assistant", "tool", "function"]),
  content: z
    .union([z.string(), z.array(z.looseObject({ type: z.string() }))], {
      error: "expected text or a list of blocks",
    })
    .nullish(),
});

/** Tool calls and reasoning, which the Responses API lists beside the messages. */
export function isResponseItem({ role, type }: Fields): boolean {
  return role === undefined && /^reasoning$|_call(?:_output)?$/.test(textIn(type));
}

/** Agents' own logs keep an image's bytes on the block. */
function withImageSource(block: Fields): Fields {
  if (block.type !== "image" || block.source) return block;
  return { type: "image", source: { type: "base64", data: block.data, media_type: block.mimeType } };
}

function translate(fields: Fields, where: string): Message[] {
  if (isResponseItem(fields)) return fromResponseItems([fields]);
  const named = textIn(fields.role ?? fields.type)
    .trim()
    .toLowerCase();
  const given = { role: roleNames.get(named) ?? named, content: fields.content };
  const { role, content } = parse(shapeSchema, given, `message at ${where}`);
  const { tool_calls, tool_call_id = fields.toolCallId } = fields;
  if (content === undefined && !tool_calls && !fields.function_call) {
    throw new TidemarkError("invalid_input", `The message at ${where} has no content.`);
  }
  const blocks = Array.isArray(content) ? content : [];
  const hasBlock = (pattern: RegExp): boolean => blocks.some(({ type }) => pattern.test(type));
  if (hasBlock(/^(?:input|output)_(?:text|image)$/)) return fromResponseItems([{ role, content }]);

  const speaker = typeof fields.name === "string" && { name: fields.name };
  const isAnthropic =
    (role === "user" || role === "assistant") && blocks.length > 0 && !tool_calls && !hasBlock(/^image_url$/);
  if (isAnthropic)
    return [{ ...fromAnthropicMessage({ role, content: blocks.map(withImageSource) as never }), ...speaker }];
  return [fromChatMessage({ role, content, tool_calls, tool_call_id, ...speaker } as never)];
}

/** One entry of a log, in either provider's shape. The id and time of its `outer` envelope go first. */
export function readMessage(fields: Fields, where: string, outer: Fields = {}): MessageInput[] {
  checkJsonSize(fields, `The message at ${where}`);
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
  checkJsonSize(messages, `The message at ${where}`);
  const stamp = { id: idIn(outer) ?? idIn(fields), at: timeIn(outer, where) ?? timeIn(fields, where) };
  return messages.map((message) => parse(messageSchema, { ...message, ...stamp }, `message at ${where}`));
}
