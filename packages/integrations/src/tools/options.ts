import { functionSchema, idSchema, parse } from "@tidemark/core";
import * as z from "zod";
import { type WrapperOptions, wrapperShape } from "../loop/options.ts";

const toolNames = [
  "memory_search",
  "memory_timeline",
  "memory_remember",
  "memory_forget",
  "memory_note_lesson",
] as const;

export type MemoryToolName = (typeof toolNames)[number];

/** A change that the model wants and that the person's own words do not show. */
export interface Confirmation {
  action: "remember" | "forget" | "lesson";
  /** What would be stored or deleted. */
  texts: string[];
}

/** A wrapper's options fit, so that one object can serve both. */
export interface MemoryToolsOptions extends Omit<WrapperOptions, "sessionId"> {
  /** The conversation in which the person's own words are looked for. */
  sessionId?: string | undefined;
  /** The tools to offer: all by default, and with `readOnly` those that only read. */
  only?: MemoryToolName[] | undefined;
  /** Asks the person. Without it, no fact is stored and nothing is deleted on the model's word alone. */
  confirm?: ((confirmation: Confirmation) => boolean | Promise<boolean>) | undefined;
}

const schema = z.strictObject({
  ...wrapperShape,
  sessionId: idSchema.optional(),
  only: z.array(z.enum(toolNames)).optional(),
  confirm: functionSchema<MemoryToolsOptions["confirm"]>().optional(),
});

/** Gives a copy, so that a caller who reuses the object for the next user cannot redirect these tools. */
export function checkToolOptions(options: MemoryToolsOptions): MemoryToolsOptions {
  return parse(schema, options, "memory tool options");
}
