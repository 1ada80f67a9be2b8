import type { Scope } from "@tidemark/core";
import { isCurrent, merged, relinked } from "@tidemark/facts";
import { duplicatesAmong } from "@tidemark/facts/reading";
import type { Runtime } from "../runtime.ts";
import { toFact } from "./read-facts.ts";
import { report } from "./report.ts";
import { ledgerAround, readFacts, writeLedger } from "./stored.ts";
import type { Consolidation } from "./types.ts";

/** Call it inside the scope's lock. */
export async function consolidate(
  runtime: Runtime,
  scope: Scope,
  { dryRun }: { dryRun?: boolean },
): Promise<Consolidation> {
  const now = runtime.now();
  const current = (await readFacts(runtime, scope, { status: "current" })).filter((record) =>
    isCurrent(record, now),
  );
  const groups = duplicatesAmong(current);
  const ledger = await ledgerAround(
    runtime,
    scope,
    groups.flatMap(({ kept, duplicates }) => [kept, ...duplicates]),
  );
  for (const { kept, duplicates } of groups) {
    for (const duplicate of duplicates) {
      const { supersedes = [], conflictsWith = [] } = duplicate.fact;
      ledger.update(kept.id, (held) => relinked(merged(held, duplicate), "supersedes", { add: supersedes }));
      for (const id of supersedes)
        ledger.update(id, (old) => ({ ...old, fact: { ...old.fact, supersededBy: kept.id } }));
      for (const id of conflictsWith)
        ledger.update(id, (rival) => relinked(rival, "conflictsWith", { remove: [duplicate.id] }));
    }
  }
  if (!dryRun && groups.length > 0) {
    await writeLedger(runtime, scope, ledger);
    await runtime.store.delete(
      scope,
      groups.flatMap(({ duplicates }) => duplicates.map(({ id }) => id)),
    );
    for (const { kept } of groups)
      report(runtime, scope, { action: "NOOP", factId: kept.id, reason: "duplicates were merged" });
  }
  return {
    merged: groups.map(({ kept, duplicates }) => ({
      kept: toFact(ledger.get(kept.id) ?? kept, now),
      duplicates: duplicates.map((record) => toFact(record, now)),
    })),
  };
}
