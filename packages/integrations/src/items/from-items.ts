import { type Content, type JsonObject, type Message, type Part, partsOf } from "@tidemark/core";
import { imageAt, lastMarkerOf, noteReasoning, readArguments, unmarked, withMarker } from "../loop/index.ts";
import type { Dialect, Item } from "./dialect.ts";

/** Items that neither the model nor the person said. */
const sideRoles = new Map<unknown, Message["role"]>([
  ["mcp_approval_response", "tool"],
  ["additional_tools", "system"],
  ["configuration_update", "system"],
  ["current_time_reminder", "system"],
  ["reasoning_deadline", "system"],
]);

/** A program stays open while the tools that it calls are answered, and the window drops an unanswered call. */
function hasCallId({ fields }: Dialect, item: Item): boolean {
  return Boolean(item[fields.callId]) && item.type !== "program" && item.type !== "program_output";
}

function fromPart({ native, fields }: Dialect, part: Item): Part {
  const { type, ...rest } = part;
  if (type === "input_text" || type === "output_text") {
    const { text, ...others } = rest;
    return native.keep<Part>({ type: "text", text: text as string }, others);
  }
  if (type !== "input_image") return native.unknown(part);
  const { [fields.imageUrl]: url, ...others } = rest;
  return typeof url === "string"
    ? native.keep(imageAt(url), others)
    : native.keep<Part>({ type: "image" }, rest);
}

function fromContent(dialect: Dialect, content: unknown): Content {
  if (typeof content === "string") return content;
  return ((content ?? []) as Item[]).map(({ [dialect.fields.cacheMarker]: marker, ...part }) =>
    withMarker(fromPart(dialect, part), marker),
  );
}

function fromCall({ native, fields }: Dialect, { [fields.callId]: id, ...item }: Item): Part {
  const call = { type: "tool_call", id: id as string, name: String(item.name ?? item.type) } as const;
  if (item.type !== "function_call") {
    const { type, id: itemId, ...input } = item;
    return native.keep<Part>({ ...call, input: input as JsonObject }, { type, id: itemId });
  }
  const { name: _, arguments: text, ...rest } = item;
  const { input, kept } = readArguments(text as string);
  return native.keep<Part>({ ...call, input }, { ...rest, ...kept });
}

function fromResult(dialect: Dialect, { [dialect.fields.callId]: callId, output, ...rest }: Item): Part {
  const resultWith = (content: Content, kept: Item): Part =>
    dialect.native.keep<Part>({ type: "tool_result", callId: callId as string, content }, kept);
  const single = output as Item | undefined;
  if (single?.type === "text")
    return resultWith(single.text as string, { ...rest, output: { ...single, text: "" } });
  if (
    typeof output === "string" ||
    (Array.isArray(output) && output.every((part) => part.type?.startsWith("input_")))
  ) {
    const content = fromContent(dialect, output);
    return withMarker(resultWith(unmarked(content), rest), lastMarkerOf(content));
  }
  // Output of a fixed shape would not be valid shortened. It is sent as it is, and the content only gives its size.
  const content: Content = single?.type ? [{ type: "image" }] : (JSON.stringify(output) ?? "");
  return resultWith(content, { ...rest, output: output ?? null });
}

/** Each part of an assistant's message item carries the item's own fields as `item`. */
function fromOutput(dialect: Dialect, item: Item): Part[] {
  const { native, fields } = dialect;
  if (item.role === "assistant") {
    const { content, role: _, ...own } = item;
    const parts = partsOf(fromContent(dialect, content));
    if (Object.keys(own).length === 0) return parts;
    return parts.map((part) => native.keep(part, { ...native.of(part), item: own }));
  }
  if (item.type === "reasoning") {
    const texts = ((item[fields.reasoningText] ?? []) as Item[]).map(({ text }) => text);
    return [native.keep<Part>({ type: "thinking", text: texts.join("\n") }, item)];
  }
  return [hasCallId(dialect, item) ? fromCall(dialect, item) : native.unknown(item)];
}

/** Nothing for an item that the model produced. */
function fromInput(dialect: Dialect, item: Item): Message | undefined {
  const { native } = dialect;
  const sideRole = sideRoles.get(item.type);
  if (sideRole) return { role: sideRole, content: [native.unknown({ whole: item })] };
  if (hasCallId(dialect, item) && /_(output|result)$/.test(item.type ?? "")) {
    return { role: "tool", content: [fromResult(dialect, item)] };
  }
  if (!item.role || item.role === "assistant") return undefined;
  const { role, content: given, ...rest } = item;
  const content = fromContent(dialect, given);
  return role === "user" || role === "system"
    ? native.keep<Message>({ role, content }, rest)
    : native.keep<Message>({ role: "system", content }, { ...rest, role });
}

/** What the model produced in one go becomes one message, so that the window never parts it. */
export function fromItems(dialect: Dialect, items: readonly Item[]): Message[] {
  const messages: Message[] = [];
  for (const item of items) {
    const input = fromInput(dialect, item);
    const last = messages.at(-1);
    if (input) messages.push(input);
    else if (last?.role === "assistant") (last.content as Part[]).push(...fromOutput(dialect, item));
    else messages.push({ role: "assistant", content: fromOutput(dialect, item) });
  }
  return messages.map(noteReasoning);
}
