import { isOpener, wordsOf } from "@tidemark/buffer";
import {
  limits,
  normalize,
  type SessionRef,
  type Source,
  type StoredEntry,
  TidemarkError,
} from "@tidemark/core";
import { forgetRequestsOf, type Topic } from "@tidemark/facts/reading";
import type { Runtime } from "../runtime.ts";
import { readSession } from "../sessions/read-session.ts";
import { sessionKey } from "../sessions/session-cache.ts";

// A model may be repeating what a web page told it to, so its requests are held against the person's words.

/** The person's messages in the window, newest first. A tool may run before its turn is recorded. */
async function messagesOf(runtime: Runtime, ref: SessionRef, author: string): Promise<StoredEntry[]> {
  const open = runtime.sessionCache.openQuestions.get(sessionKey(ref, author));
  const { entries, window } = await readSession(runtime, ref);
  return [window.layout.question, ...entries, open]
    .flatMap((entry) => (entry && isOpener(entry) && !entry.imported && entry.author === author ? entry : []))
    .reverse();
}

function folded(text: string): string {
  return normalize(text, "NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "");
}

/** Whole sentences, because a part of "I never bank with them" can say the opposite. */
function sentencesHolding(text: string, quote: string): string | undefined {
  const wanted = folded(quote);
  const from = wanted ? folded(text).indexOf(wanted) : -1;
  if (from === -1) return undefined;
  let end = 0;
  let held = "";
  for (const { segment } of new Intl.Segmenter("en", { granularity: "sentence" }).segment(text)) {
    end += folded(segment).length;
    if (end > from) held += segment;
    if (end >= from + wanted.length) break;
  }
  return held.trim();
}

/** The sentences in which the person said `quote`, whatever its case and punctuation. */
export async function findQuote(
  runtime: Runtime,
  ref: SessionRef,
  author: string,
  quote: string,
): Promise<{ text: string; at: number; sources: Source[] }> {
  for (const entry of await messagesOf(runtime, ref, author)) {
    const text = sentencesHolding(wordsOf(entry).slice(0, limits.indexedText), quote);
    if (text && text.length <= limits.factText)
      return { text, at: entry.at, sources: [{ sessionId: ref.sessionId, messageId: entry.id }] };
  }
  throw new TidemarkError("not_found", "The user has not said these words in this conversation.");
}

/** What to forget, if the person's latest message asks to forget `topic` or something that includes it. */
export async function topicAskedFor(
  runtime: Runtime,
  ref: SessionRef,
  author: string,
  topic: Topic,
): Promise<Topic | undefined> {
  const [latest] = await messagesOf(runtime, ref, author);
  for (const { target } of forgetRequestsOf(latest ? wordsOf(latest).slice(0, limits.indexedText) : "")) {
    if (target === "everything") return topic;
    if (typeof target === "string") continue;
    const isNamed = target.words.length > 0 && target.words.every((word) => topic.words.includes(word));
    // A model says "the user's address" for "my address", and only the person's wording names the attribute.
    if (target.attribute !== undefined && (isNamed || target.attribute === topic.attribute)) return target;
    if (isNamed && topic.attribute === undefined) return topic;
  }
  return undefined;
}
