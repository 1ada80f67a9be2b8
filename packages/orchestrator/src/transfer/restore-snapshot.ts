import type { MemoryDraft } from "@tidemark/core";
import { candidateOf, type FactRecord, isFact } from "@tidemark/facts";
import { applyCandidates } from "../facts/apply.ts";
import { readFacts } from "../facts/stored.ts";
import { inBatches } from "../in-batches.ts";
import { indexJob } from "../indexing/index-jobs.ts";
import { saveMemories } from "../indexing/save-memories.ts";
import type { Runtime } from "../runtime.ts";
import type { Snapshot } from "./format.ts";

export interface Imported {
  added: number;
  /** Memories that the scope already had. They are left as they are. */
  present: number;
  /** Messages that were still waiting at the export, and are now queued here. */
  queued: number;
}

/** Call it inside the scope's lock. Doing it again adds nothing. */
export async function restoreSnapshot(
  runtime: Runtime,
  { scope, memories, pending }: Snapshot,
): Promise<Imported> {
  const ids = new Set(memories.map(({ id }) => id));
  // Among themselves the file's facts are settled, but they may contradict those that the scope learned apart.
  const hasOtherFacts = (await readFacts(runtime, scope, { status: "current" })).some(
    ({ id }) => !ids.has(id),
  );
  const mustReconcile = (memory: MemoryDraft): memory is FactRecord =>
    hasOtherFacts && isFact(memory) && memory.status === "current";

  const contested: FactRecord[] = [];
  let added = 0;
  await inBatches(memories, async (batch) => {
    const batchIds = batch.map(({ id }) => id);
    const stored = new Set((await runtime.store.get(scope, batchIds)).map(({ id }) => id));
    const fresh = batch.filter(({ id }) => !stored.has(id));
    const settled = fresh.filter((memory) => !mustReconcile(memory));
    contested.push(...fresh.filter(mustReconcile));
    await saveMemories(runtime, scope, settled);
    added += settled.length;
  });
  await inBatches(contested, async (batch) => {
    const candidates = batch.map((fact) => candidateOf(fact));
    const decisions = await applyCandidates(runtime, scope, candidates);
    added += decisions.filter(({ action }) => action !== "NOOP").length;
  });

  await inBatches(pending, (batch) =>
    runtime.buffer.outbox.enqueue(
      scope,
      batch.map((said) => indexJob(said)),
    ),
  );
  runtime.worker.wake();
  return { added, present: memories.length - added, queued: pending.length };
}
