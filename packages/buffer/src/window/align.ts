import { opensTurn, type StoredEntry } from "@tidemark/core";
import { amendedCalls } from "./amended-calls.ts";
import { type Anchor, type Branches, branchesOf, findAnchor } from "./anchor.ts";
import {
  type CallerList,
  divergence,
  type ListTurn,
  openersAgree,
  repliesAgree,
  resembles,
} from "./list-turns.ts";
import {
  callIdsOf,
  entriesOf,
  groupTurns,
  isAnswered,
  isOpener,
  keyOf,
  resultIdsOf,
  type Turn,
} from "./turns.ts";

export interface Caller {
  author: string;
  /** The id that the caller gave the current message. */
  id?: string;
  /** The list is the whole history, and not only what is new. */
  keepsHistory: boolean;
}

/** How a caller's list stands to the session. Ranges are indexes of the list. */
export interface Alignment {
  /** The stored turn that the call goes on with, or asks again. */
  continues?: Turn;
  /** The branch that the list replaces. */
  removed: StoredEntry[];
  /** A stored message with its tool calls as the caller has changed them. */
  amended?: StoredEntry;
  /** Messages from here on are new to the session. */
  newFrom: number;
  /** New messages before this one are a remembered reply as the caller has rewritten it. */
  rewrittenTo?: number;
  /** The id of the stored opening message that the first new one follows in the list. */
  follows?: string;
  /** The session has already answered this very message. */
  redelivered?: boolean;
  /** Older entries than the ones given could not change the outcome. */
  settled: boolean;
}

/** An author's own turn and all that grew from it. What others said, and what was recorded apart, stays. */
function branchFrom(turn: Turn, branches: Branches, author: string): StoredEntry[] {
  const inBranch = new Set([turn.opener?.id]);
  return branches.turns
    .slice(branches.turns.indexOf(turn))
    .flatMap((later) => {
      if (later !== turn && !(later.opener?.follows && inBranch.has(later.opener.follows))) return [];
      inBranch.add(later.opener?.id);
      return entriesOf(later).filter(({ turnId }) => turnId === later.opener?.turnId);
    })
    .filter((entry) => entry.author === author);
}

/** The stored turn whose tool loop the list's last turn is in the middle of. */
function runningLoop(list: CallerList, current: ListTurn, turns: Turn[]): Turn | undefined {
  const messages = list.messages.slice(current.from, current.to);
  const ids = new Set(messages.flatMap((message) => [...callIdsOf(message), ...resultIdsOf(message)]));
  if (ids.size === 0) return undefined;
  const isCalled = ({ message }: StoredEntry): boolean => callIdsOf(message).some((id) => ids.has(id));
  const turn = turns.findLast(({ rest }) => rest.some(isCalled));
  if (!turn || current.opener === undefined || !turn.opener || !isAnswered(turn)) return turn;
  // Some providers number their calls from 1 in every turn.
  return openersAgree(list, current, turn) ? turn : undefined;
}

function continuing(
  list: CallerList,
  current: ListTurn,
  turn: Turn,
  branches: Branches,
  caller: Caller,
): Alignment {
  const { from, stored } = divergence(list, current, turn);
  const asksAgain =
    current.opener !== undefined &&
    from === current.from &&
    list.messages.slice(from).every(({ role }) => role === "system");
  const redelivered =
    caller.id !== undefined && caller.id === turn.opener?.id && isAnswered(turn) && asksAgain;
  // A list of tool results alone shares no message with the turn, and takes nothing back.
  const takesBack = current.opener !== undefined || from > current.from;
  const firstStale = takesBack ? stored.find(({ turnId }) => turnId === turn.rest[0]?.turnId) : undefined;
  const removed = firstStale
    ? branchFrom(turn, branches, caller.author).filter(({ seq }) => seq >= firstStale.seq)
    : [];
  const amended =
    stored.length === 0
      ? amendedCalls(turn, list.messages.slice(current.from, from), list.messages.slice(from))
      : undefined;
  return { continues: turn, removed, amended, newFrom: from, redelivered, settled: removed.length === 0 };
}

/** Whether the list's last turn is that stored turn once more. */
function repeats(list: CallerList, current: ListTurn, { opener }: Turn, caller: Caller): boolean {
  if (
    !opener ||
    current.opener === undefined ||
    opener.absent === "forgotten" ||
    opener.author !== caller.author
  )
    return false;
  return opener.fingerprint === list.fingerprint(current.opener) && (caller.id ?? opener.id) === opener.id;
}

/** The turn after the anchor that the list has another message in place of. */
function editedTurn(
  list: CallerList,
  anchor: Anchor,
  next: Turn[],
  { author, id }: Caller,
): Turn | undefined {
  const own = next.filter(({ opener }) => opener?.author === author);
  const named = id === undefined ? undefined : own.find(({ opener }) => opener?.id === id);
  if (named || !anchor.sharesBeginning) return named;
  if (anchor.turn.rest.some(({ imported }) => !imported)) return own.at(-1);
  // A greeting or examples that the session never answered may precede every one of a caller's questions.
  const given = list.messages[list.turns[anchor.index + 1]?.opener ?? -1];
  return own.length === 1 && resembles(given, own[0]?.opener?.message) ? own[0] : undefined;
}

function afterAnchor(
  list: CallerList,
  current: ListTurn,
  anchor: Anchor,
  branches: Branches,
  caller: Caller,
): Alignment {
  const listed = list.turns[anchor.index] as ListTurn;
  const isAdjacent = anchor.index === list.turns.length - 2;
  const next = branches.next(anchor.turn);
  const same = isAdjacent ? next.findLast((turn) => repeats(list, current, turn, caller)) : undefined;
  if (same && (anchor.sharesBeginning || same === branches.turns.at(-1)))
    return continuing(list, current, same, branches, caller);

  const { from, stored } = divergence(list, listed, anchor.turn);
  const { opener } = anchor.turn;
  const own = (entry: StoredEntry): boolean =>
    entry.author === caller.author && entry.turnId === opener?.turnId;
  const isSoleTurn = anchor.index === 0 && opener?.seq === 0 && next.length === 0;
  const isRewritten =
    (anchor.sharesBeginning || isSoleTurn) &&
    opener?.follows !== undefined &&
    stored.every(own) &&
    !repliesAgree(list, listed, anchor.turn);
  const replaced = editedTurn(list, anchor, next, caller);
  const removed = [
    ...(isRewritten ? stored : []),
    ...(replaced ? branchFrom(replaced, branches, caller.author) : []),
  ];
  // The end of a turn that the session has only in part can be added while nothing has come after it.
  const isLast = branches.turns
    .slice(branches.turns.indexOf(anchor.turn) + 1)
    .every((turn) => removed.includes(entriesOf(turn)[0] as StoredEntry));
  const newFrom = isRewritten || (stored.length === 0 && isLast) ? from : listed.to;
  return {
    removed,
    newFrom,
    rewrittenTo: isRewritten && !opener?.imported ? listed.to : undefined,
    follows: keyOf(anchor.turn),
    settled: isAdjacent && anchor.run > 0 && next.length === 0,
  };
}

/** A lone new message, as every `turn` brings, can only repeat the last turn or the one with its id. */
function entriesInReach(
  { messages, turns }: CallerList,
  entries: StoredEntry[],
  { keepsHistory, id }: Caller,
): StoredEntry[] {
  const isLone = !keepsHistory && messages.length === 1 && turns[0]?.opener === 0;
  if (!isLone || (id !== undefined && entries.some((entry) => entry.id === id))) return entries;
  return entries.slice(Math.max(0, entries.findLastIndex(isOpener)));
}

/**
 * Aligns a caller's list with a session's entries by content. It goes by turns, since callers keep a
 * person's message as it was far more often than a reply. Absence alone never removes anything.
 */
export function align(list: CallerList, entries: StoredEntry[], caller: Caller): Alignment {
  const turns = groupTurns(entriesInReach(list, entries, caller));
  const current = list.turns.at(-1);
  const last = turns.at(-1);
  const unrelated: Alignment = {
    removed: [],
    newFrom: 0,
    settled: list.messages.length < 2 || list.messages.every(opensTurn),
  };
  if (!current || !last) return unrelated;

  const branches = branchesOf(turns);
  const known =
    caller.id === undefined ? undefined : turns.findLast(({ opener }) => opener?.id === caller.id);
  const loop = runningLoop(list, current, turns);
  if (loop) return continuing(list, current, loop, branches, caller);
  if (known && (repeats(list, current, known, caller) || !caller.keepsHistory || known.opener?.absent)) {
    return continuing(list, current, known, branches, caller);
  }
  if (current.opener === undefined)
    return { ...continuing(list, current, last, branches, caller), removed: [] };

  const isOnlyTurn = list.turns.length === 1;
  // A retry after an abort, a message that was recorded ahead of the call, or a turn that the provider paused.
  const resumes = repeats(list, current, last, caller) && divergence(list, current, last).stored.length === 0;
  if (resumes && (isOnlyTurn || last.opener?.follows === undefined))
    return continuing(list, current, last, branches, caller);
  if (!caller.keepsHistory)
    return { ...unrelated, settled: unrelated.settled || current.to === current.from };

  const anchor = findAnchor(list, branches);
  const edited =
    known?.opener?.author === caller.author && known.opener.follows !== undefined ? known : undefined;
  if (anchor) return afterAnchor(list, current, anchor, branches, caller);
  if (edited && isOnlyTurn) return { ...unrelated, removed: branchFrom(edited, branches, caller.author) };
  // With no shared beginning, only a session's sole turn can be told to be regenerated.
  const isSole = turns.length === 1 && last.opener?.seq === 0 && last.opener.follows !== undefined;
  if (isOnlyTurn && isSole && repeats(list, current, last, caller))
    return continuing(list, current, last, branches, caller);
  return unrelated;
}
