export { type AnthropicMessage, fromAnthropicMessage, toAnthropicMessages } from "./messages.ts";
export { type MemoryTool, memoryTools } from "./tools.ts";
export { withMemory } from "./with-memory.ts";
