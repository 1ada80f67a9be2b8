import { errorMessage, type Finding } from "@tidemark/core";
import type { Command } from "commander";
import { oneLine, report, styled } from "./output.ts";

export type Check = Finding & { check: string };

const colours = { ok: "green", warning: "yellow", problem: "red" } as const;

/** A check that throws has found a problem, and the others still run. */
export async function runCheck(check: string, work: () => Promise<Finding | Finding[]>): Promise<Check[]> {
  const { redact } = await import("tidemark");
  const findings = await work().catch(
    (error: unknown): Finding => ({ level: "problem", message: redact(errorMessage(error)) }),
  );
  return [findings].flat().map((finding) => ({ check, ...finding }));
}

export function reportChecks(command: Command, checks: Check[]): void {
  const ok = checks.every(({ level }) => level !== "problem");
  report(command, { ok, checks }, () =>
    checks.flatMap(({ check, level, message, fix }) => [
      `${styled(colours[level], level.padEnd(7))}  ${check.padEnd(9)}  ${oneLine(message, 400)}`,
      ...(fix ? [`${" ".repeat(20)}Fix: ${fix}`] : []),
    ]),
  );
  if (!ok) process.exitCode = 1;
}
