import { type MemoryRecord, type Scope, TidemarkError } from "@tidemark/core";
import { isCurrent, merged, overdue, relinked } from "@tidemark/facts";
import { duplicatesAmong, topicOf } from "@tidemark/facts/reading";
import type { Runtime } from "../runtime.ts";
import { deleteHandovers } from "../sessions/handover-records.ts";
import { carryOut, type Plan, planForMemories, planForTopic } from "./forgetting.ts";
import { assertAskedToForget } from "./own-words.ts";
import { toFact } from "./read-facts.ts";
import { report } from "./report.ts";
import { deleteMemories } from "./retract.ts";
import type { Forget, Prune } from "./schemas.ts";
import { ledgerAround, readAll, readFacts, writeLedger } from "./stored.ts";
import type { Consolidation, Removed } from "./types.ts";

// Every function here runs inside the scope's lock.

function removed(records: MemoryRecord[]): Removed {
  const ordered = records.toSorted((a, b) => a.at - b.at);
  return { memories: ordered.map(({ id, kind, text, at }) => ({ id, kind, text, at: new Date(at) })) };
}

async function planFor(
  runtime: Runtime,
  scope: Scope,
  { userId: author, ids = [], about }: Forget,
): Promise<Plan> {
  if (about === undefined) {
    const own = (await runtime.store.get(scope, ids)).filter(
      (record) => scope.type === "user" || record.author === author,
    );
    return planForMemories(runtime, scope, own, { author });
  }
  const topic = topicOf(about);
  if (topic.words.length > 0 || topic.attribute) return planForTopic(runtime, scope, topic, { author });
  throw new TidemarkError(
    "invalid_input",
    `Invalid forget options. about: "${about}" has no word to look for.`,
    { value: about },
  );
}

export async function forget(runtime: Runtime, scope: Scope, options: Forget): Promise<Removed> {
  const plan = await planFor(runtime, scope, options);
  const records = await runtime.store.get(scope, plan.memoryIds);
  const { userId, about = "", askedIn } = options;
  // The request may have been carried out in the background already, and gone with the rest.
  if (askedIn !== undefined && plan.memoryIds.length + plan.sources.length > 0)
    await assertAskedToForget(runtime, { scope, sessionId: askedIn }, userId, about);
  if (!options.dryRun) {
    await carryOut(runtime, scope, plan);
    if (records.length > 0)
      report(runtime, scope, { action: "DELETE", retired: plan.memoryIds, reason: "forgotten on request" });
  }
  return removed(records);
}

export async function prune(
  runtime: Runtime,
  scope: Scope,
  { kinds = ["episode"], dryRun, maxAge, maxCount }: Prune,
): Promise<Removed> {
  const now = runtime.now();
  // Only a count needs the newer ones too.
  const range = maxAge !== undefined && maxCount === undefined ? { to: now - maxAge } : undefined;
  const records = overdue(await readAll(runtime, scope, { kinds, range }), { maxAge, maxCount }, now);
  if (!dryRun) {
    // A handover quotes its session's messages.
    await deleteHandovers(runtime, scope, { sources: [], episodeIds: records.map(({ id }) => id) });
    await deleteMemories(runtime, scope, { records, restore: false });
  }
  return removed(records);
}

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
