import type { MemoryRecord, Scope } from "@tidemark/core";
import {
  type Candidate,
  type Decision,
  type FactRecord,
  keyFor,
  Ledger,
  lastSaid,
  linksOf,
  reconcile,
} from "@tidemark/facts";
import { embedLater } from "../indexing/save-memories.ts";
import type { Runtime } from "../runtime.ts";
import { getFacts, readFacts, writeLedger } from "./stored.ts";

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
  const [past, linked] = await Promise.all([
    readByKeys(runtime, scope, arrivingLate(candidates, current), "past"),
    getFacts(runtime, scope, named.flatMap(linksOf)),
  ]);
  const ledger = new Ledger([...named, ...linked, ...current, ...past]);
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
