import type { Json, SessionRef } from "@tidemark/core";
import type { Runtime } from "../runtime.ts";
import { readEntries } from "../sessions/read-session.ts";
import type { DecisionEvent, VerdictEvent } from "../telemetry/events.ts";
import { rebuildPrompt, type SentPrompt, type TurnRecord, turnRecordsIn } from "../turn/turn-record.ts";

type Line<Event> = Omit<Event, "scope" | "sessionId">;

/** One model call, from the session's journal. A turn with a tool loop has several. */
export interface TurnReport extends Omit<TurnRecord, "type" | "format" | "searched" | "recipe" | "at"> {
  /** Its place among the turn's calls that the journal still holds, from 0. */
  call: number;
  at: Date;
  /** What background work made of the whole turn. */
  verdicts: Line<VerdictEvent>[];
  decisions: Line<DecisionEvent>[];
}

function linesByTurn<Event extends VerdictEvent | DecisionEvent>(
  journal: Json[],
  type: Event["type"],
): Map<unknown, Line<Event>[]> {
  const turns = new Map<unknown, Line<Event>[]>();
  for (const line of journal as unknown as Line<Event>[]) {
    if (line.type === type) turns.set(line.turnId, [...(turns.get(line.turnId) ?? []), line]);
  }
  return turns;
}

export async function readTurns(runtime: Runtime, session: SessionRef): Promise<TurnReport[]> {
  const journal = await runtime.buffer.journal(session, runtime.now());
  const verdicts = linesByTurn<VerdictEvent>(journal, "verdict");
  const decisions = linesByTurn<DecisionEvent>(journal, "decision");
  const calls = new Map<string, number>();
  return turnRecordsIn(journal).map(({ type, format, searched, recipe, at, ...record }) => {
    const { turnId } = record;
    const call = calls.get(turnId) ?? 0;
    calls.set(turnId, call + 1);
    return {
      ...record,
      call,
      at: new Date(at),
      verdicts: verdicts.get(turnId) ?? [],
      decisions: decisions.get(turnId) ?? [],
    };
  });
}

export async function readPrompt(
  runtime: Runtime,
  session: SessionRef,
  turnId: string,
  call = -1,
): Promise<SentPrompt | undefined> {
  const records = turnRecordsIn(await runtime.buffer.journal(session, runtime.now()));
  const record = records.filter((one) => one.turnId === turnId).at(call);
  if (!record?.recipe) return undefined;
  // A tool loop that started over shows its question, which lies before the window.
  const { pinnedId, start, kept } = record.recipe;
  const transcript = await readEntries(runtime, session, pinnedId === undefined ? Math.min(start, kept) : 0);
  return rebuildPrompt(session.scope, record, records, transcript);
}
