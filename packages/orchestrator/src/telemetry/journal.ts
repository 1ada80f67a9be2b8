import { randomUUID } from "node:crypto";
import { digest, type Json, type SessionBuffer, type SessionRef } from "@tidemark/core";
import type { Settings } from "../options.ts";
import { journalOf } from "../sessions/journal.ts";
import type { MemoryEvent } from "./events.ts";

/** Collects what background work decided about turns, to be kept beside their turn records. */
export interface Journal {
  add(event: MemoryEvent): void;
  write(): Promise<void>;
}

export function createJournal(buffer: SessionBuffer, settings: Settings, now: () => number): Journal {
  let sessions = new Map<string, { session: SessionRef; lines: Json[] }>();
  return {
    add(event) {
      if (settings.journalLines === 0 || (event.type !== "verdict" && event.type !== "decision")) return;
      const { scope, sessionId, ...line } = event;
      if (sessionId === undefined || line.turnId === undefined) return;
      const key = digest(scope, sessionId);
      const waiting = sessions.get(key) ?? { session: { scope, sessionId }, lines: [] };
      waiting.lines.push(line);
      sessions.set(key, waiting);
    },
    async write() {
      const waiting = [...sessions.values()];
      sessions = new Map();
      // With no TTL a commit never creates a session, so it cannot bring back an erased one.
      await Promise.all(
        waiting.map(({ session, lines }) =>
          buffer.commit(session, { id: randomUUID(), now: now(), journal: journalOf(settings, lines) }),
        ),
      );
    },
  };
}
