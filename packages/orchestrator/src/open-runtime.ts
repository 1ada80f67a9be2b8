import { sqliteBuffer } from "@tidemark/buffer/sqlite";
import { createClassifier } from "@tidemark/classifier";
import { localEmbedder } from "@tidemark/recall/embedders";
import { sqliteDatabase } from "@tidemark/sqlite";
import { sqliteStore } from "@tidemark/store/sqlite";
import { createClock } from "./clock.ts";
import { guardStore } from "./guarded-store.ts";
import type { Settings } from "./options.ts";
import { gateReranker } from "./recall/reranker-gate.ts";
import type { Runtime } from "./runtime.ts";
import { createSessionCache } from "./sessions/session-cache.ts";
import { createTelemetry } from "./telemetry/telemetry.ts";
import { createEmbeddings } from "./vectors/embeddings.ts";
import { createWorker } from "./worker/worker.ts";

export interface OpenedRuntime {
  runtime: Runtime;
  /** How long the oldest unanswered call to the store has been waiting. */
  storeSilentMs(): number;
  release(): Promise<void>;
}

/** Puts the parts together. None of them connects or loads until it is used. */
export function openRuntime(settings: Settings): OpenedRuntime {
  const database = sqliteDatabase(settings.path, { synchronous: settings.synchronous });
  const buffer = settings.buffer ?? sqliteBuffer(database);
  const { store, silentMs } = guardStore(settings.store ?? sqliteStore(database), settings.timeouts.backend);
  const now = createClock(settings.now);

  const parts: Omit<Runtime, "worker"> = {
    settings,
    buffer,
    store,
    now,
    llm: settings.llm,
    reranker: settings.reranker && gateReranker(settings.reranker),
    classifier: settings.classifier ?? createClassifier(),
    telemetry: createTelemetry(settings, buffer, now),
    lastWriters: new Map(),
    sessionCache: createSessionCache(settings.window),
  };
  // The worker and the embeddings are parts of the runtime that they act on.
  const runtime = parts as Runtime;
  const embedder = !store.embeds && (settings.embedder ?? localEmbedder());
  if (embedder) runtime.embeddings = createEmbeddings(embedder, runtime);
  runtime.worker = createWorker(runtime);

  return {
    runtime,
    storeSilentMs: silentMs,
    async release() {
      runtime.telemetry.metrics.close();
      const closed = await Promise.allSettled([
        runtime.embeddings?.close(),
        runtime.reranker?.close?.(),
        buffer.close(),
        store.close(),
      ]);
      await database.close();
      for (const result of closed) if (result.status === "rejected") throw result.reason;
    },
  };
}
