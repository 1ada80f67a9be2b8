import type { Scope } from "@tidemark/core";
import { overdue } from "@tidemark/facts";
import type { Runtime } from "../runtime.ts";
import { deleteHandovers } from "../sessions/handover-records.ts";
import { toRemoved } from "./read-facts.ts";
import { deleteMemories } from "./retract.ts";
import type { Prune } from "./schemas.ts";
import { readAll } from "./stored.ts";
import type { Removed } from "./types.ts";

/** Call it inside the scope's lock. */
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
  return toRemoved(records);
}
