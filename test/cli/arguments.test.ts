import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { runCli } from "../../apps/cli/src/run.ts";
import { scratchFolder, scratchMemory } from "../support/scratch.ts";

const value = fc.oneof(
  fc.constantFrom("ines", "one", "Porto", "서울", "7d", "inf", "2024-02-30", "2024-02-29T10:00", "0", "1e9"),
  fc.constantFrom(
    "",
    " ",
    "*",
    "\0",
    "\uD800",
    "\u001B[2J",
    "__proto__",
    "9".repeat(400),
    "x".repeat(30_000),
  ),
  fc.string({ unit: "binary" }).map((text) => text.replace(/^-+/, "")),
);

/** Each `?` stands for a value. Commands that serve until they are stopped, or that take files, are left out. */
const lines = [
  "search -u ines ?",
  "search -u ? -g ? ? --explain",
  "search -u ines Porto --why ?",
  "search -u ines Porto --at ?",
  "search -u ines Porto --limit ?",
  "context -u ines -s ? --prompt",
  "stats --since ?",
  "stats -n ?",
  "facts -u ines --as-of ?",
  "facts add -u ines ?",
  "facts edit -u ines ? ?",
  "facts pin -u ines ?",
  "facts undo -u ines ?",
  "facts resolve -u ines ?",
  "facts history -u ines ?",
  "forget -u ines ?",
  "forget -u ines --id ?",
  "erase -u ? -s ? --yes",
  "erase -g ? --yes",
  "jobs retry ?",
  "facts ? ?",
].map((line) => fc.tuple(...line.split(" ").map((word) => (word === "?" ? value : fc.constant(word)))));

test("any value gives JSON or a refusal in JSON, and never a failure", { timeout: 90_000 }, async () => {
  const folder = scratchFolder();
  const [path, config] = [join(folder, "memory.db"), join(folder, "config.mjs")];
  writeFileSync(config, `export default ${JSON.stringify({ path, embedder: false })};`);
  const memory = scratchMemory({ path });
  await memory.turn({ userId: "ines", sessionId: "one", input: "I live in Porto." }, () => "Noted.");
  await memory.close();
  const printed = (["log", "error"] as const).map((level) =>
    vi.spyOn(console, level).mockImplementation(() => {}),
  );
  onTestFinished(() => void vi.restoreAllMocks());

  await fc.assert(
    fc.asyncProperty(fc.oneof(...lines), async (args) => {
      vi.clearAllMocks();
      const code = await runCli(["--json", "--config", config, ...args]);
      process.exitCode = undefined;
      const [{ error }] = printed.flatMap((spy) => spy.mock.calls).map(([text]) => JSON.parse(text));
      if (!error) return;
      expect({ invalid_input: 2, limit_exceeded: 2, not_found: 1 }[error.code], error.message).toBe(code);
    }),
    { seed: 1, numRuns: 200 },
  );
});
