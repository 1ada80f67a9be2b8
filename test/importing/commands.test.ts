import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { runCli } from "../support/run-program.ts";
import { writeFiles } from "./setup.ts";

function open(files: Record<string, string | Buffer>) {
  const cwd = writeFiles({ "tidemark.config.mjs": "export default { embedder: false };", ...files });
  const run = (args: string, input?: string) =>
    runCli([...args.split(" "), "--user", "ines"], { cwd, input });
  return { cwd, run };
}

it("imports Markdown and chat logs, syncs, exports, and imports the export", async () => {
  const { cwd, run } = open({
    "MEMORY.md": "- Bins go out on Monday",
    "docs/shed.md": "Paint the shed",
    "logs/a.jsonl": '{"role":"user","content":"I keep bees."}',
  });
  const imported = await run("import docs/*.md logs/*.jsonl --json");
  expect(JSON.parse(imported.stdout)).toMatchObject([
    { path: "logs/a.jsonl", added: 1 },
    { path: ".", added: 1 },
  ]);
  rmSync(join(cwd, "docs/shed.md"));
  expect(await run("sync")).toMatchObject({ code: 0, stdout: "Files: 1. Notes added: 1, removed: 1.\n" });

  await run("export --output backup.jsonl");
  expect((await run("export --output backup.jsonl")).code).toBe(2);
  expect((await run("import backup.jsonl --namespace copy")).stdout).toContain("added: 3");
  expect(
    (await run("import - --namespace copy", readFileSync(join(cwd, "backup.jsonl"), "utf8"))).stdout,
  ).toContain("added: 0");
  expect((await run("export --namespace copy")).stdout).toContain("Bins go out on Monday");
});

it("names what it cannot read, and fails", async () => {
  const { run } = open({
    "a.jsonl": '{"role":"user","content":"x"}\noops',
    "MEMORY.md": Buffer.from([0xc7, 0x20]),
  });
  expect(await run("import a.jsonl")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("a.jsonl:2"),
  });
  expect(await run("import missing.md")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("missing.md"),
  });
  expect(await run("sync")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("MEMORY.md is not UTF-8"),
  });
});
