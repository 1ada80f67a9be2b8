import type { MemoryDraft, Utterance } from "@tidemark/core";

export function episodeOf(utterance: Utterance, position?: number): MemoryDraft {
  const { id, text, at, sessionId, messageId, author, name, role, timeZone, metadata } = utterance;
  const sources = [{ sessionId, messageId }];
  return {
    id,
    kind: "episode",
    status: "current",
    text,
    at,
    sources,
    author,
    name,
    role,
    sessionId,
    position,
    timeZone,
    metadata,
  };
}
