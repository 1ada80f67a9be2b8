import type { Clause } from "./clauses.ts";
import { englishPersons, englishWords, koreanClasses, standingOrder } from "./grammar.ts";

export const featureSlots: number = 1 << 17;
/** Up to this many words, a reply is read together with its question. */
export const shortAnswer = 5;

/** FNV-1a, continued from `seed`, so that features combine without building strings. */
function hash(text: string, seed = 0x811c9dc5): number {
  let value = seed;
  for (let index = 0; index < text.length; index++)
    value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  return value;
}

class Features {
  readonly slots: number[] = [];

  /** `kind` keeps apart features that are made of the same words. */
  add(kind: string, first = 0, second = 0, third = 0): void {
    let value = hash(kind);
    value = Math.imul(value ^ (value >>> 15) ^ first, 0x85ebca6b);
    value = Math.imul(value ^ (value >>> 13) ^ second, 0xc2b2ae35);
    value = Math.imul(value ^ (value >>> 16) ^ third, 0x27d4eb2f);
    this.slots.push((value ^ (value >>> 15)) & (featureSlots - 1));
  }
}

function isKorean(word: string): boolean {
  const last = word.charCodeAt(word.length - 1);
  return last >= 0xac00 && last <= 0xd7a3;
}

/** The closing consonant of a Hangul syllable, which carries tense and mood: 했어, 할까, 합니다. */
function coda(word: string, fromEnd: number): number {
  const code = word.charCodeAt(word.length - fromEnd) - 0xac00;
  return code >= 0 ? code % 28 : -1;
}

/** A Korean word is a stem and its endings, so both of its ends stand in for a morphological analysis. */
function addKorean(features: Features, words: string[]): void {
  const text = words.join(" ");
  const classes = koreanClasses.flatMap((pattern, index) => (pattern.test(text) ? [index + 1] : []));
  for (const first of classes) {
    for (const second of classes) features.add("class", first, second);
    features.add("class", first, -1);
  }
  for (const [index, word] of words.entries()) {
    if (!isKorean(word)) continue;
    features.add("k", hash(word));
    features.add("k1", hash(word.slice(0, 1)));
    features.add("k2", hash(word.slice(0, 2)));
    const place = index === words.length - 1 ? 1 : 0;
    features.add("e1", hash(word.slice(-1)), place);
    features.add("e2", hash(word.slice(-2)), place);
    if (!place) continue;
    features.add("e3", hash(word.slice(-3)));
    features.add("ec", hash(word.slice(-1)), coda(word, 2));
    features.add("ed", hash(word.slice(-2)), coda(word, 3));
    features.add("eh", hash(word.slice(-1)), hash(words[0] ?? ""));
  }
}

/** What surrounds a clause. */
export interface Setting {
  clauses: Clause[];
  question?: string[];
}

export function clauseFeatures(clause: Clause, { clauses, question }: Setting): number[] {
  const { words, after } = clause;
  const features = new Features();
  const length = Math.ceil(Math.log2(words.length) * 2);
  const korean = words.some(isKorean);
  if (clause.asked) features.add("?", Number(korean));
  if (korean) {
    features.add("korean", length);
    addKorean(features, words);
    return features.slots;
  }
  const ids = words.map((word) => hash(word));
  const [head = 0, second = 0, third = 0] = ids;
  const opening = clauses[0] === clause;
  features.add("bias");
  features.add("length", length);
  features.add("h1", head);
  features.add("hl", head, length);
  features.add("h2", head, second);
  features.add("h3", head, second, third);
  features.add("place", Number(opening), Number(clauses.at(-1) === clause), Math.min(clauses.length, 5));
  features.add("reply", Number(opening), Number(question !== undefined));
  if (opening && question) {
    features.add("qh", head);
    for (const word of question) features.add("qw", hash(word));
  }
  if (after) {
    features.add("a1", hash(after.words[0] ?? ""));
    features.add("a2", hash(after.words.at(-1) ?? ""), head);
  }
  if (standingOrder.test(words.join(" "))) {
    features.add("standing");
    features.add("standing", Number(clause.asked ?? false), 1);
    features.add("standing", Number(englishWords.binding.has(words[0] ?? "")), 2);
    features.add("standing", head, 3);
  }
  // Who is spoken of changes what a word means: "my dog" is a fact, "your dog" is not.
  let person = 0;
  for (const [index, word] of words.entries()) {
    const id = ids[index];
    features.add("w", id);
    features.add("b", id, ids[index + 1]);
    features.add("p", id, person);
    if (word.length > 4) {
      features.add("stem", hash(word.slice(0, 4)));
      features.add("suffix", hash(word.slice(-2)), person, Math.min(index, 3));
    }
    person = englishPersons.get(word) ?? person;
  }
  return features.slots;
}

/** A short answer means what its question asked. */
export function answerFeatures(answer: Clause[], question: string[]): number[] {
  const features = new Features();
  features.add("answer");
  for (const [index, word] of question.entries()) {
    features.add("Q", hash(word));
    features.add("Qb", hash(word), hash(question[index + 1] ?? ""));
    if (!isKorean(word)) continue;
    features.add("Q2", hash(word.slice(0, 2)));
    features.add("Qe", hash(word.slice(-2)));
    features.add("Q3", hash(word.slice(-3)));
  }
  for (const { words, asked } of answer) {
    if (asked) features.add("A?");
    for (const word of words) features.add("A", hash(word));
  }
  return features.slots;
}
