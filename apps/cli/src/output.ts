import { styleText } from "node:util";
import { toWallClock } from "@tidemark/core";
import type { Command } from "commander";
import type { GlobalOptions } from "./config.ts";

/** Stored text must not move the cursor or retitle the terminal. */
export function plain(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(/(?![\n\t])\p{Cc}/gu, "\uFFFD");
}

export function oneLine(text: string, width = 100): string {
  const line = plain(text.replace(/\s+/g, " ").trim());
  // A character is at most two code units.
  const characters = [...line.slice(0, 2 * width + 1)];
  return characters.length > width ? `${characters.slice(0, width - 1).join("")}…` : line;
}

export function styled(style: Parameters<typeof styleText>[0], text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;
}

/** In the memory's zone, so that it agrees with the recalled block. */
export function day(date: Date, timeZone: string | undefined): string {
  return new Date(toWallClock(date.getTime(), timeZone)).toISOString().slice(0, 10);
}

/** Pads every column but the last, which is the place for free text. */
export function columns(rows: string[][]): string[] {
  const widths = (rows[0] ?? []).map((_, at) =>
    rows.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0),
  );
  return rows.map((row) =>
    row.map((cell, at) => (at < row.length - 1 ? cell.padEnd(widths[at] ?? 0) : cell)).join("  "),
  );
}

/** Prints `value` as JSON with `--json`, and otherwise `lines`. */
export function report(command: Command, value: unknown, lines: () => string[]): void {
  const { json } = command.optsWithGlobals<GlobalOptions>();
  console.log(json ? JSON.stringify(value, null, 2) : lines().join("\n"));
}

/** On standard error: one line that is rewritten on a terminal, and a line for each tenth elsewhere. */
export function progressLine(): (label: string, done: number, total?: number) => void {
  const { isTTY } = process.stderr;
  let lastStep = "";
  return (label, done, total) => {
    const line = `${label}: ${done}${total === undefined ? "" : ` of ${total}`}`;
    const step = isTTY ? line : `${label}${total ? Math.floor((10 * done) / total) : String(done).length}`;
    if (step === lastStep || done === 0) return;
    lastStep = step;
    process.stderr.write(isTTY ? `\r\u001B[K${line}${done === total ? "\n" : ""}` : `${line}\n`);
  };
}
