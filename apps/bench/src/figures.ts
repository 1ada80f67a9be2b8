import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

export const rounded = (value: number): number => Number(value.toPrecision(3));

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function percentile(values: number[], share: number): number {
  const place = Math.min(values.length - 1, Math.floor(values.length * share));
  return values.toSorted((a, b) => a - b)[place] as number;
}

export const median = (values: number[]): number => percentile(values, 0.5);

export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The milliseconds that a call takes. */
export async function timed(call: () => unknown, clock = (): number => performance.now()): Promise<number> {
  const start = clock();
  await call();
  return clock() - start;
}

export function megabytesIn(folder: string): number {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const sizes = files.map((file) => statSync(join(folder, file), { throwIfNoEntry: false })?.size ?? 0);
  return sizes.reduce((sum, size) => sum + size, 0) / 1e6;
}
