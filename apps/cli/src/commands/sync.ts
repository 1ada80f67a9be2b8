import { setInterval } from "node:timers/promises";
import { errorMessage } from "@tidemark/core";
import type { Command } from "commander";
import type { MarkdownWorkspace, WorkspaceChanges } from "tidemark/import";
import { type ScopeFlags, scopeIds, withScopeFlags } from "../flags.ts";
import { interrupted } from "../interrupted.ts";
import { withOpenMemory } from "../open-memory.ts";
import { plain, report } from "../output.ts";

interface SyncFlags extends ScopeFlags {
  name?: string;
  timeZone?: string;
  watch?: boolean;
  clear?: boolean;
}

// Looking at sizes and times is cheap, and unlike change events it works on network drives and in containers.
const watchEveryMs = 1000;

export function syncedLines({ files, added, removed, problems }: WorkspaceChanges): string[] {
  return [
    `Files: ${files}. Notes added: ${added}, removed: ${removed}.`,
    ...problems.map(({ message }) => plain(message)),
  ];
}

async function watch(workspace: MarkdownWorkspace, command: Command, first: WorkspaceChanges): Promise<void> {
  let stopped = false;
  void interrupted().then(() => {
    stopped = true;
  });
  let lastProblems = JSON.stringify(first.problems);
  for await (const _ of setInterval(watchEveryMs)) {
    if (stopped) return;
    const synced = await workspace.sync().catch(
      (error): WorkspaceChanges => ({
        ...first,
        added: 0,
        removed: 0,
        problems: [{ file: ".", message: errorMessage(error) }],
      }),
    );
    const problems = JSON.stringify(synced.problems);
    if (synced.added + synced.removed > 0 || problems !== lastProblems)
      report(command, synced, () => syncedLines(synced));
    lastProblems = problems;
  }
}

export function addSync(program: Command): void {
  withScopeFlags(program.command("sync"))
    .description("index a Markdown workspace, following edits and deletions")
    .argument(
      "[folder]",
      "the workspace: MEMORY.md, USER.md, LEARNINGS.md, memory/ and what was imported before",
      ".",
    )
    .argument("[paths...]", "further files, folders and globs within it")
    .option("--name <name>", "identifies the workspace in place of its path")
    .option("--time-zone <zone>", "the zone of its dates, such as Asia/Seoul")
    .option("-w, --watch", "keep following it until interrupted")
    .option("--clear", "remove its notes from the memory")
    .action(async (root: string, paths: string[], flags: SyncFlags, command: Command) => {
      const { markdownWorkspace } = await import("tidemark/import");
      await withOpenMemory(command, { creates: !flags.clear }, async (memory) => {
        const workspace = markdownWorkspace(memory, {
          ...scopeIds(flags),
          root,
          paths,
          name: flags.name,
          timeZone: flags.timeZone,
        });
        if (flags.clear) {
          const { removed } = await workspace.clear();
          return report(command, { removed }, () => [`Notes removed: ${removed}.`]);
        }
        const synced = await workspace.sync();
        report(command, synced, () => syncedLines(synced));
        if (flags.watch) return watch(workspace, command, synced);
        if (synced.problems.length > 0) process.exitCode = 1;
        await memory.flush();
      });
    });
}
