import type { AgentInputItem, RunContextAwareSession } from "@openai/agents";
import { allItems } from "@tidemark/core";
import type { WrapperOptions } from "../loop/index.ts";
import { fromAgentItems, toAgentItems } from "./agent-items.ts";
import type { RunRecorder } from "./run-recorder.ts";

export function createSession(options: WrapperOptions, recorder: RunRecorder): RunContextAwareSession {
  const { memory, userId, groupId, sessionId, metadata, timeZone, readOnly } = options;
  const ids = { userId, groupId, sessionId };

  async function addItems(items: AgentInputItem[], runContext?: unknown): Promise<void> {
    const wasRecorded = runContext !== undefined && (await recorder.afterRun(items));
    if (wasRecorded || readOnly || items.length === 0) return;
    await memory.record({ ...ids, metadata, timeZone, messages: fromAgentItems(items) });
  }

  async function popItem(): Promise<AgentInputItem | undefined> {
    if (readOnly) return undefined;
    // A message that only another host can read is no item.
    for (let message = await memory.sessions.pop(ids); message; message = await memory.sessions.pop(ids)) {
      const items = toAgentItems([message]);
      const last = items.pop();
      // A reply is one message here, and to the SDK an item each for its reasoning, its text and its calls.
      await addItems(items);
      if (last) return last;
    }
    return undefined;
  }

  return {
    // Only a run passes its context, which tells its calls from the program's own.
    acceptsRunContext: true,
    getSessionId: async () => sessionId,

    async getItems(limit, runContext) {
      // A run gets its history with the window, at each model call.
      if (runContext || limit === 0) return [];
      const messages = await allItems((cursor) => memory.sessions.transcript({ ...ids, cursor }));
      return toAgentItems(messages).slice(-(limit ?? Number.POSITIVE_INFINITY));
    },

    addItems,
    // Without this the SDK would clear the session, and with it what was remembered, to store a compaction.
    replaceHistoryWithCompaction: addItems,

    popItem,

    async clearSession() {
      if (!readOnly) await memory.sessions.delete(ids);
    },
  };
}
