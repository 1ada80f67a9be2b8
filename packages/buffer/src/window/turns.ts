import {
  type Entry,
  hasPart,
  type Message,
  opensTurn,
  partsOf,
  type Scope,
  type StoredEntry,
} from "@tidemark/core";

/** A person's message and all that answers it. The first turn of a list may lack its beginning. */
export interface Turn {
  opener?: StoredEntry;
  rest: StoredEntry[];
}

export function isOpener(entry: Entry): boolean {
  return entry.message ? opensTurn(entry.message) : entry.opens === true;
}

export function holdsResults(message: Message | undefined): boolean {
  return message !== undefined && (message.role === "tool" || hasPart(message, "tool_result"));
}

export function callIdsOf(message: Message | undefined): string[] {
  if (!message || typeof message.content === "string") return [];
  return message.content.flatMap((part) => (part.type === "tool_call" ? [part.id] : []));
}

export function resultIdsOf(message: Message): string[] {
  return partsOf(message.content).flatMap((part) => (part.type === "tool_result" ? [part.callId] : []));
}

export function entriesOf({ opener, rest }: Turn): StoredEntry[] {
  return opener ? [opener, ...rest] : rest;
}

/** What a later turn's `follows` names. */
export function keyOf({ opener, rest }: Turn): string | undefined {
  return (opener ?? rest[0])?.id;
}

function awaitsResults({ rest }: Turn): boolean {
  return callIdsOf(rest.at(-1)?.message).length > 0;
}

/** Whether the turn ended in a reply, rather than in an abort or in the middle of a tool loop. */
export function isAnswered(turn: Turn): boolean {
  const last = turn.rest.at(-1);
  return last !== undefined && !holdsResults(last.message) && !awaitsResults(turn);
}

/** How far back the turn that an entry belongs to is looked for. */
const interleavedTurns = 200;

function turnOf(entry: StoredEntry, turns: Turn[]): Turn | undefined {
  const { turnId, message } = entry;
  for (let back = 1; turnId !== undefined && back <= Math.min(turns.length, interleavedTurns); back++) {
    const turn = turns[turns.length - back];
    if (turn?.opener?.turnId === turnId) return turn;
  }
  const last = turns.at(-1);
  const fits = last && (!awaitsResults(last) || holdsResults(message) || last.rest.at(-1)?.turnId === turnId);
  return fits ? last : undefined;
}

/** Tool loops that ran at the same time are interleaved in the transcript, and are taken apart here. */
export function groupTurns(entries: StoredEntry[]): Turn[] {
  const turns: Turn[] = [];
  for (const entry of entries) {
    if (isOpener(entry)) {
      turns.push({ opener: entry, rest: [] });
      continue;
    }
    const turn = turnOf(entry, turns);
    if (turn) turn.rest.push(entry);
    else turns.push({ opener: undefined, rest: [entry] });
  }
  return turns;
}

/** The entry with nothing that was said in it. */
export function withoutText<Given extends Entry>(entry: Given, absent: NonNullable<Entry["absent"]>): Given {
  const { message, input, speaker, recalled, ...kept } = entry;
  return { ...kept, absent, opens: isOpener(entry) || undefined } as Given;
}

/** Whether each person's message is shown with who said it. */
export function namesSpeakers(scope: Scope): boolean {
  return scope.type === "group";
}

export function speakerOf({ message, speaker, imported, author }: Entry): string | undefined {
  return (message?.name ?? speaker ?? (imported ? undefined : author))?.replace(/\s+/g, " ");
}
