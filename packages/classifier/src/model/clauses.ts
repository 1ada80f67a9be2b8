import { normalize } from "@tidemark/core";
import { englishWords, koreanLinkingEnding, koreanQuestionEnding } from "./grammar.ts";

export interface Clause {
  /** In lower case, without apostrophes. Each run of digits is a `0`. */
  words: string[];
  /** Its sentence's place in the message, from 0. */
  sentence: number;
  /** The clause before it in the same sentence. */
  after?: Clause;
  /** It ends with a question mark. */
  asked?: true;
}

// A stop inside a word, as in an address or a version, ends no sentence.
const token = /[\p{L}\p{M}\p{N}]+|[?？]|[!\n。！]|[.;](?!\S)/gu;
// However it was typed: "don't", "don’t", "dont" or "don t".
const contraction = /['’]|(?<=[a-z]) (?=(?:[mstd]|ve|ll|re)\b)/g;
const longestClause = 24;

function opensClause(word: string, next: string | undefined, before: string[]): boolean {
  const last = before.at(-1) ?? "";
  if (before.length >= longestClause || koreanLinkingEnding.test(last)) return true;
  if (englishWords.binding.has(last)) return false;
  if (englishWords.subjects.has(word)) return true;
  if (word === "my" || word === "our") return englishWords.lead.has(last);
  if (englishWords.asking.has(word)) return true;
  if (!englishWords.auxiliaries.has(word) || next === undefined) return false;
  return englishWords.invertedSubjects.has(next) && !englishWords.subjects.has(last);
}

/** Cuts by words as well as by punctuation, which people leave out when they chat or dictate. */
export function clausesOf(text: string): Clause[] {
  const tokens =
    normalize(text).toLowerCase().replace(contraction, "").replace(/\d+/g, "0").match(token) ?? [];
  const clauses: Clause[] = [];
  let open: Clause | undefined;
  let sentence = 0;
  for (const [index, word] of tokens.entries()) {
    if (word.length === 1 && ".;!?\n。！？".includes(word)) {
      if (open && (word === "?" || word === "？")) open.asked = true;
      if (open) sentence++;
      open = undefined;
    } else if (!open || opensClause(word, tokens[index + 1], open.words)) {
      open = { words: [word], sentence, after: open };
      clauses.push(open);
    } else {
      open.words.push(word);
    }
  }
  return clauses;
}

function isQuestion({ words, asked }: Clause): boolean {
  const [first = "", second = ""] = words;
  if (asked || koreanQuestionEnding.test(words.at(-1) ?? "")) return true;
  if (englishWords.auxiliaries.has(first)) return englishWords.invertedSubjects.has(second);
  return (
    englishWords.interrogatives.has(first) &&
    words.slice(1, 4).some((word) => englishWords.auxiliaries.has(word))
  );
}

/** The words of the question that a message leaves open, if it does. */
export function openQuestion(text: string): string[] | undefined {
  const clause = clausesOf(text.slice(-240)).slice(-3).findLast(isQuestion);
  return clause && [...(clause.words.length < 4 ? (clause.after?.words ?? []) : []), ...clause.words];
}
