import { isDeepStrictEqual } from "node:util";
import { type Message, type Part, partsOf, type StoredEntry, type ToolCallPart } from "@tidemark/core";
import { fingerprintOf } from "./fingerprint.ts";
import { callIdsOf, resultIdsOf, type Turn } from "./turns.ts";

/**
 * The turn's last calls as they were carried out, if the caller changed them first, as after a person's
 * review. Only calls whose results are `fresh` count: the model has not been sent those yet.
 */
export function amendedCalls({ rest }: Turn, known: Message[], fresh: Message[]): StoredEntry | undefined {
  const entry = rest.findLast(({ message }) => callIdsOf(message).length > 0);
  if (!entry?.message) return undefined;
  const answered = new Set(fresh.flatMap(resultIdsOf));
  const listed = new Map<string, ToolCallPart>();
  for (const part of known.flatMap(({ content }) => partsOf(content)))
    if (part.type === "tool_call" && answered.has(part.id)) listed.set(part.id, part);

  function carriedOut(part: Part): Part {
    if (part.type !== "tool_call" || !listed.has(part.id)) return part;
    const given: ToolCallPart = JSON.parse(JSON.stringify(listed.get(part.id)));
    return given.name === part.name && isDeepStrictEqual(given.input, part.input) ? part : given;
  }

  const stored = partsOf(entry.message.content);
  const content = stored.map(carriedOut);
  if (content.every((part, index) => part === stored[index])) return undefined;
  const message = { ...entry.message, content };
  return { ...entry, message, fingerprint: fingerprintOf(message) };
}
