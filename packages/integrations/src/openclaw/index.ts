import { audienceOf } from "./audience.ts";
import { createEngine } from "./engine.ts";
import type { PluginApi } from "./host.ts";
import { pluginState } from "./plugin-state.ts";
import { createTools, toolNames } from "./tools.ts";

export type { ContextEngine, HostMessage, HostTool, PluginApi } from "./host.ts";

/** OpenClaw calls this several times a turn. */
function register(api: PluginApi): void {
  const state = pluginState(api);

  // The engine is not told who is speaking. This hook and the tool factory are, and both run before it.
  api.on("before_model_resolve", (_, run) => {
    const { sessionId, agentId, channel, senderId, chatId, trigger = "user", inputProvenance } = run;
    const isAutomatic =
      !["user", "manual"].includes(trigger) || (inputProvenance?.kind ?? "external_user") !== "external_user";
    // A heartbeat names the channel that it reports to, and no sender.
    const sender = isAutomatic && !senderId ? {} : { channel, senderId, chatId };
    if (sessionId) state.arrivals.set(sessionId, { agentId, ...sender, isAutomatic });
  });

  api.registerTool(
    ({ sessionId = "", sessionKey, workspaceDir, messageChannel, requesterSenderId, senderIsOwner }) => {
      const announced = state.arrivals.get(sessionId);
      const arrival = announced?.senderId === requesterSenderId ? announced : undefined;
      if (arrival && !arrival.isAutomatic) arrival.isOwner = senderIsOwner;
      const sender = arrival ?? {
        channel: messageChannel,
        senderId: requesterSenderId,
        isOwner: senderIsOwner,
      };
      const audience = audienceOf(state, sessionKey, sender);
      return audience ? createTools(state, audience, workspaceDir) : [];
    },
    { names: toolNames },
  );

  api.registerContextEngine("tidemark", ({ workspaceDir }) => createEngine(state, workspaceDir));
  api.registerMemoryCapability({});
  api.registerService({
    id: "tidemark",
    start() {
      if (api.config.plugins?.entries?.["memory-core"]?.enabled !== false)
        state.warn(
          "memory-core may answer memory_search in its place. Set plugins.entries.memory-core.enabled to false.",
        );
    },
    stop: state.close,
  });
}

export const plugin: { id: string; name: string; kind: string[]; register(api: PluginApi): void } = {
  id: "tidemark",
  name: "Tidemark",
  kind: ["memory", "context-engine"],
  register,
};
