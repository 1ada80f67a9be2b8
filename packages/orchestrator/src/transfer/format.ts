import {
  assertReadableFormat,
  checkJsonSize,
  type FactState,
  idSchema,
  jsonLines,
  type MemoryDraft,
  parse,
  type Scope,
  TidemarkError,
  timeZoneSchema,
  type Utterance,
} from "@tidemark/core";
import * as z from "zod";

const version = 1;

/** A scope's long-term memory, without what is computed from its text: terms, features and vectors. */
export interface Snapshot {
  scope: Scope;
  memories: MemoryDraft[];
  /** Messages that background work has yet to index or distil. */
  pending: Utterance[];
}

const time = z.number().min(-8.64e15).max(8.64e15);
const role = z.enum(["user", "assistant", "tool"]);
const strings = z.array(z.string()).optional();
const said = {
  id: idSchema,
  text: z.string(),
  at: time,
  name: z.string().optional(),
  timeZone: timeZoneSchema.optional(),
  // Without the limits of a call: what came from Mem0 may be past them.
  metadata: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
};
const source = { sessionId: idSchema, messageId: idSchema };

const claim = z.looseObject({
  subject: z.string(),
  attribute: z.string(),
  value: z.array(z.string()),
  about: strings,
  amount: strings,
  detail: strings,
  replaces: strings,
});
const factState: z.ZodType<FactState> = z.looseObject({
  category: z.enum(["preference", "fact", "decision", "plan", "instruction"]),
  quote: z.string().optional(),
  claims: z.array(claim).optional(),
  confirmedAt: time.optional(),
  validTo: time.optional(),
  expiresAt: time.optional(),
  supersedes: strings,
  supersededBy: idSchema.optional(),
  conflictsWith: strings,
});

const memory: z.ZodType<MemoryDraft> = z
  .looseObject({
    ...said,
    kind: z.enum(["episode", "fact", "lesson", "handover", "note"]),
    status: z.enum(["current", "past"]),
    profile: z.boolean().optional(),
    sources: z.array(z.object(source)),
    author: idSchema.optional(),
    role: role.optional(),
    sessionId: idSchema.optional(),
    position: z.int().min(0).optional(),
    fact: factState.optional(),
  })
  .refine(({ kind, fact }) => kind !== "fact" || fact, { path: ["fact"], error: "a fact needs its state" });

const headerSchema = z.object({ format: z.literal("tidemark"), version: z.int().min(1) });
const scopeSchema = z.object({
  scope: z.object({ namespace: idSchema, type: z.enum(["user", "group"]), id: idSchema }),
});
const lineSchema = z.strictObject({
  memory: memory.optional(),
  pending: z.object({ ...said, ...source, role, author: idSchema, turnId: z.string().optional() }).optional(),
  end: z.literal(true).optional(),
});

export function* writeSnapshot({ scope, memories, pending }: Snapshot, now: number): Generator<string> {
  const line = (value: object): string => `${JSON.stringify(value)}\n`;
  yield line({ format: "tidemark", version, scope, exportedAt: new Date(now).toISOString() });
  for (const memory of memories) yield line({ memory });
  for (const utterance of pending) yield line({ pending: utterance });
  yield line({ end: true });
}

/** Checks the whole file, so that a bad one changes nothing. */
export function readSnapshot(text: string, file: string): Snapshot {
  const [first, ...lines] = jsonLines(text, file);
  const header = headerSchema.safeParse(first?.value).data;
  if (!header)
    throw new TidemarkError("invalid_input", `${file} does not begin with the header of a Tidemark export.`);
  assertReadableFormat(file, header.version, version);
  const snapshot: Snapshot = {
    ...parse(scopeSchema, first?.value, `header in ${file}`),
    memories: [],
    pending: [],
  };
  let ended = false;
  for (const { value, where } of lines) {
    checkJsonSize(value, `The line at ${where}`);
    const { memory, pending, end = false } = parse(lineSchema, value, `line at ${where}`);
    if (memory) snapshot.memories.push(memory);
    if (pending) snapshot.pending.push(pending);
    ended = end;
  }
  if (!ended)
    throw new TidemarkError("invalid_input", `${file} is cut short: its last line is not {"end":true}.`);
  return snapshot;
}
