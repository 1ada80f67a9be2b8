export { type AiSdkLlmOptions, aiSdkLlm } from "./ai-sdk-llm.ts";
export { type AnthropicLlmOptions, anthropicLlm } from "./anthropic-llm.ts";
export { type OpenaiLlmOptions, openaiLlm } from "./openai-llm.ts";
