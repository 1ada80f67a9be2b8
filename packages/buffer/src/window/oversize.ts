import { type Content, jsonSize, limits, type Message, type Part, textOf } from "@tidemark/core";
import { shortenText } from "./text.ts";

const keptChars = limits.indexedText / 2;

function fits(message: Message, what: string): boolean {
  return jsonSize(message, what) <= limits.messageSize;
}

function smallPart(part: Part, what: string): Part {
  if (jsonSize(part, what, keptChars) <= keptChars) return part;
  switch (part?.type) {
    case "text":
      return { type: "text", text: shortenText(String(part.text), keptChars) };
    case "tool_call":
      return { type: "tool_call", id: part.id, name: part.name, input: {} };
    case "tool_result":
      return { ...part, content: smallContent(part.content, what), native: undefined };
    default:
      return { type: "text", text: "[An attachment was too large to keep.]" };
  }
}

function smallContent(content: Content, what: string): Content {
  if (typeof content === "string") return shortenText(content, keptChars);
  return Array.isArray(content)
    ? content.slice(0, limits.parts).map((part) => smallPart(part, what))
    : content;
}

/**
 * The message itself, or, past the limit on size, one that stands in for it: the first and last words of
 * its long texts, and no large attachments. It throws as `jsonSize` does.
 */
export function withinLimit<Given extends Message>(message: Given, what: string): Given {
  if (fits(message, what)) return message;
  const small = { ...message, content: smallContent(message.content, what), native: undefined };
  return fits(small, what) ? small : { ...small, content: shortenText(textOf(small.content), keptChars) };
}
