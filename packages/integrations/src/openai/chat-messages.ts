import { type Content, type Message, type Part, partsOf, type ToolCallPart, textOf } from "@tidemark/core";
import {
  fromImageUrlBlock,
  type ImageUrlBlock,
  lastMarkerOf,
  markerOf,
  markLast,
  nativeFields,
  readArguments,
  splitResults,
  toImageUrlBlock,
  unmarked,
  withMarker,
} from "../loop/index.ts";

interface ChatPart {
  type: string;
  [field: string]: unknown;
}

interface ChatToolCall {
  id: string;
  type?: string;
  function?: { name: string; arguments: string };
  custom?: { name: string; input: string };
}

/** A Chat Completions message. Fields that are not named here pass through. */
export interface ChatMessage {
  role: "system" | "developer" | "user" | "assistant" | "tool" | "function";
  content?: string | ChatPart[] | null;
  tool_calls?: ChatToolCall[] | null;
  tool_call_id?: string;
  name?: string;
  refusal?: string | null;
  cache_control?: object;
}

const native = nativeFields("openai-chat");

function fromPart(part: ChatPart): Part {
  if (part.type === "image_url") return fromImageUrlBlock(native, part as ImageUrlBlock);
  if (part.type !== "text") return native.unknown(part);
  const { type, text, ...rest } = part;
  return native.keep<Part>({ type, text: text as string }, rest);
}

/** A marker here is a part's cache fields: OpenAI's own, or the one that gateways pass on to Anthropic. */
function fromContent({ content, cache_control }: Pick<ChatMessage, "content" | "cache_control">): Content {
  if (typeof content === "string")
    return cache_control ? markLast(partsOf(content), { cache_control }) : content;
  const parts = (content ?? []).map(({ prompt_cache_breakpoint, cache_control, ...part }) => {
    const marker = prompt_cache_breakpoint ? { prompt_cache_breakpoint } : cache_control && { cache_control };
    return withMarker(fromPart(part), marker);
  });
  return markLast(parts, cache_control && { cache_control });
}

function fromToolCall({ id, type: _, function: called, custom, ...rest }: ChatToolCall): ToolCallPart {
  if (custom)
    return native.keep<ToolCallPart>({ type: "tool_call", id, ...custom }, { ...rest, type: "custom" });
  const { name = "", arguments: text = "" } = called ?? {};
  const { input, kept } = readArguments(text);
  return native.keep<ToolCallPart>({ type: "tool_call", id, name, input }, { ...rest, ...kept });
}

export function fromChatMessage(message: ChatMessage): Message {
  const { role, content, cache_control, tool_calls, tool_call_id, ...rest } = message;
  const said = fromContent({ content, cache_control });
  switch (role) {
    case "tool": {
      const marker = lastMarkerOf(said);
      const result = native.keep<Part>(
        { type: "tool_result", callId: tool_call_id ?? "", content: unmarked(said) },
        rest,
      );
      return { role, content: [withMarker(result, marker)] };
    }
    case "function":
      return native.keep<Message>({ role: "tool", content: said }, { ...rest, role });
    case "developer":
      return native.keep<Message>({ role: "system", content: said }, { ...rest, role });
    default: {
      const calls = tool_calls?.map(fromToolCall) ?? [];
      const whole = calls.length > 0 ? [...(said.length > 0 ? partsOf(said) : []), ...calls] : said;
      return native.keep<Message>({ role, content: whole, ...(rest.name && { name: rest.name }) }, rest);
    }
  }
}

function toPart(part: Part): ChatPart | undefined {
  if (part.type === "text") return { type: "text", text: part.text, ...native.of(part) };
  if (part.type === "image") return toImageUrlBlock(native, part);
  return part.type === "unknown" ? (native.of(part) as ChatPart | undefined) : undefined;
}

function toContent(content: Content): string | ChatPart[] {
  if (typeof content === "string") return content;
  return content.flatMap((part) => {
    const written = toPart(part);
    return written ? [{ ...written, ...markerOf(part) }] : [];
  });
}

function toToolCall(call: ToolCallPart): ChatToolCall {
  const { id, name, input } = call;
  const { arguments: text = JSON.stringify(input), ...rest } = native.of(call) ?? {};
  if (rest.type === "custom") return { id, ...rest, custom: { name, input: input as string } };
  return { id, type: "function", function: { name, arguments: text as string }, ...rest };
}

function toAssistantMessage(message: Message): ChatMessage[] {
  const calls = partsOf(message.content).filter((part) => part.type === "tool_call");
  const parts = toContent(message.content);
  // Many compatible servers take only a string here.
  const isPlain =
    typeof parts === "string" || parts.every((part) => Object.keys(part).join() === "type,text");
  const content = isPlain ? textOf(message.content) || null : parts;
  const rest = native.of(message);
  if (content === null && calls.length === 0 && !rest) return [];
  return [
    { role: "assistant", content, ...(calls.length > 0 && { tool_calls: calls.map(toToolCall) }), ...rest },
  ];
}

export function toChatMessages(message: Message): ChatMessage[] {
  if (message.role === "assistant") return toAssistantMessage(message);
  const [results, rest] = splitResults(message);
  const sent = results.map((result): ChatMessage => {
    // This API takes only text from a tool.
    const texts = partsOf(result.content).filter((part) => part.type === "text");
    const isPlain = texts.length === 0 || (typeof result.content === "string" && !markerOf(result));
    const content = isPlain ? textOf(result.content) : toContent(markLast(texts, markerOf(result)));
    return { role: "tool", tool_call_id: result.callId, content, ...native.of(result) };
  });
  const content = toContent(rest);
  if (typeof content !== "string" && content.length === 0) return sent;
  return [...sent, { role: message.role === "tool" ? "user" : message.role, content, ...native.of(message) }];
}
