import { parse, type Time, timeSchema } from "@tidemark/core";

/** An object of a log, in which any field may hold anything. */
export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A string or a number as text. Anything else is empty. */
export function textIn(value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

export function idIn({ uuid, id }: Fields): string | undefined {
  return textIn(uuid ?? id) || undefined;
}

const timeFields = ["at", "timestamp", "created_at", "createdAt", "create_time", "created"];

function loggedTime(text: string): Time {
  // As seconds, 1e11 would be in the year 5138.
  if (/^\d+(?:\.\d+)?$/.test(text)) return Math.round(Number(text) * (Number(text) < 1e11 ? 1000 : 1));
  // `Date` would guess at any other form, and read 03/04/2024 as March for everyone.
  return /\b(?:GMT|UTC)\b/.test(text) ? Date.parse(text) : text;
}

/** `where` is the entry's place in its file. */
export function timeIn(fields: Fields, where: string): Time | undefined {
  const name = timeFields.find((field) => (fields[field] ?? "") !== "");
  return name && parse(timeSchema, loggedTime(textIn(fields[name]).trim()), `${name} at ${where}`);
}
