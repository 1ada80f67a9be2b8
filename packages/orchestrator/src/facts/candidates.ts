import { deriveId, type Scope, type Utterance } from "@tidemark/core";
import { type Candidate, candidateOf, type Finding, newFact } from "@tidemark/facts";
import { analyze } from "@tidemark/recall";
import { episodeOf } from "../indexing/episode.ts";

/** The end of the time that the words name, read against when and where they were said. */
function endOf(text: string, utterance: Utterance): number | undefined {
  const end = analyze(episodeOf({ ...utterance, text })).about?.to;
  return end !== undefined && end > utterance.at ? end : undefined;
}

export function factId(scope: Scope, { sessionId, messageId }: Utterance, text: string): string {
  return deriveId(scope, "fact", sessionId, messageId, text);
}

/** What was found in a message, as facts whose ids are the same on every attempt. */
export function candidatesOf(scope: Scope, utterance: Utterance, findings: Finding[]): Candidate[] {
  const { sessionId, messageId, at, undated, author, name, timeZone, metadata } = utterance;
  const origin = { sources: [{ sessionId, messageId }], at, author, name, timeZone, metadata };
  return findings.map(({ text, quote, category, claims, until, bearings }) => {
    const expiresAt = until === undefined ? undefined : endOf(until, utterance);
    const id = factId(scope, utterance, text);
    return candidateOf(newFact(id, { text, quote, category, claims, expiresAt }, origin), {
      bearings,
      undated,
    });
  });
}
