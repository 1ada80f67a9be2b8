export type { WrapperOptions } from "@tidemark/integrations/loop";
export { memoryTools, withMemory } from "@tidemark/integrations/openai-agents";
export type { MemoryToolsOptions } from "@tidemark/integrations/tools";
