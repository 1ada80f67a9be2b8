import type { FactClaim } from "@tidemark/core";
import {
  cardinalityOf,
  exclusiveKinds,
  isConditional,
  isMedicine,
  losses,
  namingAttributes,
  oneOfSeveral,
  reachedBy,
  thingsInUse,
} from "../attributes.ts";

/** What a later claim means for an earlier one. There is none when both can hold. */
export interface Bearing {
  effect: "replaces" | "ends" | "conflicts";
  reason: string;
  /** It holds only if no other fact could be meant. */
  ifAlone?: true;
}

type Words = string[] | undefined;

const within = (part: Words = [], whole: Words = []): boolean => part.every((word) => whole.includes(word));
const alike = (a: Words, b: Words): boolean => within(a, b) && within(b, a);
const valueWords = (claim: FactClaim): string[] => [...claim.value, ...(claim.amount ?? [])];
const allWords = (claim: FactClaim): string[] => [
  ...valueWords(claim),
  ...(claim.about ?? []),
  ...(claim.detail ?? []),
];

const conflict = (reason: string): Bearing => ({ effect: "conflicts", reason });
const replaces = (reason: string): Bearing => ({ effect: "replaces", reason });
const unmarked = conflict("another value, not said to be a change");

/** Whether the later claim says nothing that the earlier one does not. */
export function repeats(later: FactClaim, earlier: FactClaim): boolean {
  return (
    later.subject === earlier.subject &&
    later.attribute === earlier.attribute &&
    later.denied === earlier.denied &&
    alike(later.about, earlier.about) &&
    alike(valueWords(later), valueWords(earlier)) &&
    (isConditional(later.attribute)
      ? alike(later.detail, earlier.detail)
      : within(later.detail, earlier.detail))
  );
}

/** Whether a denial is of this very claim, and not of a narrower or another one. */
function denies(denial: FactClaim, claim: FactClaim): boolean {
  if (!reachedBy(denial.attribute).includes(claim.attribute.split(" ")[0] as string)) return false;
  const said = allWords(claim);
  if (!within(denial.value, [...claim.value, ...(claim.detail ?? [])]) || !within(denial.about, said))
    return false;
  if (!isConditional(denial.attribute)) return denial.value.length > 0 || within(denial.amount, said);
  return within(denial.detail, said) && within(denial.amount, said);
}

function denialOf(denial: FactClaim, earlier: FactClaim): Bearing | undefined {
  if (!denies(denial, earlier)) return undefined;
  const count = Number(earlier.amount?.[0]);
  if (
    losses.has(denial.attribute) &&
    count > 1 &&
    count < 10 &&
    !earlier.kind &&
    !alike(denial.amount, earlier.amount)
  ) {
    return conflict("one of several is gone");
  }
  // "I don't like chocolate" leaves "I like chocolate cake" alone, and "I sold my car" leaves "I run a car wash".
  const needsHead = !denial.change || earlier.attribute === "handles";
  if (needsHead && !within(earlier.value.slice(-1), denial.value)) return undefined;
  if (!denial.change && earlier.attribute === "likes" && !within(earlier.detail, denial.detail)) {
    return conflict("denied in general, affirmed in part");
  }
  // "I don't have a dog in this fight".
  if (!denial.change && !within(denial.detail, allWords(earlier)))
    return conflict("denied with a qualification");
  return { effect: "ends", reason: "a later statement denies it" };
}

function affirmationOf(later: FactClaim, denial: FactClaim): Bearing | undefined {
  // A new dog does not bring back the one that died.
  if (losses.has(denial.attribute) || !denies(denial, later)) return undefined;
  const isWhole =
    denial.value.length === 0 || within(later.value.slice(later.attribute === "does" ? 1 : 0), denial.value);
  return isWhole && !(later.attribute === "likes" && later.detail)
    ? replaces("a later statement affirms what it denied")
    : conflict("denied in general, affirmed in part");
}

/** Ages only rise, and slowly. In "I have a dog. Three years old now", the age only seems to be the speaker's. */
function mayBeOneAge(later: FactClaim, earlier: FactClaim): boolean {
  const [now, before] = [Number(later.amount?.[0]), Number(earlier.amount?.[0])];
  if (later.subject === "" && !later.about && now < 13 !== before < 13) return false;
  // It corrects an age other than this one.
  if (later.replaces) return false;
  return later.change !== undefined || !(now < before || now > before + 5);
}

/** A district may lie in any town, unless its city is known. */
function mayLieIn({ kind, detail }: FactClaim, town: FactClaim): boolean {
  return (
    kind === "district" &&
    town.kind !== "district" &&
    (detail?.some((word) => town.value.includes(word)) ?? true)
  );
}

function otherValue(later: FactClaim, earlier: FactClaim): Bearing | undefined {
  const [now, before] = [valueWords(later), valueWords(earlier)];
  // "Porto" and "downtown Porto" are one place.
  if (within(now, before) || within(before, now)) return undefined;
  if (later.attribute === "age" && !mayBeOneAge(later, earlier)) return unmarked;
  if (namingAttributes.has(later.attribute)) {
    const isNewJob = later.attribute === "employer" && later.change !== undefined;
    if (later.value.length === 0 || (earlier.proper && later.proper === false && !isNewJob)) return undefined;
  }
  // "The party is on Friday" and "the party is at Sam's" tell different things.
  if (later.attribute !== "home" && !later.amount !== !earlier.amount && (later.kind ?? earlier.kind)) {
    return later.change ? unmarked : undefined;
  }
  if (later.change) return replaces("an explicit change of the same attribute");
  if (later.attribute === "home") {
    // A town may lie in the region, and "north Leeds" and "central Leeds" may be one place.
    if ((later.kind === "region") !== (earlier.kind === "region")) return undefined;
    if (now.includes(before.at(-1) ?? "") || mayLieIn(later, earlier) || mayLieIn(earlier, later))
      return unmarked;
  }
  const isSingle = cardinalityOf(later.attribute) === "one" && !later.subject.endsWith(oneOfSeveral);
  return isSingle ? replaces("a new value of a single-valued attribute") : unmarked;
}

/** "I shop at Aldi", "I shop at Lidl now". */
function otherPlace(later: FactClaim, earlier: FactClaim): Bearing | undefined {
  if (later.attribute !== "does" || !later.change || !later.detail || !earlier.detail) return undefined;
  if (later.detail.some((word) => earlier.detail?.includes(word))) return undefined;
  return { ...replaces("an explicit change of a habit"), ifAlone: true };
}

function otherAmount(later: FactClaim, earlier: FactClaim): Bearing | undefined {
  if (!later.amount && !earlier.amount) return otherPlace(later, earlier);
  if (!later.amount || alike(later.amount, earlier.amount)) return undefined;
  if (later.attribute === "has" && alike(later.detail, earlier.detail) && earlier.amount)
    return replaces("a new count");
  if (
    later.attribute !== "has" &&
    !(earlier.amount && (within(later.detail, earlier.detail) || within(earlier.detail, later.detail)))
  ) {
    return undefined;
  }
  if (later.change) return replaces("an explicit change of amount or time");
  return earlier.amount ? unmarked : undefined;
}

function otherThing(later: FactClaim, earlier: FactClaim): Bearing | undefined {
  const { kind, change, attribute } = later;
  if (kind !== earlier.kind || within(later.value, earlier.value) || within(earlier.value, later.value))
    return undefined;
  const switched = replaces("an explicit switch to another of its kind");
  if (attribute === "replies") return kind && alike(later.detail, earlier.detail) ? switched : undefined;
  if (attribute === "prefers") return kind === undefined ? undefined : change ? switched : unmarked;
  // What is "bought for my mother" takes the place of nothing.
  if (!thingsInUse.has(attribute) || (attribute === "has" && later.detail)) return undefined;
  const forOnePurpose = later.about !== undefined && alike(later.about, earlier.about);
  if (kind === undefined) {
    const chosen = [later, earlier].every(
      (claim) => claim.attribute === "uses" || claim.attribute === "chose",
    );
    if (!chosen || !(change === "firm" || (change && forOnePurpose))) return undefined;
    return forOnePurpose ? switched : conflict("a switch that does not say from what");
  }
  // It names something else as what it replaces.
  if (later.replaces && !forOnePurpose) {
    if (!exclusiveKinds.has(kind)) return undefined;
    if (change !== "firm") return unmarked;
  }
  if (change === "firm" && isMedicine(kind)) return { ...switched, ifAlone: true };
  if (change === "firm" || (forOnePurpose && (change || attribute === "chose"))) return switched;
  if (!exclusiveKinds.has(kind)) return undefined;
  return change ? switched : unmarked;
}

/** Whether two claims speak of one attribute, or of things in use that could stand in for each other. */
export function shareAttribute(a: FactClaim, b: FactClaim): boolean {
  return a.attribute === b.attribute || (thingsInUse.has(a.attribute) && thingsInUse.has(b.attribute));
}

/** "I switched from X to Y". A `successor` is the Y of "I left X for Y", which may be a job or a town. */
function namesAsOld(later: FactClaim, earlier: FactClaim): boolean {
  if (!later.replaces || later.attribute === "likes") return false;
  // Who sold a guitar for a piano may still play it.
  if (later.attribute === "has" && earlier.attribute === "does") return false;
  return (
    (later.attribute === "successor"
      ? reachedBy("left").includes(earlier.attribute)
      : shareAttribute(later, earlier) || earlier.attribute === "successor") &&
    within(later.replaces, valueWords(earlier)) &&
    !within(valueWords(later), valueWords(earlier)) &&
    (!earlier.about || within(later.about, earlier.about))
  );
}

/** "Tennis is on Thursdays now" after "I play tennis on Tuesdays", or a trip that goes elsewhere on the same date. */
function rearranges(later: FactClaim, earlier: FactClaim): boolean {
  if (!later.change || later.replaces || later.attribute !== earlier.attribute) return false;
  if (![later, earlier].every(({ amount }) => amount?.some((word) => word.startsWith("@")))) return false;
  const sameDate = alike(later.amount, earlier.amount);
  if (later.attribute === "does") return !sameDate && alike(later.value, earlier.value.slice(1));
  const areTrips = later.kind === "trip" && earlier.kind === "trip";
  const [now, before] = [allWords(later), allWords(earlier)];
  return areTrips && sameDate && later.change === "firm" && !within(now, before) && !within(before, now);
}

function bearingIfMeant(later: FactClaim, earlier: FactClaim): Bearing | undefined {
  if (later.subject !== earlier.subject || later.beside) return undefined;
  if (later.denied) return earlier.denied ? undefined : denialOf(later, earlier);
  if (earlier.denied) return affirmationOf(later, earlier);
  if (namesAsOld(later, earlier)) return replaces("a later statement names it as the old value");
  if (rearranges(later, earlier)) return { ...replaces("an explicit change of day or place"), ifAlone: true };
  if (!shareAttribute(later, earlier) || (earlier.beside && !later.change)) return undefined;

  // "The deadline moved" can mean "the launch deadline"; "my email" is not "my work email".
  const sameSlot = alike(later.about, earlier.about);
  if (!sameSlot && !(later.change && within(later.about, earlier.about))) return undefined;
  const compareMany = alike(later.value, earlier.value) ? otherAmount : otherThing;
  const bearing = (cardinalityOf(later.attribute) === "many" ? compareMany : otherValue)(later, earlier);
  return bearing && (!sameSlot || earlier.beside) ? { ...bearing, ifAlone: true } : bearing;
}

export function bearingOf(later: FactClaim, earlier: FactClaim): Bearing | undefined {
  const bearing = bearingIfMeant(later, earlier);
  return bearing && later.doubtful ? conflict("the later statement may mean something else") : bearing;
}
