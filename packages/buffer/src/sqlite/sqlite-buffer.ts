import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import type { Scope, ScopeView, SessionBuffer, SessionRef } from "@tidemark/core";
import { migratedTransactions, type Sql, type SqliteDatabase } from "@tidemark/sqlite";
import { applyCommit } from "./commit.ts";
import { pendingJobs } from "./jobs.ts";
import { tryLock } from "./lock.ts";
import { borrowersOf, lastNotice, postNotice } from "./notices.ts";
import { sqliteOutbox } from "./outbox.ts";
import { schemaSteps } from "./schema.ts";
import {
  addTombstones,
  findScope,
  pageOfScopes,
  readTombstones,
  retireScope,
  type ScopeRow,
} from "./scopes.ts";
import {
  findSession,
  pageOfSessions,
  readEntries,
  readJournal,
  readSlots,
  removeSession,
  type SessionRow,
  sessionsToSweep,
  sweepSessions,
} from "./sessions.ts";

function liveSession(
  sql: Sql,
  { scope, sessionId }: SessionRef,
  now: number,
  scopeRow: ScopeRow | undefined = findScope(sql, scope),
): SessionRow | undefined {
  const session = scopeRow && findSession(sql, scopeRow.id, sessionId);
  return session && session.expiresAt > now ? session : undefined;
}

function scopeView(sql: Sql, row: ScopeRow | undefined, pendingLimit: number): ScopeView {
  return {
    epoch: row?.epoch ?? 0,
    pending: row && pendingLimit > 0 ? pendingJobs(sql, row.id, pendingLimit) : [],
  };
}

function erase(sql: Sql, scope: Scope): void {
  const row = findScope(sql, scope);
  retireScope(sql, scope);
  if (!row) return;
  for (const [id] of sql.all<[number]>("SELECT id FROM buffer_sessions WHERE scope = ?", row.id)) {
    removeSession(sql, id);
  }
  sql.run("DELETE FROM buffer_jobs WHERE scope = ?", row.id);
  sql.run("DELETE FROM buffer_tombstones WHERE scope = ?", row.id);
}

/** The embedded buffer. Processes on one machine can share its file. */
export function sqliteBuffer(database: SqliteDatabase): SessionBuffer {
  const transactions = migratedTransactions(database, "buffer", schemaSteps);
  const { read, write } = transactions;

  return {
    name: "sqlite",
    shared: false,
    outbox: sqliteOutbox(transactions),

    read: (ref, { now, pendingLimit, known }) =>
      read((sql) => {
        const row = findScope(sql, ref.scope);
        const view = {
          ...scopeView(sql, row, pendingLimit),
          tombstoneVersion: row?.tombstoneVersion ?? 0,
          lastNotice: lastNotice(sql),
        };
        const session = liveSession(sql, ref, now, row);
        if (!session) return { ...view, entries: [] };
        const head = { ...session.state.head, slots: readSlots(sql, session.id) };
        const from = Math.max(head.windowStart, known?.generation === head.generation ? known.length : 0);
        return { ...view, head, entries: readEntries(sql, session.id, from, head.length - from) };
      }),

    readScope: (scope, { pendingLimit }) =>
      read((sql) => scopeView(sql, findScope(sql, scope), pendingLimit)),

    commit: (ref, commit) => write((sql) => applyCommit(sql, ref, commit)),

    transcript: (ref, { now, from, limit }) =>
      read((sql) => {
        const session = liveSession(sql, ref, now);
        if (!session) return [];
        return readEntries(sql, session.id, from, Math.min(limit, session.state.head.length - from));
      }),

    journal: (ref, now) =>
      read((sql) => {
        const session = liveSession(sql, ref, now);
        return session ? readJournal(sql, session.id, now) : [];
      }),

    sessions: (scope, query) => read((sql) => pageOfSessions(sql, findScope(sql, scope)?.id ?? 0, query)),

    deleteSession: ({ scope, sessionId }) =>
      write((sql) => {
        const row = findScope(sql, scope);
        if (!row) return;
        const session = findSession(sql, row.id, sessionId);
        if (session) removeSession(sql, session.id);
        sql.run("DELETE FROM buffer_jobs WHERE scope = ? AND session = ?", row.id, JSON.stringify(sessionId));
      }),

    tombstones: (scope) => read((sql) => readTombstones(sql, findScope(sql, scope)?.id ?? 0)),
    addTombstones: (scope, hashes) => write((sql) => addTombstones(sql, scope, hashes)),
    postNotice: (subject) => write((sql) => postNotice(sql, subject)),
    borrowers: (lender) => read((sql) => borrowersOf(sql, lender)),
    tryLock: (scope, options) => tryLock(transactions, scope, options),
    scopes: (query) => read((sql) => pageOfScopes(sql, query)),
    erase: (scope) => write((sql) => erase(sql, scope)),

    async sweep(now) {
      while ((await read((sql) => sessionsToSweep(sql, now))).length > 0) {
        await write((sql) => sweepSessions(sql, now));
        await yieldToEventLoop();
      }
    },

    scrub: () => database.scrub(),

    async diagnose() {
      const result = await read((sql) => sql.get<[string]>("PRAGMA quick_check(1)")?.[0]);
      if (result === "ok") return [{ level: "ok", message: "SQLite: the file is intact." }];
      const fix = "Restore a backup, or save the memories with `tidemark migrate --to new.db`.";
      return [{ level: "problem", message: `SQLite: ${database.path} is damaged. ${result}`, fix }];
    },

    close: async () => {},
  };
}
