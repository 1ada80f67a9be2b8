export { fromAnthropicMessage } from "./messages.ts";
export { type MemoryTool, memoryTools } from "./tools.ts";
export { withMemory } from "./with-memory.ts";
