import { randomUUID } from "node:crypto";
import { type Alignment, fingerprintOf, holdsResults, withoutText } from "@tidemark/buffer";
import {
  deriveId,
  digest,
  type Entry,
  epochOf,
  type Message,
  type MessageInput,
  opensTurn,
  type SessionRef,
} from "@tidemark/core";
import { steadied } from "../clock.ts";
import { partSubjects } from "../sessions/erasures.ts";
import { isBlind, type Session } from "../sessions/read-session.ts";
import { isBuried } from "../sessions/tombstones.ts";
import type { Call } from "./call.ts";

export function turnIdOf({ scope, sessionId }: SessionRef, openerId: string): string {
  return deriveId(scope, "turn", sessionId, openerId);
}

/** A copy as the buffer will give it back, so that it has the same bytes now as in any later prompt. */
function snapshot({ role, content, name, native }: Message): Message {
  const plain = typeof content === "string" && !native;
  return plain
    ? { role, content, ...(name !== undefined && { name }) }
    : JSON.parse(JSON.stringify({ role, content, name, native }));
}

/** The form in which an entry is stored: a withheld one has its message only for the length of a call. */
export function storable<Given extends Entry>(entry: Given): Given {
  return entry.absent && entry.message ? withoutText(entry, entry.absent) : entry;
}

/** Where the current turn starts in the list. All before it is history, which is not remembered. */
function currentFrom(
  { list, history, input, ref }: Call,
  { continues, follows, newFrom }: Alignment,
  session: Session,
  erased: boolean,
): number {
  const { messages, turns } = list;
  if (continues) return continues.opener?.absent === "withheld" ? messages.length : newFrom;
  const opener = turns.at(-1)?.opener ?? messages.length;
  const isStranger = (erased || isBlind(session)) && follows === undefined;
  // An unknown tool loop after an erase began before it.
  const isInLoop = erased && messages.slice(opener).some(holdsResults);
  if (isInLoop && (isStranger || session.tombstones.has(list.fingerprint(opener)))) return messages.length;
  if (history !== "caller" && input === undefined) return newFrom;
  if (isStranger || input !== undefined) return opener;
  // Several messages in a row are one turn, if they are known to be one person's.
  const name = messages[opener]?.name;
  const isTheirs = (message: Message): boolean =>
    opensTurn(message) && (ref.scope.type === "user" || (name !== undefined && message.name === name));
  let from = opener;
  while (from > newFrom && isTheirs(messages[from - 1] as Message)) from--;
  return from;
}

/** Entries for the messages of the list that the session does not have. */
export function newEntries(call: Call, session: Session, alignment: Alignment): Entry[] {
  const { list, ref, author, history } = call;
  // The last turn may have been dated by another machine.
  const at = call.dated ? call.at : steadied(call.at, session.entries.at(-1)?.at);
  const { continues, newFrom, rewrittenTo = 0 } = alignment;
  const { epoch = 0, tombstones } = session;
  const erased =
    !isBlind(session) &&
    (epoch > 0 || (tombstones.size > 0 && partSubjects(ref, author).some((part) => tombstones.has(part))));
  const current = currentFrom(call, alignment, session, erased);
  const question = list.turns.at(-1)?.opener;
  let follows = continues?.opener?.id ?? alignment.follows ?? "";
  let turnId = continues ? (continues.opener?.turnId ?? continues.rest[0]?.turnId) : undefined;
  if (follows) turnId ??= turnIdOf(ref, follows);
  let previousId = `${session.length}:${follows}`;

  return list.messages.slice(newFrom).map((given, offset) => {
    const index = newFrom + offset;
    const fingerprint = list.fingerprint(index);
    const imported = index >= rewrittenTo && index < current;
    // Two calls that import the same history at once, or deliver the same turn, must agree on its ids.
    const delivered = call.id !== undefined && !continues ? digest(call.id, index - current) : undefined;
    const derived = imported ? digest(previousId, fingerprint) : delivered;
    const id = (index === question ? call.id : undefined) ?? derived ?? randomUUID();
    const entry: Entry = { id, at, fingerprint, message: snapshot(given), author };
    previousId = id;

    if (opensTurn(given)) {
      if (history === "caller") entry.follows = follows;
      if (!imported) entry.speaker = call.name;
      if (index === question) entry.input = call.input;
      turnId = turnIdOf(ref, id);
    }
    if (opensTurn(given) || !follows) follows = id;
    entry.turnId = turnId;
    if (!imported) return entry;
    entry.imported = true;
    if (index !== question && isBuried(entry, tombstones)) return withoutText(entry, "forgotten");
    // What an old tab posts after an erase may go to the model, but must leave no text behind.
    return erased ? { ...entry, absent: "withheld" } : entry;
  });
}

/** Entries for the model's reply. Their ids follow from the turn's when a redelivery could bring them again. */
export function replyEntries(
  call: Call,
  reply: MessageInput[],
  turn: { turnId: string; isFirstCall: boolean; withheld: boolean; now: number },
): Entry[] {
  const { turnId, isFirstCall, withheld, now } = turn;
  return reply.map((given, index) => ({
    id: given.id ?? (isFirstCall && call.id !== undefined ? digest(turnId, "reply", index) : randomUUID()),
    at: epochOf(given.at ?? (call.dated ? call.at : now), call.timeZone),
    fingerprint: fingerprintOf(given),
    message: snapshot(given),
    author: call.author,
    turnId,
    ...(withheld && { imported: true, absent: "withheld" }),
  }));
}
