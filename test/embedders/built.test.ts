import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { missing } from "../support/programs.ts";
import { runScript } from "../support/run-program.ts";
import { startHub, tinyModel } from "./tiny-model.ts";
import { temporaryFolder } from "./topic-embedder.ts";

const root = resolve(import.meta.dirname, "../..");
const isBuilt = existsSync(resolve(root, "dist/model-thread.cjs"));

describe.skipIf(missing("Local models in the built package", "npm run build", isBuilt))(
  "the built package",
  () => {
    test.each([
      ["module", 'import { localEmbedder } from "tidemark";'],
      ["commonjs", 'const { localEmbedder } = require("tidemark");'],
    ])("runs a local model as %s", async (type, load) => {
      await startHub();
      const options = JSON.stringify({ model: tinyModel, cacheDir: temporaryFolder() });
      const script = `${load} localEmbedder(${options}).embed(["tea"], "query").then(([vector]) => console.log(vector.length));`;
      const output = await promisify(execFile)(process.execPath, [`--input-type=${type}`, "--eval", script], {
        cwd: root,
      });
      expect(output).toEqual({ stdout: `${tinyModel.dimensions}\n`, stderr: "" });
    });

    test("lets a script end while its embedder hangs", async () => {
      const { code, stdout } = await runScript(`import { createMemory } from "tidemark";
        const embed = () => new Promise(() => console.log("embedding"));
        const memory = createMemory({ path: ":memory:", embedder: { id: "stuck", dimensions: 4, embed } });
        await memory.record({ userId: "u", sessionId: "s", messages: [{ role: "user", content: "I keep bees" }] });
        setTimeout(() => {}, 1500);`);
      expect({ code, stdout }).toEqual({ code: 0, stdout: "embedding\n" });
    });
  },
);
