import { errorMessage, type Llm, type LlmRequest, TidemarkError } from "@tidemark/core";
import * as z from "zod";

export interface LlmOptions {
  /** Replaces each task's own output limit. Raise it for a model that reasons before it answers. */
  maxTokens?: number;
  /** `false` describes the JSON in the prompt, for a model or server without structured output. */
  structuredOutput?: boolean;
}

export interface ClientLlmOptions extends LlmOptions {
  model: string;
  /** Further fields of the request, passed on as they are. */
  params?: Record<string, unknown>;
}

export const llmShape: { [Key in keyof LlmOptions]-?: z.ZodOptional<z.ZodType<Required<LlmOptions>[Key]>> } =
  {
    maxTokens: z.int().positive().optional(),
    structuredOutput: z.boolean().optional(),
  };

export const clientLlmSchema: z.ZodType<ClientLlmOptions> = z.strictObject({
  ...llmShape,
  model: z.string().min(1, "must not be empty"),
  params: z.record(z.string(), z.unknown()).optional(),
});

export interface ProviderAnswer {
  text: string;
  refused: boolean;
  truncated: boolean;
}

/** Local reasoning models put their thoughts in the text, and many models fence their JSON. */
function answerOnly(text: string, json: boolean): string {
  const answer = text.replace(/^\s*<think>[\s\S]*?(?:<\/think>|$)/, "").trim();
  return json ? (/^```(?:json)?([\s\S]*)```$/.exec(answer)?.[1]?.trim() ?? answer) : answer;
}

/** What all providers have in common. `send` makes one request. */
export function llmAdapter(
  id: string,
  options: LlmOptions,
  send: (request: LlmRequest) => Promise<ProviderAnswer>,
): Llm {
  return {
    id,
    async generate({ schema, ...task }) {
      const request: LlmRequest = { ...task, maxTokens: options.maxTokens ?? task.maxTokens };
      if (options.structuredOutput !== false) request.schema = schema;
      else if (schema)
        request.system += `\n\nAnswer only with JSON of this schema:\n${JSON.stringify(schema)}`;

      const answer = await send(request).catch((cause: unknown) => {
        task.signal?.throwIfAborted();
        throw new TidemarkError("unavailable", `${id} failed: ${errorMessage(cause)}`, { cause });
      });
      const text = answerOnly(answer.text, schema !== undefined);
      const unusable = (why: string) => new TidemarkError("bad_model_output", `${id} ${why}.`);
      if (answer.refused) throw unusable("refused to answer");
      // Prose that stops early is still of use; half of a JSON value is not.
      if (answer.truncated && (schema || !text)) {
        throw unusable(`ran out of its ${request.maxTokens} output tokens; raise the adapter's maxTokens`);
      }
      if (!text) throw unusable("gave an empty answer");
      return text;
    },
  };
}
