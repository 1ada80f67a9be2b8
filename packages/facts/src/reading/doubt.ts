import type { Language } from "../languages/language.ts";
import {
  findKind,
  findTown,
  findWordlikeName,
  isCommonWord,
  isGivenName,
  namesPlace,
} from "../languages/lexicon.ts";
import type { BareClaim } from "./claims.ts";

/** A value with more content words than this is the rest of a sentence. */
const longestName = 4;

/** Ordinary words with a number or a letter: "Row F", "Chapter 3". */
function isLabel({ value, amount }: BareClaim): boolean {
  const words = value.filter((word) => word.length > 1);
  return words.length === 1 && (amount !== undefined || value.length > 1) && words.every(isCommonWord);
}

/** People live in crocs and move to Substack, so an unknown word is no town unless something says so. */
function isTown({ value, proper, change }: BareClaim, clause: string, language: Language): boolean {
  if (findTown(value) || language.placeSign.test(clause)) return true;
  if (!proper) return false;
  // Few towns take one ordinary word for a name: "I moved to Premium".
  if (value.every(isCommonWord)) return value.length > 1;
  return change !== "firm" && !clause.includes(`${value.at(-1)}s`);
}

/** Companies take any word for a name, but one can also work for Marcus. */
function isCompany({ value, proper }: BareClaim, clause: string, language: Language): boolean {
  if (!proper && value.every(isCommonWord)) return false;
  return language.companySign.test(clause) || !isGivenName(value[0] as string);
}

/** A move between two things of which neither is a place, as from Zoom to Meet, ends only the one that it names. */
export function unlessPlaceless(claim: BareClaim, clause: string, language: Language): BareClaim {
  const { attribute, value, replaces } = claim;
  if (attribute !== "home" || !replaces) return claim;
  const isPlace =
    namesPlace(value) || (!findKind(replaces) && (namesPlace(replaces) || language.placeSign.test(clause)));
  return isPlace ? claim : { ...claim, attribute: "successor" };
}

/** Whether a home or an employer may be something else. */
export function mayBeNoName(claim: BareClaim, clause: string, language: Language): boolean {
  const { attribute, value } = claim;
  if ((attribute !== "home" && attribute !== "employer") || value.length === 0) return false;
  if (claim.kind === "region" || findWordlikeName[attribute](value)?.end === value.length) return false;
  if (value.length > longestName || isLabel(claim)) return true;
  return !(attribute === "home" ? isTown : isCompany)(claim, clause, language);
}
