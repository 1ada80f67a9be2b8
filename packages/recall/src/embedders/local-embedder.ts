import { digest, type Embedder, type Loadable, parse, toUnitLength } from "@tidemark/core";
import * as z from "zod";
import { hasLatin, isMostlyLatin, withoutOtherScripts } from "../models/latin-script.ts";
import { localModel } from "../models/local-model.ts";
import {
  hubModelShape,
  type LocalModelOptions,
  localModelShape,
  modelSpec,
} from "../models/model-options.ts";
import { embedderShape } from "./embedder-options.ts";
import { type EmbeddingModel, localModels } from "./local-models.ts";

export interface LocalEmbedderOptions extends LocalModelOptions {
  /** `"english"` (23 MB) by default; `"multilingual"` (480 MB) reads Korean and some fifty other languages. */
  model?: keyof typeof localModels | EmbeddingModel;
}

const modelSchema = z.strictObject({
  ...hubModelShape,
  ...embedderShape,
  pooling: z.enum(["mean", "cls"]).optional(),
  queryPrefix: z.string().optional(),
  documentPrefix: z.string().optional(),
});
const presetSchema = z.enum(["english", "multilingual"]).transform((name) => localModels[name]);
const optionsSchema = z.strictObject({ ...localModelShape, model: z.unknown().default("english") });

/** An embedder that runs on this machine, in a thread of its own. It downloads its model on first use. */
export function localEmbedder(options: LocalEmbedderOptions = {}): Embedder & Required<Loadable> {
  const { model: chosen, ...where } = parse(optionsSchema, options, "localEmbedder options");
  const model = parse<EmbeddingModel>(
    typeof chosen === "string" ? presetSchema : modelSchema,
    chosen,
    "localEmbedder model",
  );
  const { dimensions, pooling = "mean", queryPrefix = "", documentPrefix = "", latinOnly = false } = model;
  const spec = modelSpec(model, pooling, where);
  const { run, load, close } = localModel(spec, where.onProgress);
  // Whatever changes the vectors changes the id; where the files come from does not.
  const variant = digest(
    model.revision ?? "main",
    spec.file,
    spec.maxTokens,
    pooling,
    queryPrefix,
    documentPrefix,
    latinOnly,
  );

  return {
    id: `${model.repository}@${variant.slice(0, 8)}`,
    dimensions,
    similarity: model.similarity,
    reads: (query) => !latinOnly || isMostlyLatin(query),
    load,
    close,
    async embed(texts, purpose, signal) {
      const isQuery = purpose === "query";
      const isRead = texts.map((text) => !latinOnly || (isQuery ? isMostlyLatin(text) : hasLatin(text)));
      const inputs = texts
        .filter((_, index) => isRead[index])
        .map((text) => ({
          text: (isQuery ? queryPrefix : documentPrefix) + (latinOnly ? withoutOtherScripts(text) : text),
        }));
      const rows = (await run(inputs, isQuery, signal)).values();
      return isRead.map((read) =>
        read ? toUnitLength(rows.next().value as Float32Array) : new Float32Array(dimensions),
      );
    },
  };
}
