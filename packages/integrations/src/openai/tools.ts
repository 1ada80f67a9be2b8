import { parseArguments } from "../loop/index.ts";
import * as neutral from "../tools/index.ts";

interface FunctionDefinition {
  name: neutral.MemoryToolName;
  description: string;
  parameters: neutral.InputSchema;
  strict: false;
}

/** Takes a call's `arguments`, as text or parsed, and gives its output. It never rejects: an error is the output. */
type Run = (input: string | object) => Promise<string>;

export interface MemoryTool {
  type: "function";
  function: FunctionDefinition & { function: Run };
}

export interface ResponsesMemoryTool extends FunctionDefinition {
  type: "function";
  run: Run;
}

function definitionOf({ name, description, inputSchema }: neutral.MemoryTool): FunctionDefinition {
  // Strict mode has no optional arguments, and the tool checks them anyway.
  return { name, description, parameters: inputSchema, strict: false };
}

function runnerOf(tool: neutral.MemoryTool): Run {
  return (input) => neutral.resultOrError(tool, typeof input === "string" ? parseArguments(input) : input);
}

/** For `chat.completions.runTools` and `create`. */
export function memoryTools(options: neutral.MemoryToolsOptions): MemoryTool[] {
  return neutral.memoryTools(options).map((tool) => ({
    type: "function",
    function: { ...definitionOf(tool), function: runnerOf(tool) },
  }));
}

/** For `responses.create` and `ResponsesToolRunner`. */
export function responsesMemoryTools(options: neutral.MemoryToolsOptions): ResponsesMemoryTool[] {
  return neutral.memoryTools(options).map((tool) => {
    const own = { type: "function" as const, ...definitionOf(tool), run: runnerOf(tool) };
    // The runner copies a tool with `structuredClone`, which refuses a function that it can see.
    return Object.defineProperty(own, "run", { enumerable: false });
  });
}
