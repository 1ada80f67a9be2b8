import { type Scope, scopeKey } from "@tidemark/core";
import pLimit from "p-limit";
import type { Runtime } from "./runtime.ts";
import { removeBorrowed } from "./sessions/stale-blocks.ts";

const borrowersAtOnce = 8;

/**
 * Once memories have left the store: takes them out of the blocks that other scopes recalled through
 * `include`, and clears both tiers' logs and free pages. It can be slow, so call it outside the scope's lock.
 */
export async function finishErasing(runtime: Runtime, scopes: Scope | Scope[]): Promise<void> {
  const { buffer, store, settings } = runtime;
  for (const lender of [scopes].flat()) {
    const key = scopeKey(lender);
    // A turn that commits after the notice stores no block, and one that did so before is among the borrowers.
    await buffer.postNotice(key);
    await pLimit(borrowersAtOnce).map(await buffer.borrowers(key), (borrower) =>
      removeBorrowed(runtime, borrower, lender),
    );
  }
  await buffer.scrub?.();
  // The default tiers share one file.
  if (settings.buffer || settings.store) await store.scrub?.();
}
