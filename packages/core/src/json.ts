import { TidemarkError } from "./errors.ts";
import { limits } from "./limits.ts";

export type Json = string | number | boolean | null | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json | undefined };

interface Walk {
  what: string;
  most: number;
  size: number;
  ancestors: object[];
}

function unwritable({ what }: Walk, reason: string): TidemarkError {
  return new TidemarkError("invalid_input", `${what} cannot be written as JSON: it ${reason}.`);
}

function add(walk: Walk, value: unknown): void {
  if (typeof value === "string") walk.size += value.length + 3;
  else if (typeof value === "bigint") throw unwritable(walk, "holds a BigInt");
  else if (typeof value !== "object" || value === null) walk.size += 5;
  else if (ArrayBuffer.isView(value)) walk.size += 4 * value.byteLength;
  else addObject(walk, value as Record<string, unknown>);
}

function addObject(walk: Walk, object: Record<string, unknown>): void {
  const { what, most, ancestors } = walk;
  // The way into a cycle repeats itself, so it soon meets the ancestor that is halfway down.
  if (object === ancestors[ancestors.length >> 1]) throw unwritable(walk, "is circular");
  if (ancestors.length >= limits.nesting)
    throw new TidemarkError("limit_exceeded", `${what} is nested more than ${limits.nesting} levels deep.`);
  ancestors.push(object);
  walk.size += 3;
  const written = typeof object.toJSON === "function" ? object.toJSON() : object;
  if (written !== object) add(walk, written);
  else if (Array.isArray(object)) {
    for (let at = 0; at < object.length && walk.size <= most; at++) add(walk, object[at]);
  } else {
    for (const key of Object.keys(object)) {
      if (walk.size > most) break;
      walk.size += key.length + 3;
      add(walk, object[key]);
    }
  }
  ancestors.pop();
}

/**
 * About the characters of a value as JSON, found without making that text. It stops counting past `most`,
 * and throws for a value that is circular, holds a BigInt or is nested past the limit.
 */
export function jsonSize(value: unknown, what: string, most: number = limits.messageSize): number {
  const walk: Walk = { what, most, size: 0, ancestors: [] };
  add(walk, value);
  return walk.size;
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
