import { englishTerm } from "./english.ts";
import { koreanGlosses } from "./korean-glosses.ts";
import { stemOf } from "./korean-stem.ts";

/** Pronouns, question words and light verbs, without their endings, and the ways to ask "do you remember". */
const stopWords = new Set(
  `나 내 난 날 저 제 전 너 네 니 그 이 것 거 건 게 걸 수 좀 더 또 잘 뭐 뭘 뭔 왜 몇 때 있 했 하 한 할 해 줘 우리 저희 그거 그것 이거
  이것 무엇 무슨 어디 언제 누구 누가 어떤 어느 어떻 어때 얼마 얼마나 그리고 그런데 근데 그래서 그럼 정말 진짜 너무 합 데 그걸 뭔지 뭐로 줘서 줘도 하기 할지
  나도 나만 나의 저도 저의 너도 너의 그의 했지 했고 있지 있고 하지 하고 기억해 기억해요 기억나 기억나요 기억하니 기억하세요 알려줘`.split(
    /\s+/,
  ),
);

/** Endings that are as often the second syllable of a noun, as in 나이 and 제도. */
const ambiguous = /^.[이도과의로만지고기자대군음래면서여세중임라해]/;
/** Second syllables that are never part of a noun. */
const grammatical = /^.[는를았었으겠에더]/;
const longestGlossed = 6;

function addGloss(word: string, terms: string[]): boolean {
  const gloss = koreanGlosses().get(word);
  if (gloss) terms.push(englishTerm(gloss) as string);
  return gloss !== undefined;
}

/** The longest known words in it, however it is spaced. One syllable counts only as the whole stem, or as its end. */
function addGlosses(word: string, stem: string, terms: string[]): void {
  let known = 0;
  for (let at = 0; at < stem.length; at++) {
    let end = Math.min(word.length, at + longestGlossed);
    while (end > at + 1 && !addGloss(word.slice(at, end), terms)) end--;
    if (end > at + 1) [known, at] = [end, end - 1];
  }
  const rest = known > 0 ? stem.slice(known) : stem.replace(/^[안못](?=.)/, "");
  if (rest !== "") addGloss(rest, terms);
}

/** The ending may be part of a noun: 사과 is an apple, and 집과 is "house and". */
function addShortStem(word: string, stem: string, attached: boolean, terms: string[]): void {
  const pair = word.slice(0, 2);
  if (attached || pair === stem || grammatical.test(word)) return void terms.push(stem);
  const isNoun =
    koreanGlosses().has(pair) || (ambiguous.test(word) && word[1] !== "이" && !koreanGlosses().has(stem));
  if (!isNoun && !stopWords.has(stem)) terms.push(stem);
  terms.push(pair);
}

/**
 * Pairs of syllables of the word's stem, which find it in compounds and however it is spaced.
 * `attached` says that it follows a digit or a letter of another script, as in "iPhone을".
 */
export function addKoreanTerms(word: string, attached: boolean, terms: string[]): void {
  if (attached && stemOf(`폰${word}`).length === 1 && !/^[대세기자여]/.test(word)) return;
  const stem = stemOf(word);
  if (stopWords.has(word) || (stopWords.has(stem) && (stem.length > 1 || !ambiguous.test(word)))) return;
  if (stem.length === 1) addShortStem(word, stem, attached, terms);
  for (let at = 0; at + 1 < stem.length; at++) terms.push(stem.slice(at, at + 2));
  // After a digit, 개 and 차 are counters.
  if (!attached || stem.length > 1) addGlosses(word, stem, terms);
}
