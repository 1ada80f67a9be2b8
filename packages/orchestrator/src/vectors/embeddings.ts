import { setImmediate as nextTick } from "node:timers/promises";
import {
  type Degradation,
  degradationOf,
  type Embedder,
  type EmbedderIdentity,
  errorMessage,
  type Scope,
  TidemarkError,
  withDeadline,
} from "@tidemark/core";
import { readiness } from "../readiness.ts";
import type { Runtime } from "../runtime.ts";
import { backfill, retryParkedEmbedJobs } from "./backfill.ts";
import { checkedEmbed } from "./checked-embed.ts";
import { mismatchOf } from "./mismatch.ts";

export interface QueryVector {
  /** Unit length. Absent when the search must go by keywords alone. */
  vector?: Float32Array;
  degraded?: Degradation;
  /** A check that runs beside the search. True if another embedder has taken over: then ask again. */
  outdated?: Promise<boolean>;
}

/** A memory's embedder, kept from holding up a reply and from mixing its vectors with another's. */
export interface Embeddings extends Pick<Embedder, "similarity"> {
  /** For redacted text. It never rejects, and never waits for a model to load. */
  queryVector(text: string, deadlineMs: number): Promise<QueryVector>;
  /** Whether embed jobs can be worked. Starts loading. */
  isReady(): boolean;
  /** False if the model cannot be loaded or the store holds another's vectors. It does not hold the process open. */
  whenReady(): Promise<boolean>;
  /**
   * Throws if the store was opened with the wrong embedder, as far as the calls so far have shown.
   * A store that was re-embedded under a running process only degrades it.
   */
  throwIfMismatched(): void;
  documentVectors(texts: string[], signal: AbortSignal): Promise<Float32Array[]>;
  /** Call it inside the scope's lock. */
  save(scope: Scope, vectors: { id: string; vector: Float32Array }[]): Promise<void>;
  /** Whether the embedder takes a harmless text. If not, the next `whenReady` revives parked jobs. */
  answers(signal: AbortSignal): Promise<boolean>;
  /** Makes the store this embedder's, and enqueues all that lacks a vector. Says how much that is. */
  takeOver(signal: AbortSignal): Promise<number>;
  /** Memories that this process has given a vector. */
  savedCount(): number;
  closed: AbortSignal;
  close(): Promise<void>;
}

const backfillAfterMs = 1000;
const harmlessText = "Hello.";

/** It touches the runtime only when it is used, so the runtime need not be complete yet. */
export function createEmbeddings(embedder: Embedder, runtime: Runtime): Embeddings {
  const identity: EmbedderIdentity = { id: embedder.id, dimensions: embedder.dimensions };
  const closing = new AbortController();
  let mismatch: TidemarkError | undefined;
  let everMatched = false;
  let backfilled: Promise<unknown> | undefined;
  let mayHaveParked = true;
  let saved = 0;
  let firstQueryTimer: NodeJS.Timeout | undefined;

  const model = readiness(embedder.load && (async () => embedder.load?.({ background: true })));
  const lane = readiness(prepareLane, (error) => {
    if (!closing.signal.aborted)
      runtime.telemetry.emit({ type: "worker_stalled", error: errorMessage(error) });
  });

  /** Whether the store holds our vectors; false if nobody's yet. Throws if another's. */
  async function ownsStore(claim?: EmbedderIdentity): Promise<boolean> {
    const stored = await runtime.store.embedder(claim);
    mismatch = mismatchOf(stored, identity);
    if (mismatch) {
      lane.reset();
      throw mismatch;
    }
    everMatched ||= stored !== undefined;
    return stored !== undefined;
  }

  function wasTakenOver(): Promise<boolean> {
    return withDeadline("Checking the embedder", runtime.settings.timeouts.search, () => ownsStore()).then(
      () => false,
      () => mismatch !== undefined,
    );
  }

  async function loadModel(): Promise<void> {
    closing.signal.throwIfAborted();
    if (!(await model.whenReady())) throw model.failure()?.error;
    closing.signal.throwIfAborted();
  }

  async function prepareLane(): Promise<void> {
    const owned = await ownsStore();
    await loadModel();
    // Walking a remote store's scopes is too dear for every start; `reembed` does it on request.
    if (!owned || !runtime.store.shared) {
      backfilled ??= backfill(runtime, closing.signal);
      await backfilled.catch((error: unknown) => {
        backfilled = undefined;
        throw error;
      });
    }
    // After the lane is marked ready, or the worker would pass it over until its next poll.
    setImmediate(() => closing.signal.aborted || runtime.worker.wake("embed"));
  }

  async function findQueryVector(text: string, signal: AbortSignal): Promise<QueryVector> {
    if (!model.isReady()) {
      await ownsStore();
      // A model that another memory has loaded is ready within a tick.
      await nextTick();
      if (!model.isReady()) return { degraded: whyNotLoaded() };
    }
    const embedding = checkedEmbed(embedder, [text], "query", signal);
    // A mismatch is the error to report, whichever fails first.
    embedding.catch(() => {});
    // Waiting for the check would cost a remote store a third round trip.
    const outdated = runtime.store.shared && everMatched && !mismatch ? wasTakenOver() : undefined;
    const owned = outdated !== undefined || (await ownsStore());
    const [vector] = await embedding;
    return owned && vector?.some((value) => value !== 0) ? { vector, outdated } : {};
  }

  function whyNotLoaded(): Degradation {
    const failure = model.failure();
    if (failure) return degradationOf("embed", failure.error);
    return { step: "embed", reason: "loading", message: `The embedder "${identity.id}" is still loading.` };
  }

  return {
    similarity: embedder.similarity,
    async queryVector(text, deadlineMs) {
      if (embedder.reads?.(text) === false) return {};
      // A process that only searches fills in missing vectors too, once its first answer is out.
      if (runtime.settings.worker) firstQueryTimer ??= setTimeout(lane.isReady, backfillAfterMs).unref();
      try {
        return await withDeadline("Embedding the query", deadlineMs, (signal) =>
          findQueryVector(text, signal),
        );
      } catch (error) {
        return { degraded: degradationOf("embed", error) };
      }
    },
    isReady: lane.isReady,
    async whenReady() {
      if (!(await lane.whenReady())) return false;
      if (mayHaveParked) {
        mayHaveParked = false;
        await retryParkedEmbedJobs(runtime).catch(() => {
          mayHaveParked = true;
        });
      }
      return true;
    },
    throwIfMismatched() {
      if (mismatch && !everMatched) throw mismatch;
    },
    documentVectors: (texts, signal) => checkedEmbed(embedder, texts, "document", signal),
    async save(scope, vectors) {
      await ownsStore(identity);
      await runtime.store.putVectors(scope, vectors);
      // Had another embedder taken the store over just then, the job must stay for it to do again.
      await ownsStore();
      saved += vectors.length;
    },
    async answers(signal) {
      const answered = await checkedEmbed(embedder, [harmlessText], "document", signal).then(
        Boolean,
        () => false,
      );
      mayHaveParked ||= !answered;
      return answered;
    },
    async takeOver(signal) {
      // The old vectors go only once the new model has shown that it works.
      await loadModel();
      await checkedEmbed(embedder, [harmlessText], "document", signal);
      signal.throwIfAborted();
      if (mismatchOf(await runtime.store.embedder(), identity)) await runtime.store.resetVectors(identity);
      await ownsStore();
      await retryParkedEmbedJobs(runtime);
      mayHaveParked = false;
      const missing = backfill(runtime, signal);
      backfilled = missing;
      return missing;
    },
    savedCount: () => saved,
    closed: closing.signal,
    async close() {
      clearTimeout(firstQueryTimer);
      closing.abort(new TidemarkError("closed", "The memory was closed."));
      await backfilled?.catch(() => {});
      await embedder.close?.();
    },
  };
}
