import * as z from "zod";

export type JsonSchema = Record<string, unknown>;

/** Without `$schema`, which some providers refuse. */
export function jsonSchemaOf(source: z.ZodType): JsonSchema {
  const { $schema: _, ...schema } = z.toJSONSchema(source);
  return schema;
}
