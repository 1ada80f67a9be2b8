import { digest, type FactClaim, type MemoryRecord } from "@tidemark/core";
import { cardinalityOf, reachedBy, thingsInUse } from "../attributes.ts";

/*
 * A fact is stored under a few keys, and a new statement looks only at the facts under the keys that
 * could bear on it. So the work for one statement does not grow with the number of facts in a scope.
 */

const keyedWords = 5;
const keyLength = 10;

/** A key that many facts share stays on only this many, the newest. */
export const factsPerKey = 20;

function wordsIn({ value, amount = [], detail = [] }: FactClaim): string[] {
  return [...value, ...amount, ...detail].slice(0, keyedWords);
}

/** Shared with its repetitions, and with other counts and times of the same thing. */
function valueKeys({ attribute, value, amount, about, detail }: FactClaim): string[] {
  const key = `${attribute}=${value.toSorted().join(" ")}`;
  return amount || about || detail ? [key, `${key}/${amount}/${about}/${detail}`] : [key];
}

/** The keys that a claim shares with its rivals. */
function slotKeys({ attribute, about, kind }: FactClaim): string[] {
  if (cardinalityOf(attribute) !== "many") return [attribute];
  const group = thingsInUse.has(attribute) ? "uses" : attribute;
  if (kind && ["uses", "prefers", "replies"].includes(group)) return [`${group}:${kind}`];
  return attribute === "uses" || attribute === "chose"
    ? [`uses for ${about?.toSorted().join(" ") ?? ""}`]
    : [];
}

function stored(claim: FactClaim): string[] {
  if (claim.denied)
    return claim.value.length > 0
      ? [...valueKeys(claim), `-${claim.value.at(-1)}`]
      : reachedBy(claim.attribute);
  return [...valueKeys(claim), ...slotKeys(claim), ...wordsIn(claim).map((word) => `+${word}`)];
}

function sought(claim: FactClaim): string[] {
  if (claim.denied) {
    return claim.value.length > 0
      ? [...valueKeys(claim), ...wordsIn(claim).map((word) => `+${word}`)]
      : reachedBy(claim.attribute);
  }
  // A new arrangement may share only its activity or its date with the old one.
  const shared =
    claim.change && claim.amount ? [...claim.value.slice(0, 1), ...claim.amount.slice(0, 2)] : [];
  const old = (claim.replaces?.slice(0, 1) ?? shared).map((word) => `+${word}`);
  return [...valueKeys(claim), ...slotKeys(claim), ...wordsIn(claim).map((word) => `-${word}`), ...old];
}

function hashed(
  author: string | undefined,
  claims: FactClaim[],
  keysOf: (claim: FactClaim) => string[],
): string[] {
  const keys = claims.flatMap((claim) =>
    keysOf(claim).map((key) => digest(author, claim.subject, key).slice(0, keyLength)),
  );
  return [...new Set(keys)];
}

/** The keys under which a speaker's fact is stored. */
export function storedKeys(author: string | undefined, claims: FactClaim[]): string[] {
  return hashed(author, claims, stored);
}

/** The keys of the facts that these claims could repeat, replace or be replaced by. */
export function soughtKeys(author: string | undefined, claims: FactClaim[]): string[] {
  return hashed(author, claims, sought);
}

/** A key as facts of this status carry it. History has keys of its own, so that it never slows a look-up. */
export function keyFor(status: MemoryRecord["status"], key: string): string {
  return (status === "past" ? "p" : "") + key.slice(-keyLength);
}
