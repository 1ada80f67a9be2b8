import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Measurement, Task } from "./measure.ts";

const root = join(import.meta.dirname, "../../../..");

/** Measured processes run built code, since a TypeScript loader would count towards their time and memory. */
export async function buildMeasurer(): Promise<(task: Task) => Measurement> {
  const outDir = join(root, ".cache/speed/build");
  const { build } = await import("tsdown");
  await build({
    cwd: root,
    config: false,
    entry: { measure: "apps/bench/src/speed/measure.ts", "model-thread": "src/model-thread.ts" },
    outDir,
    tsconfig: "tsconfig.json",
    dts: false,
    deps: { onlyBundle: false, neverBundle: ["onnxruntime-web"] },
    logLevel: "error",
  });
  const manifest = { name: "tidemark", exports: { "./model-thread": "./model-thread.mjs" } };
  writeFileSync(join(outDir, "package.json"), JSON.stringify(manifest));

  return (task) => {
    const input = JSON.stringify(task);
    const output = execFileSync(process.execPath, [join(outDir, "measure.mjs")], {
      input,
      stdio: ["pipe", "pipe", "inherit"],
    });
    return JSON.parse(output.toString().trim().split("\n").at(-1) as string);
  };
}
