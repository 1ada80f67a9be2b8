import { type JsonObject, type Message, type Part, partsOf, textOf } from "@tidemark/core";
import { nativeFields } from "../loop/native.ts";
import type { HostMessage } from "./host.ts";

const native = nativeFields("openclaw");

function fromBlock(block: JsonObject): Part {
  const { type, ...fields } = block;
  if (type === "text" || type === "thinking") {
    const { [type]: text = "", ...rest } = fields;
    return native.keep<Part>({ type, text: String(text) }, rest);
  }
  if (type === "image" && typeof fields.data === "string") {
    const { data, mimeType, ...rest } = fields;
    return native.keep<Part>({ type, data, mediaType: String(mimeType) }, rest);
  }
  if (type !== "toolCall") return native.unknown(block);
  const { id, name, arguments: input = {}, ...rest } = fields;
  return native.keep<Part>({ type: "tool_call", id: String(id), name: String(name), input }, rest);
}

function toBlocks(content: Message["content"]): JsonObject[] {
  return partsOf(content).map((part) => {
    const rest = native.of(part);
    if (part.type === "text") return { type: "text", text: part.text, ...rest };
    if (part.type === "thinking") return { type: "thinking", thinking: part.text, ...rest };
    if (part.type === "image")
      return { type: "image", data: part.data ?? "", mimeType: part.mediaType ?? "", ...rest };
    if (part.type === "tool_call")
      return { type: "toolCall", id: part.id, name: part.name, arguments: part.input, ...rest };
    return rest ?? {};
  });
}

function fromContent(content: HostMessage["content"]): Part[] {
  return Array.isArray(content) ? content.map(fromBlock) : [{ type: "text", text: content ?? "" }];
}

/** Shown to the model as it is, and never remembered. */
export function opaque(message: HostMessage): Message {
  return { role: "system", content: [native.unknown(message)] };
}

/** `attachedAt` dates what the window puts in front of it. */
export function fromUserMessage({ role, content, ...fields }: HostMessage, attachedAt?: number): Message {
  const parts = fromContent(content);
  const kept = { fields, parts: parts.length, plain: typeof content === "string", attachedAt };
  const name = fields.__openclaw?.senderName;
  return native.keep<Message>({ role: "user", content: parts, ...(name && { name }) }, kept);
}

export function fromHostMessage(message: HostMessage): Message {
  if (message.role === "user") return fromUserMessage(message);
  // `details` is for OpenClaw's own display, and can be far larger than the result.
  const { role, content, toolCallId, isError, details, ...fields } = message;
  if (role === "assistant") return native.keep<Message>({ role, content: fromContent(content) }, { fields });
  if (role !== "toolResult") return opaque(message);
  const result = { callId: String(toolCallId), content: fromContent(content), isError: isError === true };
  return native.keep<Message>({ role: "tool", content: [{ type: "tool_result", ...result }] }, { fields });
}

/**
 * A turn begins before OpenClaw hands over its question, from whose time and sender it writes a prefix.
 * They ride on the first reply, so that the question has the same bytes in the next prompt.
 */
export function withQuestionFields(replies: Message[], { role, content, ...asked }: HostMessage): Message[] {
  return replies.map((reply, index) =>
    index > 0 ? reply : native.keep({ ...reply }, { ...native.of(reply), asked }),
  );
}

/** OpenClaw sends the current question itself, so a summary or a recalled block is a message before it. */
function toUserMessages(
  message: Message,
  next: Message | undefined,
): [attached: HostMessage[], own: HostMessage[]] {
  const kept = native.of(message) ?? {};
  const fields = ((next && native.of(next)?.asked) ?? kept.fields) as Omit<HostMessage, "role"> | undefined;
  const blocks = toBlocks(message.content);
  const own = blocks.splice(blocks.length - Number(kept.parts ?? 0));
  const timestamp = (kept.attachedAt ?? fields?.timestamp) as number | undefined;
  const content = kept.plain ? String(own[0]?.text) : own;
  return [
    blocks.length > 0 ? [{ role: "user", content: blocks, timestamp }] : [],
    own.length > 0 ? [{ ...fields, role: "user", content }] : [],
  ];
}

/** The window without the question at its end. */
export function toHostMessages(window: Message[]): HostMessage[] {
  return window.flatMap((message, index): HostMessage[] => {
    const { role, content } = message;
    if (role === "user") {
      const [attached, own] = toUserMessages(message, window[index + 1]);
      return index === window.length - 1 ? attached : [...attached, ...own];
    }
    if (role === "system") return toBlocks(content) as HostMessage[];
    const fields = native.of(message)?.fields as object | undefined;
    if (role === "assistant") return [{ ...fields, role, content: toBlocks(content) }];
    return partsOf(content)
      .filter((part) => part.type === "tool_result")
      .map(({ callId, content, isError = false }) => ({
        ...fields,
        role: "toolResult",
        toolCallId: callId,
        content: toBlocks(content),
        isError,
      }));
  });
}

export function hostText({ content }: HostMessage): string {
  return textOf(fromContent(content));
}
