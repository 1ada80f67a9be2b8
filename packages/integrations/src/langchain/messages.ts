import {
  AIMessage,
  type BaseMessage,
  ChatMessage,
  HumanMessage,
  type MessageContent,
  SystemMessage,
  type ToolCall,
  ToolMessage,
} from "@langchain/core/messages";
import {
  type Content,
  hasPart,
  type Json,
  type JsonObject,
  type Message,
  type Part,
  partsOf,
  type ToolCallPart,
  type ToolResultPart,
} from "@tidemark/core";
import {
  hasLostReasoning,
  lastMarkerOf,
  markerOf,
  markLast,
  nativeFields,
  noteReasoning,
  splitResults,
  unmarked,
  withMarker,
} from "../loop/index.ts";
import { type Block, fromBlock, toBlock } from "./blocks.ts";

const native = nativeFields("langchain");

/** What providers' packages read from `response_metadata` when they send a message again. */
const resentMetadata = ["output", "output_version", "model_provider"];

function fieldsOf({ id, name, additional_kwargs, response_metadata }: BaseMessage): object {
  const resent = Object.entries(response_metadata ?? {}).filter(([key]) => resentMetadata.includes(key));
  return {
    id,
    name,
    additional_kwargs: Object.keys(additional_kwargs ?? {}).length > 0 ? additional_kwargs : undefined,
    response_metadata: resent.length > 0 ? Object.fromEntries(resent) : undefined,
  };
}

function fromContent(content: MessageContent, read: (block: Block) => Part = fromBlock): Content {
  if (typeof content === "string") return content;
  const blocks = content as Block[];
  return blocks.flatMap(({ cache_control, ...block }, index) => {
    // Bedrock's marker is a block of its own, after the one that it marks.
    const cachePoint = blocks[index + 1]?.cachePoint;
    return block.cachePoint ? [] : withMarker(read(block), cachePoint ? { cachePoint } : cache_control);
  });
}

function fromToolCall({ id = "", name, args, type: _, ...rest }: ToolCall, block?: Block): Part {
  const { input: _input, args: _args, ...shell } = block ?? { type: "" };
  return native.keep<Part>(
    { type: "tool_call", id, name, input: args as Json },
    { ...rest, block: block && shell },
  );
}

/** A call may be in the content as well as in `tool_calls`, and then keeps its place there. */
function fromReply(message: AIMessage): Message {
  const calls = new Map(message.tool_calls?.map((call) => [call.id, call]));
  const said = fromContent(message.content, (block) => {
    const call = typeof block.id === "string" ? calls.get(block.id) : undefined;
    if (!call) return fromBlock(block);
    calls.delete(call.id);
    return fromToolCall(call, block);
  });
  const reply = native.keep<Message>({ role: "assistant", content: said }, fieldsOf(message));
  // OpenAI's reasoning travels in the message's fields, and an empty part lets a cut remove it.
  const thinking: Part[] =
    message.additional_kwargs?.reasoning && !hasPart(reply, "thinking")
      ? [{ type: "thinking", text: "" }]
      : [];
  if (calls.size > 0 || thinking.length > 0) {
    reply.content = [
      ...thinking,
      ...(said === "" ? [] : partsOf(said)),
      ...[...calls.values()].map((call) => fromToolCall(call)),
    ];
  }
  return noteReasoning(reply);
}

/** A tool's `artifact` is for the program, and is never sent. */
function fromToolMessage(message: ToolMessage): Message {
  const content = fromContent(message.content);
  const result: Part = {
    type: "tool_result",
    callId: message.tool_call_id,
    content: unmarked(content),
  };
  if (message.status === "error") result.isError = true;
  const marker = lastMarkerOf(content);
  return { role: "tool", content: [withMarker(native.keep(result, fieldsOf(message)), marker)] };
}

const roles: Record<string, Message["role"]> = {
  human: "user",
  user: "user",
  assistant: "assistant",
  system: "system",
  developer: "system",
};

export function fromLangChainMessage(message: BaseMessage): Message {
  if (AIMessage.isInstance(message)) return fromReply(message);
  if (ToolMessage.isInstance(message)) return fromToolMessage(message);
  const chatRole = ChatMessage.isInstance(message) ? message.role : undefined;
  return native.keep<Message>(
    {
      role: roles[chatRole ?? message.type] ?? "tool",
      content: fromContent(message.content),
      name: message.name,
    },
    { ...fieldsOf(message), role: chatRole },
  );
}

function toCallBlock(call: ToolCallPart): Block | undefined {
  const block = native.of(call)?.block as Block | undefined;
  return block && { ...block, [block.type === "tool_use" ? "input" : "args"]: call.input };
}

function toContent(content: Content): MessageContent {
  if (typeof content === "string") return content;
  const blocks = content.flatMap((part) => {
    const block = part.type === "tool_call" ? toCallBlock(part) : toBlock(part);
    const marker = markerOf(part);
    if (!block || !marker) return block ?? [];
    return "cachePoint" in marker ? [block, marker as object as Block] : { ...block, cache_control: marker };
  });
  return blocks.length > 0 ? blocks : "";
}

function toReply(message: Message): AIMessage {
  const tool_calls = partsOf(message.content).flatMap((part): ToolCall[] => {
    if (part.type !== "tool_call") return [];
    const { block: _, ...rest } = native.of(part) ?? {};
    return [{ type: "tool_call", id: part.id, name: part.name, args: part.input as JsonObject, ...rest }];
  });
  const fields = native.of(message) ?? {};
  const { output, ...response_metadata } = (fields.response_metadata ?? {}) as JsonObject;
  const kept = hasLostReasoning(message)
    ? { name: fields.name as string | undefined, response_metadata }
    : fields;
  // Responses sends `output` and ignores this copy, which Chat Completions would turn into an empty list.
  const isCopy = (part: Part): boolean =>
    part.type === "thinking" && output !== undefined && response_metadata.output_version !== "v1";
  const content = toContent(partsOf(message.content).filter((part) => !isCopy(part)));
  const [first, ...more] = typeof content === "string" ? [] : content;
  const isPlain = first && more.length === 0 && Object.keys(first).join() === "type,text";
  return new AIMessage({ ...kept, content: isPlain ? (first.text as string) : content, tool_calls });
}

/** A marker can only sit on a block, so with `asBlocks` results have that shape before and after they bear one. */
function toToolMessage(result: ToolResultPart, asBlocks = false): ToolMessage {
  const marker = markerOf(result);
  const marked = markLast(partsOf(result.content), marker);
  return new ToolMessage({
    ...native.of(result),
    tool_call_id: result.callId,
    content: toContent((asBlocks || marker) && result.content !== "" ? marked : result.content),
    ...(result.isError && { status: "error" }),
  });
}

/** Anthropic's replies keep that API's own blocks, which no other takes, and it takes no other's reasoning. */
function suitedTo({ isAnthropic }: Target, reply: Message): Message {
  const provider = (native.of(reply)?.response_metadata as JsonObject | undefined)?.model_provider;
  if (!provider || isAnthropic === undefined || isAnthropic === (provider === "anthropic")) return reply;
  return { role: reply.role, content: partsOf(reply.content).map(({ native: _, ...part }) => part as Part) };
}

/** The model that the messages are for. */
export interface Target {
  /** Absent for a runnable that hides its model. */
  isAnthropic?: boolean;
  resultsAsBlocks?: boolean;
}

export function toLangChainMessages(message: Message, target: Target): BaseMessage[] {
  if (message.role === "assistant") return [toReply(suitedTo(target, message))];
  const [results, rest] = splitResults(message);
  const sent: BaseMessage[] = results.map((result) => toToolMessage(result, target.resultsAsBlocks));
  if (results.length > 0 && rest.length === 0) return sent;
  const { role, ...kept } = native.of(message) ?? {};
  const fields = { ...kept, content: toContent(rest) };
  if (typeof role === "string") return [...sent, new ChatMessage({ ...fields, role })];
  return [...sent, message.role === "system" ? new SystemMessage(fields) : new HumanMessage(fields)];
}
