import { resolve } from "node:path";
import { TidemarkError } from "@tidemark/core";
import type { Command } from "commander";
import type { MemoryOptions, MigrationReport } from "tidemark";
import { type GlobalOptions, loadConfig, readConfigFile } from "../config.ts";
import { defaultPath, requireFile, withStore } from "../open-memory.ts";
import { progressLine, report } from "../output.ts";

interface MigrateFlags {
  from?: string;
  to?: string;
  mirror?: true;
}

/** A config file or a SQLite file; with neither, the memory that every other command opens. */
function optionsOf(file: string | undefined, command: Command): Promise<MemoryOptions> {
  if (file === undefined) return loadConfig(command);
  if (/^[a-z][a-z\d+]+:\/\//i.test(file)) {
    throw new TidemarkError(
      "invalid_input",
      "--from and --to take a file, not a URL. Name the server in a config file's `store`.",
    );
  }
  return /\.[cm]?[jt]s$/.test(file) ? readConfigFile(file) : Promise.resolve({ path: file });
}

function checkEnds(from: MemoryOptions, to: MemoryOptions): void {
  const [source, target] = [from.path ?? defaultPath, to.path ?? defaultPath];
  if (!from.store) requireFile(source, "--from");
  if (from.store === to.store && resolve(source) === resolve(target))
    throw new TidemarkError("invalid_input", "The source and the target are the same store.");
}

function linesOf(result: MigrationReport, embeds: boolean): string[] {
  const { scopes, memories, verified, copied, differing, extra, removed, unembedded } = result;
  return [
    `Verified ${verified} of ${memories} memories in ${scopes} scope${scopes === 1 ? "" : "s"}. Copied in this run: ${copied}.`,
    differing > 0 && `The target keeps its own version of ${differing}. --mirror replaces them.`,
    extra > 0 && `The target also holds ${extra} that the source does not. --mirror deletes them.`,
    removed > 0 && `Deleted from the target: ${removed}.`,
    embeds && unembedded > 0 && `Without a vector: ${unembedded}. Run \`tidemark reembed\` on the target.`,
  ].filter((line) => line !== false);
}

export function addMigrate(program: Command): void {
  program
    .command("migrate")
    .description("copy long-term memory from one store to another, or in from Mem0; run it again to resume")
    .option("--from <file>", "a config file or a SQLite file (default: this memory)")
    .option("--to <file>", "a config file or a SQLite file (default: this memory)")
    .option("--mirror", "also replace what differs, and delete what the source lacks")
    .action(async (flags: MigrateFlags, command: Command) => {
      if (flags.from === undefined && flags.to === undefined)
        throw new TidemarkError("invalid_input", "Give --from, --to or both.");
      const [source, target] = [await optionsOf(flags.from, command), await optionsOf(flags.to, command)];
      checkEnds(source, target);
      const { migrateStore } = await import("tidemark");
      const { namespace } = command.optsWithGlobals<GlobalOptions>();
      const show = progressLine();
      const result = await withStore(source, (from) =>
        withStore(target, (to) =>
          migrateStore({
            from,
            to,
            namespace,
            mirror: flags.mirror,
            onProgress: ({ memories, scopes, scopesDone }) =>
              scopes > 1
                ? show("Scopes", scopesDone, scopes)
                : show("Memories", memories, scopesDone ? memories : undefined),
          }),
        ),
      );
      await Promise.all([source.store?.close(), target.store?.close()]);
      report(command, result, () => linesOf(result, target.embedder !== false));
      if (result.verified < result.memories) process.exitCode = 1;
    });
}
