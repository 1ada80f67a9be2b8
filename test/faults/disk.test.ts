import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { findProgram, missing } from "../support/programs.ts";
import { runProgram } from "../support/run-program.ts";
import { said, scratchFolder, scratchMemory } from "../support/scratch.ts";
import { ids, say, transcript } from "../window/support.ts";

async function failsAndRecovers(fault: string, path: string, cause: RegExp) {
  const program = join(import.meta.dirname, "disk-process.ts");
  const { stdout, stderr } = await runProgram(process.execPath, ["--import", "tsx", program, fault, path]);
  expect(stderr).toBe("");
  const { failed, refusal, repaired, left, acknowledged } = JSON.parse(stdout);
  const message = expect.stringMatching(cause);
  expect(failed.reply).toBe("Noted.");
  expect(failed.degraded).toContainEqual({ step: "write", reason: "unavailable", message });
  expect(refusal).toEqual({ code: "unavailable", message });
  expect([repaired.degraded, left]).toEqual([[], { pending: 0, parked: 0 }]);

  const memory = scratchMemory({ path });
  expect(await transcript(memory)).toEqual(acknowledged.flatMap((text) => [text, "Noted."]));
  const { hits } = await memory.recall({ userId: ids.userId, query: "crate shipped", limit: 500 });
  const remembered = hits.flatMap(({ kind, role, text }) =>
    kind === "episode" && role === "user" ? text : [],
  );
  expect(remembered.sort()).toEqual(acknowledged.sort());
}

test.skipIf(missing("A full disk", "prlimit", findProgram("prlimit")))(
  "A full disk: replies go on, and once there is room the same process has all that it acknowledged",
  () => failsAndRecovers("full", join(scratchFolder(), "memory.db"), /disk is full|free space/),
  60_000,
);

test.skipIf(process.platform === "win32")(
  "A read-only folder: replies go on, and are recorded once it can be written",
  async () => {
    const path = join(scratchFolder(), "memory.db");
    chmodSync(dirname(path), 0o555);
    await failsAndRecovers("read-only", path, /needs write access/);
  },
  60_000,
);

test.each([
  ["cut short", (bytes: Buffer) => bytes.subarray(0, bytes.length / 3)],
  ["overwritten but for its first page", (bytes: Buffer) => bytes.fill(0xa5, 16_384)],
  ["not a database", (bytes: Buffer) => bytes.fill("text")],
])(
  "A damaged database, %s: replies go on, other calls name the file, and a backup mends it",
  async (_, damage) => {
    const path = join(scratchFolder(), "memory.db");
    const before = scratchMemory({ path });
    await before.record({
      ...ids,
      messages: Array.from({ length: 300 }, (_, at) => said(`Crate ${at} left.`)),
    });
    await before.close();
    const backup = readFileSync(path);
    writeFileSync(path, damage(Buffer.from(backup)));

    const memory = scratchMemory({ path });
    const { reply, degraded } = await say(memory, "Which crate left?");
    expect([reply, degraded.map(({ step }) => step)]).toEqual(["Noted.", ["read", "search", "write"]]);
    const failure = {
      code: "unavailable",
      message: expect.stringMatching(/memory\.db is (damaged|not a SQLite)/),
    };
    await expect(memory.record({ ...ids, messages: [said("Hello")] })).rejects.toMatchObject(failure);
    await expect(memory.erase({ userId: ids.userId })).rejects.toMatchObject(failure);
    await expect(memory.flush()).rejects.toMatchObject(failure);
    await memory.close();

    writeFileSync(path, backup);
    expect(await transcript(scratchMemory({ path }))).toHaveLength(300);
  },
);
