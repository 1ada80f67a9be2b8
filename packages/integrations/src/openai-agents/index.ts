export { memoryTools } from "./tools.ts";
export { withMemory } from "./with-memory.ts";
