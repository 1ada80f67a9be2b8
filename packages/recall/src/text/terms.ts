import { normalize } from "@tidemark/core";
import { englishTerm } from "./english.ts";
import { addKoreanTerms } from "./korean.ts";

const hangul = "\\uac00-\\ud7a3";
const han = "\\u3005\\u3400-\\u4dbf\\u4e00-\\u9fff";
const hiragana = "\\u3041-\\u3096";
/** Katakana, Thai, Lao, Myanmar and Khmer. */
const unspaced = "\\u30a1-\\u30fa\\u30fc\\u0e01-\\u0eff\\u1000-\\u109f\\u1780-\\u17d3";
const letters = `(?:[a-z0-9]|(?![\\0-\\x7f${hangul}${han}${hiragana}${unspaced}])[\\p{L}\\p{N}\\p{M}]){1,64}`;
const token = new RegExp(
  `${letters}(?:[-_./@:'’]${letters}){0,12}(?:\\+\\+|#)?|[${hangul}]+|[${han}]+|[${hiragana}]+|[${unspaced}]+`,
  "gu",
);
const scripts = new RegExp(`^(?:([${hangul}])|([${han}])|([${hiragana}])|([${unspaced}]))`);

/** Laughter and tears, as in ㅋㅋ and ㅠㅠ. */
const loneJamo = /^[\u1100-\u11ff]+$/;

/** Pronouns and particles of Chinese, which say nothing alone. */
const emptyHan = new Set("我你您他她它们們的了是在有和也就都吗嗎呢吧啊这這那个個什么麼哪对對很不一私僕何");
const emptyKana = new Set(
  "です ます まし した ませ せん すか てい いま いる して から ので のは のが には では".split(" "),
);

function addPairs(run: string, terms: string[], isEmpty: (pair: string) => boolean): void {
  for (let at = 0; at + 1 < run.length; at++) {
    const pair = run.slice(at, at + 2);
    if (!isEmpty(pair)) terms.push(pair);
  }
}

function addWord(word: string, terms: string[]): void {
  const term = englishTerm(word);
  if (term) terms.push(term);
}

/** A word with digits, punctuation or letters beyond ASCII. An id is found whole and by its parts. */
function addCompound(compound: string, terms: string[]): void {
  if (/n['’]t$/.test(compound)) return void terms.push("not");
  const plain = compound
    .replace(/['’](?:s|m|d|re|ve|ll)$|(?<=\d)(?:st|nd|rd|th)$/, "")
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "");
  const parts = plain.match(/\d+|[^-_./@:'’\d]+/g) ?? [];
  for (const part of parts)
    if (parts.length === 1 || part.length > 1 || /\d/.test(part)) addWord(part, terms);
  if (parts.length > 1 && /[\d_./@]/.test(plain)) terms.push(parts.join(""));
}

/** The same text, whatever its case, width and composition. */
export function foldText(text: string): string {
  return normalize(text, "NFKC").toLowerCase();
}

/** Stop words alone are no terms, but this many in a row are one, so that "it is what it is" can be found. */
const idiomLength = 4;

/** Such runs go into `idioms`, where it is given. */
export function termsOfFolded(text: string, idioms?: string[]): string[] {
  const terms: string[] = [];
  const run: string[] = [];
  token.lastIndex = 0;
  for (let match = token.exec(text), end = -1; match; end = token.lastIndex, match = token.exec(text)) {
    const [word] = match;
    const isPlain = /^[a-z]+$/.test(word);
    const term = isPlain ? englishTerm(word) : undefined;
    if (isPlain && !term) {
      if (idioms && run.push(word) >= idiomLength) idioms.push(run.slice(-idiomLength).join("_"));
      continue;
    }
    if (run.length > 0) run.length = 0;
    if (term) {
      terms.push(term);
      continue;
    }
    const [, isHangul, isHan, isHiragana, isUnspaced] = scripts.exec(word) ?? [];
    if (isHangul) addKoreanTerms(word, match.index === end, terms);
    else if (isHiragana) addPairs(word, terms, (pair) => emptyKana.has(pair));
    else if (isUnspaced) addPairs(word, terms, () => false);
    else if (isHan) {
      for (const character of word) if (!emptyHan.has(character)) terms.push(character);
      addPairs(word, terms, (pair) => emptyHan.has(pair[0] as string) && emptyHan.has(pair[1] as string));
    } else if (!loneJamo.test(word)) addCompound(word, terms);
  }
  return terms;
}

/** Keyword terms in the order of the text: stems of words, and pairs of characters in Asian scripts. */
export function termsOf(text: string): string[] {
  return termsOfFolded(foldText(text));
}
