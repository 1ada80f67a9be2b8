import { createReadStream, statSync } from "node:fs";
import { basename, dirname, isAbsolute, relative } from "node:path";
import { buffer } from "node:stream/consumers";
import { TidemarkError } from "@tidemark/core";
import type { Command } from "commander";
import type { Memory } from "tidemark";
import { type ScopeFlags, scopeIds, withScopeFlags } from "../flags.ts";
import { withOpenMemory } from "../open-memory.ts";
import { plain, report } from "../output.ts";
import { syncedLines } from "./sync.ts";

interface ImportFlags extends ScopeFlags {
  session?: string;
  at?: string;
  timeZone?: string;
}

interface Outcome {
  result: object;
  lines: string[];
}

const isJson = (path: string): boolean => /\.(?:jsonl?|ndjson)$/i.test(path);

async function expand(path: string): Promise<string[]> {
  if (path === "-" || statSync(path, { throwIfNoEntry: false })) return [path];
  const { glob } = await import("tinyglobby");
  const files = await glob(path, { absolute: isAbsolute(path), ignore: ["**/node_modules/**"] });
  const readable = files.filter((file) => isJson(file) || /\.(?:md|markdown|mdx|txt)$/i.test(file));
  if (readable.length === 0)
    throw new TidemarkError("invalid_input", `No Markdown or JSON file matches ${path}.`);
  return readable.sort();
}

async function isExport(file: string): Promise<boolean> {
  const head = await buffer(createReadStream(file, { end: 255 }));
  // Without the zero bytes that UTF-16 has.
  return /"format":\s*"tidemark"/.test(head.toString("latin1").replaceAll("\0", ""));
}

async function importExport(memory: Memory, file: string, flags: ImportFlags): Promise<Outcome> {
  const source =
    file === "-" ? { data: process.stdin, file: "standard input" } : { data: createReadStream(file), file };
  const result = await memory.import({ ...scopeIds(flags), ...source });
  return {
    result,
    lines: [
      `Memories added: ${result.added}, present already: ${result.present}. Messages queued: ${result.queued}.`,
    ],
  };
}

async function importLog(memory: Memory, file: string, flags: ImportFlags): Promise<Outcome> {
  const { importChatLog } = await import("tidemark/import");
  const { session: sessionId, at, timeZone } = flags;
  const result = await importChatLog(memory, { ...scopeIds(flags), file, sessionId, at, timeZone });
  return {
    result,
    lines: [
      `Conversations: ${result.sessionIds.length}. Messages: ${result.messages}, new: ${result.added}.`,
    ],
  };
}

async function importMarkdown(
  memory: Memory,
  root: string,
  paths: string[],
  flags: ImportFlags,
): Promise<Outcome> {
  const { markdownWorkspace } = await import("tidemark/import");
  const sync = (named: string[]) =>
    markdownWorkspace(memory, {
      ...scopeIds(flags),
      root,
      paths: named,
      usualFiles: named.length === 0,
      timeZone: flags.timeZone,
    }).sync();
  let result = await sync(paths);
  // A folder that is no agent's workspace is taken as a folder of notes.
  if (result.files === 0 && paths.length === 0) result = await sync(["."]);
  if (result.files + result.removed + result.problems.length === 0)
    throw new TidemarkError("invalid_input", `${root} holds no Markdown files.`);
  if (result.problems.length > 0) process.exitCode = 1;
  return { result, lines: syncedLines(result) };
}

export function addImport(program: Command): void {
  withScopeFlags(program.command("import"))
    .description("remember Markdown files and workspaces, chat logs, or an export")
    .argument("<paths...>", "files, folders and globs; - reads an export from standard input")
    .option("-s, --session <id>", "the session of a chat log with one conversation")
    .option("--at <time>", "the time of conversations that state none (default: the file's)")
    .option("--time-zone <zone>", "the zone of the dates in them, such as Asia/Seoul")
    .action(async (paths: string[], flags: ImportFlags, command: Command) => {
      const files = (await Promise.all(paths.map(expand))).flat();
      await withOpenMemory(command, { creates: true }, async (memory) => {
        const done: (Outcome & { path: string })[] = [];
        const byRoot = new Map<string, string[]>();
        for (const path of files) {
          if (path !== "-" && statSync(path).isDirectory())
            done.push({ path, ...(await importMarkdown(memory, path, [], flags)) });
          else if (path === "-" || (await isExport(path)))
            done.push({ path, ...(await importExport(memory, path, flags)) });
          else if (isJson(path)) done.push({ path, ...(await importLog(memory, path, flags)) });
          else {
            const inside = relative(".", path);
            const [root, file] =
              inside.startsWith("..") || isAbsolute(inside) ? [dirname(path), basename(path)] : [".", inside];
            byRoot.set(root, [...(byRoot.get(root) ?? []), file]);
          }
        }
        for (const [path, named] of byRoot)
          done.push({ path, ...(await importMarkdown(memory, path, named, flags)) });
        await memory.flush();
        report(
          command,
          done.map(({ path, result }) => ({ path, ...result })),
          () => done.map(({ path, lines }) => `${plain(path)}: ${lines.join("\n")}`),
        );
      });
    });
}
