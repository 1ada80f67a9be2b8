import { jsonSchemaOf, parse } from "@tidemark/core";
import * as z from "zod";
import type { MemoryToolsOptions } from "./options.ts";

export type InputSchema = {
  type: "object";
  properties: Record<string, object>;
  required: string[];
  additionalProperties: false;
};

export interface ToolDefinition {
  description: string;
  effect: "reads" | "adds" | "deletes";
  inputSchema(): InputSchema;
  run(options: MemoryToolsOptions, input: unknown): Promise<string>;
}

/** Models write `null` for an argument that they leave out. */
function withoutNulls(input: unknown): unknown {
  if (typeof input !== "object" || input === null) return input ?? {};
  return Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null));
}

/** No tool takes a scope as an argument, and an argument that it does not list is refused. */
export function defineTool<Shape extends z.ZodRawShape>(tool: {
  description: string;
  effect: ToolDefinition["effect"];
  input: Shape;
  run(options: MemoryToolsOptions, input: z.output<z.ZodObject<Shape>>): Promise<string>;
}): ToolDefinition {
  const schema = z.strictObject(tool.input);
  let json: string | undefined;
  return {
    description: tool.description,
    effect: tool.effect,
    // Converting costs more than a search, and SDKs may change the copy that they get.
    inputSchema() {
      json ??= JSON.stringify({ required: [], ...jsonSchemaOf(schema) });
      return JSON.parse(json);
    },
    run: async (options, input) =>
      tool.run(options, parse(schema, withoutNulls(input), "arguments") as z.output<z.ZodObject<Shape>>),
  };
}
