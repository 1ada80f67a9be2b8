import type { Response, ResponseStreamEvent } from "openai/resources/responses/responses";
import type { Item } from "../items/index.ts";
import {
  type Api,
  type Collector,
  compactionRefusal,
  hasSystemRole,
  type Outcome,
  requireList,
  splitSystem,
} from "../loop/index.ts";
import { fromResponseItems, toResponseItems } from "./response-items.ts";

interface Params {
  model?: string;
  input?: string | Item[];
  instructions?: string | null;
  tools?: unknown;
  previous_response_id?: string | null;
  conversation?: unknown;
}

function outcomeOf({ status, error, output, usage }: Response): Outcome {
  if (status === "failed") return { error };
  // A background response has no reply yet, so only the question can be recorded.
  if (status === "queued" || status === "in_progress" || status === "cancelled") return undefined;
  return {
    messages: fromResponseItems(output as unknown as Item[]),
    usage: usage
      ? {
          inputTokens: usage.input_tokens,
          outputTokens: usage.output_tokens,
          cacheReadTokens: usage.input_tokens_details?.cached_tokens,
        }
      : undefined,
  };
}

function collectReply(): Collector<ResponseStreamEvent> {
  let outcome: Outcome;
  return {
    add(event) {
      if (event.type === "error") outcome = { error: event };
      else if ("response" in event) outcome = outcomeOf(event.response);
      return outcome !== undefined;
    },
    outcome: () => outcome,
  };
}

export const responsesApi: Api<Params, Response, ResponseStreamEvent> = {
  read(params) {
    const { model, input = [], instructions, tools } = params;
    const items: Item[] = typeof input === "string" ? [{ role: "user", content: input }] : requireList(input);
    if (items.at(-1)?.type === "compaction_trigger") throw compactionRefusal();
    const [system, conversation] = splitSystem(items, hasSystemRole);
    return {
      request: {
        model,
        messages: fromResponseItems(conversation),
        system: [instructions ?? "", ...system],
        tools,
        history: params.previous_response_id || params.conversation ? "provider" : undefined,
      },
      write: (call) => ({ ...params, input: [...system, ...toResponseItems(call.messages)] }),
    };
  },
  outcomeOf,
  collector: collectReply,
};
