import { type FactClaim, matchesFilter } from "@tidemark/core";
import { type FactRecord, isCurrent, isSameSpeaker, lastSaid, merged, sourceKey } from "../fact.ts";
import { type Bearing, bearingOf, repeats } from "./compare.ts";
import { soughtKeys } from "./keys.ts";
import type { Ledger } from "./ledger.ts";

/** A fact that may be new. */
export interface Candidate {
  record: FactRecord;
  /** The keys of the facts that it may bear on. */
  keys: string[];
  /** What a model or the caller says it means for other facts, by their ids. */
  bearings?: Record<string, Bearing>;
  /** Its time is the clock's, not the caller's. */
  undated?: boolean;
}

export interface Decision {
  /** `DELETE`: the statement ends a fact, which moves to history. */
  action: "ADD" | "UPDATE" | "DELETE" | "NOOP";
  /** The fact that now stands for the statement. */
  factId: string;
  retired: string[];
  conflictsWith: string[];
  reason: string;
}

const listedConflicts = 3;

const claimsOf = (record: FactRecord): FactClaim[] => record.fact.claims ?? [];

const retires = (bearing: Bearing | undefined): boolean =>
  bearing !== undefined && bearing.effect !== "conflicts";

export function candidateOf(record: FactRecord, given?: Pick<Candidate, "bearings" | "undated">): Candidate {
  return { record, ...given, keys: soughtKeys(record.author, claimsOf(record)) };
}

function isDuplicate(later: FactRecord, earlier: FactRecord): boolean {
  return (
    later.fact.expiresAt === earlier.fact.expiresAt &&
    // Otherwise a filter on the later one's metadata would no longer find it.
    matchesFilter(earlier.metadata, later.metadata) &&
    claimsOf(later).every((claim) => claimsOf(earlier).some((other) => repeats(claim, other)))
  );
}

function metadataDiffers({ metadata: a = {} }: FactRecord, { metadata: b = {} }: FactRecord): boolean {
  return Object.keys(a).some((key) => key in b && a[key] !== b[key]);
}

function bearingOn(later: FactRecord, earlier: FactRecord): Bearing | undefined {
  const found = claimsOf(earlier).map((claim) => {
    const bearings = claimsOf(later).flatMap((other) => bearingOf(other, claim) ?? []);
    return { claim, bearing: bearings.find(retires) ?? bearings[0] };
  });
  const hit = found.find(({ bearing }) => retires(bearing));
  if (!hit) return found.find(({ bearing }) => bearing)?.bearing;
  const restated = (claim: FactClaim): boolean => claimsOf(later).some((other) => repeats(other, claim));
  const siblings = found.filter(
    ({ claim }) =>
      claim !== hit.claim && claim.subject === hit.claim.subject && claim.attribute === hit.claim.attribute,
  );
  if (siblings.some(({ claim, bearing }) => (!bearing || bearing.ifAlone) && !restated(claim))) {
    return { effect: "conflicts", reason: "only a part of it changed" };
  }
  if (metadataDiffers(later, earlier) && !claimsOf(later).some((claim) => claim.change)) {
    return { effect: "conflicts", reason: "another value under other metadata" };
  }
  return hit.bearing;
}

function shareSource(a: FactRecord, b: FactRecord): boolean {
  const keys = a.sources.map(sourceKey);
  return b.sources.some((source) => keys.includes(sourceKey(source)));
}

/** A fact that was stored before a crash lists what it retires, so that the rest can be done now. */
function finish(ledger: Ledger, stored: FactRecord): Decision {
  for (const id of stored.fact.supersedes ?? []) {
    if (ledger.get(id)?.status === "current") ledger.supersede(id, stored.id, stored.at, "superseded");
  }
  for (const id of stored.fact.conflictsWith ?? []) {
    if (ledger.get(id)?.status === "current") ledger.markConflict(id, stored.id);
  }
  return { action: "NOOP", factId: stored.id, retired: [], conflictsWith: [], reason: "already applied" };
}

interface Affected {
  other: FactRecord;
  bearing: Bearing;
}

/** Where a vague statement could mean several facts, it retires none of them. */
function withoutGuesses(affected: Affected[]): Affected[] {
  const retiring = affected.filter(({ bearing }) => retires(bearing));
  if (retiring.length <= 1) return affected;
  const hasExact = retiring.some(({ bearing }) => !bearing.ifAlone);
  return affected.flatMap(({ other, bearing }) => {
    if (!bearing.ifAlone) return [{ other, bearing }];
    return hasExact
      ? []
      : [{ other, bearing: { effect: "conflicts", reason: "it could mean several facts" } }];
  });
}

/** The facts said since that bear on a late arrival, each with the time from which it does, earliest first. */
function saidAfter(record: FactRecord, rivals: FactRecord[]): (Affected & { at: number })[] {
  return rivals
    .filter((other) => lastSaid(other) > record.at)
    .flatMap((other) => {
      const bearing = bearingOn(other, record);
      return bearing ? [{ other, bearing, at: other.at > record.at ? other.at : lastSaid(other) }] : [];
    })
    .sort((a, b) => a.at - b.at);
}

/** The earlier facts that it bears on. What is `given` for one counts unless the rules retire it. */
function saidBefore(record: FactRecord, rivals: FactRecord[], given: Record<string, Bearing>): Affected[] {
  const affected = rivals
    .filter(
      (other) => lastSaid(other) <= record.at && (other.status === "current" || other.fact.supersededBy),
    )
    .flatMap((other) => {
      const byRule = bearingOn(record, other);
      const bearing = retires(byRule) ? byRule : (given[other.id] ?? byRule);
      return bearing ? [{ other, bearing }] : [];
    });
  return withoutGuesses(affected);
}

/** Facts that lie in the clock's future show that it has stepped back, and what is said now still follows them. */
function inOrder({ record, undated }: Candidate, others: FactRecord[], now: number): FactRecord {
  const ahead = undated ? others.map(lastSaid).filter((time) => time > now) : [];
  return ahead.length > 0 ? { ...record, at: Math.max(record.at, ...ahead) } : record;
}

/** Decides on one candidate, by when things were said and not by when they arrived, and notes the outcome. */
export function reconcile(ledger: Ledger, candidate: Candidate, now: number): Decision {
  const { bearings = {} } = candidate;
  const stored = ledger.get(candidate.record.id);
  if (stored) return finish(ledger, stored);

  const named = Object.keys(bearings).flatMap((id) => ledger.get(id) ?? []);
  const others = [...new Set([...ledger.under(candidate.keys), ...named])].filter((other) =>
    isSameSpeaker(other, candidate.record),
  );
  const record = inOrder(candidate, others, now);
  const duplicates = others.filter((other) => isDuplicate(record, other));
  const applied = duplicates.find((other) => shareSource(record, other));
  if (applied) return finish(ledger, applied);

  const stillHeld = (other: FactRecord): boolean =>
    record.at < (other.fact.validTo ?? Number.POSITIVE_INFINITY);
  const rivals = others.filter((other) => !duplicates.includes(other) && stillHeld(other));
  const later = saidAfter(record, rivals);
  const successor = later.find(({ bearing }) => retires(bearing) && !bearing.ifAlone);
  const earlier = saidBefore(record, rivals, bearings);
  const retiring = earlier.filter(({ bearing }) => retires(bearing));
  const same = duplicates.find((other) => stillHeld(other) && (!successor || other.at < successor.at));
  const conflicts =
    same || successor
      ? []
      : [...earlier.filter((entry) => !retiring.includes(entry)), ...later]
          .filter(({ other }) => isCurrent(other, record.at) && !shareSource(record, other))
          .slice(-listedConflicts);

  const first = retiring[0]?.bearing;
  const outcome = same ? "already known" : successor && "a later statement had already replaced it";
  const reason = first?.reason ?? outcome ?? conflicts[0]?.bearing.reason ?? "new";
  const factId = same?.id ?? record.id;
  if (same) ledger.update(factId, (kept) => merged(kept, record));
  else ledger.add({ ...record, fact: { ...record.fact, reason } });
  for (const { other, bearing } of retiring) ledger.supersede(other.id, factId, record.at, bearing.reason);
  if (successor && !same) ledger.supersede(factId, successor.other.id, successor.at, reason);
  for (const { other } of conflicts) ledger.markConflict(factId, other.id);

  return {
    action: first ? (first.effect === "ends" ? "DELETE" : "UPDATE") : same ? "NOOP" : "ADD",
    factId,
    retired: retiring.map(({ other }) => other.id),
    conflictsWith: conflicts.map(({ other }) => other.id),
    reason,
  };
}
