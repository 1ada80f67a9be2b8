import { Readable } from "node:stream";
import { durationSchema, everyItem, parse } from "@tidemark/core";
import type { Memory, Scope } from "tidemark";
import { type TurnStats, turnTally } from "./turn-stats.ts";

export interface MemoryStats extends TurnStats {
  scopes: number;
  activeSessions: number;
}

/** Adds up the turn records of the last `period`, a duration. */
export async function memoryStats(memory: Memory, period: string, now: Date): Promise<MemoryStats> {
  const since = now.getTime() - parse(durationSchema, period, "--since");
  const tally = turnTally();
  const counts = { scopes: 0, activeSessions: 0 };
  async function add({ type, id }: Scope): Promise<void> {
    counts.scopes++;
    const ids = { userId: id, groupId: type === "group" ? id : undefined };
    const sessions = everyItem((cursor) => memory.sessions.list({ ...ids, cursor }));
    for await (const { sessionId, updatedAt } of sessions) {
      if (updatedAt.getTime() < since) break;
      counts.activeSessions++;
      for (const turn of await memory.inspect.turns({ ...ids, sessionId }))
        if (turn.at.getTime() >= since) tally.add(turn);
    }
  }
  // On a server each scope costs round trips.
  await Readable.from(memory.scopes()).forEach(add, { concurrency: 16 });
  return { ...counts, ...tally.stats() };
}
