import { TidemarkError } from "@tidemark/core";
import type { Command } from "commander";
import { type ScopeFlags, scopeIds, withScopeFlags } from "../flags.ts";
import { withOpenMemory } from "../open-memory.ts";
import { columns, day, oneLine, report } from "../output.ts";

export function addForget(program: Command): void {
  withScopeFlags(program.command("forget"))
    .description("delete memories, with their messages in transcripts, windows and summaries")
    .argument("[words...]", "forget what holds all of these words")
    .option("--id <id...>", "forget these memories")
    .option("-y, --yes", "delete; without it, only list what would go")
    .action((words: string[], flags: ScopeFlags & { id?: string[]; yes?: boolean }, command: Command) => {
      if (words.length > 0 === (flags.id !== undefined))
        throw new TidemarkError("invalid_input", "Give either words or --id.");
      const what = flags.id ? { ids: flags.id } : { about: words.join(" ") };
      const dryRun = !flags.yes;
      return withOpenMemory(command, {}, async (memory, { timeZone }) => {
        const { memories } = await memory.forget({ ...scopeIds(flags), ...what, dryRun });
        const outcome = dryRun
          ? `Would forget ${memories.length}. Add --yes to do it.`
          : `Forgot ${memories.length}.`;
        report(command, { dryRun, memories }, () => [
          ...columns(memories.map(({ id, at, kind, text }) => [id, day(at, timeZone), kind, oneLine(text)])),
          memories.length > 0 ? outcome : "Nothing matches.",
        ]);
        if (memories.length === 0) process.exitCode = 1;
      });
    });
}
