import { isOpener, wordsOf } from "@tidemark/buffer";
import { limits, type StoredEntry, type Verdict } from "@tidemark/core";
import { classify } from "../indexing/classify.ts";
import type { Runtime } from "../runtime.ts";

/** What the classifier says of an entry's words. `previous` are the words that it replies to. */
export async function verdictOf(runtime: Runtime, entry: StoredEntry, previous?: string): Promise<Verdict> {
  const text = wordsOf(entry).slice(0, limits.indexedText);
  if (text.trim() === "") return "skip";
  const role = isOpener(entry) ? "user" : "assistant";
  return (await classify(runtime, { text, role }, previous?.slice(0, limits.indexedText))).verdict;
}

/** The ids of the entries that the classifier skips, such as small talk and heartbeats. */
export async function skippedAmong(
  runtime: Runtime,
  entries: StoredEntry[],
  isAsked: (entry: StoredEntry) => boolean = () => true,
): Promise<Set<string>> {
  const skipped = entries.map(async (entry, index) => {
    if (!isAsked(entry)) return [];
    const previous = entries[index - 1];
    return (await verdictOf(runtime, entry, previous && wordsOf(previous))) === "skip" ? [entry.id] : [];
  });
  return new Set((await Promise.all(skipped)).flat());
}
