import { type Llm, parse, portSchema } from "@tidemark/core";
import * as z from "zod";
import { unwrap } from "../loop/wrapped.ts";
import { type LlmOptions, llmAdapter, llmShape } from "./adapter.ts";

/** A language model of AI SDK 5, 6 or 7. */
interface LanguageModel {
  readonly provider: string;
  readonly modelId: string;
  doGenerate(options: never): PromiseLike<{
    content: { type: string; text?: string }[];
    finishReason: string | { unified: string };
  }>;
}

export interface AiSdkLlmOptions extends LlmOptions {
  providerOptions?: Record<string, Record<string, unknown>>;
}

const modelSchema = portSchema<LanguageModel>('a model such as gateway("provider/model")', "doGenerate");
const optionsSchema = z.strictObject({
  ...llmShape,
  providerOptions: z.record(z.string(), z.record(z.string(), z.unknown())).optional(),
});

/** Any AI SDK language model, for background work. It must not have `memoryMiddleware`. */
export function aiSdkLlm(model: LanguageModel, options: AiSdkLlmOptions = {}): Llm {
  parse(modelSchema, model, "aiSdkLlm model");
  const { providerOptions, ...settings } = parse(optionsSchema, options, "aiSdkLlm options");
  return llmAdapter(
    `${model.provider}/${model.modelId}`,
    settings,
    async ({ system, prompt, maxTokens, schema, signal }) => {
      const { content, finishReason } = await unwrap(model).doGenerate({
        prompt: [
          { role: "system", content: system },
          { role: "user", content: [{ type: "text", text: prompt }] },
        ],
        maxOutputTokens: maxTokens,
        responseFormat: schema && { type: "json", name: "answer", schema },
        providerOptions,
        abortSignal: signal,
      } as never);
      const reason = typeof finishReason === "string" ? finishReason : finishReason.unified;
      return {
        text: content.map((part) => (part.type === "text" ? part.text : "")).join(""),
        refused: reason === "content-filter",
        truncated: reason === "length",
      };
    },
  );
}
