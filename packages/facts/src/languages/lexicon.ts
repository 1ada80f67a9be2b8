import { normalize } from "@tidemark/core";
import { english } from "./english/index.ts";
import { wordlikeNames } from "./english/names.ts";
import { kindWords, slotWords, travelWords } from "./kinds.ts";
import { korean } from "./korean/index.ts";
import { entries, type Language } from "./language.ts";
import { commonWords, givenNames, towns } from "./word-lists.generated.ts";

const hangul = /[가-힣]/;

/** Text in neither language is read as English, whose frames then find nothing in it. */
export function languageOf(text: string): Language {
  return hangul.test(text) ? korean : english;
}

/** The content words of any text, as stems. */
export function wordsOf(text: string, known?: Map<string, string>): string[] {
  const plain = normalize(text, "NFKC").toLowerCase();
  return languageOf(plain).words(plain, known);
}

export function isAmount(word: string): boolean {
  return /^[\d@]/.test(word);
}

/** How the lists hold a name: its stems, without accents. */
export function nameKey(words: string[]): string {
  const unaccented = (word: string): string[] => english.words(word.normalize("NFD").replace(/\p{M}/gu, ""));
  return words.flatMap((word) => (/[À-ỿ]/.test(word) ? unaccented(word) : word)).join(" ");
}

// So few words are looked up that a search of these lists beats building sets.

/** Whether a stem is that of an ordinary English word. */
export function isCommonWord(word: string): boolean {
  return commonWords.text.includes(`|${word}|`);
}

/** It knows no name that is an ordinary word too. */
export function isGivenName(word: string): boolean {
  return givenNames.text.includes(`|${nameKey([word])}|`);
}

const longestTown = 3;

/** The first town among the words. `city` has the words of the city that it is a part of, if any. */
export function findTown(words: string[]): { city: string[] } | undefined {
  for (let start = 0; start < Math.min(words.length, longestTown); start++) {
    for (let end = Math.min(words.length, start + longestTown); end > start; end--) {
      const place = towns.text.indexOf(`|${nameKey(words.slice(start, end))}|`);
      if (place < 0) continue;
      const line = towns.text.lastIndexOf("\n", place) + 1;
      return { city: towns.text.slice(line, towns.text.indexOf(":|", line)).match(/\S+/g) ?? [] };
    }
  }
  return undefined;
}

export function namesPlace(words: string[]): boolean {
  return findTown(words) !== undefined || findRegion(words) !== undefined;
}

/** Builds its table on first use, and gives the longest entry among the words, the last one first. */
function lookupIn(lists: () => Record<string, string[]>): Lookup {
  let table: Map<string, string> | undefined;
  return (words) => {
    table ??= new Map(
      Object.entries(lists()).flatMap(([name, list]) =>
        list.map((entry) => [wordsOf(entry).join(" "), name]),
      ),
    );
    for (let end = words.length; end > 0; end--) {
      for (let start = Math.max(0, end - 3); start < end; start++) {
        const name = table.get(words.slice(start, end).join(" "));
        if (name) return { name, start, end };
      }
    }
    return undefined;
  };
}

type Lookup = (words: string[]) => Found | undefined;

interface Found {
  name: string;
  start: number;
  end: number;
}

function listsOf(words: Record<string, string>): Record<string, string[]> {
  return Object.fromEntries(Object.entries(words).map(([name, list]) => [name, entries(list)]));
}

function countries(): string[] {
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  return ["en", "ko"].flatMap((locale) => {
    const names = new Intl.DisplayNames(locale, { type: "region", fallback: "none" });
    return codes.flatMap((code) => names.of(code) ?? []);
  });
}

export const findKind: Lookup = lookupIn(() => listsOf(kindWords.things));
export const findSlot: Lookup = lookupIn(() => listsOf(slotWords));
export const findTravel: Lookup = lookupIn(() => listsOf({ travel: travelWords }));
export const findRegion: Lookup = lookupIn(() => ({
  region: [...countries(), ...entries(kindWords.regions)],
}));
export const findWordlikeName: Record<keyof typeof wordlikeNames, Lookup> = {
  home: lookupIn(() => listsOf({ name: wordlikeNames.home })),
  employer: lookupIn(() => listsOf({ name: wordlikeNames.employer })),
};
