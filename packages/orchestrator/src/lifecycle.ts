import { type Duration, durationSchema, parse, TidemarkError, withDeadline } from "@tidemark/core";
import * as z from "zod";
import type { ApiContext } from "./api-context.ts";
import type { OpenedRuntime } from "./open-runtime.ts";
import type { Drained } from "./worker/drain.ts";

export interface LifecycleCalls {
  /**
   * Waits for background work, a loading embedder included, and says what is left. Work is left when
   * `timeout` passes, a backend has been down for a minute, or the embedder cannot be loaded.
   */
  flush(options?: { timeout?: Duration }): Promise<Drained>;
  /**
   * Waits for background work, for `timeout` (30 s by default) and only while the backends answer, then
   * releases everything. Work that is left stays in the outbox. It closes every namespace.
   */
  close(options?: { timeout?: Duration }): Promise<void>;
}

const timeoutSchema = z.strictObject({ timeout: durationSchema.optional() });
const maxHolds = 10_000;
const closeMs = 30_000;
const silentStoreMs = 2000;

export function lifecycle({
  runtime,
  storeSilentMs,
  release,
}: OpenedRuntime): LifecycleCalls & Pick<ApiContext, "call" | "hold"> {
  const { worker } = runtime;
  const calls = new Set<Promise<unknown>>();
  const holds = new Map<Promise<void>, number>();
  let closing: Promise<void> | undefined;
  let used = false;

  async function call<Result>(work: () => Promise<Result>): Promise<Result> {
    if (closing) throw new TidemarkError("closed", "This memory is closed.");
    used = true;
    worker.start();
    // The work starts before any pause, since the caller may fill its options in anew for the next user.
    const started = work();
    const pause = worker.catchUp();
    const result = pause ? started.finally(() => pause) : started;
    calls.add(result);
    try {
      return await result;
    } finally {
      calls.delete(result);
    }
  }

  async function close(timeoutMs: number): Promise<void> {
    // Whatever fails here, acknowledged turns are already in the outbox.
    await withDeadline("Closing", timeoutMs, async () => {
      await Promise.allSettled(calls);
      await Promise.allSettled(
        [...holds].map(([held, ms]) => withDeadline("An open turn", Math.min(ms, timeoutMs), () => held)),
      );
      if (!used || !runtime.settings.worker) return;
      await worker.drain({ timeoutMs, patienceMs: 0, hopeless: () => storeSilentMs() > silentStoreMs });
    }).catch(() => {});
    await worker.stop();
    await release();
  }

  return {
    call,
    hold(graceMs) {
      let end: () => void;
      const held = new Promise<void>((resolve) => {
        end = resolve;
      });
      holds.set(held, graceMs);
      // A turn that is never ended must not be remembered for good.
      if (holds.size > maxHolds) holds.delete(holds.keys().next().value as Promise<void>);
      return () => {
        holds.delete(held);
        end();
      };
    },
    async flush(options = {}) {
      const { timeout = Number.POSITIVE_INFINITY } = parse(timeoutSchema, options, "flush options");
      const earlier = [...calls];
      return call(async () => {
        await withDeadline("Flushing", timeout, () => Promise.allSettled(earlier)).catch(() => {});
        const [left] = await Promise.all([
          worker.drain({ timeoutMs: timeout, loadEmbedder: true }),
          // A reranker that cannot load shows in `degraded`.
          withDeadline("Loading the reranker", timeout, async () =>
            runtime.reranker?.load?.({ background: true }),
          ).catch(() => {}),
        ]);
        runtime.embeddings?.throwIfMismatched();
        return left;
      });
    },
    async close(options = {}) {
      const { timeout = closeMs } = parse(timeoutSchema, options, "close options");
      closing ??= close(timeout);
      return closing;
    },
  };
}
