export { type OpenaiLlmOptions, openaiLlm } from "@tidemark/integrations/llm";
export type { WrapperOptions } from "@tidemark/integrations/loop";
export {
  type MemoryTool,
  memoryTools,
  type ResponsesMemoryTool,
  responsesMemoryTools,
  withMemory,
} from "@tidemark/integrations/openai";
export type { MemoryToolsOptions } from "@tidemark/integrations/tools";
export { type OpenaiEmbedderOptions, openaiEmbedder } from "@tidemark/recall/embedders";
