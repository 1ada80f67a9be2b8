import type { ChatCompletion, ChatCompletionChunk } from "openai/resources/chat/completions";
import {
  type Api,
  type Collector,
  hasSystemRole,
  type ModelReply,
  requireList,
  splitSystem,
} from "../loop/index.ts";
import { type ChatMessage, fromChatMessage, toChatMessages } from "./chat-messages.ts";

interface Params {
  model: string;
  messages: ChatMessage[];
  tools?: unknown;
}

/** Replies also have fields that requests do not take, and fields that are null. */
function readReply(message: object | undefined, usage: ChatCompletion["usage"] | null): ModelReply {
  const { annotations: _, audio, ...fields } = (message ?? {}) as Partial<ChatCompletion.Choice["message"]>;
  const present = Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));
  const content = fields.content || audio?.transcript || fields.refusal || "";
  const reply = fromChatMessage({ ...present, role: "assistant", content, refusal: undefined });
  // The call of the old `functions` API has no id, and so is no tool call to core.
  if (fields.function_call && !content) reply.content = [{ type: "text", text: "" }];
  return {
    messages: [reply],
    usage: usage
      ? {
          inputTokens: usage.prompt_tokens,
          outputTokens: usage.completion_tokens,
          cacheReadTokens: usage.prompt_tokens_details?.cached_tokens,
        }
      : undefined,
  };
}

type Fields = Record<string, unknown>;

const wholeFields = new Set(["role", "id", "type", "name"]);

/** Text comes in pieces, in fields that compatible servers add too (`reasoning_content`). */
function addDelta(target: Fields, delta: object): void {
  for (const [key, value] of Object.entries(delta)) {
    if (value === null || value === undefined || key === "__proto__") continue;
    if (typeof value === "string")
      target[key] = wholeFields.has(key) ? target[key] || value : `${target[key] ?? ""}${value}`;
    else if (Array.isArray(value)) target[key] = [...((target[key] ?? []) as unknown[]), ...value];
    else if (typeof value !== "object") target[key] = value;
    else {
      if (!Object.hasOwn(target, key)) target[key] = {};
      addDelta(target[key] as Fields, value);
    }
  }
}

function collectReply(): Collector<ChatCompletionChunk> {
  const message: Fields = {};
  const calls: Fields[] = [];
  const callAt = new Map<number, Fields>();
  let usage: ChatCompletionChunk["usage"];
  let isComplete = false;
  return {
    add(chunk) {
      usage = chunk.usage ?? usage;
      const choice = chunk.choices?.find(({ index }) => !index);
      const { tool_calls, ...delta } = choice?.delta ?? {};
      addDelta(message, delta);
      for (const { index, ...callDelta } of tool_calls ?? []) {
        let call = callAt.get(index);
        // Some compatible servers give parallel calls one index, or none, so only the id tells them apart.
        if (!call || (callDelta.id && call.id && callDelta.id !== call.id && callDelta.function?.name)) {
          call = {};
          calls.push(call);
          callAt.set(index, call);
        }
        addDelta(call, callDelta);
      }
      isComplete ||= Boolean(choice?.finish_reason);
      // Usage may still follow the finish reason.
      return false;
    },
    outcome: () => (isComplete ? readReply({ ...message, tool_calls: calls }, usage) : undefined),
  };
}

export const chatApi: Api<Params, ChatCompletion, ChatCompletionChunk> = {
  read(params) {
    const [system, messages] = splitSystem(requireList(params.messages), hasSystemRole);
    return {
      request: { model: params.model, messages: messages.map(fromChatMessage), system, tools: params.tools },
      write: (call) => ({ ...params, messages: [...system, ...call.messages.flatMap(toChatMessages)] }),
    };
  },
  outcomeOf: ({ choices, usage }) => readReply(choices?.[0]?.message, usage),
  collector: collectReply,
};
