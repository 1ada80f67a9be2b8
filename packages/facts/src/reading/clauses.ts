import type { Span } from "../finding.ts";
import { type Language, lowered } from "../languages/language.ts";
import { languageOf } from "../languages/lexicon.ts";

export interface Clause extends Span {
  language: Language;
  /** Lower case, with contractions spelled out and no closing punctuation. */
  plain: string;
  /** The number of its sentence. */
  sentence: number;
  /** Whether the speaker puts it forward as true, or as an order. */
  asserted: boolean;
  /** Part of a supposition, or of someone else's report. */
  unreal: boolean;
  /** It may be someone else's words, or not hold yet. */
  doubtful: boolean;
  /** It ends in a question mark. */
  asked: boolean;
}

/** Characters of a message that are read. People do not introduce themselves on page ten. */
const readLength = 20_000;
/** No pattern runs on a longer clause, which bounds its backtracking. */
const clauseLength = 300;
/** Clause breaks look back to their sentence's start, so they are sought only this far into it. */
const sentenceLength = 2000;

const codeAndQuotations =
  /```[\s\S]*?(?:```|(?![\s\S]))|^[ \t]*>.*|["“「『][^"“”「」『』]{1,2000}["”」』]|(?<![\p{L}\p{N}])['‘][^'‘\n]{1,300}['’](?![\p{L}\p{N}])/gmu;
const sentenceEnd =
  /[.!?…;](?<!\b(?:mr|mrs|ms|dr|st|prof|jr|vs|[a-z]\.[a-z])\.)(?<![.!?…;]{2})[.!?…;]*(?=\s|$)|[\n。！？]|(?:\p{Extended_Pictographic}\uFE0F?|[ㅋㅎㅠㅜ]{2})(?= )/gu;
const edgeMarks = /^[^\p{L}\p{N}$€£₩]+|[^\p{L}\p{N}+#%]+$/gu;

const blank = (text: string): string => "\n".repeat(text.length);

/** Blanks what the speaker only shows, keeping every offset. A quoted word or two is a name or title. */
function ownWords(text: string): string {
  let own = text.replace(codeAndQuotations, (shown) => {
    const isTitle =
      /^[^`>\s]/.test(shown) &&
      shown.split(" ").length <= 4 &&
      !/^.(?:i|my|we|나|저|제|내)[ '’는가]/i.test(shown);
    return isTitle ? shown : blank(shown);
  });
  for (const material of languageOf(text).material) own = own.replace(material, blank);
  return own;
}

/** As `matchAll`, which would copy, and so compile, the expression each time. */
function matchesOf(text: string, expression: RegExp): RegExpExecArray[] {
  const matches = [];
  for (let match = expression.exec(text); match; match = expression.exec(text)) matches.push(match);
  return matches;
}

/** Where two separators overlap, the first stands. */
function spansBetween(text: string, separators: RegExpExecArray[]): (Span & { closer: string })[] {
  const spans = [];
  let start = 0;
  for (const { index, 0: closer } of separators) {
    if (index < start) continue;
    if (index > start) spans.push({ start, end: index, closer });
    start = index + closer.length;
  }
  if (start < text.length) spans.push({ start, end: text.length, closer: "" });
  return spans;
}

/**
 * V8 compiles a pattern anew for text that it stores at two bytes a letter, as it does all that once held a
 * curly quote or an emoji. For these hundreds of patterns that takes 4 MB.
 */
function narrowed(text: string): string {
  return /[^ -~]/.test(text) ? text : Buffer.from(text, "latin1").toString("latin1");
}

export function plainForm(text: string, language: Language): string {
  let plain = text.normalize("NFKC").toLowerCase().replace(edgeMarks, "").replace(/[‘’]/g, "'");
  plain = narrowed(plain.replace(/["“”*]/g, "").replace(/\s{2,}/g, " "));
  // Few apply to any one clause, and a search is quicker than a replacement that finds nothing.
  for (const [from, to] of language.rewrites) if (plain.search(from) >= 0) plain = plain.replace(from, to);
  return plain.replaceAll("  ", " ").trim();
}

/** The places of a sentence's clauses. */
function partsOf(sentence: string, { clauseBreaks }: Language): Span[] {
  const breaks = clauseBreaks.flatMap((separator) => matchesOf(sentence.slice(0, sentenceLength), separator));
  return spansBetween(
    sentence,
    breaks.sort((a, b) => a.index - b.index),
  );
}

/** The speaker's own clauses, in order. `questions: false` saves the work on those that end in a question mark. */
export function clausesOf(
  message: string,
  { questions }: { questions: boolean } = { questions: true },
): Clause[] {
  const text = ownWords(lowered(message.slice(0, readLength)));
  const maybeShown = matchesOf(text, languageOf(text).maybeMaterial);
  const isMaybeShown = (at: number): boolean =>
    maybeShown.some(({ index, 0: stretch }) => index <= at && at < index + stretch.length);
  const clauses: Clause[] = [];
  for (const [sentence, { start, end, closer }] of spansBetween(
    text,
    matchesOf(text, sentenceEnd),
  ).entries()) {
    const words = text.slice(start, end).replace(/[^\S ]/g, " ");
    const language = languageOf(words);
    const parts = partsOf(words, language);
    let unreal = false;
    for (const part of parts) {
      const isLast = part === parts.at(-1);
      const asked = isLast && /[?？]/.test(closer) && !language.rhetorical.test(words.slice(part.start));
      if (asked && !questions) continue;
      const isWhole = part.end - part.start <= clauseLength;
      const plain = plainForm(
        words.slice(part.start, Math.min(part.end, part.start + clauseLength)),
        language,
      );
      if (plain === "") continue;
      unreal ||= language.unreal.test(plain);
      clauses.push({
        start: start + part.start,
        end: start + part.end + (isLast && /^[.!。]/.test(closer) ? 1 : 0),
        language,
        plain,
        sentence,
        unreal,
        doubtful: isMaybeShown(start + part.end - 1) || language.doubting.test(plain),
        asked,
        asserted: isWhole && !unreal && !asked && !language.unasserted.test(plain),
      });
    }
  }
  return clauses;
}
