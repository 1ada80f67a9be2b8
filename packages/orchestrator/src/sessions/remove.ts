import { isOpener, type WindowState, withoutText, withSummary } from "@tidemark/buffer";
import {
  allItems,
  episodeId,
  type Scope,
  type SessionRef,
  type Source,
  type StoredEntry,
} from "@tidemark/core";
import type { Runtime } from "../runtime.ts";
import { withoutSummaries } from "../turn/turn-record.ts";
import { type Change, rewriteSession } from "./change-session.ts";
import { deleteHandovers, handoverId } from "./handover-records.ts";
import { sessionJob } from "./jobs.ts";
import { journalOf } from "./journal.ts";
import { readEntries, type Session } from "./read-session.ts";
import { toSlots } from "./slots.ts";
import { idTombstone, isBuried, tombstonesOf, wordsTombstone } from "./tombstones.ts";

export interface Removal {
  /** Messages to take out. */
  sources?: Source[];
  /** Memories to take out of the blocks that were attached to messages. */
  memoryIds?: string[];
  /** Everything that this member of a group wrote, and the replies to it. */
  author?: string;
}

/** What must go from one session. */
interface Targets {
  isNamed(entry: StoredEntry): boolean;
  tombstones: ReadonlySet<string>;
  memoryIds: ReadonlySet<string>;
  /** Whose id must not stay either. */
  author?: string;
}

/** The window after a removal, which is a cut: what stays may have been thought or recalled about what goes. */
function windowWithout(
  runtime: Runtime,
  { layout, summary }: WindowState,
  entries: StoredEntry[],
  changed: Map<string, StoredEntry>,
): WindowState {
  const { count } = runtime.sessionCache.renderer;
  const forgotten = [...changed.values()].filter(({ absent }) => absent === "forgotten");
  const notes = summary.notes.filter(({ id }) => changed.get(id)?.absent !== "forgotten");
  const prose = forgotten.some(({ seq }) => seq < (summary.prose?.upTo ?? 0)) ? undefined : summary.prose;
  const cut = {
    ...layout,
    freshFrom: Math.max(layout.freshFrom, entries.findLast(isOpener)?.seq ?? 0),
    question: layout.question && (changed.get(layout.question.id) ?? layout.question),
    progress: forgotten.length > 0 ? undefined : layout.progress,
  };
  return withSummary({ layout: cut, summary }, { notes, prose }, count);
}

function withoutTargets(entry: StoredEntry, { isNamed, tombstones, memoryIds }: Targets): StoredEntry {
  if (entry.absent === "forgotten") return entry;
  if (isNamed(entry) || (entry.imported && isBuried(entry, tombstones)))
    return withoutText(entry, "forgotten");
  return entry.recalled?.ids.some((id) => memoryIds.has(id)) ? { ...entry, recalled: undefined } : entry;
}

function changesTo(entries: StoredEntry[], targets: Targets): StoredEntry[] {
  return entries.flatMap((entry) => {
    const changed = withoutTargets(entry, targets);
    if (targets.author !== undefined && entry.author === targets.author)
      return { ...changed, author: undefined };
    return changed === entry ? [] : changed;
  });
}

async function changeOf(
  runtime: Runtime,
  ref: SessionRef,
  session: Session,
  targets: Targets,
): Promise<Change | undefined> {
  const { length, version, last } = session;
  const entries = await readEntries(runtime, ref, 0, length);
  const replace = changesTo(entries, targets);
  if (replace.length === 0) return undefined;
  const window = windowWithout(
    runtime,
    session.window,
    entries,
    new Map(replace.map((entry) => [entry.id, entry])),
  );
  const lines = withoutSummaries(await runtime.buffer.journal(ref, runtime.now()));
  const losesWords = replace.some(({ absent }) => absent === "forgotten");
  return {
    replace,
    window: { version, start: window.layout.start, slots: toSlots({ window }) },
    slots: toSlots({
      loop: null,
      prepared: losesWords ? null : undefined,
      last: last && { ...last, surplus: undefined, copied: undefined, summaryAsked: undefined },
    }),
    journal: lines && { ...journalOf(runtime.settings, lines), keep: lines.length },
    jobs:
      losesWords && session.handedOver !== undefined
        ? [sessionJob("handover", ref.sessionId, length)]
        : undefined,
  };
}

function removeFrom(runtime: Runtime, ref: SessionRef, targets: Targets): Promise<void> {
  return rewriteSession(runtime, ref, (session) => changeOf(runtime, ref, session, targets));
}

/** Takes the blocks that hold any of these memories out of one session. */
export function removeBlocks(
  runtime: Runtime,
  ref: SessionRef,
  memoryIds: ReadonlySet<string>,
): Promise<void> {
  return removeFrom(runtime, ref, { isNamed: () => false, tombstones: new Set(), memoryIds });
}

export async function sessionsOf({ buffer, now }: Runtime, scope: Scope): Promise<SessionRef[]> {
  const sessions = await allItems((cursor) => buffer.sessions(scope, { now: now(), limit: 1000, cursor }));
  return sessions.map(({ sessionId }) => ({ scope, sessionId }));
}

/** Tombstones for messages whose sessions may have expired, from their episodes. */
async function episodeTombstones({ store }: Runtime, scope: Scope, ids: string[]): Promise<string[]> {
  const records = ids.length > 0 ? await store.get(scope, ids) : [];
  return records.flatMap(({ kind, role = "user", text }) =>
    kind === "episode" ? [wordsTombstone(role, text)] : [],
  );
}

/**
 * Takes messages and memories out of the scope's transcripts, windows, summaries, handovers and attached
 * blocks, and leaves tombstones that keep them out. Call it inside the scope's lock, before the episodes go.
 */
export async function removeFromSessions(
  runtime: Runtime,
  scope: Scope,
  { sources = [], memoryIds = [], author }: Removal,
): Promise<void> {
  const { buffer } = runtime;
  const namer = ({ sessionId }: SessionRef): Targets["isNamed"] => {
    const ids = new Set(
      sources.flatMap((source) => (source.sessionId === sessionId ? [source.messageId] : [])),
    );
    // Imported history is anyone's words, whoever posted it.
    return (entry) =>
      ids.has(entry.id) || (author !== undefined && entry.author === author && !entry.imported);
  };

  const named = [...sources];
  const tombstones = new Set<string>();
  for (const ref of await sessionsOf(runtime, scope)) {
    if (author === undefined && !sources.some(({ sessionId }) => sessionId === ref.sessionId)) continue;
    for (const entry of (await readEntries(runtime, ref)).filter(namer(ref))) {
      named.push({ sessionId: ref.sessionId, messageId: entry.id });
      if (entry.absent !== "forgotten") for (const hash of tombstonesOf(entry)) tombstones.add(hash);
    }
  }
  const episodeIds = named.map(({ sessionId, messageId }) => episodeId({ scope, sessionId }, messageId));
  const authored = author === undefined ? [] : memoryIds;
  for (const hash of await episodeTombstones(runtime, scope, [...new Set([...episodeIds, ...authored])]))
    tombstones.add(hash);

  const handedOver = await deleteHandovers(runtime, scope, { sources: named, episodeIds: memoryIds });
  const handoverIds = [...new Set([...handedOver, ...named.map(({ sessionId }) => sessionId)])].map(
    (sessionId) => handoverId({ scope, sessionId }),
  );
  const gone = new Set([...memoryIds, ...episodeIds, ...handoverIds]);
  if (gone.size === 0 && author === undefined) return;
  // Memory ids are among them for the turn that is in flight now, and will store its block afterwards.
  if (gone.size > 0) await buffer.addTombstones(scope, [...tombstones, ...gone, ...named.map(idTombstone)]);
  // Listed again, since a session that began just before the tombstones may have such a block too.
  for (const ref of await sessionsOf(runtime, scope))
    await removeFrom(runtime, ref, { isNamed: namer(ref), tombstones, memoryIds: gone, author });
}
