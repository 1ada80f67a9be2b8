import type { StoredEntry, TokenCounter } from "@tidemark/core";
import type { WindowState } from "./layout.ts";
import { chooseNotes, type Note, notesOf, rounded } from "./notes.ts";
import { clip, fence } from "./text.ts";

/** An LLM's summary of the entries before `upTo`, the last of which was said `at`. */
export interface Prose {
  text: string;
  upTo: number;
  at: number;
}

/** What is left of the entries before the window. The notes stand in wherever the prose does not reach. */
export interface Summary {
  notes: Note[];
  prose?: Prose;
}

/** At each cut, so that what mattered long ago gives way in the end. */
const fading = 0.85;
/** An imported history can be of any length, and a reply is waiting. */
const entriesRead = 600;

export function newerProse(prose: Prose | undefined, prepared: Prose | undefined): Prose | undefined {
  return prepared && prepared.upTo > (prose?.upTo ?? 0) ? prepared : prose;
}

export function extendSummary(
  { notes, prose }: Summary,
  leaving: StoredEntry[],
  context: { prepared?: Prose; horizon: number; labelled: boolean; allowed: number; count: TokenCounter },
): Summary {
  const { prepared, horizon, labelled, allowed, count } = context;
  const faded = notes.map((note) =>
    note.standing || leaving.length === 0 ? note : { ...note, weight: rounded(note.weight * fading) },
  );
  const all = [...faded, ...leaving.slice(-entriesRead).flatMap((entry) => notesOf(entry, labelled))];
  const newest = newerProse(prose, prepared);
  return {
    notes: chooseNotes(
      all.filter(({ at }) => at >= horizon),
      allowed,
      count,
    ),
    prose: newest && newest.at >= horizon ? newest : undefined,
  };
}

export function isOutdated({ notes, prose }: Summary, horizon: number): boolean {
  return notes.some(({ at }) => at < horizon) || (prose !== undefined && prose.at < horizon);
}

/** The summary without what it says of the entries from `seq` on. */
export function summaryBefore({ notes, prose }: Summary, seq: number): Summary {
  return {
    notes: notes.filter((note) => note.seq < seq),
    prose: prose && prose.upTo <= seq ? prose : undefined,
  };
}

function wrap(lines: string[]): string {
  return fence(
    "conversation_summary",
    "A record of earlier messages that are no longer shown, oldest first.",
    lines.join("\n"),
  );
}

/** The summary as it is sent, in at most `allowed` tokens. */
export function summaryText(
  { notes, prose }: Summary,
  allowed: number,
  count: TokenCounter,
): string | undefined {
  const tokensOf = (lines: string[]): number => count(`${wrap(lines)}\n\n`);
  const uncovered = notes.filter(({ seq }) => seq >= (prose?.upTo ?? 0));
  for (let room = allowed - tokensOf([]); room > 0; room = Math.floor(room * 0.9)) {
    const proseRoom = uncovered.length > 0 ? room * 0.8 : room;
    const proseTokens = prose ? count(prose.text) : 0;
    const lines = prose
      ? [clip(prose.text, Math.floor(prose.text.length * (proseRoom / Math.max(1, proseTokens))))]
      : [];
    const left = room - Math.min(proseTokens, proseRoom);
    lines.push(...chooseNotes(uncovered, left, count).map(({ text }) => `- ${text}`));
    if (lines.length === 0) return undefined;
    if (tokensOf(lines) <= allowed) return wrap(lines);
  }
  return undefined;
}

/** The window with fewer notes or no prose, and a lead that is no longer than it was. */
export function withSummary({ layout }: WindowState, summary: Summary, count: TokenCounter): WindowState {
  const lead = layout.lead && summaryText(summary, count(`${layout.lead}\n\n`), count);
  return { summary, layout: { ...layout, lead } };
}
