import { TidemarkError } from "@tidemark/core";
import { wrapLanguageModel } from "ai";
import { original, unwrap, type WrapperOptions } from "../loop/index.ts";
import { memoryMiddleware } from "./middleware.ts";

type Model = Parameters<typeof wrapLanguageModel>[0]["model"];

/** The same model, remembering, for `generateText`, `streamText` and agents. Make one for each request. */
export function withMemory(model: Model, options: WrapperOptions): ReturnType<typeof wrapLanguageModel> {
  if (typeof model?.doGenerate !== "function") {
    throw new TidemarkError(
      "invalid_input",
      'withMemory takes a language model as its first argument. For a model id, pass gateway("provider/model").',
      { value: model },
    );
  }
  const plain = unwrap(model);
  const wrapped = wrapLanguageModel({ model: plain, middleware: memoryMiddleware(options) });
  return Object.defineProperty(wrapped, original, { value: plain });
}
