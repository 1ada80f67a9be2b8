import * as z from "zod";
import { limits } from "./limits.ts";
import type { MessageInput, Role } from "./message.ts";
import type { Metadata, MetadataFilter } from "./metadata.ts";
import type { Scope } from "./scope.ts";
import { epochOf, type Time } from "./time.ts";

/** Whose memory a call is about. With a `groupId` the group is the scope and the user only the author. */
export interface ScopeOptions {
  userId: string;
  groupId?: string | undefined;
}

export interface SessionOptions extends ScopeOptions {
  sessionId: string;
}

/** A further scope to read, in the caller's namespace unless it names another. */
export type IncludedScope = { namespace?: string } & ({ userId: string } | { groupId: string });

export function scopeOf(
  namespace: string,
  ids: { userId: string; groupId?: string } | { groupId: string },
): Scope {
  if (ids.groupId !== undefined) return { namespace, type: "group", id: ids.groupId };
  return { namespace, type: "user", id: (ids as { userId: string }).userId };
}

export const idSchema: z.ZodString = z.string().min(1, "must not be empty").max(limits.id);

export const scopeShape: { userId: z.ZodString; groupId: z.ZodOptional<z.ZodString> } = {
  userId: idSchema,
  groupId: idSchema.optional(),
};

export const sessionShape: typeof scopeShape & { sessionId: z.ZodString } = {
  ...scopeShape,
  sessionId: idSchema,
};

/** The length is checked first, so that too many items are refused without reading them. */
export function listSchema<Item>(item: z.ZodType<Item, Item>, most: number): z.ZodType<Item[], Item[]> {
  return z.array(z.any()).max(most).pipe(z.array(item));
}

const clockAndOffset = /^(?:[Tt ]\d\d?:[\d:.]{2,16}(?: ?(?:[Zz]|UTC|GMT|[+-]\d\d(?::?\d\d)?))?)?$/;

/** `Date` alone would read "1" as the year 2001, and February 30 as a day in March. */
function isIsoTime(text: string): boolean {
  return z.regexes.date.test(text.slice(0, 10)) && clockAndOffset.test(text.slice(10));
}

/** It leaves the time as it is: `epochOf` reads it, once the zone is known. */
export const timeSchema: z.ZodType<Time, Time> = z.custom<Time>(
  (value) =>
    (value instanceof Date || typeof value === "number" || (typeof value === "string" && isIsoTime(value))) &&
    !Number.isNaN(epochOf(value, "UTC")),
  "expected a Date, an ISO 8601 string or epoch milliseconds",
);

// Building a formatter takes longer than a whole turn, and there are only a few hundred zones.
const knownZones = new Set<string>();

function isTimeZone(timeZone: string): boolean {
  if (knownZones.has(timeZone)) return true;
  try {
    new Intl.DateTimeFormat("en", { timeZone });
  } catch {
    return false;
  }
  if (knownZones.size < 1000) knownZones.add(timeZone);
  return true;
}

export const timeZoneSchema: z.ZodString = z
  .string()
  .refine(isTimeZone, 'expected an IANA zone such as "Asia/Seoul"');

const metadataValue = z.union([z.string().max(limits.metadataValue), z.number(), z.boolean()], {
  error: "expected a string, a finite number or a boolean",
});

export const metadataSchema: z.ZodType<Metadata, Metadata> = z
  .record(idSchema, metadataValue)
  .check(({ value: input, issues }) => {
    const maximum = limits.metadataKeys;
    if (Object.keys(input).length > maximum)
      issues.push({ code: "too_big", origin: "object", maximum, input, message: `at most ${maximum} keys` });
  });

export const filterSchema: z.ZodType<MetadataFilter, MetadataFilter> = z.record(
  idSchema,
  z.union([metadataValue, listSchema(metadataValue, limits.filterValues)], {
    error: "expected a value or a list of values",
  }),
);

export const includeSchema: z.ZodType<IncludedScope[], IncludedScope[]> = listSchema(
  z.union(
    [
      z.strictObject({ namespace: idSchema.optional(), userId: idSchema }),
      z.strictObject({ namespace: idSchema.optional(), groupId: idSchema }),
    ],
    { error: "expected { userId } or { groupId }, with an optional namespace" },
  ),
  limits.includedScopes,
);

/** What `turn` and every wrapper take. */
export const turnShape: typeof sessionShape & {
  name: z.ZodOptional<z.ZodString>;
  timeZone: z.ZodOptional<z.ZodString>;
  id: z.ZodOptional<z.ZodString>;
  at: z.ZodOptional<typeof timeSchema>;
  metadata: z.ZodOptional<typeof metadataSchema>;
  filter: z.ZodOptional<typeof filterSchema>;
  include: z.ZodOptional<typeof includeSchema>;
  readOnly: z.ZodOptional<z.ZodBoolean>;
} = {
  ...sessionShape,
  name: z.string().max(limits.id).optional(),
  timeZone: timeZoneSchema.optional(),
  id: idSchema.optional(),
  at: timeSchema.optional(),
  metadata: metadataSchema.optional(),
  filter: filterSchema.optional(),
  include: includeSchema.optional(),
  readOnly: z.boolean().optional(),
};

const native = z.record(z.string(), z.looseObject({}));
const content: z.ZodType = z.lazy(() =>
  z.union([z.string(), listSchema(part, limits.parts)], {
    error: "expected text or a list of message parts",
  }),
);
const part: z.ZodType = z.discriminatedUnion("type", [
  z.looseObject({ type: z.literal("text"), text: z.string() }),
  z.looseObject({ type: z.literal("image") }),
  z.looseObject({ type: z.literal("tool_call"), id: z.string(), name: z.string() }),
  z.looseObject({ type: z.literal("tool_result"), callId: z.string(), content }),
  z.looseObject({ type: z.literal("thinking"), text: z.string() }),
  z.looseObject({ type: z.literal("unknown"), native }),
]);

/** It recurses, so a value that may be circular or deep goes through `jsonSize` first. */
export const contentSchema = content as z.ZodType<MessageInput["content"]>;

export const roleSchema: z.ZodType<Role, Role> = z.enum(["system", "user", "assistant", "tool"]);

export const messageSchema = z.object({
  id: idSchema.optional(),
  role: roleSchema,
  content,
  name: z.string().max(limits.id).optional(),
  at: timeSchema.optional(),
  native: native.optional(),
}) as unknown as z.ZodType<MessageInput, MessageInput>;

/** For an option that is an object with methods, such as a store. */
export function portSchema<Port>(what: string, method: keyof Port & string): z.ZodType<Port, Port> {
  return z.custom<Port>(
    (value) => typeof (value as Record<string, unknown> | null)?.[method] === "function",
    `expected ${what}, an object with a "${method}" method`,
  );
}

export function functionSchema<Fn>(): z.ZodType<Fn, Fn> {
  return z.custom<Fn>((value) => typeof value === "function", "expected a function");
}
