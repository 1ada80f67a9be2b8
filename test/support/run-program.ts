import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { text } from "node:stream/consumers";

export const root: string = resolve(import.meta.dirname, "../..");

interface RunOptions {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  input?: string;
}

type Ran = Promise<{ code: number | null; stdout: string; stderr: string }>;

/** Runs a program to its end. It does not reject when the program fails. */
export async function runProgram(
  program: string,
  args: string[],
  { cwd = root, env = {}, input = "" }: RunOptions = {},
): Ran {
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env } });
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { code, stdout, stderr };
}

/** Runs a module that imports the built package by its name. */
export function runScript(source: string, env?: NodeJS.ProcessEnv): Ran {
  return runProgram(process.execPath, ["--input-type=module", "--eval", source], { env });
}

/** Runs the built CLI. */
export function runCli(args: string[], options?: RunOptions): Ran {
  return runProgram(process.execPath, [resolve(root, "dist/cli/main.mjs"), ...args], options);
}
