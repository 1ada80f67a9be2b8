import { TidemarkError } from "./errors.ts";
import { limits } from "./limits.ts";

export type Json = string | number | boolean | null | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json | undefined };

/**
 * About the characters of a value as JSON, found without making that text. It stops counting past `most`,
 * and throws for a value that is circular, holds a BigInt or is nested past the limit.
 */
export function jsonSize(value: unknown, what: string, most: number = limits.messageSize): number {
  const ancestors = new Set<object>();
  let size = 0;
  const unwritable = (reason: string): TidemarkError =>
    new TidemarkError("invalid_input", `${what} cannot be written as JSON: it ${reason}.`);

  function add(member: unknown): void {
    if (typeof member === "string") size += member.length + 3;
    else if (typeof member === "bigint") throw unwritable("holds a BigInt");
    else if (typeof member !== "object" || member === null) size += 5;
    else if (ArrayBuffer.isView(member)) size += 4 * member.byteLength;
    else addObject(member);
  }

  function addObject(object: { toJSON?: unknown }): void {
    if (ancestors.has(object)) throw unwritable("is circular");
    if (ancestors.size >= limits.nesting)
      throw new TidemarkError("limit_exceeded", `${what} is nested more than ${limits.nesting} levels deep.`);
    ancestors.add(object);
    size += 3;
    const written = typeof object.toJSON === "function" ? object.toJSON() : object;
    if (written !== object) add(written);
    else if (Array.isArray(object))
      for (let at = 0; at < object.length && size <= most; at++) add(object[at]);
    else {
      for (const [key, member] of Object.entries(object)) {
        if (size > most) break;
        size += key.length + 3;
        add(member);
      }
    }
    ancestors.delete(object);
  }

  add(value);
  return size;
}

/** The same, and it throws for a value that is larger than `most`. */
export function checkJsonSize(value: unknown, what: string, most: number = limits.messageSize): number {
  const size = jsonSize(value, what, most);
  if (size <= most) return size;
  throw new TidemarkError(
    "limit_exceeded",
    `${what} is larger than the limit of ${most} characters as JSON.`,
  );
}
