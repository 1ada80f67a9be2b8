import type { Json, Page, SessionHead, SessionSummary, Slots, StoredEntry } from "@tidemark/core";
import type { Sql } from "@tidemark/sqlite";
import { pageOf, parseCursor } from "../paging.ts";

/** A commit that was applied: the hash of its id, and its result. */
export type Applied = [id: string, generation: string, length: number, appended: number, windowSet: boolean];

interface SessionState {
  head: Omit<SessionHead, "slots">;
  /** How many lines the journal was ever given. */
  journalLength: number;
  /** The last few. */
  applied: Applied[];
}

export interface SessionRow {
  id: number;
  expiresAt: number;
  state: SessionState;
}

/** The rows of session ?1 from place ?2 on. */
export const fromPlace = "key >= (?1 << 32 | ?2) AND key < ((?1 + 1) << 32)";

/** Also finds a session that has expired and was not swept yet. */
export function findSession(sql: Sql, scopeId: number, sessionId: string): SessionRow | undefined {
  const row = sql.get<[number, number, string]>(
    "SELECT id, expires_at, state FROM buffer_sessions WHERE scope = ? AND name = ?",
    scopeId,
    JSON.stringify(sessionId),
  );
  return row && { id: row[0], expiresAt: row[1], state: JSON.parse(row[2]) };
}

export function readEntries(sql: Sql, session: number, from: number, limit: number): StoredEntry[] {
  if (limit <= 0) return [];
  const row = sql.get<[string | null]>(
    `SELECT group_concat(json) FROM (
       SELECT '{"seq":' || (key & 0xffffffff) || ',"id":' || id || ',' || substr(body, 2) AS json
       FROM buffer_entries WHERE ${fromPlace} ORDER BY key LIMIT ?3)`,
    session,
    from,
    limit,
  );
  return JSON.parse(`[${row?.[0] ?? ""}]`);
}

export function readSlots(sql: Sql, session: number): Slots {
  const row = sql.get<[string | null]>(
    "SELECT group_concat(name || ':' || value) FROM buffer_slots WHERE session = ?",
    session,
  );
  return JSON.parse(`{${row?.[0] ?? ""}}`);
}

export function readJournal(sql: Sql, session: number, now: number): Json[] {
  return sql
    .all<[string]>(
      `SELECT line FROM buffer_journal WHERE ${fromPlace} AND expires_at > ?3 ORDER BY key`,
      session,
      0,
      now,
    )
    .map(([line]) => JSON.parse(line));
}

export function pageOfSessions(
  sql: Sql,
  scopeId: number,
  { now, limit, cursor }: { now: number; limit: number; cursor?: string },
): Page<SessionSummary> {
  const [before = Number.MAX_SAFE_INTEGER, beforeId = 0] = parseCursor(cursor, ["number", "number"]);
  const rows = sql.all<[number, number, string, number]>(
    `SELECT updated_at, id, name, state ->> '$.head.length' FROM buffer_sessions
     WHERE scope = ? AND expires_at > ? AND (updated_at, id) < (?, ?)
     ORDER BY updated_at DESC, id DESC LIMIT ?`,
    scopeId,
    now,
    before,
    beforeId,
    limit + 1,
  );
  return pageOf(rows, limit, {
    item: ([updatedAt, , name, length]) => ({ sessionId: JSON.parse(name), length, updatedAt }),
    cursor: ([updatedAt, id]) => [updatedAt, id],
  });
}

/** Leaves the session's jobs, which outlive it. */
export function removeSession(sql: Sql, session: number): void {
  sql.run(`DELETE FROM buffer_entries WHERE ${fromPlace}`, session, 0);
  sql.run(`DELETE FROM buffer_journal WHERE ${fromPlace}`, session, 0);
  sql.run("DELETE FROM buffer_slots WHERE session = ?", session);
  sql.run("DELETE FROM buffer_idle_jobs WHERE session = ?", session);
  sql.run("DELETE FROM buffer_sessions WHERE id = ?", session);
}

/** Some of the sessions that may have expired. */
export function sessionsToSweep(sql: Sql, now: number): [id: number, expiresAt: number][] {
  return sql.all("SELECT id, expires_at FROM buffer_sessions WHERE sweep_at <= ? LIMIT 50", now);
}

export function sweepSessions(sql: Sql, now: number): void {
  for (const [id, expiresAt] of sessionsToSweep(sql, now)) {
    if (expiresAt <= now) removeSession(sql, id);
    else sql.run("UPDATE buffer_sessions SET sweep_at = expires_at WHERE id = ?", id);
  }
}
