import * as neutral from "../tools/index.ts";

export interface MemoryTool {
  name: neutral.MemoryToolName;
  description: string;
  input_schema: neutral.InputSchema;
  parse(input: unknown): unknown;
  /** Rejects if it refuses or fails; the tool runner makes an `is_error` result of that. */
  run(input: unknown): Promise<string>;
}

/** For `toolRunner`, or for `messages.create` in a loop that calls `run` itself. */
export function memoryTools(options: neutral.MemoryToolsOptions): MemoryTool[] {
  return neutral.memoryTools(options).map(({ name, description, inputSchema, run }) => ({
    name,
    description,
    input_schema: inputSchema,
    parse: (input) => input,
    run,
  }));
}
