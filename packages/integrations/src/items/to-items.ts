import {
  type Content,
  type JsonObject,
  type Message,
  type Part,
  partsOf,
  type ToolCallPart,
  type ToolResultPart,
  textOf,
} from "@tidemark/core";
import {
  hasLostReasoning,
  markerOf,
  markLast,
  splitResults,
  toolNamesByCall,
  urlOfImage,
} from "../loop/index.ts";
import type { Dialect, Item } from "./dialect.ts";

/** Nothing for a part that only another host can read. */
function toPart({ native, fields }: Dialect, part: Part, textType: string): Item[] {
  const { item: _, ...kept } = native.of(part) ?? {};
  const marker = markerOf(part);
  const rest = marker ? { ...kept, [fields.cacheMarker]: marker } : kept;
  if (part.type === "text") return [{ type: textType, text: part.text, ...rest }];
  if (part.type !== "image") return kept.type ? [rest] : [];
  const url = urlOfImage(part);
  return url || native.of(part) ? [{ type: "input_image", [fields.imageUrl]: url, ...rest }] : [];
}

function toContent(dialect: Dialect, content: Content): string | Item[] {
  return typeof content === "string"
    ? content
    : content.flatMap((part) => toPart(dialect, part, "input_text"));
}

function toCall({ native, fields }: Dialect, call: ToolCallPart): Item {
  const { type = "function_call", ...rest } = native.of(call) ?? {};
  const request =
    type === "function_call" ? { name: call.name, arguments: JSON.stringify(call.input) } : call.input;
  return { type: type as string, [fields.callId]: call.id, ...(request as JsonObject), ...rest };
}

function toResult(dialect: Dialect, result: ToolResultPart, toolName = ""): Item {
  const { content } = result;
  const output = toContent(
    dialect,
    typeof content === "string" ? content : markLast(content, markerOf(result)),
  );
  const item: Item = {
    [dialect.fields.callId]: result.callId,
    output: output.length > 0 ? output : "",
    ...(dialect.native.of(result) ?? dialect.result(toolName)),
  };
  const kept = item.output as Item | null;
  if (kept === null) delete item.output;
  else if (kept.type === "text") item.output = { ...kept, text: textOf(content) };
  return item;
}

/** The Agents SDK repeats the id in `providerData`. */
export function withoutId({ id: _, ...item }: Item): Item {
  return item.providerData ? { ...item, providerData: withoutId(item.providerData as Item) } : item;
}

function toOutput(dialect: Dialect, message: Message): Item[] {
  const keepsIds = !hasLostReasoning(message);
  const sendable = (item: Item): Item => (keepsIds ? item : withoutId(item));
  const items: Item[] = [];
  for (const part of partsOf(message.content)) {
    const kept = dialect.native.of(part);
    if (part.type === "tool_call") items.push(sendable(toCall(dialect, part)));
    else if (part.type === "text" || kept?.item) {
      const own = sendable((kept?.item ?? {}) as Item);
      const content = toPart(dialect, part, "output_text");
      const last = items.at(-1);
      if (!own.id) items.push(dialect.plainReply(content, own));
      else if (last?.id === own.id) (last.content as Item[]).push(...content);
      else items.push({ ...own, role: "assistant", content });
    }
    // A hosted tool's call needs its id, and so goes with its reasoning.
    else if (kept && keepsIds) items.push(kept as Item);
  }
  return items;
}

function toInput(dialect: Dialect, message: Message, toolNames: Map<string, string>): Item[] {
  const { native } = dialect;
  const [results, rest] = splitResults(message);
  const content = toContent(dialect, rest);
  const role = message.role === "tool" ? "user" : message.role;
  return [
    ...results.map((result) => toResult(dialect, result, toolNames.get(result.callId))),
    ...(partsOf(rest).flatMap((part) => native.of(part)?.whole ?? []) as Item[]),
    ...(typeof content === "string" || content.length > 0 ? [{ role, content, ...native.of(message) }] : []),
  ];
}

export function toItems(dialect: Dialect, messages: Message[]): Item[] {
  const toolNames = toolNamesByCall(messages);
  return messages.flatMap((message) =>
    message.role === "assistant" ? toOutput(dialect, message) : toInput(dialect, message, toolNames),
  );
}
