import { setImmediate as nextTick } from "node:timers/promises";
import { type Reranker, TidemarkError } from "@tidemark/core";
import { readiness } from "../readiness.ts";

/** Fails at once while the reranker's model is not there, so that a search goes on without waiting for it. */
export function gateReranker(reranker: Reranker): Required<Reranker> {
  const model = readiness(reranker.load && (async () => reranker.load?.({ background: true })));
  return {
    id: reranker.id,
    /** Never rejects: searches report a model that failed. */
    load: async () => void (await model.whenReady()),
    close: async () => reranker.close?.(),
    async rerank(query, texts, signal) {
      if (!model.isReady()) await nextTick();
      if (model.isReady()) return reranker.rerank(query, texts, signal);
      throw (
        model.failure()?.error ??
        new TidemarkError("unavailable", `The reranker "${reranker.id}" is still loading.`)
      );
    },
  };
}
