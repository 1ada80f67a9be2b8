import { tz } from "@date-fns/tz";
import { parse } from "date-fns";

/** Epoch milliseconds. The sets name no time zone. */
export function readUtcTime(text: string, pattern: string): number {
  const time = parse(text, pattern, 0, { in: tz("UTC") }).getTime();
  if (Number.isNaN(time)) throw new Error(`"${text}" is not a time of the form ${pattern}.`);
  return time;
}

export const isoTime = (start: number, secondsLater = 0): string =>
  new Date(start + 1000 * secondsLater).toISOString();
