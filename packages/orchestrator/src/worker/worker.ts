import { setMaxListeners } from "node:events";
import { setImmediate as nextTick } from "node:timers/promises";
import {
  errorMessage,
  type Lane,
  lanes,
  type Scope,
  sharedRuns,
  TidemarkError,
  withDeadline,
} from "@tidemark/core";
import type { Runtime } from "../runtime.ts";
import { type Drained, type DrainOptions, drain } from "./drain.ts";
import { type LaneRunner, laneRunner } from "./lane-runner.ts";
import { createSchedule, type Schedule } from "./schedule.ts";
import { upkeep } from "./upkeep.ts";

export interface Worker {
  /** Begins polling for the work of other, or earlier, processes. */
  start(): void;
  /** Says that jobs were enqueued: in the `index` lane unless another is named. */
  wake(lane?: Lane): void;
  catchUp: Schedule["catchUp"];
  /** Works the scope's `index` jobs, or waits for whoever holds them. */
  settleIndex(scope: Scope): Promise<void>;
  drain(options: DrainOptions): Promise<Drained>;
  stop(): Promise<void>;
}

const pollMs = 1000;
const serverlessDrainMs = 25_000;

export function createWorker(runtime: Runtime): Worker {
  const { settings, buffer } = runtime;
  const { waitUntil, timeouts } = settings;
  const resident = settings.worker && !waitUntil;
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const chores = upkeep(runtime);
  const schedule = createSchedule(run, runtime.llm !== undefined);
  const watchers = new Set<() => void>();
  let pollTimer: NodeJS.Timeout | undefined;

  const runners = Object.fromEntries(
    lanes.map((lane) => [lane, laneRunner(runtime, lane, stopping.signal, (next) => settled(lane, next))]),
  ) as Record<Lane, LaneRunner>;

  function settled(lane: Lane, next: Lane[]): void {
    schedule.pause(lane);
    // Jobs that came for the claim's scopes meanwhile could not be taken.
    if (resident) for (const one of [lane, ...next]) schedule.add(one);
    for (const notify of watchers) notify();
  }

  function reportStall(error: unknown): void {
    if (!stopping.signal.aborted)
      runtime.telemetry.emit({ type: "worker_stalled", error: errorMessage(error) });
  }

  /** Resolves when a claim is settled here, or after `ms`, since other processes give no notice. */
  function nextChange(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const notify = (): void => {
        clearTimeout(timer);
        watchers.delete(notify);
        resolve();
      };
      const timer = setTimeout(notify, ms);
      watchers.add(notify);
    });
  }

  function run(lane: Lane): void {
    if (!stopping.signal.aborted && (lane !== "embed" || runtime.embeddings?.isReady())) runners[lane].run();
  }

  async function lookForWork(): Promise<void> {
    runtime.telemetry.metrics.bind();
    await chores();
    if (stopping.signal.aborted) return;
    const { waiting } = await buffer.outbox.backlog();
    for (const lane of lanes) if (waiting[lane] > 0) schedule.add(lane);
  }

  async function poll(): Promise<void> {
    await withDeadline("Polling the outbox", timeouts.backend, lookForWork, stopping.signal).catch(
      reportStall,
    );
    if (!stopping.signal.aborted) pollTimer = setTimeout(poll, pollMs).unref();
  }

  const drainNow: Worker["drain"] = (options) =>
    drain(runtime, { run, runners, nextChange, stopping: stopping.signal }, options);

  const drainAfterResponse = sharedRuns(async () => {
    await nextTick();
    if (stopping.signal.aborted) return;
    await withDeadline("Upkeep", timeouts.backend, chores);
    await drainNow({ timeoutMs: serverlessDrainMs });
  });

  return {
    start() {
      if (resident) pollTimer ??= setTimeout(poll, 0).unref();
    },
    wake(lane = "index") {
      if (resident) schedule.add(lane);
      try {
        waitUntil?.(drainAfterResponse().catch(reportStall));
      } catch {
        // Hosts throw when it is called outside a request, as from a job. The drain runs regardless.
      }
    },
    catchUp: schedule.catchUp,
    async settleIndex(scope) {
      const giveUpAt = performance.now() + 2 * timeouts.backend;
      while (performance.now() < giveUpAt && !stopping.signal.aborted) {
        const jobs = await withDeadline("Reading the outbox", timeouts.backend, () =>
          buffer.outbox.jobs(scope),
        );
        if (!jobs.some((job) => job.lane === "index" && !job.parked)) return;
        run("index");
        await nextChange(25);
      }
      throw new TidemarkError(
        "timeout",
        "This scope's latest messages are still waiting to be indexed. Try again.",
      );
    },
    drain: drainNow,
    async stop() {
      clearTimeout(pollTimer);
      stopping.abort(new TidemarkError("closed", "The memory was closed."));
      // What cannot be handed back in time is taken over when its lease runs out.
      await withDeadline("Stopping", 1000, () =>
        Promise.all(lanes.map((lane) => runners[lane].idle())),
      ).catch(() => {});
    },
  };
}
