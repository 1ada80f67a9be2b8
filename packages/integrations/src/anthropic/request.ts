import {
  type Api,
  type CallRequest,
  compactionRefusal,
  isWorthCaching,
  type ModelCall,
  requireList,
} from "../loop/index.ts";
import {
  type AnthropicMessage,
  type Block,
  fromAnthropicMessage,
  toAnthropicMessages,
  withoutCacheControl,
} from "./messages.ts";
import { collectReply, type Reply, readReply, type StreamEvent } from "./reply.ts";

/** The fields of a request that matter here. */
interface Params {
  model: string;
  messages: AnthropicMessage[];
  system?: string | Block[];
  tools?: Block[];
  cache_control?: Block["cache_control"];
  thread?: { type: string } | null;
  compaction?: unknown;
}

function systemBlocks({ system = [] }: Params): Block[] {
  if (typeof system !== "string") return system;
  return system.trim() ? [{ type: "text", text: system }] : [];
}

function readRequest(params: Params): CallRequest {
  const { model, messages, tools = [], thread, compaction } = params;
  if (compaction) throw compactionRefusal();
  const system = systemBlocks(params);
  const head = [...tools, ...system];
  return {
    model,
    messages: requireList(messages).map(fromAnthropicMessage),
    system: system.map(withoutCacheControl),
    tools: tools.map(withoutCacheControl),
    history: thread?.type === "continue" ? "provider" : undefined,
    anthropic: {
      head: head.map((block) => block.cache_control),
      canMarkHead: !head.at(-1)?.defer_loading && isWorthCaching(head),
      automatic: params.cache_control,
    },
  };
}

/** A session may begin with a recorded greeting, and a request must begin with the user. */
function openedByUser(messages: AnthropicMessage[]): AnthropicMessage[] {
  if (messages[0]?.role !== "assistant") return messages;
  return [{ role: "user", content: "[The conversation begins.]" }, ...messages];
}

function writeRequest(params: Params, { messages, headMarker }: ModelCall): Params {
  const request = { ...params, messages: openedByUser(toAnthropicMessages(messages)) };
  if (!headMarker) return request;
  const markLast = (blocks: Block[]): Block[] =>
    blocks.with(-1, { ...blocks.at(-1), cache_control: headMarker } as Block);
  const system = systemBlocks(params);
  return system.length > 0
    ? { ...request, system: markLast(system) }
    : { ...request, tools: markLast(params.tools ?? []) };
}

export const messagesApi: Api<Params, Reply, StreamEvent> = {
  read: (params) => ({ request: readRequest(params), write: (call) => writeRequest(params, call) }),
  outcomeOf: readReply,
  collector: collectReply,
};
