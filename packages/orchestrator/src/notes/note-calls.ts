import {
  epochOf,
  idSchema,
  limits,
  parse,
  type ScopeOptions,
  scopeShape,
  type Time,
  timeSchema,
  timeZoneSchema,
} from "@tidemark/core";
import * as z from "zod";
import type { ApiContext } from "../api-context.ts";
import { inBatches } from "../in-batches.ts";
import { withScopeLock } from "../scope-lock.ts";
import { type NoteChanges, type ReadFile, replaceNotes, storedNotes } from "./replace-notes.ts";

export interface MarkdownFile {
  /** The name that hits cite. A date in it dates the notes, and LEARNINGS.md holds lessons. */
  file: string;
  /** What identifies it in the scope, where `file` alone would not. */
  path?: string;
  /** `""` removes its notes. */
  markdown: string;
  /** The date of new passages that have no other. Now by default. */
  modifiedAt?: Time;
}

export interface NoteCalls {
  notes: {
    /** Makes the scope's notes from these files match their Markdown. Other files' notes stay. */
    replace(options: ScopeOptions & { files: MarkdownFile[]; timeZone?: string }): Promise<NoteChanges>;
    /** The `path` of each file that the scope has notes from. */
    paths(options: ScopeOptions): Promise<string[]>;
  };
}

const fileSchema = z.strictObject({
  file: idSchema,
  path: z.string().min(1).max(limits.metadataValue).optional(),
  markdown: z.string().max(limits.markdownBytes),
  modifiedAt: timeSchema.optional(),
});
const replaceSchema = z.strictObject({
  ...scopeShape,
  files: z
    .array(fileSchema)
    .max(limits.batch)
    .refine(
      (files) => new Set(files.map(({ path, file }) => path ?? file)).size === files.length,
      "a file is given twice",
    ),
  timeZone: timeZoneSchema.optional(),
});
const pathsSchema = z.strictObject(scopeShape);

export function noteCalls(api: ApiContext): NoteCalls {
  const { runtime } = api;
  return {
    notes: {
      replace: (options) =>
        api.call(async () => {
          const {
            files,
            timeZone = runtime.settings.timeZone,
            ...ids
          } = parse(replaceSchema, options, "notes.replace options");
          const { readNotes } = await import("./read-notes.ts");
          const read: ReadFile[] = [];
          await inBatches(files, async (batch) => {
            for (const { file, path = file, markdown, modifiedAt: time = runtime.now() } of batch) {
              const modifiedAt = epochOf(time, timeZone);
              read.push({
                file,
                path,
                modifiedAt,
                timeZone,
                notes: readNotes({ file, markdown, modifiedAt, timeZone }),
              });
            }
          });
          const scope = api.scope(ids);
          return withScopeLock(runtime, scope, () => replaceNotes(runtime, scope, ids.userId, read));
        }),
      paths: (options) =>
        api.call(async () => {
          const records = await storedNotes(
            runtime,
            api.scope(parse(pathsSchema, options, "notes.paths options")),
          );
          const paths = records.flatMap(({ metadata: { path, line } = {} }) =>
            typeof path === "string" && line !== undefined ? [path] : [],
          );
          return [...new Set(paths)];
        }),
    },
  };
}
