import type { MemoryRecord, Scope } from "@tidemark/core";
import {
  type Candidate,
  type Decision,
  type FactRecord,
  keyFor,
  lastSaid,
  linksOf,
  reconcile,
} from "@tidemark/facts";
import { embedLater } from "../indexing/save-memories.ts";
import type { Runtime } from "../runtime.ts";
import { getFacts, ledgerAround, readFacts, writeLedger } from "./stored.ts";

function keysOf(candidates: Candidate[]): string[] {
  return [...new Set(candidates.flatMap(({ keys }) => keys))];
}

async function readByKeys(
  runtime: Runtime,
  scope: Scope,
  candidates: Candidate[],
  status: MemoryRecord["status"],
): Promise<FactRecord[]> {
  const keys = keysOf(candidates).map((key) => keyFor(status, key));
  return keys.length > 0 ? readFacts(runtime, scope, { keys }) : [];
}

/** Only a statement that arrives out of order, or a second time, has to be placed within history. */
function arrivingLate(candidates: Candidate[], current: FactRecord[]): Candidate[] {
  const ascending = current.toSorted((a, b) => lastSaid(a) - lastSaid(b));
  const latest = new Map(
    ascending.flatMap((record) => record.fact.keys?.map((key) => [key, lastSaid(record)] as const) ?? []),
  );
  return candidates.filter(({ record, keys }) =>
    keys.some((key) => record.at <= (latest.get(key) ?? Number.NEGATIVE_INFINITY)),
  );
}

/** Reconciles candidates, in order, with the facts that they bear on. Call it inside the scope's lock. */
export async function applyCandidates(
  runtime: Runtime,
  scope: Scope,
  candidates: Candidate[],
): Promise<Decision[]> {
  if (candidates.length === 0) return [];
  const [current, named] = await Promise.all([
    readByKeys(runtime, scope, candidates, "current"),
    getFacts(
      runtime,
      scope,
      candidates.flatMap(({ record, bearings = {} }) => [record.id, ...Object.keys(bearings)]),
    ),
  ]);
  const past = await readByKeys(runtime, scope, arrivingLate(candidates, current), "past");
  const held = [...named, ...current, ...past];
  // Retiring a fact changes its rivals and its successor, but not its own history, which may be long.
  const links = [
    ...named.flatMap(linksOf),
    ...held.flatMap(({ fact }) => [fact.supersededBy ?? [], fact.conflictsWith ?? []].flat()),
  ];
  const ledger = await ledgerAround(runtime, scope, held, links);
  const decisions = candidates.map((candidate) => reconcile(ledger, candidate, runtime.now()));
  ledger.shed(keysOf(candidates));
  await writeLedger(runtime, scope, ledger);
  // An earlier attempt stored these, and may have ended before it asked for their vectors.
  const own = new Set(candidates.map(({ record }) => record.id));
  await embedLater(
    runtime,
    scope,
    named.flatMap(({ id }) => (own.has(id) ? [id] : [])),
  );
  return decisions;
}
