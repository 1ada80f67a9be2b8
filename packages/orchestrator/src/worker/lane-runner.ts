import { setImmediate as nextTick } from "node:timers/promises";
import { errorMessage, type Lane, withDeadline } from "@tidemark/core";
import { leaseMs } from "../lease.ts";
import type { Runtime } from "../runtime.ts";
import { workClaim } from "./work-claim.ts";

/** Times are by `performance.now`. */
export interface Stall {
  since: number;
  lastFailedAt: number;
  restMs: number;
}

export interface LaneRunner {
  /** Claims and works jobs until few are due. Does nothing while the lane rests after an outage. */
  run(): void;
  /** Resolves when no claim is being worked. */
  idle(): Promise<void>;
  /** The present outage. */
  stall(): Stall | undefined;
}

// A claim is one stretch of synchronous work on SQLite, and an embed job holds many records.
const jobsPerClaim: Record<Lane, number> = { index: 256, embed: 8, distill: 128 };
/** After a claim of this size more is likely to be waiting, and the lane goes on without a pause. */
const largeClaim = 16;
const claimsAtOnce = 4;
const longestRestMs = 2000;

export function laneRunner(
  runtime: Runtime,
  lane: Lane,
  stopping: AbortSignal,
  onSettled: (followUps: Lane[]) => void,
): LaneRunner {
  const loops = new Set<Promise<void>>();
  let wanted = false;
  let stall: Stall | undefined;

  function rest(error: unknown): void {
    const now = performance.now();
    if (!stall) runtime.telemetry.emit({ type: "worker_stalled", error: errorMessage(error) });
    const restMs = Math.min(2 * (stall?.restMs ?? 25), longestRestMs);
    stall = { since: stall?.since ?? now, lastFailedAt: now, restMs };
  }

  async function loop(): Promise<void> {
    while (!stopping.aborted) {
      wanted = false;
      const claim = await withDeadline(
        "Claiming jobs",
        runtime.settings.timeouts.backend,
        () => runtime.buffer.outbox.claim(lane, { limit: jobsPerClaim[lane], leaseMs }),
        stopping,
      );
      const isLarge = claim !== undefined && claim.jobs.length >= Math.min(jobsPerClaim[lane], largeClaim);
      if (isLarge && runtime.store.shared) run();
      if (claim) onSettled(await workClaim(runtime, claim, stopping));
      // An empty claim proves nothing while jobs that could not be handed back are still leased.
      if (claim || performance.now() - (stall?.lastFailedAt ?? 0) > 2 * leaseMs) stall = undefined;
      if (!isLarge && !wanted) return;
      await nextTick();
    }
  }

  function run(): void {
    if (stopping.aborted || (stall && performance.now() < stall.lastFailedAt + stall.restMs)) return;
    wanted = loops.size >= (stall ? 1 : claimsAtOnce);
    if (wanted) return;
    const running: Promise<void> = loop()
      .catch((error: unknown) => void (stopping.aborted || rest(error)))
      .finally(() => loops.delete(running));
    loops.add(running);
  }

  return {
    run,
    async idle() {
      while (loops.size > 0) await Promise.all(loops);
    },
    stall: () => stall,
  };
}
