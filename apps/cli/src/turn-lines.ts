import type { Hit, TurnResult } from "tidemark";
import { day, oneLine, styled } from "./output.ts";

export function note(label: string, text: string): string {
  return styled("dim", `    ${label.padEnd(9)} ${text}`);
}

export function memoryLine({ kind, at, text, outdated }: Hit, timeZone?: string, width?: number): string {
  return `${day(at, timeZone)} ${kind}${outdated ? " (outdated)" : ""}: ${oneLine(text, width)}`;
}

/** What a turn recalled and what it went without. */
export function turnLines(
  { recalled, degraded }: Pick<TurnResult, "recalled" | "degraded">,
  timeZone?: string,
): string[] {
  const memories = recalled.length > 0 ? recalled.map((hit) => memoryLine(hit, timeZone, 80)) : ["nothing"];
  return [
    ...memories.map((memory, index) => note(index === 0 ? "recalled" : "", memory)),
    ...degraded.map(({ step, message }) => note("degraded", `${step}: ${oneLine(message, 200)}`)),
  ];
}
