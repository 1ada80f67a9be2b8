import { type Llm, parse } from "@tidemark/core";
import { assertMethod, unwrap } from "../loop/wrapped.ts";
import { type ClientLlmOptions, clientLlmSchema, llmAdapter } from "./adapter.ts";

export type AnthropicLlmOptions = ClientLlmOptions;

interface Reply {
  content: { type: string; text?: string }[];
  stop_reason: string | null;
}

/** Claude for background work: facts, summaries and handovers. */
export function anthropicLlm(
  client: { messages: { create(body: never, options: never): PromiseLike<unknown> } },
  options: AnthropicLlmOptions,
): Llm {
  assertMethod(client?.messages?.create, "anthropicLlm", "an Anthropic client");
  const { model, params, ...settings } = parse(clientLlmSchema, options, "anthropicLlm options");
  return llmAdapter(`anthropic/${model}`, settings, async ({ system, prompt, maxTokens, schema, signal }) => {
    const body = {
      model,
      max_tokens: maxTokens,
      system,
      messages: [{ role: "user", content: prompt }],
      ...params,
      ...(schema && {
        output_config: {
          ...(params?.output_config as object),
          format: { type: "json_schema", schema },
        },
      }),
    };
    const reply = (await unwrap(client).messages.create(body as never, { signal } as never)) as Reply;
    return {
      text: reply.content.map((block) => (block.type === "text" ? block.text : "")).join(""),
      refused: reply.stop_reason === "refusal",
      truncated: reply.stop_reason === "max_tokens" || reply.stop_reason === "model_context_window_exceeded",
    };
  });
}
