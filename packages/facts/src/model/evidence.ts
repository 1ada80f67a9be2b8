import type { Span } from "../finding.ts";
import { lowered } from "../languages/language.ts";
import { languageOf } from "../languages/lexicon.ts";
import { clausesOf } from "../reading/clauses.ts";
import type { Exchange } from "./prompt.ts";
import { piecesOf } from "./support.ts";

/** The words that a model's proposal rests on. */
export interface Evidence {
  quote: string;
  /** What else the proposal may take words from. */
  context: string;
  /** Its place in the person's message. Absent when they confirmed the assistant's words. */
  span?: Span;
  /** The message is a few words in answer to the assistant's question. */
  isAnswer?: boolean;
}

const quoteLength = 300;
const answerWords = 4;

export function locate(quote: string, text: string): Span | undefined {
  const level = (words: string): string => lowered(words).replace(/\s/g, " ");
  const sought = level(quote.slice(0, 2 * quoteLength)).replace(/^[ "“]+|[ "”.!,]+$/g, "");
  const start = sought.length > 1 ? level(text).indexOf(sought) : -1;
  return start < 0 ? undefined : { start, end: start + sought.length };
}

export function overlap(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

/** Finds a model's quote in the exchange, or says why it does not count. */
export function evidenceFor(quoted: string, { utterance, assistant = "" }: Exchange): Evidence | string {
  const { text, name = "" } = utterance;
  const asked = assistant.slice(-quoteLength);
  const found = locate(quoted, text);
  if (asked !== "" && languageOf(text).confirmation.test(lowered(text))) {
    if (found && piecesOf(text).length <= 2) return { quote: asked, context: name };
    if (!found && locate(quoted, asked)) return { quote: quoted, context: `${asked} ${name}` };
  }
  if (!found)
    return locate(quoted, assistant)
      ? "the assistant said it, and nobody confirmed it"
      : "its quote is not in the message";

  const clauses = clausesOf(text).filter(
    (clause) => overlap(clause, found) && !clause.unreal && !clause.asked,
  );
  const [first] = clauses;
  if (!first) return "its quote is a question, a supposition or someone else's text";
  // Whole clauses, so that "love olives" cannot be cut from "I don't love olives".
  const whole = { start: first.start, end: (clauses.at(-1) ?? first).end };
  const span = whole.end - whole.start <= quoteLength ? whole : found;
  const question = /[^.!?\n]*[?？]\s*$/.exec(asked)?.[0] ?? "";
  const isAnswer = question !== "" && text.trim().split(/\s+/).length <= answerWords;
  return {
    quote: text.slice(span.start, span.end).trim(),
    context: `${text} ${question} ${name}`,
    span,
    isAnswer,
  };
}
