import { redactMetadata } from "@tidemark/classifier";
import { allItems, deriveId, type MemoryDraft, type MemoryRecord, type Scope } from "@tidemark/core";
import { inBatches } from "../in-batches.ts";
import { redacted, saveMemories } from "../indexing/save-memories.ts";
import type { Runtime } from "../runtime.ts";
import { removeFromSessions } from "../sessions/remove.ts";
import type { Note } from "./read-notes.ts";

export interface NoteChanges {
  added: number;
  removed: number;
  /** Passages with the same words as before, those that moved to another line included. */
  kept: number;
}

export interface ReadFile {
  /** What identifies the file. */
  path: string;
  /** What hits cite. */
  file: string;
  modifiedAt: number;
  timeZone: string;
  notes: Note[];
}

export function storedNotes(runtime: Runtime, scope: Scope, paths?: string[]): Promise<MemoryRecord[]> {
  const filter = paths && { path: paths.flatMap((path) => redactMetadata({ path }).path ?? []) };
  return allItems((cursor) =>
    runtime.store.list(scope, { kinds: ["note", "lesson"], filter, limit: 1000, cursor }),
  );
}

/** Ids go by words and not by line, so that an edit elsewhere in the file costs no new vector. */
function draftsOf(
  scope: Scope,
  author: string,
  { path, file, modifiedAt, timeZone, notes }: ReadFile,
): MemoryDraft[] {
  const repeats = new Map<string, number>();
  return notes.map(({ kind, text, line, at }) => {
    const key = `${at} ${text}`;
    repeats.set(key, (repeats.get(key) ?? 0) + 1);
    const id = deriveId(scope, kind, path, key, repeats.get(key));
    return {
      id,
      kind,
      text,
      at: at ?? modifiedAt,
      status: "current",
      sources: [],
      author,
      timeZone,
      metadata: { path, file, line },
    };
  });
}

/** Makes the scope hold just these notes for these files. Call it inside the scope's lock. */
export async function replaceNotes(
  runtime: Runtime,
  scope: Scope,
  author: string,
  files: ReadFile[],
): Promise<NoteChanges> {
  const stale = new Map<string, MemoryRecord>();
  await inBatches(files, async (batch) => {
    const paths = batch.map(({ path }) => path);
    for (const record of await storedNotes(runtime, scope, paths)) stale.set(record.id, record);
  });

  const drafts = files.flatMap((file) => draftsOf(scope, author, file));
  const fresh: MemoryDraft[] = [];
  const moved: MemoryRecord[] = [];
  for (const draft of drafts) {
    const stored = stale.get(draft.id);
    stale.delete(draft.id);
    if (!stored) fresh.push(draft);
    else if (
      stored.metadata?.line !== draft.metadata?.line ||
      stored.metadata?.file !== draft.metadata?.file
    ) {
      moved.push({ ...stored, metadata: redacted(draft).metadata });
    }
  }

  // New before old, so that a crash in between loses nothing.
  await inBatches(fresh, (batch) => saveMemories(runtime, scope, batch));
  await inBatches(moved, (batch) => runtime.store.put(scope, batch));
  const memoryIds = [...stale.keys()];
  if (memoryIds.length > 0) await removeFromSessions(runtime, scope, { memoryIds });
  await inBatches(memoryIds, (batch) => runtime.store.delete(scope, batch));
  return { added: fresh.length, removed: memoryIds.length, kept: drafts.length - fresh.length };
}
