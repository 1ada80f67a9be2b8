import type { FactClaim, FactState, MemoryDraft, Source } from "@tidemark/core";
import { keyFor, storedKeys } from "./reconciling/keys.ts";

export interface FactRecord extends MemoryDraft {
  fact: FactState;
}

export type Origin = Pick<MemoryDraft, "at" | "sources" | "author" | "name" | "timeZone" | "metadata">;

export interface Wording extends Pick<FactState, "category" | "quote" | "expiresAt" | "pinned"> {
  text: string;
  /** Empty when the rules cannot read it. */
  claims: FactClaim[];
}

export function isFact<Memory extends MemoryDraft>(record: Memory): record is Memory & FactRecord {
  return record.kind === "fact" && record.fact !== undefined;
}

/** Whether a current fact with this state belongs to the profile. */
export function isStanding(state: FactState): boolean {
  return state.pinned === true || state.category === "instruction";
}

export function newFact(id: string, { text, claims, ...wording }: Wording, origin: Origin): FactRecord {
  // Words that no frame fits can still be said twice.
  const readable =
    claims.length > 0
      ? claims
      : [{ subject: "", attribute: "said", value: [text.toLowerCase().replace(/[\s.!]+/g, "")] }];
  const fact: FactState = {
    ...wording,
    claims: readable,
    keys: storedKeys(origin.author, readable),
    ...(wording.expiresAt !== undefined && { validTo: wording.expiresAt }),
  };
  return {
    id,
    kind: "fact",
    text,
    status: "current",
    role: "user",
    ...origin,
    ...(isStanding(fact) && { profile: true }),
    fact,
  };
}

type Speaker = Pick<MemoryDraft, "author" | "name">;

/** A log of several people may be recorded under one user, and then only their names tell them apart. */
export function isSameSpeaker(a: Speaker, b: Speaker): boolean {
  return a.author === b.author && (a.name === undefined || b.name === undefined || a.name === b.name);
}

/** When it was last said. */
export function lastSaid({ at, fact }: FactRecord): number {
  return fact.confirmedAt ?? at;
}

export function heldAt({ at, fact }: FactRecord, time: number): boolean {
  return at <= time && time < (fact.validTo ?? Number.POSITIVE_INFINITY);
}

/** Neither retired nor expired. */
export function isCurrent({ status, fact }: FactRecord, now: number): boolean {
  return status === "current" && now < (fact.validTo ?? Number.POSITIVE_INFINITY);
}

export function sourceKey({ sessionId, messageId }: Source): string {
  return JSON.stringify([sessionId, messageId]);
}

export function retired(old: FactRecord, by: string | undefined, at: number, reason: string): FactRecord {
  const { conflictsWith: _settled, ...state } = old.fact;
  const validTo = Math.min(at, state.expiresAt ?? at);
  return {
    ...old,
    status: "past",
    profile: undefined,
    fact: {
      ...state,
      keys: state.keys?.map((key) => keyFor("past", key)),
      supersededBy: by,
      validTo,
      reason,
    },
  };
}

export function restored(old: FactRecord, reason: string): FactRecord {
  // Made anew, since it may have lost some to newer history.
  const keys = storedKeys(old.author, old.fact.claims ?? []);
  const fact = { ...old.fact, keys, supersededBy: undefined, validTo: old.fact.expiresAt, reason };
  return { ...old, status: "current", profile: isStanding(fact) || undefined, fact };
}

/** Adds ids to, or takes them from, one of a fact's lists of links. */
export function relinked(
  record: FactRecord,
  link: "supersedes" | "conflictsWith",
  { add = [], remove = [] }: { add?: string[]; remove?: string[] },
): FactRecord {
  const ids = [...new Set([...(record.fact[link] ?? []), ...add])].filter((id) => !remove.includes(id));
  return { ...record, fact: { ...record.fact, [link]: ids.length > 0 ? ids : undefined } };
}

/** The ids of every fact that it links to. */
export function linksOf({ fact }: FactRecord): string[] {
  return [
    ...(fact.supersedes ?? []),
    ...(fact.conflictsWith ?? []),
    ...(fact.supersededBy ? [fact.supersededBy] : []),
  ];
}

/** Sources kept for a fact that is said again and again: the first and the latest. */
const keptSources = 100;

/** The fact, also resting on what its duplicate rests on. */
export function merged(kept: FactRecord, duplicate: FactRecord): FactRecord {
  const all = [
    ...new Map([...kept.sources, ...duplicate.sources].map((source) => [sourceKey(source), source])).values(),
  ];
  const fact = {
    ...kept.fact,
    confirmedAt: Math.max(lastSaid(kept), lastSaid(duplicate)),
    pinned: kept.fact.pinned ?? duplicate.fact.pinned,
  };
  return {
    ...kept,
    at: Math.min(kept.at, duplicate.at),
    sources: all.toSpliced(1, Math.max(0, all.length - keptSources)),
    profile: (kept.status === "current" && isStanding(fact)) || undefined,
    fact,
  };
}
