import { realpath, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import {
  errorMessage,
  idSchema,
  isTidemarkError,
  limits,
  parse,
  portSchema,
  type ScopeOptions,
  scopeShape,
  TidemarkError,
  timeZoneSchema,
} from "@tidemark/core";
import type { MarkdownFile, Memory, NoteChanges } from "@tidemark/orchestrator";
import pLimit from "p-limit";
import * as z from "zod";
import { readText } from "./read-text.ts";
import { expand, isNoteFile, matching, usualPaths } from "./workspace-files.ts";

export interface MarkdownWorkspaceOptions extends ScopeOptions {
  /** The workspace's folder. Hits cite files by their path from here. */
  root: string;
  /** Further files, folders and globs within it. */
  paths?: string[] | undefined;
  /** `false` leaves out MEMORY.md, USER.md, LEARNINGS.md and memory/. */
  usualFiles?: boolean | undefined;
  /** Identifies the workspace in place of its real path, for one that moves or is on several machines. */
  name?: string | undefined;
  /** The zone of the dates in it. The memory's by default. */
  timeZone?: string | undefined;
}

export interface WorkspaceChanges extends NoteChanges {
  /** How many files the workspace has. */
  files: number;
  /** Files that could not be read. Their notes stay as they were. */
  problems: { file: string; message: string }[];
}

export interface MarkdownWorkspace {
  /** Follows edits and deletions, also of files that only an earlier run named. Later calls read only what changed. */
  sync(): Promise<WorkspaceChanges>;
  /** Removes the workspace's notes from the memory. */
  clear(): Promise<NoteChanges>;
}

const optionsSchema = z.strictObject({
  ...scopeShape,
  root: z.string().min(1),
  paths: z.array(z.string().min(1)).default([]),
  usualFiles: z.boolean().default(true),
  name: idSchema.optional(),
  timeZone: timeZoneSchema.optional(),
});
const notesSchema = portSchema<Memory["notes"]>("the notes of what createMemory returns", "replace");

async function versionOf(path: string): Promise<string | undefined> {
  const stats = await stat(path).catch(() => undefined);
  return stats && `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
}

/** Keeps a scope's notes in step with a folder of Markdown files, which it only ever reads. */
export function markdownWorkspace(
  memory: Pick<Memory, "notes">,
  options: MarkdownWorkspaceOptions,
): MarkdownWorkspace {
  const notes = parse(notesSchema, memory?.notes, "memory");
  const {
    root: given,
    paths,
    usualFiles,
    name,
    timeZone,
    ...ids
  } = parse(optionsSchema, options, "workspace options");
  const root = resolve(given);
  const oneAtATime = pLimit(1);
  /** The files that have notes, and the version of each that was read. */
  let known: Map<string, string | undefined> | undefined;

  async function prefixOfPaths(): Promise<string> {
    return name === undefined ? `${await realpath(root).catch(() => root)}/` : `${JSON.stringify(name)}/`;
  }

  async function indexedFiles(prefix: string): Promise<string[]> {
    return (await notes.paths(ids)).flatMap((path) =>
      path.startsWith(prefix) ? [path.slice(prefix.length)] : [],
    );
  }

  async function sync(): Promise<WorkspaceChanges> {
    // An unmounted drive must not pass for a workspace whose files were all deleted.
    if (!(await stat(root).catch(() => undefined))?.isDirectory()) {
      throw new TidemarkError("not_found", `There is no folder ${root}.`, { value: given });
    }
    const prefix = await prefixOfPaths();
    known ??= new Map((await indexedFiles(prefix)).filter(isNoteFile).map((file) => [file, undefined]));
    const named = await Promise.all([
      usualFiles ? matching(root, usualPaths) : [],
      ...paths.map((path) => expand(root, path)),
    ]);
    const next = new Map(known);
    const files: MarkdownFile[] = [];
    const problems: WorkspaceChanges["problems"] = [];

    await pLimit(16).map(new Set([...named.flat(), ...known.keys()]), async (file) => {
      const version = await versionOf(join(root, file));
      if (version !== undefined && version === next.get(file)) return;
      try {
        const { text, modifiedAt } = await readText(join(root, file), file, limits.markdownBytes);
        files.push({ file, path: prefix + file, markdown: text, modifiedAt });
        next.set(file, version);
      } catch (error) {
        if (!isTidemarkError(error, "not_found"))
          return void problems.push({ file, message: errorMessage(error) });
        files.push({ file, path: prefix + file, markdown: "" });
        next.delete(file);
      }
    });

    files.sort((a, b) => a.file.localeCompare(b.file));
    const changes =
      files.length > 0 ? await notes.replace({ ...ids, files, timeZone }) : { added: 0, removed: 0, kept: 0 };
    known = next;
    return { files: next.size, ...changes, problems };
  }

  async function clear(): Promise<NoteChanges> {
    const prefix = await prefixOfPaths();
    known = undefined;
    const files = (await indexedFiles(prefix)).map((file) => ({ file, path: prefix + file, markdown: "" }));
    return notes.replace({ ...ids, files });
  }

  return { sync: () => oneAtATime(sync), clear: () => oneAtATime(clear) };
}
