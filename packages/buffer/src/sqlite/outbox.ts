import { type Backlog, type Lane, lanes, type Outbox, scopeKey } from "@tidemark/core";
import type { Sql, Transactions } from "@tidemark/sqlite";
import { claimScopes, nextScopes, settleClaim } from "./claims.ts";
import { insertJobs, jobReader } from "./jobs.ts";
import { listScope } from "./scopes.ts";
import { uptime } from "./uptime.ts";

const ofScope = "scope = (SELECT id FROM buffer_scopes WHERE key = ?)";
const jobsOfScope = jobReader(`SELECT seq FROM buffer_jobs WHERE ${ofScope}`);
const parkedJobs = jobReader(
  "SELECT seq FROM buffer_jobs INDEXED BY buffer_jobs_parked WHERE due_at IS NULL ORDER BY seq LIMIT ?",
);
const idleBatch = 500;

function readBacklog(sql: Sql): Backlog {
  const backlog: Backlog = { waiting: { index: 0, embed: 0, distill: 0 }, parked: 0 };
  if (!sql.get("SELECT 1 FROM buffer_jobs LIMIT 1")) return backlog;
  for (const lane of lanes) {
    const [all = 0, waiting = 0] =
      sql.get<[number, number]>("SELECT count(*), count(due_at) FROM buffer_jobs WHERE lane = ?", lane) ?? [];
    backlog.waiting[lane] = waiting;
    backlog.parked += all - waiting;
  }
  const oldest = sql.get<[number]>(
    "SELECT enqueued_at FROM buffer_jobs WHERE due_at IS NOT NULL ORDER BY seq LIMIT 1",
  );
  return oldest ? { ...backlog, oldestEnqueuedAt: oldest[0] } : backlog;
}

function releaseIdleBatch(sql: Sql, now: number): number {
  const due = sql.all<[number, number, string]>(
    "SELECT session, scope, job FROM buffer_idle_jobs WHERE due_at <= ? ORDER BY due_at LIMIT ?",
    now,
    idleBatch,
  );
  for (const [session, scopeId, job] of due) {
    insertJobs(sql, scopeId, [JSON.parse(job)]);
    sql.run("DELETE FROM buffer_idle_jobs WHERE session = ?", session);
  }
  return due.length;
}

export function sqliteOutbox({ read, write }: Transactions): Outbox {
  const lastServed: Record<Lane, number> = { index: 0, embed: 0, distill: 0 };

  return {
    async enqueue(scope, jobs) {
      if (jobs.length > 0) await write((sql) => insertJobs(sql, listScope(sql, scope), jobs));
    },

    async claim(lane, options) {
      // Looking first keeps an idle worker away from the write lock.
      if ((await read((sql) => nextScopes(sql, lane, 0, 1))).length === 0) return undefined;
      return write((sql) => {
        const scopeIds = nextScopes(sql, lane, lastServed[lane], options.limit);
        if (scopeIds.length === 0) return undefined;
        const { claim, last } = claimScopes(sql, lane, scopeIds, options);
        lastServed[lane] = last;
        return claim;
      });
    },

    extend: ({ lane, token, jobs }, leaseMs) =>
      write((sql) => {
        const now = uptime();
        const { changes } = sql.run(
          "UPDATE buffer_leases SET since = ?, until = ? WHERE lane = ? AND token = ?",
          now,
          now + leaseMs,
          lane,
          token,
        );
        return changes === new Set(jobs.map((job) => scopeKey(job.scope))).size;
      }),

    settle: (claim, outcomes) => write((sql) => settleClaim(sql, claim, outcomes)),

    checkpoint: (scope, id, saved) =>
      write((sql) => {
        sql.run(
          `UPDATE buffer_jobs SET saved = ? WHERE ${ofScope} AND id = ?`,
          JSON.stringify(saved),
          scopeKey(scope),
          JSON.stringify(id),
        );
      }),

    jobs: (scope) => read((sql) => jobsOfScope(sql, scopeKey(scope))),

    drop: (scope, ids) =>
      write((sql) => {
        const key = scopeKey(scope);
        for (const id of ids)
          sql.run(`DELETE FROM buffer_jobs WHERE ${ofScope} AND id = ?`, key, JSON.stringify(id));
      }),

    parked: (limit) => read((sql) => parkedJobs(sql, limit)),

    retry: (scope, ids) =>
      write((sql) => {
        const key = scopeKey(scope);
        const restart = `UPDATE buffer_jobs SET due_at = 0, attempts = 0, error = NULL
          WHERE ${ofScope} AND id = ? AND due_at IS NULL`;
        return ids.reduce((count, id) => count + sql.run(restart, key, JSON.stringify(id)).changes, 0);
      }),

    backlog: () => read(readBacklog),

    async releaseIdle(now) {
      let released = 0;
      while (await read((sql) => sql.get("SELECT 1 FROM buffer_idle_jobs WHERE due_at <= ? LIMIT 1", now))) {
        released += await write((sql) => releaseIdleBatch(sql, now));
      }
      return released;
    },
  };
}
