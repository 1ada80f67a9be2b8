export { fromChatMessage } from "./chat-messages.ts";
export { fromResponseItems } from "./response-items.ts";
export { type MemoryTool, memoryTools, type ResponsesMemoryTool, responsesMemoryTools } from "./tools.ts";
export { withMemory } from "./with-memory.ts";
