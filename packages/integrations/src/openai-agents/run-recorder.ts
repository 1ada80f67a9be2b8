import type { AgentInputItem, CallModelInputFilterArgs } from "@openai/agents";
import { type Message, partsOf, TidemarkError } from "@tidemark/core";
import {
  beginCall,
  hasSystemRole,
  type ModelCall,
  type Outcome,
  splitSystem,
  type WrapperOptions,
} from "../loop/index.ts";
import { fromAgentItems, toAgentItems } from "./agent-items.ts";

type ModelData = CallModelInputFilterArgs["modelData"];

/**
 * The SDK shows a model call's request to a filter, but its reply only later: in the next request, or
 * among the items that it gives the session. This pairs the two.
 */
export interface RunRecorder {
  /** Gives the window to send in place of the run's items. */
  beforeModelCall(modelData: ModelData, agent: CallModelInputFilterArgs["agent"]): Promise<ModelData>;
  /** Tells whether the items were the run's to record. */
  afterRun(items: AgentInputItem[]): Promise<boolean>;
}

/** The SDK hands pieces of the filtered input back to the session, and this field tells them from a reply. */
const windowMark = "tidemarkWindow";

function toolIdsOf({ content }: Message): string[] {
  return partsOf(content).flatMap((part) => {
    if (part.type === "tool_call") return `call ${part.id}`;
    return part.type === "tool_result" ? `result ${part.callId}` : [];
  });
}

export function createRunRecorder(options: WrapperOptions, signal?: AbortSignal): RunRecorder {
  let open: { call: ModelCall; toolIds: Set<string> } | undefined;

  /** What follows all that the open call was given. */
  function newSince(messages: Message[]): Message[] {
    const wasGiven = (message: Message): boolean =>
      message.role === "user" ||
      message.role === "system" ||
      toolIdsOf(message).some((id) => open?.toolIds.has(id));
    return messages.slice(messages.findLastIndex(wasGiven) + 1);
  }

  async function end(outcome: Outcome): Promise<void> {
    signal?.removeEventListener("abort", onAbort);
    await open?.call.end(outcome);
  }

  // An aborted run may never come back to the session.
  function onAbort(): void {
    end(undefined).catch(() => {});
  }

  return {
    async beforeModelCall({ input, instructions }, agent) {
      const [system, conversation] = splitSystem(input, hasSystemRole);
      const messages = fromAgentItems(conversation);
      // Results are left to the next call, whose window may have to shorten them.
      const added = newSince(messages);
      const reply = added.slice(0, added.findLastIndex(({ role }) => role === "assistant") + 1);
      await end(
        reply.length > 0 ? { messages: reply } : { error: new Error("The model call gave no reply.") },
      );

      const holdsHistory = options.history === "caller" || messages.some(({ role }) => role === "assistant");
      const call = await beginCall(
        options,
        {
          model: typeof agent.model === "string" ? agent.model || undefined : undefined,
          messages,
          system: [instructions ?? "", ...system],
          tools: agent.tools.map((tool) =>
            tool.type === "function" ? [tool.name, tool.description, tool.parameters] : tool.name,
          ),
          history: holdsHistory ? "caller" : "stored",
        },
        signal,
      );
      open = { call, toolIds: new Set(messages.flatMap(toolIdsOf)) };
      if (signal?.aborted) await end(undefined);
      else signal?.addEventListener("abort", onAbort);

      const window = [...system, ...toAgentItems(call.messages)];
      return { instructions, input: window.map((item) => ({ ...item, [windowMark]: true })) };
    },

    async afterRun(items) {
      const last = items.at(-1);
      if (!open && last && "role" in last && last.role === "assistant") {
        throw new TidemarkError(
          "invalid_input",
          "The run had withMemory's session without its callModelInputFilter, so the model got no history. Pass the run all that withMemory gives.",
        );
      }
      if (!open) return false;
      const reply = newSince(fromAgentItems(items.filter((item) => !(windowMark in item))));
      await end(reply.length > 0 ? { messages: reply } : undefined);
      return true;
    },
  };
}
