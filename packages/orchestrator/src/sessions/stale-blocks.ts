import { type AttachedBlock, type Scope, type SessionRef, scopeKey } from "@tidemark/core";
import { inBatches } from "../in-batches.ts";
import { pendingUtterances } from "../indexing/index-jobs.ts";
import type { Runtime } from "../runtime.ts";
import { readEntries } from "./read-session.ts";
import { removeBlocks, sessionsOf } from "./remove.ts";

/** Of the memories that a session's blocks have from `owner`, those that its store no longer holds. */
async function missingIds(
  runtime: Runtime,
  ref: SessionRef,
  owner: Scope,
  idsIn: (block: AttachedBlock) => string[],
): Promise<Set<string>> {
  const entries = await readEntries(runtime, ref);
  const missing = new Set(entries.flatMap(({ recalled }) => (recalled ? idsIn(recalled) : [])));
  await inBatches([...missing], async (ids) => {
    for (const { id } of await runtime.store.get(owner, ids)) missing.delete(id);
  });
  return missing;
}

/** Takes out of the borrower's sessions each block that holds a memory which the lender no longer has. */
export async function removeBorrowed(runtime: Runtime, borrower: Scope, lender: Scope): Promise<void> {
  const key = scopeKey(lender);
  for (const ref of await sessionsOf(runtime, borrower)) {
    const missing = await missingIds(runtime, ref, lender, ({ borrowed }) => borrowed?.[key] ?? []);
    if (missing.size > 0) await removeBlocks(runtime, ref, missing);
  }
}

/**
 * The scope's own memories that live on only in its blocks, as one does that an edit took back. Nothing
 * says any more whose they were, so any erasure takes them along. Call it inside the scope's lock.
 */
export async function orphanedIds(runtime: Runtime, scope: Scope): Promise<string[]> {
  function ownIds({ ids, borrowed = {} }: AttachedBlock): string[] {
    const foreign = Object.values(borrowed).flat();
    return ids.filter((id) => !foreign.includes(id));
  }
  const orphans = new Set<string>();
  for (const ref of await sessionsOf(runtime, scope))
    for (const id of await missingIds(runtime, ref, scope, ownIds)) orphans.add(id);
  if (orphans.size > 0)
    for (const { id } of pendingUtterances(await runtime.buffer.outbox.jobs(scope))) orphans.delete(id);
  return [...orphans];
}
