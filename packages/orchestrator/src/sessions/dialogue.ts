import { describeSteps, isOpener, labelOf, namesSpeakers, shortenText, wordsOf } from "@tidemark/buffer";
import { redact } from "@tidemark/classifier";
import type { Scope, StoredEntry } from "@tidemark/core";

const charsPerMessage = 4000;
const charsPerToolStep = 200;
const charsPerPrompt = 100_000;
/** Text is redacted before it is shortened, with enough around what stays to recognise any key. */
const charsRedacted = 20_000;

/** A key that has been split into lines or cut short is no longer recognised, so this comes before either. */
export function redactedWords(entry: StoredEntry): string {
  return redact(shortenText(wordsOf(entry).trim(), charsRedacted));
}

function linesOf(entry: StoredEntry, scope: Scope): string[] {
  if (entry.absent) return [];
  const words = redactedWords(entry);
  const said = words
    ? [`${labelOf(entry, namesSpeakers(scope))}: ${shortenText(words, charsPerMessage)}`]
    : [];
  const steps = isOpener(entry)
    ? []
    : describeSteps(entry, charsRedacted)
        .filter((step) => /^(called|result|error)\b/.test(step))
        .map((step) => shortenText(redact(step), charsPerToolStep));
  return [...said, ...steps];
}

/** The newest entries that an LLM is given at once, as redacted text, and the `seq` of the first of them. */
export function dialogueOf(entries: StoredEntry[], scope: Scope): { text: string; from: number } {
  const lines: string[] = [];
  let from = 0;
  let left = charsPerPrompt;
  for (const entry of entries.toReversed()) {
    const text = linesOf(entry, scope).join("\n");
    left -= text.length;
    if (left < 0 && lines.length > 0) break;
    from = entry.seq;
    if (text) lines.push(text);
  }
  return { text: lines.reverse().join("\n"), from };
}
