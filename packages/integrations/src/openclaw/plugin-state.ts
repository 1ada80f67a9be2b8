import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { errorMessage, parse, withDeadline } from "@tidemark/core";
import { createMemory, type Memory, type MemoryOptions } from "@tidemark/orchestrator";
import { LRUCache } from "lru-cache";
import * as z from "zod";
import { type MarkdownWorkspace, markdownWorkspace } from "../import/markdown-workspace.ts";
import { ownerId, type People, type Sender } from "./audience.ts";
import type { PluginApi } from "./host.ts";

/** Who started a session's current run. */
export interface Arrival extends Sender {
  agentId?: string;
  /** A heartbeat, a timer or another agent. */
  isAutomatic: boolean;
}

export interface PluginState extends People {
  /** By OpenClaw's session id. */
  arrivals: LRUCache<string, Arrival>;
  timeZone: string;
  memoryOf(agentId: string): Memory;
  /** Never rejects. A first sync that takes long goes on in the background. */
  syncWorkspace(agentId: string, root: string | undefined): Promise<void>;
  warn(message: string): void;
  close(): Promise<void>;
}

interface Opened {
  memory: Memory;
  workspaces: Map<string, MarkdownWorkspace>;
  /** The problems with files that the log has, as every turn's sync finds them again. */
  reported: Set<string>;
}

/** OpenClaw loads a plugin's modules several times in one process, and takes hooks, tools and the engine from different copies. */
const sharedKey: unique symbol = Symbol.for("tidemark.openclaw.1");
const processWide = globalThis as {
  [sharedKey]?: { arrivals: PluginState["arrivals"]; opened: Map<string, Opened> };
};

const syncWaitMs = 2000;
const closeWaitMs = 3000;

// `createMemory` checks the options that are passed on to it.
const configSchema = z
  .strictObject({
    path: z.string().min(1).optional(),
    window: z.custom<MemoryOptions["window"]>().optional(),
    embedder: z.boolean().default(true),
    timeZone: z.string().optional(),
    rememberTools: z.array(z.string()).optional(),
    owners: z.array(z.string().regex(/^[^:]+:./, 'expected "channel:senderId"')).default([]),
    paths: z.array(z.string().min(1)).default([]),
  })
  .prefault({});

/** Checks the configuration, and opens nothing. */
export function pluginState(api: PluginApi): PluginState {
  const { owners, paths, path, embedder, ...given } = parse(
    configSchema,
    api.pluginConfig,
    "Tidemark configuration",
  );
  const timeZone =
    given.timeZone ??
    api.config.agents?.defaults?.userTimezone ??
    new Intl.DateTimeFormat().resolvedOptions().timeZone;
  const options: MemoryOptions = { ...given, timeZone, ...(!embedder && { embedder }) };
  createMemory({ ...options, path: ":memory:" });

  processWide[sharedKey] ??= { arrivals: new LRUCache({ max: 10_000 }), opened: new Map() };
  const { arrivals, opened } = processWide[sharedKey];
  const key = JSON.stringify([api.pluginConfig, timeZone]);
  const warn = (message: string): void => api.logger.warn(`tidemark: ${message}`);

  function open(): Opened {
    let found = opened.get(key);
    if (!found) {
      const file = path?.replace(/^~(?=[\\/])/, homedir) ?? join("tidemark", "memory.db");
      const memory = createMemory({ ...options, path: resolve(api.runtime.state.resolveStateDir(), file) });
      memory.on("job_failed", ({ jobType, parked, error }) => {
        if (parked) warn(`a background job (${jobType}) keeps failing: ${error}`);
      });
      found = { memory, workspaces: new Map(), reported: new Set() };
      opened.set(key, found);
    }
    return found;
  }

  function workspaceOf(agentId: string, root: string): MarkdownWorkspace {
    const { memory, workspaces } = open();
    const id = JSON.stringify([agentId, root]);
    const workspace =
      workspaces.get(id) ?? markdownWorkspace(memory.namespace(agentId), { userId: ownerId, root, paths });
    workspaces.set(id, workspace);
    return workspace;
  }

  return {
    config: api.config,
    owners,
    arrivals,
    timeZone,
    warn,
    memoryOf: (agentId) => open().memory.namespace(agentId),
    async syncWorkspace(agentId, root) {
      if (root === undefined) return;
      try {
        const sync = (): ReturnType<MarkdownWorkspace["sync"]> => workspaceOf(agentId, root).sync();
        const { problems } = await withDeadline("Indexing the workspace", syncWaitMs, sync);
        const { reported } = open();
        for (const { message } of problems) {
          if (!reported.has(message)) warn(message);
          reported.add(message);
        }
      } catch (error) {
        warn(errorMessage(error));
      }
    },
    async close() {
      const found = opened.get(key);
      opened.delete(key);
      await found?.memory.close({ timeout: closeWaitMs });
    },
  };
}
