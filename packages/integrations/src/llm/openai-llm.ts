import { type Llm, parse } from "@tidemark/core";
import { assertMethod, unwrap } from "../loop/wrapped.ts";
import { type ClientLlmOptions, clientLlmSchema, llmAdapter } from "./adapter.ts";

export type OpenaiLlmOptions = ClientLlmOptions;

interface Reply {
  choices: { message: { content?: string | null; refusal?: string | null }; finish_reason: string }[];
}

/** A model behind any Chat Completions server, for background work. */
export function openaiLlm(
  client: { chat: { completions: { create(body: never, options: never): PromiseLike<unknown> } } },
  options: OpenaiLlmOptions,
): Llm {
  assertMethod(client?.chat?.completions?.create, "openaiLlm", "an OpenAI client");
  const { model, params, ...settings } = parse(clientLlmSchema, options, "openaiLlm options");
  return llmAdapter(`openai/${model}`, settings, async ({ system, prompt, maxTokens, schema, signal }) => {
    const body = {
      model,
      // Servers that know only the older name refuse the newer one.
      ...(params?.max_tokens === undefined && { max_completion_tokens: maxTokens }),
      messages: [
        { role: "system", content: system },
        { role: "user", content: prompt },
      ],
      ...(schema && {
        response_format: { type: "json_schema", json_schema: { name: "answer", schema, strict: true } },
      }),
      ...params,
    };
    const reply = await unwrap(client).chat.completions.create(body as never, { signal } as never);
    const [choice] = (reply as Reply).choices;
    return {
      text: choice?.message.content ?? "",
      refused: Boolean(choice?.message.refusal) || choice?.finish_reason === "content_filter",
      truncated: choice?.finish_reason === "length",
    };
  });
}
