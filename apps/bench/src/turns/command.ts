import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { createMemory } from "tidemark";
import { percentile } from "../figures.ts";
import { scratchFolder } from "../scratch-folder.ts";
import { writeCorpus } from "../speed/corpus.ts";

/** Turns that each row is measured over, ending with the one that it is named after. */
const turnsPerRow = 50;

async function measure(folder: string, texts: string[], turns: number): Promise<Record<string, object>> {
  const memory = createMemory({ path: join(folder, "memory.db"), embedder: false });
  const rows: Record<string, object> = {};
  let samples: Record<string, number[]> = {};
  let cuts = 0;
  const note = (name: string, ms: number): void => {
    samples[name] ??= [];
    samples[name].push(ms);
  };
  memory.on("turn", ({ timings: { read = 0, search = 0, write = 0 }, cut }) => {
    for (const [step, ms] of Object.entries({ read, search, write })) note(step, ms);
    if (cut) cuts++;
  });

  async function play(userId: string, turn: number): Promise<void> {
    const started = performance.now();
    await memory.turn(
      { userId, sessionId: "long", input: texts[2 * turn] as string },
      () => texts[2 * turn + 1] as string,
    );
    note("turn", performance.now() - started);
    // Indexing runs while a person reads and types.
    await memory.flush();
  }

  // The compiler warms up on another user, so that turn 100 is not the slower for being early.
  for (let turn = 0; turn < Math.min(turns, 500); turn++) await play("warm-up", turn);
  cuts = 0;
  for (let turn = 1; turn <= turns; turn++) {
    if (turn % turnsPerRow === 1) samples = {};
    await play("measured", turn - 1);
    if (turn !== turns && (turn < 100 || !Number.isInteger(Math.log10(turn)))) continue;
    const at = (name: string, share: number): number =>
      Number(percentile(samples[name] ?? [], share).toFixed(2));
    rows[`turn ${turn}`] = {
      "p50 ms": at("turn", 0.5),
      "p95 ms": at("turn", 0.95),
      read: at("read", 0.5),
      search: at("search", 0.5),
      write: at("write", 0.5),
      "cuts so far": cuts,
    };
  }
  await memory.close();
  return rows;
}

export const turnsCommand: Command = new Command("turns")
  .description("time `turn` early and late in one long session: SQLite, no model, no embedder")
  .argument("<data>", "the folder that holds classifier/")
  .option("--turns <count>", "the session's length", Number, 10_000)
  .action(async (data: string, { turns }: { turns: number }) => {
    const folder = scratchFolder();
    const texts = readFileSync(writeCorpus(data, folder, 2 * turns).textsPath, "utf8").split("\n");
    console.table(await measure(folder, texts, turns));
  });
