import type {
  LanguageModelV4Message,
  LanguageModelV4ToolResultOutput,
  SharedV4FileData,
  SharedV4ProviderOptions,
} from "@ai-sdk/provider";
import { type Json, type Message, type Part, partsOf, type ToolResultPart, textOf } from "@tidemark/core";
import {
  hasLostReasoning,
  lastMarkerOf,
  markerOf,
  nativeFields,
  noteReasoning,
  splitResults,
  toolNamesByCall,
  withMarker,
} from "../loop/index.ts";
import {
  cacheControlOf,
  type GivenMarker,
  withCacheControl,
  withLastCached,
  withoutCacheControl,
} from "./cache-control.ts";
import { restoreData, type StoredData, storeData } from "./files.ts";

/** A part of a prompt's message, or of a tool's output. Fields that are not named here pass through. */
export interface PromptPart {
  type: string;
  providerOptions?: SharedV4ProviderOptions;
  [field: string]: unknown;
}

const native = nativeFields("ai-sdk");

function fromFile({ type, data, mediaType, ...rest }: PromptPart): Part {
  const stored = storeData(data as SharedV4FileData);
  if (
    type !== "file" ||
    !String(mediaType).startsWith("image") ||
    (stored.type !== "data" && stored.type !== "url")
  ) {
    return native.unknown({ type, data: stored, mediaType, ...rest });
  }
  const { type: _, originalUrl, ...source } = stored as StoredData & { originalUrl?: string };
  return native.keep<Part>(
    { type: "image", ...source, mediaType: mediaType as string },
    { ...rest, originalUrl },
  );
}

function fromResult({ type: _, toolCallId, output, ...rest }: PromptPart): Part {
  const given = withoutCacheControl(output as LanguageModelV4ToolResultOutput & PromptPart);
  const { value, reason, ...shape } = given;
  const content =
    given.type === "content"
      ? (given.value as PromptPart[]).map((part) => fromPart(withoutCacheControl(part), "tool"))
      : given.type.endsWith("json")
        ? JSON.stringify(value ?? null)
        : String(value ?? reason ?? "");
  const result: Part = { type: "tool_result", callId: toolCallId as string, content };
  if (given.type.startsWith("error")) result.isError = true;
  return native.keep(result, { ...rest, output: shape });
}

function fromPart(part: PromptPart, role: Message["role"]): Part {
  const { type, text, ...rest } = part;
  if (type === "text") return native.keep<Part>({ type, text: text as string }, rest);
  if (type === "reasoning")
    return native.keep<Part>({ type: "thinking", text: text as string }, { type, ...rest });
  if (type === "file" || type === "reasoning-file") return fromFile(part);
  // A tool that the provider ran has its call and its result in the assistant's own message.
  if (type === "tool-result" && role === "tool") return fromResult(part);
  if (type !== "tool-call" || part.providerExecuted) return native.unknown(part);
  const { toolCallId, toolName, input, ...fields } = rest;
  return native.keep<Part>(
    { type: "tool_call", id: toolCallId as string, name: toolName as string, input: input as Json },
    fields,
  );
}

export function fromPromptMessage(message: LanguageModelV4Message): Message {
  const { role, content, ...rest } = withoutCacheControl(message);
  const given = (typeof content === "string" ? [{ type: "text", text: content }] : content) as PromptPart[];
  const own = cacheControlOf(message);
  const parts = given.map((part, index) => {
    const marker =
      cacheControlOf(part) ??
      cacheControlOf(part.output ?? {}) ??
      (index === given.length - 1 && own && { ...own, onMessage: true });
    return withMarker(fromPart(withoutCacheControl(part), role), marker);
  });
  return noteReasoning(native.keep<Message>({ role, content: parts }, rest));
}

/** Nothing for a part that only another host can read. */
function toPart(part: Exclude<Part, ToolResultPart>): PromptPart | undefined {
  const rest = native.of(part);
  switch (part.type) {
    case "text":
      return { type: "text", text: part.text, ...rest };
    case "thinking":
      return rest && { type: "reasoning", text: part.text, ...rest };
    case "tool_call":
      return { type: "tool-call", toolCallId: part.id, toolName: part.name, input: part.input, ...rest };
    case "image": {
      const { data, url, mediaType = "image" } = part;
      const { originalUrl, ...fields } = rest ?? {};
      if (data !== undefined) return { type: "file", mediaType, data: { type: "data", data }, ...fields };
      if (url === undefined) return undefined;
      return { type: "file", mediaType, data: { type: "url", url: new URL(url), originalUrl }, ...fields };
    }
    case "unknown":
      return (rest?.data ? { ...rest, data: restoreData(rest.data as StoredData) } : rest) as
        | PromptPart
        | undefined;
  }
}

function partMarkerOf(part: Part): GivenMarker | undefined {
  const marker: GivenMarker | undefined = markerOf(part);
  return marker?.onMessage ? undefined : marker;
}

function toParts(parts: Part[]): PromptPart[] {
  return parts.flatMap((part) => {
    const written = part.type === "tool_result" ? undefined : toPart(part);
    return written ? withCacheControl(written, partMarkerOf(part)) : [];
  });
}

function toOutput({ content, isError }: ToolResultPart, shape: PromptPart = { type: "text" }): PromptPart {
  if (typeof content !== "string") return { ...shape, type: "content", value: toParts(content) };
  if (shape.type === "execution-denied") return { ...shape, reason: content || undefined };
  if (shape.type.endsWith("json")) {
    try {
      return { ...shape, value: JSON.parse(content) };
    } catch {
      // The window shortened it, which leaves text.
    }
  }
  return { ...shape, type: isError ? "error-text" : "text", value: content };
}

function toResult(result: ToolResultPart, toolName = ""): PromptPart {
  const { output, ...rest } = native.of(result) ?? {};
  const part = {
    type: "tool-result",
    toolCallId: result.callId,
    toolName,
    output: toOutput(result, output as PromptPart),
  };
  return withCacheControl<PromptPart>({ ...part, ...rest }, partMarkerOf(result));
}

function withoutItemId(part: PromptPart): PromptPart {
  const options = Object.entries(part.providerOptions ?? {}).map(([name, { itemId: _, ...kept }]) => [
    name,
    kept,
  ]);
  return { ...part, providerOptions: Object.fromEntries(options) };
}

export function toPrompt(messages: Message[]): LanguageModelV4Message[] {
  const toolNames = toolNamesByCall(messages);
  return messages.flatMap((message) => {
    const { role } = message;
    const rest = native.of(message);
    const marker: GivenMarker | undefined = lastMarkerOf(message.content);
    if (role === "system") {
      return withCacheControl<LanguageModelV4Message>(
        { role, content: textOf(message.content), ...rest },
        marker,
      );
    }
    const [results, others] = splitResults(message);
    const answers = results.map((result) => toResult(result, toolNames.get(result.callId)));
    const parts = toParts(partsOf(others));
    const said = hasLostReasoning(message) ? parts.map(withoutItemId) : parts;
    const split =
      role === "tool"
        ? [{ role, content: [...answers, ...said], ...rest }]
        : [
            { role: "tool", content: answers },
            { role, content: said, ...rest },
          ];
    const sent = split.filter(({ content }) => content.length > 0) as unknown as LanguageModelV4Message[];
    return marker?.onMessage ? withLastCached(sent, marker) : sent;
  });
}
