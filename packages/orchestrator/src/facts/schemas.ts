import {
  durationSchema,
  filterSchema,
  idSchema,
  limits,
  metadataSchema,
  type ScopeOptions,
  scopeShape,
  timeSchema,
} from "@tidemark/core";
import * as z from "zod";
import type { AddFactOptions, FactInput, FactRef, ListFactsOptions, PruneOptions } from "./types.ts";

type Paged = { limit: number; cursor?: string };

export type ListFacts = ListFactsOptions & Paged;
export type UpdateFact = FactRef & FactInput;
export type Forget = ScopeOptions & { ids?: string[]; about?: string; askedIn?: string; dryRun?: boolean };
/** `maxAge` is in milliseconds. */
export type Prune = Omit<PruneOptions, "maxAge"> & { maxAge?: number };

const category = z.enum(["preference", "fact", "decision", "plan", "instruction"]);
const words = z.string().trim().min(1, "must not be empty").max(limits.factText);
const flag = z.boolean().optional();
export const paging: { limit: z.ZodDefault<z.ZodInt>; cursor: z.ZodOptional<z.ZodString> } = {
  limit: z.int().min(1).max(1000).default(100),
  cursor: z.string().optional(),
};
const ref = { ...scopeShape, id: idSchema };
const input = {
  text: words,
  category: category.optional(),
  pinned: flag,
  expiresAt: timeSchema.optional(),
  metadata: metadataSchema.optional(),
};

export const listSchema: z.ZodType<ListFacts> = z
  .strictObject({
    ...scopeShape,
    ...paging,
    status: z.enum(["current", "past", "all"]).optional(),
    asOf: timeSchema.optional(),
    category: category.optional(),
    profile: z.literal(true).optional(),
    filter: filterSchema.optional(),
  })
  .refine(({ status, asOf }) => status === undefined || asOf === undefined, "give status or asOf, not both");

export const addSchema: z.ZodType<AddFactOptions> = z.strictObject({
  ...scopeShape,
  ...input,
  name: z.string().max(limits.id).optional(),
  at: timeSchema.optional(),
  saidIn: idSchema.optional(),
});

export const updateSchema: z.ZodType<UpdateFact> = z.strictObject({ ...ref, ...input });
export const refSchema: z.ZodType<FactRef> = z.strictObject(ref);
export const settleSchema: z.ZodType<FactRef & { keepBoth?: boolean }> = z.strictObject({
  ...ref,
  keepBoth: flag,
});
export const pinSchema: z.ZodType<FactRef & { pinned?: boolean }> = z.strictObject({ ...ref, pinned: flag });
export const conflictsSchema: z.ZodType<ScopeOptions & Paged> = z.strictObject({ ...scopeShape, ...paging });
export const consolidateSchema: z.ZodType<ScopeOptions & { dryRun?: boolean }> = z.strictObject({
  ...scopeShape,
  dryRun: flag,
});

export const forgetSchema: z.ZodType<Forget> = z
  .strictObject({
    ...scopeShape,
    ids: z.array(idSchema).max(limits.batch).optional(),
    about: words.optional(),
    askedIn: idSchema.optional(),
    dryRun: flag,
  })
  .refine(({ ids, about }) => (ids === undefined) !== (about === undefined), "give either ids or about")
  .refine(({ ids, askedIn }) => ids === undefined || askedIn === undefined, "askedIn goes with about");

export const pruneSchema: z.ZodType<Prune> = z
  .strictObject({
    ...scopeShape,
    maxAge: durationSchema.optional(),
    maxCount: z.int().min(0).optional(),
    kinds: z
      .array(z.enum(["episode", "fact", "lesson", "handover", "note"]))
      .min(1)
      .optional(),
    dryRun: flag,
  })
  .refine(
    ({ maxAge, maxCount }) => maxAge !== undefined || maxCount !== undefined,
    "give maxAge, maxCount or both",
  );
