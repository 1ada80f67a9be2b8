export { type MemoryTool, memoryTools, withMemory } from "@tidemark/integrations/anthropic";
export { type AnthropicLlmOptions, anthropicLlm } from "@tidemark/integrations/llm";
export type { WrapperOptions } from "@tidemark/integrations/loop";
export type { MemoryToolsOptions } from "@tidemark/integrations/tools";
