import { randomUUID } from "node:crypto";
import type { Claim, JobOutcome, Lane } from "@tidemark/core";
import type { Sql } from "@tidemark/sqlite";
import { sharesPerClaim } from "../claim-shares.ts";
import { insertJobs, jobReader } from "./jobs.ts";
import { findScope } from "./scopes.ts";
import { uptime } from "./uptime.ts";

const isDue = "(due_at <= ?3 OR aside_since > ?3)";

/** Hops from scope to scope through the index, so that one scope's long queue is never scanned. */
const claimableScopes = `
  WITH RECURSIVE queued(id) AS (
    SELECT min(scope) FROM buffer_jobs WHERE lane = ?1 AND scope > ?2
    UNION ALL
    SELECT (SELECT min(scope) FROM buffer_jobs WHERE lane = ?1 AND scope > queued.id) FROM queued WHERE id IS NOT NULL
  )
  SELECT json_group_array(id) FROM (
    SELECT id FROM queued
    WHERE NOT EXISTS (SELECT 1 FROM buffer_leases WHERE lane = ?1 AND scope = queued.id AND since <= ?3 AND until > ?3)
      AND EXISTS (SELECT 1 FROM buffer_jobs WHERE lane = ?1 AND scope = queued.id AND ${isDue})
    LIMIT ?4)`;

/** Scopes with a due job and no lease, starting after the scope `after` and going round. */
export function nextScopes(sql: Sql, lane: Lane, after: number, limit: number): number[] {
  const from = (id: number, count: number): number[] =>
    JSON.parse(sql.get<[string]>(claimableScopes, lane, id, uptime(), count)?.[0] ?? "[]");
  const later = from(after, limit);
  if (later.length === limit || after === 0) return later;
  return [...later, ...from(0, limit - later.length).filter((id) => id <= after)];
}

const claimedJobs = jobReader("SELECT value FROM json_each(?)");

/** Shares `limit` out among the scopes, as far as it goes, and says which was served last. */
export function claimScopes(
  sql: Sql,
  lane: Lane,
  scopeIds: number[],
  { limit, leaseMs }: { limit: number; leaseMs: number },
): { claim: Claim; last: number } {
  const token = randomUUID();
  const now = uptime();
  const seqs: number[] = [];
  const served: number[] = [];
  for (const scopeId of scopeIds) {
    const left = limit - seqs.length;
    if (left === 0) break;
    const even = left / (scopeIds.length - served.length);
    const share = Math.floor(Math.min(left, Math.max(even, limit / sharesPerClaim)));
    served.push(scopeId);
    const [taken = "[]"] =
      sql.get<[string]>(
        `SELECT json_group_array(seq) FROM (
           SELECT seq FROM buffer_jobs WHERE lane = ?1 AND scope = ?2 AND ${isDue} ORDER BY seq LIMIT ?4)`,
        lane,
        scopeId,
        now,
        share,
      ) ?? [];
    for (const seq of JSON.parse(taken)) seqs.push(seq);
  }
  sql.run(
    "INSERT OR REPLACE INTO buffer_leases SELECT ?, value, ?, ?, ? FROM json_each(?)",
    lane,
    token,
    now,
    now + leaseMs,
    JSON.stringify(served),
  );
  const list = JSON.stringify(seqs);
  sql.run("UPDATE buffer_jobs SET claim = ? WHERE seq IN (SELECT value FROM json_each(?))", token, list);
  return { claim: { lane, token, jobs: claimedJobs(sql, list) }, last: served.at(-1) ?? 0 };
}

/** Outcomes count only for jobs that still carry the token: not one taken over, nor a new one with an old id. */
export function settleClaim(sql: Sql, { lane, token }: Claim, outcomes: JobOutcome[]): void {
  const held = "scope = ? AND id = ? AND claim = ?";
  const scopeIds = new Map<string, number | undefined>();
  for (const outcome of outcomes) {
    const name = JSON.stringify(outcome.scope);
    if (!scopeIds.has(name)) scopeIds.set(name, findScope(sql, outcome.scope)?.id);
    const scopeId = scopeIds.get(name);
    if (scopeId === undefined) continue;
    const job = [scopeId, JSON.stringify(outcome.id), token];
    if ("done" in outcome) {
      const { changes } = sql.run(`DELETE FROM buffer_jobs WHERE ${held}`, ...job);
      if (changes > 0) insertJobs(sql, scopeId, outcome.done);
    } else {
      const now = uptime();
      sql.run(
        `UPDATE buffer_jobs SET aside_since = ?, due_at = ?, error = ?, attempts = attempts + 1, claim = NULL
         WHERE ${held}`,
        ...("retryInMs" in outcome ? [now, Math.floor(now + outcome.retryInMs)] : [null, null]),
        JSON.stringify(outcome.error),
        ...job,
      );
    }
  }
  sql.run("DELETE FROM buffer_leases WHERE lane = ? AND token = ?", lane, token);
}
