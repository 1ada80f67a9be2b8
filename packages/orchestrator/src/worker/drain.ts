import { type Backlog, type Lane, lanes, withDeadline } from "@tidemark/core";
import type { Runtime } from "../runtime.ts";
import type { LaneRunner } from "./lane-runner.ts";

/** What is left in the outbox. It is durable, and a later worker takes it up. */
export interface Drained {
  /** Jobs that are not done yet. */
  pending: number;
  /** Jobs that kept failing. */
  parked: number;
}

export interface DrainOptions {
  timeoutMs: number;
  /** How long a backend may be down before the drain gives up. */
  patienceMs?: number;
  /** Waits for the embedder even when there is nothing to embed, since a query needs it too. */
  loadEmbedder?: boolean;
  /** A further reason to give up. */
  hopeless?: () => boolean;
}

interface Lanes {
  run(lane: Lane): void;
  runners: Record<Lane, LaneRunner>;
  nextChange(ms: number): Promise<void>;
  stopping: AbortSignal;
}

/** An index job leads to a distill job, and that to an embed job. */
const generationsOfJobs = 3;
const clockSkewMs = 1000;

/** Works the outbox until it is empty, or, when others keep filling it, until what was there is done. */
export async function drain(
  runtime: Runtime,
  { run, runners, nextChange, stopping }: Lanes,
  options: DrainOptions,
): Promise<Drained> {
  const { timeoutMs, patienceMs = 60_000, hopeless } = options;
  const { buffer, embeddings, settings } = runtime;
  const startedAt = performance.now();
  const endAt = startedAt + timeoutMs;
  const worked = new Set<Lane>(lanes.filter((lane) => lane !== "embed" || embeddings));
  let loading = false;
  let generation = { number: 1, since: Date.now() };

  function awaitEmbedder(): void {
    loading = true;
    void embeddings?.whenReady().then((ready) => {
      loading = false;
      if (!ready) worked.delete("embed");
    });
  }

  function outlived({ oldestEnqueuedAt = 0 }: Backlog): boolean {
    // A job from the future was there before the clock was set back.
    if (oldestEnqueuedAt > generation.since + clockSkewMs && oldestEnqueuedAt <= Date.now() + clockSkewMs)
      generation = { number: generation.number + 1, since: Date.now() };
    return generation.number > generationsOfJobs;
  }

  /** Only failures during this drain count: an earlier outage may be over. */
  function stalled(lane: Lane): boolean {
    const stall = runners[lane].stall();
    return stall !== undefined && stall.lastFailedAt - Math.max(stall.since, startedAt) >= patienceMs;
  }

  const ask = <Result>(work: () => Promise<Result>): Promise<Result> =>
    withDeadline(
      "Reading the outbox",
      Math.min(settings.timeouts.backend, Math.max(timeoutMs, settings.timeouts.read)),
      work,
    );

  if (embeddings && options.loadEmbedder) awaitEmbedder();
  await ask(() => buffer.outbox.releaseIdle(runtime.now()));
  for (let waitMs = 2; ; waitMs = Math.min(2 * waitMs, 50)) {
    // Read first: an embedder that finishes loading meanwhile enqueues what lacks a vector.
    const wasLoading = loading;
    const backlog = await ask(() => buffer.outbox.backlog());
    const busy = [...worked].filter((lane) => backlog.waiting[lane] > 0);
    const finished = (busy.length === 0 || outlived(backlog)) && !wasLoading;
    if (finished || performance.now() >= endAt || stopping.aborted || busy.some(stalled) || hopeless?.()) {
      return { pending: lanes.reduce((sum, lane) => sum + backlog.waiting[lane], 0), parked: backlog.parked };
    }
    if (busy.includes("embed") && !loading && !embeddings?.isReady()) awaitEmbedder();
    for (const lane of busy) run(lane);
    await nextChange(waitMs);
  }
}
