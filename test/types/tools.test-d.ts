import Anthropic from "@anthropic-ai/sdk";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import { Agent } from "@openai/agents";
import { generateText, type LanguageModel } from "ai";
import { createAgent } from "langchain";
import OpenAI from "openai";
import { ResponsesToolRunner } from "openai/helpers/responses-tool-runner";
import * as aiSdk from "tidemark/ai-sdk";
import * as anthropic from "tidemark/anthropic";
import * as langchain from "tidemark/langchain";
import * as openai from "tidemark/openai";
import * as agents from "tidemark/openai-agents";

// Each SDK takes the tools with no cast, and the tools take a wrapper's options.
declare const options: anthropic.WrapperOptions;
declare const model: LanguageModel;
const request = { model: "any", max_tokens: 1, messages: [] };

new Anthropic().messages.create({ ...request, tools: anthropic.memoryTools(options) });
new Anthropic().beta.messages.toolRunner({ ...request, tools: anthropic.memoryTools(options) });
new OpenAI().chat.completions.create({ ...request, tools: openai.memoryTools(options) });
new OpenAI().chat.completions.runTools({ ...request, tools: openai.memoryTools(options) });
new OpenAI().responses.create({ model: "any", tools: openai.responsesMemoryTools(options) });
new ResponsesToolRunner({
  functions: openai.responsesMemoryTools(options).map((tool) => ({ tool, execute: tool.run })),
});
generateText({ model, prompt: "", tools: aiSdk.memoryTools(options) });
createAgent({ model: "any", tools: langchain.memoryTools(options) });
new ToolNode(langchain.memoryTools(options));
new Agent({ name: "Pip", tools: agents.memoryTools(options) });

// @ts-expect-error there is no such tool
anthropic.memoryTools({ ...options, only: ["memory_erase"] });
