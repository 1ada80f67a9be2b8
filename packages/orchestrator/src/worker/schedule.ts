import { setImmediate as nextTick } from "node:timers/promises";
import type { Lane } from "@tidemark/core";

/** Starts a lane at once after a quiet spell. A busy one pauses between runs, so that its jobs come in batches. */
export interface Schedule {
  add(lane: Lane): void;
  /** Says that the lane has just worked. */
  pause(lane: Lane): void;
  /** Gives a turn to a lane that is due, if a caller's loop of quick calls has kept it from having one. */
  catchUp(): Promise<void> | undefined;
}

const pauseMs: Record<Lane, number> = { index: 10, embed: 50, distill: 50 };
/** With an LLM, turns that arrive within this time share a call. */
const llmBatchMs = 2000;

export function createSchedule(run: (lane: Lane) => void, hasLlm: boolean): Schedule {
  const pausedUntil: Record<Lane, number> = { index: 0, embed: 0, distill: 0 };
  const dueAt = new Map<Lane, number>();
  return {
    add(lane) {
      if (dueAt.has(lane)) return;
      const start = (): void => {
        dueAt.delete(lane);
        run(lane);
      };
      const waitsForLlm = lane === "distill" && hasLlm;
      const waitMs = waitsForLlm ? llmBatchMs : pausedUntil[lane] - performance.now();
      dueAt.set(lane, performance.now() + Math.max(waitMs, pauseMs[lane]));
      if (waitsForLlm) setTimeout(start, waitMs).unref();
      else if (waitMs > 0) setTimeout(start, waitMs);
      else setImmediate(start);
    },
    pause(lane) {
      pausedUntil[lane] = performance.now() + pauseMs[lane];
    },
    catchUp: () => (Math.min(...dueAt.values()) <= performance.now() ? nextTick() : undefined),
  };
}
