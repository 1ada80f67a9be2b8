import { randomUUID } from "node:crypto";
import {
  type Alignment,
  align,
  type CutReason,
  entriesInWindow,
  hasSignedThinking,
  isOpener,
  placesIn,
  type WindowState,
  windowBefore,
  withBases,
} from "@tidemark/buffer";
import type { Entry, StoredEntry } from "@tidemark/core";
import type { Runtime } from "../runtime.ts";
import { readEntries, type Session } from "../sessions/read-session.ts";
import { isBuried } from "../sessions/tombstones.ts";
import { type Call, seedOf } from "./call.ts";
import { newEntries, turnIdOf } from "./new-entries.ts";

/** An alignment and the entries, up to the session's end, that it was made with. */
export interface Aligned extends Alignment {
  entries: StoredEntry[];
}

/** The session as it will be with the call's messages, before any cut. */
export interface Draft {
  turnId: string;
  questionId?: string;
  /** Nothing has been sent for this question yet, so a block can still be attached to it. */
  asks: boolean;
  window: WindowState;
  force?: CutReason;
  /** From the window's start on. */
  entries: StoredEntry[];
  /** How many stored entries keep their place. Those after it are new, or are `moved`. */
  kept: number;
  /** Ids of stored entries that come after a removed one, and are appended again. */
  moved: Set<string>;
  removed: StoredEntry[];
  /** By entry id, its index in the caller's list. */
  places: Map<string, number>;
}

/** The message that the call answers, unless the window starts after it. */
export function questionOf({ entries, questionId }: Draft): StoredEntry | undefined {
  return entries.findLast(({ id }) => id === questionId);
}

/** How far before the window an edit is looked for. */
const olderEntriesRead = 5000;

export function alignWindow({ list, author, id, history }: Call, entries: StoredEntry[]): Aligned {
  return { ...align(list, entries, { author, id, keepsHistory: history === "caller" }), entries };
}

function asksAgain({ list }: Call, { continues, removed, newFrom }: Alignment): boolean {
  const isBare =
    list.turns.at(-1)?.opener !== undefined &&
    list.messages.slice(newFrom).every(({ role }) => role === "system");
  return (
    isBare &&
    continues?.opener !== undefined &&
    continues.rest.every((entry) => removed.includes(entry) || entry.turnId !== continues.opener?.turnId)
  );
}

function firstChanged(call: Call, aligned: Aligned): number {
  const question = asksAgain(call, aligned) ? aligned.continues?.opener : undefined;
  return aligned.removed.reduce(
    (least, { seq }) => Math.min(least, seq),
    (question ?? aligned.amended)?.seq ?? Number.POSITIVE_INFINITY,
  );
}

/** Aligns with the window, and reads further back only for a list that does not simply go on from it. */
export async function alignSession(runtime: Runtime, call: Call, session: Session): Promise<Aligned> {
  const { layout } = session.window;
  const aligned = alignWindow(call, entriesInWindow(session.entries, layout));
  if (layout.start === 0 || (aligned.settled && firstChanged(call, aligned) >= layout.start)) return aligned;
  const from = Math.min(layout.start - olderEntriesRead, layout.question?.seq ?? layout.start);
  return alignWindow(call, [
    ...(await readEntries(runtime, call.ref, from, layout.start)),
    ...session.entries,
  ]);
}

/** Gives withheld entries their messages for this call, and hides blocks that hold what was forgotten since. */
function presenter(
  { list }: Call,
  { tombstones, tombstoneVersion }: Session,
  places: Draft["places"],
): (entry: StoredEntry) => StoredEntry {
  return (entry) => {
    const { recalled, absent, id } = entry;
    if (absent === "withheld" && !entry.message) {
      const filled = { ...entry, message: list.messages[places.get(id) ?? -1] };
      return isBuried(filled, tombstones) ? entry : filled;
    }
    const isStale =
      recalled &&
      (recalled.tombstoneVersion ?? 0) !== tombstoneVersion &&
      recalled.ids.some((memoryId) => tombstones.has(memoryId));
    return isStale ? { ...entry, recalled: undefined } : entry;
  };
}

/**
 * `adoptsThinking`: a tool loop that no one here has seen is taken to have run on the caller's own list,
 * so its thinking stays valid as long as that list goes out unchanged.
 */
export function draftTurn(
  runtime: Runtime,
  call: Call,
  session: Session,
  aligned: Aligned,
  adoptsThinking: boolean,
): Draft {
  const { continues, removed, amended } = aligned;
  const kept = Math.min(session.length, firstChanged(call, aligned));
  const gone = new Set(removed);
  const again = asksAgain(call, aligned) ? continues?.opener : undefined;
  const moved: Entry[] =
    kept < session.length
      ? aligned.entries
          .filter((entry) => entry.seq >= kept && entry !== again && !gone.has(entry))
          .map((entry) => (entry.id === amended?.id ? amended : entry))
      : [];
  if (again) moved.push({ ...again, turnId: turnIdOf(call.ref, again.id), recalled: undefined });

  let added = newEntries(call, session, aligned);
  const question = continues ? continues.opener : added.findLast(isOpener);
  const isSignedLoop =
    !continues &&
    added.slice(added.findLastIndex(isOpener) + 1).some(({ message }) => hasSignedThinking(message));
  const adopts = isSignedLoop && adoptsThinking;
  if (adopts) added = withBases(added, seedOf(call), [], runtime.sessionCache.renderer.digests);

  const { window, force } =
    kept < session.length
      ? windowBefore(session.window, kept, aligned.entries)
      : { window: session.window, force: undefined };
  const { layout } = window;
  const entries = [
    ...aligned.entries.filter(({ seq }) => seq >= layout.start && seq < kept),
    ...[...moved, ...added].map((entry, offset) => ({ ...entry, seq: kept + offset })),
  ];
  const listed =
    call.history === "caller"
      ? entriesInWindow(entries, layout)
      : entries.slice(-2 * call.list.messages.length);
  const places = placesIn(call.list, listed);
  const present = presenter(call, session, places);
  const pinned = layout.question && present(layout.question);
  return {
    turnId: question ? turnIdOf(call.ref, question.id) : (continues?.rest[0]?.turnId ?? randomUUID()),
    questionId: question?.id,
    asks: question !== undefined && (again !== undefined || (!continues && !adopts)),
    window: pinned === layout.question ? window : { ...window, layout: { ...layout, question: pinned } },
    force,
    entries: entries.map(present),
    kept,
    moved: new Set(moved.map(({ id }) => id)),
    removed,
    places,
  };
}
