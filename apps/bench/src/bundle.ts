import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { scratchFolder } from "./scratch-folder.ts";

/**
 * Builds a module of this folder, with the product's code, into `main.mjs`. It lasts as long as the process.
 * The TypeScript loader adds work to every closure, and seconds to the start of every process.
 */
export async function bundle(entry: string): Promise<string> {
  // Here the bundle finds the packages of both the benchmarks and the product.
  const parent = join(import.meta.dirname, "../.cache");
  mkdirSync(parent, { recursive: true });
  const outDir = scratchFolder(parent);
  const { build } = await import("tsdown");
  await build({
    cwd: join(import.meta.dirname, "../../.."),
    config: false,
    entry: { main: join(import.meta.dirname, entry) },
    deps: { neverBundle: ["pg", "ioredis"] },
    outDir,
    tsconfig: "tsconfig.json",
    dts: false,
    logLevel: "error",
  });
  return join(outDir, "main.mjs");
}

export async function builtDeployment(): Promise<typeof import("./deployment.ts")> {
  return import(pathToFileURL(await bundle("deployment.ts")).href);
}
