import { type Content, type Message, type Part, partsOf } from "@tidemark/core";

/** A provider's prompt cache marker, in its own shape. Only Anthropic's have a `ttl`. */
export interface CacheMarker {
  ttl?: "5m" | "1h";
}

// A marker belongs to one request and is never stored, so it rides under a key that JSON leaves out.
const key = Symbol("cache marker");
type MarkedPart = Part & { [key]?: CacheMarker };

export function markerOf(part: Part): CacheMarker | undefined {
  return (part as MarkedPart)[key];
}

export function withMarker<Given extends Part>(part: Given, marker: unknown): Given {
  return marker ? { ...part, [key]: marker } : part;
}

/** Markers inside a tool's result count as the result's own. */
export function lastMarkerOf(content: Content): CacheMarker | undefined {
  return partsOf(content).map(markerOf).findLast(Boolean);
}

export function markLast(parts: Part[], marker: unknown): Part[] {
  return parts.map((part, index) => (index === parts.length - 1 ? withMarker(part, marker) : part));
}

export function unmarked(content: Content): Content {
  return typeof content === "string" ? content : content.map(({ [key]: _, ...part }: MarkedPart) => part);
}

function hasMarkers(message: Message | undefined): message is Message & { content: Part[] } {
  return Array.isArray(message?.content) && message.content.some(markerOf);
}

export function withoutMarkers(message: Message): Message {
  return hasMarkers(message) ? { ...message, content: unmarked(message.content) } : message;
}

export function isMarkable(part: Part): boolean {
  return part.type !== "thinking" && (part.type !== "text" || part.text.trim() !== "");
}

function nameOf(part: Part): string {
  if (part.type === "text") return part.text;
  return part.type === "tool_call" ? part.id : part.type === "tool_result" ? part.callId : part.type;
}

/** Puts the caller's markers on the window's copy, which may have gained a recalled block or lost thinking. */
export function restoreMarkers(sent: Message, original: Message | undefined): Message {
  if (!hasMarkers(original)) return sent;
  const parts = [...partsOf(sent.content)];
  for (const marked of original.content.filter(markerOf)) {
    const isTwin = (part: Part): boolean => nameOf(part) === nameOf(marked);
    const twins = original.content.filter(isTwin);
    const target =
      parts.filter(isTwin).at(twins.indexOf(marked) - twins.length) ?? parts.findLast(isMarkable);
    if (target) parts[parts.indexOf(target)] = withMarker(target, markerOf(marked));
  }
  return { ...sent, content: parts };
}
