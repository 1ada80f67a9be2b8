import { randomUUID } from "node:crypto";
import { type Commit, type CommitResult, digest, type SessionRef, type Slots } from "@tidemark/core";
import type { Sql } from "@tidemark/sqlite";
import { entryBody } from "../entry-body.ts";
import { insertJobs } from "./jobs.ts";
import { addLoans, wasNoticed } from "./notices.ts";
import { findScope, hasTombstone, listScope } from "./scopes.ts";
import { type Applied, findSession, fromPlace, removeSession, type SessionRow } from "./sessions.ts";

/** Nothing resends to SQLite by itself, so only a caller's prompt retry has to be recognised. */
const rememberedCommits = 8;

const newGeneration = (): string => randomUUID().slice(-12);

function setSlots(sql: Sql, session: number, changes: Slots = {}): void {
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) {
      sql.run("DELETE FROM buffer_slots WHERE session = ? AND name = ?", session, JSON.stringify(name));
    } else if (value !== undefined) {
      sql.run(
        "INSERT INTO buffer_slots VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET value = ?3",
        session,
        JSON.stringify(name),
        JSON.stringify(value),
      );
    }
  }
}

function createSession(sql: Sql, scopeId: number, sessionId: string): SessionRow {
  const { lastInsertRowid } = sql.run(
    "INSERT INTO buffer_sessions (scope, name, updated_at, expires_at, sweep_at, state) VALUES (?, ?, 0, 0, 0, '')",
    scopeId,
    JSON.stringify(sessionId),
  );
  const head = { generation: newGeneration(), version: 0, windowStart: 0, length: 0 };
  return { id: Number(lastInsertRowid), expiresAt: 0, state: { head, journalLength: 0, applied: [] } };
}

function rewriteEntries(
  sql: Sql,
  { id, state: { head } }: SessionRow,
  { truncate, replace = [] }: Commit,
): void {
  if (truncate !== undefined && truncate < head.length) {
    sql.run(`DELETE FROM buffer_entries WHERE ${fromPlace}`, id, truncate);
    head.length = truncate;
    head.windowStart = Math.min(head.windowStart, truncate);
    head.generation = newGeneration();
  }
  for (const entry of replace.filter(({ seq }) => seq < head.length)) {
    sql.run("UPDATE buffer_entries SET body = ? WHERE key = (? << 32 | ?)", entryBody(entry), id, entry.seq);
    head.generation = newGeneration();
  }
}

function appendEntries(
  sql: Sql,
  scopeId: number,
  { id, state: { head } }: SessionRow,
  commit: Commit,
): number {
  const before = head.length;
  for (const { entry, jobs } of commit.append ?? []) {
    const { changes } = sql.run(
      "INSERT OR IGNORE INTO buffer_entries VALUES (? << 32 | ?, ?, ?)",
      id,
      head.length,
      JSON.stringify(entry.id),
      entryBody(entry),
    );
    if (changes === 0) continue;
    head.length++;
    insertJobs(sql, scopeId, jobs);
  }
  return head.length - before;
}

function setWindow(sql: Sql, { id, state: { head } }: SessionRow, window: Commit["window"]): boolean {
  if (window?.version !== head.version) return false;
  head.version++;
  head.windowStart = Math.min(window.start, head.length);
  setSlots(sql, id, window.slots);
  return true;
}

function appendJournal(sql: Sql, { id, state }: SessionRow, { journal, now }: Commit): void {
  if (!journal) return;
  for (const line of journal.lines) {
    sql.run(
      "INSERT INTO buffer_journal VALUES (? << 32 | ?, ?, ?)",
      id,
      state.journalLength++,
      now + journal.ttlMs,
      JSON.stringify(line),
    );
  }
  sql.run(
    `DELETE FROM buffer_journal WHERE key >= (?1 << 32) AND key < ifnull(
       (SELECT key FROM buffer_journal WHERE ${fromPlace} AND expires_at > ?3 ORDER BY key LIMIT 1), (?1 + 1) << 32)`,
    id,
    Math.max(0, state.journalLength - journal.keep),
    now,
  );
}

function setIdleJob(sql: Sql, scopeId: number, session: number, onIdle: Commit["onIdle"]): void {
  if (onIdle === null) sql.run("DELETE FROM buffer_idle_jobs WHERE session = ?", session);
  if (!onIdle) return;
  sql.run(
    "INSERT OR REPLACE INTO buffer_idle_jobs VALUES (?, ?, ?, ?)",
    session,
    scopeId,
    onIdle.dueAt,
    JSON.stringify(onIdle.job),
  );
}

function saveSession(sql: Sql, { id, state, expiresAt: before }: SessionRow, { now, ttlMs }: Commit): void {
  if (ttlMs === undefined) {
    sql.run("UPDATE buffer_sessions SET state = ? WHERE id = ?", JSON.stringify(state), id);
    return;
  }
  const expiresAt = Math.min(now + ttlMs, Number.MAX_SAFE_INTEGER);
  if (expiresAt < before)
    sql.run("UPDATE buffer_sessions SET sweep_at = min(sweep_at, ?) WHERE id = ?", expiresAt, id);
  sql.run(
    "UPDATE buffer_sessions SET state = ?, updated_at = ?, expires_at = ? WHERE id = ?",
    JSON.stringify(state),
    now,
    expiresAt,
    id,
  );
}

function resultOf([, generation, length, appended, windowSet]: Applied): CommitResult {
  return { status: "ok", generation, length, appended, windowSet };
}

export function applyCommit(sql: Sql, { scope, sessionId }: SessionRef, commit: Commit): CommitResult {
  const scopeRow = findScope(sql, scope);
  if (commit.epoch !== undefined && commit.epoch !== (scopeRow?.epoch ?? 0)) return { status: "erased" };

  const stored = scopeRow && findSession(sql, scopeRow.id, sessionId);
  const live = stored && stored.expiresAt > commit.now ? stored : undefined;
  const commitId = digest(commit.id).slice(0, 16);
  const earlier = live?.state.applied.find(([id]) => id === commitId);
  if (earlier) return resultOf(earlier);
  if (scopeRow?.tombstoneVersion && commit.unlessBuried?.some((hash) => hasTombstone(sql, scopeRow.id, hash)))
    return { status: "erased" };
  if (commit.unlessNoticed && wasNoticed(sql, commit.unlessNoticed)) return { status: "erased" };

  const { expect } = commit;
  const found = live?.state.head;
  if (
    expect &&
    (expect.generation !== found?.generation || (expect.length ?? found.length) !== found.length)
  ) {
    return { status: "conflict" };
  }
  if (!live && commit.ttlMs === undefined) return { status: "conflict" };

  const scopeId = listScope(sql, scope, scopeRow);
  if (stored && !live) removeSession(sql, stored.id);
  const session = live ?? createSession(sql, scopeId, sessionId);
  const { head, applied } = session.state;

  rewriteEntries(sql, session, commit);
  const appended = appendEntries(sql, scopeId, session, commit);
  const windowSet = setWindow(sql, session, commit.window);
  setSlots(sql, session.id, commit.slots);
  insertJobs(sql, scopeId, commit.jobs);
  setIdleJob(sql, scopeId, session.id, commit.onIdle);
  appendJournal(sql, session, commit);
  addLoans(sql, scopeId, commit.lenders);

  const outcome: Applied = [commitId, head.generation, head.length, appended, windowSet];
  session.state.applied = [...applied, outcome].slice(-rememberedCommits);
  saveSession(sql, session, commit);
  return resultOf(outcome);
}
