import { execFileSync } from "node:child_process";
import { Command } from "commander";
import { bundle } from "../bundle.ts";
import { scratchFolder } from "../scratch-folder.ts";
import { writeCorpus } from "../speed/corpus.ts";
import type { Soak } from "./process.ts";

/** Different texts. Each comes round again, but to another user. */
const corpusSize = 50_000;

export const soakCommand: Command = new Command("soak")
  .description("hold many users' conversations in one process on SQLite, and print its memory as it goes")
  .argument("<data>", "the folder that holds classifier/")
  .option("--turns <count>", "turns in all", Number, 1_000_000)
  .option("--users <count>", "users, who take turns to hold a conversation", Number, 20_000)
  .action(async (data: string, options: Pick<Soak, "turns" | "users">) => {
    const { textsPath } = writeCorpus(data, scratchFolder(), corpusSize);
    const soak: Soak = { ...options, folder: scratchFolder(), textsPath };
    execFileSync(process.execPath, [await bundle("soak/process.ts"), JSON.stringify(soak)], {
      stdio: "inherit",
    });
  });
