import type { Classifier, Llm, Reranker, SessionBuffer, Store } from "@tidemark/core";
import type { Settings } from "./options.ts";
import type { SessionCache } from "./sessions/session-cache.ts";
import type { Telemetry } from "./telemetry/telemetry.ts";
import type { Embeddings } from "./vectors/embeddings.ts";
import type { Worker } from "./worker/worker.ts";

/** What every namespace of one memory shares. */
export interface Runtime {
  settings: Settings;
  buffer: SessionBuffer;
  store: Store;
  /** Absent with `embedder: false`. */
  embeddings?: Embeddings;
  reranker?: Reranker;
  llm?: Llm;
  classifier: Classifier;
  telemetry: Telemetry;
  worker: Worker;
  sessionCache: SessionCache;
  /** By `scopeKey`: the last in this process to hold, or wait for, a scope's lock. */
  lastWriters: Map<string, Promise<unknown>>;
  /** The memory's clock, in epoch milliseconds. */
  now(): number;
}
