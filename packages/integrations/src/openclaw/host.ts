import type { Json, JsonObject } from "@tidemark/core";

// The part of OpenClaw's plugin interface that is used here. Its own types would bring in the whole host.

export interface HostMessage {
  role: string;
  content?: string | JsonObject[] | null;
  timestamp?: number;
  provenance?: { kind?: string };
  __openclaw?: {
    senderId?: string;
    senderName?: string;
    senderIsOwner?: boolean;
    senderIdentity?: { pluginId?: string | null };
    transport?: { channel?: string };
  };
  [field: string]: Json | object | undefined;
}

export interface HostConfig {
  agents?: { defaults?: { userTimezone?: string } };
  commands?: { ownerAllowFrom?: (string | number)[] };
  session?: { scope?: string; groupScope?: string; identityLinks?: Record<string, string[]> };
  plugins?: { entries?: Record<string, { enabled?: boolean }> };
  bindings?: { session?: { groupScope?: string } }[];
}

export interface HostSession {
  sessionId: string;
  sessionKey?: string;
}

interface RunContext extends Partial<HostSession> {
  agentId?: string;
  trigger?: string;
  channel?: string;
  chatId?: string;
  senderId?: string;
  inputProvenance?: HostMessage["provenance"];
}

interface ToolContext extends Partial<HostSession> {
  workspaceDir?: string;
  messageChannel?: string;
  requesterSenderId?: string;
  senderIsOwner?: boolean;
}

export interface HostTool {
  name: string;
  label: string;
  description: string;
  parameters: object;
  execute(
    callId: string,
    input: unknown,
  ): Promise<{ content: { type: "text"; text: string }[]; details: object }>;
}

export interface AssembleParams extends HostSession {
  /** The history before the current turn. */
  messages: HostMessage[];
  prompt?: string;
  model?: string;
}

export interface CommitParams extends HostSession {
  advancementKey: string;
  /** From the person's message to the last reply. */
  messages: HostMessage[];
  isHeartbeat?: boolean;
}

export interface ContextEngine {
  info: object;
  ingest(): Promise<{ ingested: boolean }>;
  assemble(
    params: AssembleParams,
  ): Promise<{ messages: HostMessage[]; estimatedTokens: number; systemPromptAddition: string }>;
  commitTurn(params: CommitParams): Promise<{ status: "committed" | "duplicate" }>;
  compact(params: object): Promise<unknown>;
  dispose(): Promise<void>;
}

export interface PluginApi {
  config: HostConfig;
  pluginConfig?: unknown;
  logger: { warn(message: string): void };
  runtime: { state: { resolveStateDir(): string } };
  on(hook: "before_model_resolve", handler: (event: unknown, context: RunContext) => void): void;
  registerContextEngine(id: string, create: (context: { workspaceDir?: string }) => ContextEngine): void;
  registerTool(create: (context: ToolContext) => HostTool[], options: { names: string[] }): void;
  registerMemoryCapability(capability: object): void;
  registerService(service: { id: string; start(): void; stop(): Promise<void> }): void;
}
