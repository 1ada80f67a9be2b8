import { TidemarkError } from "@tidemark/core";

/** Clocks are corrected, and differ between machines, by less than this. A longer step is taken to be meant. */
const correctionMs = 60_000;

/** Stands still through a correction, which would date a change before what it changes. */
export function steadied(time: number, earlier: number = time): number {
  return time < earlier && time > earlier - correctionMs ? earlier : time;
}

/** The `now` option as epoch milliseconds. */
export function createClock(now: () => Date): () => number {
  let last: number | undefined;
  return () => {
    const date: unknown = now();
    if (!(date instanceof Date) || Number.isNaN(date.getTime()))
      throw new TidemarkError("invalid_input", "The `now` option must return a valid Date.", { value: date });
    last = steadied(date.getTime(), last);
    return last;
  };
}
