import { open, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { errorMessage, TidemarkError } from "@tidemark/core";
import type { Command } from "commander";
import { type ScopeFlags, scopeIds, withScopeFlags } from "../flags.ts";
import { withOpenMemory } from "../open-memory.ts";
import { plain, report } from "../output.ts";

async function writeNewFile(path: string, lines: AsyncIterable<string>): Promise<void> {
  const file = await open(path, "wx", 0o600).catch((cause: NodeJS.ErrnoException) => {
    const reason = cause.code === "EEXIST" ? "It exists, and is never overwritten." : errorMessage(cause);
    throw new TidemarkError("invalid_input", `${path} cannot be created. ${reason}`, { cause });
  });
  try {
    await pipeline(lines, file.createWriteStream());
  } catch (error) {
    // Half an export would pass for a backup.
    await rm(path);
    throw error;
  }
}

export function addExport(program: Command): void {
  withScopeFlags(program.command("export"))
    .description("write a user's or a group's long-term memory as JSON Lines")
    .option("-o, --output <file>", "a new file, readable only by you (default: standard output)")
    .action(({ output, ...flags }: ScopeFlags & { output?: string }, command: Command) =>
      withOpenMemory(command, {}, async (memory) => {
        const lines = memory.export(scopeIds(flags));
        if (output === undefined) return pipeline(lines, process.stdout, { end: false });
        await writeNewFile(output, lines);
        report(command, { output }, () => [`Wrote ${plain(output)}.`]);
      }),
    );
}
