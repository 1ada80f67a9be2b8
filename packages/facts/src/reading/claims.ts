import type { FactClaim } from "@tidemark/core";
import {
  cardinalityOf,
  commonKinds,
  exclusiveKinds,
  isMedicine,
  namingAttributes,
  quantities,
} from "../attributes.ts";
import type { Frame, Language } from "../languages/language.ts";
import {
  findKind,
  findRegion,
  findSlot,
  findTown,
  findTravel,
  isAmount,
  isCommonWord,
  namesPlace,
} from "../languages/lexicon.ts";

export type Groups = Record<string, string | undefined>;
/** A claim before its subject and the clause's cues are added. */
export type BareClaim = Omit<FactClaim, "subject">;

const reservedGroups = new Set(["slot", "value", "about", "old"]);
const listLength = 6;
/** Where the last noun stands in for a kind that the lexicon lacks: "aisle seats", "window seats". */
const sortedByHead = new Set(["prefers", "uses", "chose"]);

function phraseValue(phrase: string, language: Language): Pick<FactClaim, "value" | "amount"> {
  const words = language.words(phrase);
  const amount = words.filter(isAmount);
  return { value: words.filter((word) => !isAmount(word)), ...(amount.length > 0 && { amount }) };
}

/** Places a home: a region holds towns, and a district lies in a city, which is its `detail` if it is known. */
function located(claim: BareClaim, phrase: string, language: Language): BareClaim {
  const region = findRegion(claim.value);
  const town = findTown(claim.value.slice(0, region?.start));
  if (region && !town && (region.start === 0 || isCommonWord(claim.value[0] as string)))
    return { ...claim, kind: "region" };
  if (town?.city.length)
    return { ...claim, kind: "district", detail: [...town.city, ...(claim.detail ?? [])] };
  return language.district?.test(phrase) ? { ...claim, kind: "district" } : claim;
}

function isTrip({ value, detail = [] }: BareClaim): boolean {
  const place = [...value, ...detail].slice(findTravel(value.slice(0, 1)) ? 1 : 0);
  // The place comes first, as it does not in "move to Berlin".
  return place.length <= 2 && namesPlace(place) && (place.length === 1 || !namesPlace(place.slice(1)));
}

function kindOf(claim: BareClaim): string | undefined {
  const { attribute, value } = claim;
  if (attribute === "plan" && isTrip(claim)) return "trip";
  if (cardinalityOf(attribute) !== "many") return undefined;
  const found = findKind(value);
  // Further into a phrase, the thing is not what is done: "build a model of a Ford".
  if (found && (attribute !== "does" || found.start <= 2)) return found.name;
  return sortedByHead.has(attribute) && value.length > 1 ? value.at(-1) : undefined;
}

/** One claim for each item of the phrase. */
function claimsOfPhrase(attribute: string, phrase: string, language: Language): BareClaim[] {
  const cut = phrase.search(language.detailStart);
  const head = cut > 0 ? phrase.slice(0, cut) : phrase;
  const tail = phrase.slice(head.length);
  const rest = phraseValue(tail, language);
  const isList = cardinalityOf(attribute) === "many";
  const items = isList ? head.split(language.listSeparator, listLength) : [head];
  const verb = attribute === "does" && !language.dropsSubject ? language.words(head).slice(0, 1) : [];
  return items.flatMap((item, index) => {
    const claim: BareClaim = { attribute, ...phraseValue(item, language) };
    if (phrase !== "" && claim.value.length === 0 && !claim.amount) return [];
    if (index > 0) claim.value.unshift(...verb);
    // For a habit, the day or hour is what may change; for a home or job it is only when that began.
    if (isList && rest.amount) claim.amount = [...(claim.amount ?? []), ...rest.amount];
    if (rest.value.length > 0) claim.detail = rest.value;
    if (!isList && language.partTime.test(tail)) claim.about = language.words(tail);
    if (attribute === "home") return [located(claim, head, language)];
    const kind = kindOf(claim);
    return [kind ? { ...claim, kind } : claim];
  });
}

/** "My budget is tight" and "my email is blowing up" give none. A change may be vague: "moved to next week". */
function lacksValue({ attribute, value, amount }: BareClaim, { change }: Frame): boolean {
  if (attribute === "email") return !value.some((word) => word.includes("@")) && !amount;
  return quantities.has(attribute) && !amount && !change;
}

/** "My work email is X": the last known noun is the attribute, and the other words tell which one. */
function claimsOfSlot(slot: string, phrase: string, frame: Frame, language: Language): BareClaim[] {
  let words = language.words(slot);
  const marker = [2, 1].find((length) => {
    const found = findSlot(words.slice(0, length));
    return found?.name === "favourite" && found.start === 0 && found.end === length;
  });
  const favourite = marker !== undefined;
  if (favourite) words = words.slice(marker);
  if (words.length > 1 && findSlot(words.slice(-1))?.name === "when") {
    if (findSlot(words)?.name === "when") words = words.slice(0, -1);
  }
  const known = findSlot(words);
  const noun = known?.name ?? words.at(-1);
  const [named = "", ...purposes] = phrase.split(language.purposeStart);
  const value = phraseValue(named, language);
  if (noun === undefined || (value.value.length === 0 && !value.amount)) return [];
  const about = [
    ...(known ? words.toSpliced(known.start, known.end - known.start) : words.slice(0, -1)),
    ...phraseValue(purposes.join(" "), language).value,
  ];
  const claim: BareClaim = { attribute: noun, ...value, ...(about.length > 0 && { about }) };
  if (favourite) return [{ ...claim, attribute: `favourite ${noun}` }];
  if (lacksValue(claim, frame)) return [];
  if (!value.amount && !findKind(value.value) && language.describes.test(phrase)) {
    // "My car is red" lasts, as "my manager is driving me nuts" does not.
    return phrase.includes(" ") ? [] : [{ ...claim, attribute: "said", about: words }];
  }
  if (exclusiveKinds.has(noun)) {
    return [{ ...claim, attribute: "uses", kind: noun }];
  }
  const things = findKind(value.value)?.name;
  // "Our database is Postgres" is a choice, which "we switched to MySQL" replaces.
  if (!known && things && cardinalityOf(noun) !== "one") {
    return [{ ...claim, attribute: "chose", about: words, kind: things }];
  }
  if (noun === "home") return claimsOfPhrase(noun, phrase, language);
  return [value.amount ? { ...claim, kind: "amount" } : claim];
}

/** Notes whether a name was written like one, which tells "moved to Tours" from "moved to tears". */
export function withSpelling(claim: BareClaim, written: string, language: Language): BareClaim {
  const capitalised =
    namingAttributes.has(claim.attribute) && written.normalize("NFKC").match(/\S*[A-Z]\S*/g);
  if (!capitalised || claim.value.some((word) => !/^[a-z]/.test(word))) return claim;
  const names = language.words(capitalised.join(" ").toLowerCase());
  return { ...claim, proper: claim.value.some((word) => names.includes(word)) };
}

/** Whether the values are of the sort that the frame needs. Who "moved to Linux" has no new home. */
export function suits(claims: BareClaim[], frame: Frame): boolean {
  const isThing = ({ value }: BareClaim): boolean => {
    const found = findKind(value);
    return found !== undefined && !commonKinds.has(found.name) && found.start <= (frame.knownThing ? 1 : 0);
  };
  return frame.knownThing
    ? claims.some(isThing)
    : !claims.some((claim) => claim.attribute === "home" && isThing(claim));
}

/** What a frame's match claims. Empty if a value has no content, as in "I like it". */
export function claimsOfMatch(groups: Groups, frame: Frame, language: Language): BareClaim[] {
  const claims = Object.entries(groups).flatMap(([attribute, phrase]) =>
    phrase === undefined || reservedGroups.has(attribute) ? [] : claimsOfPhrase(attribute, phrase, language),
  );
  if (groups.slot && groups.value) claims.push(...claimsOfSlot(groups.slot, groups.value, frame, language));
  const about = language.words(groups.about ?? "");
  const replaces = language.words(groups.old ?? "");
  for (const claim of claims) {
    if (frame.kind) claim.kind = frame.kind;
    if (about.length > 0 && !isMedicine(claim.kind)) claim.about = [...(claim.about ?? []), ...about];
    if (replaces.length > 0) claim.replaces = replaces;
  }
  return claims;
}
