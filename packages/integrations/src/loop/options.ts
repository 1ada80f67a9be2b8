import { functionSchema, type Message, parse, portSchema, turnShape } from "@tidemark/core";
import type { Memory, TurnContext, TurnResult } from "@tidemark/orchestrator";
import * as z from "zod";

/** What every wrapper takes. */
export interface WrapperOptions extends TurnContext {
  /** A memory, or one of its namespaces. */
  memory: Memory;
  /** The person's own words, when their message also holds a template or retrieved documents. */
  input?: string | undefined;
  /** `caller` (the default): each request holds the conversation. `stored`: only what is new. */
  history?: "caller" | "stored" | undefined;
  /** How long Anthropic keeps the prompt cached: `5m` by default. `false` places no breakpoints. */
  cache?: "5m" | "1h" | false | undefined;
  /**
   * Called after each model call is recorded; the calls of one tool loop share a `turnId`. It is
   * awaited, and what it throws reaches the caller.
   */
  onTurn?: ((turn: TurnResult<Message[]>) => unknown) | undefined;
}

const shape = {
  memory: portSchema<WrapperOptions["memory"]>("what createMemory returns", "begin"),
  ...turnShape,
  input: z.string().optional(),
  history: z.enum(["caller", "stored"]).optional(),
  cache: z.literal(["5m", "1h", false]).optional(),
  onTurn: functionSchema<WrapperOptions["onTurn"]>().optional(),
};
const schema = z.strictObject(shape);

export const wrapperShape: { [Key in keyof WrapperOptions]-?: z.ZodType<WrapperOptions[Key]> } = shape;

/** Gives a copy, so that a caller who reuses the object for the next user cannot redirect this wrapper. */
export function checkOptions(options: WrapperOptions): WrapperOptions {
  return parse(schema, options, "wrapper options");
}
