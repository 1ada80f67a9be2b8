import { randomUUID } from "node:crypto";
import { type Scope, type ScopeLock, scopeKey } from "@tidemark/core";
import type { Transactions } from "@tidemark/sqlite";
import { liveJobIds } from "./jobs.ts";
import { findScope } from "./scopes.ts";
import { uptime } from "./uptime.ts";

export async function tryLock(
  { write }: Transactions,
  scope: Scope,
  { leaseMs, jobIds = [] }: { leaseMs: number; jobIds?: string[] },
): Promise<ScopeLock | undefined> {
  const key = scopeKey(scope);
  const token = randomUUID();
  const liveJobs = await write((sql) => {
    const now = uptime();
    const { changes } = sql.run(
      `INSERT INTO buffer_locks VALUES (?1, ?2, ?3, ?4)
       ON CONFLICT DO UPDATE SET token = ?2, since = ?3, until = ?4 WHERE until <= ?3 OR since > ?3`,
      key,
      token,
      now,
      now + leaseMs,
    );
    if (changes === 0) return undefined;
    const row = jobIds.length > 0 ? findScope(sql, scope) : undefined;
    return row ? liveJobIds(sql, row.id, jobIds) : [];
  });
  if (!liveJobs) return undefined;

  const held = "scope_key = ? AND token = ?";
  return {
    liveJobs,
    extend: (ms) =>
      write((sql) => {
        const now = uptime();
        const renewal = `UPDATE buffer_locks SET since = ?, until = ? WHERE ${held}`;
        return sql.run(renewal, now, now + ms, key, token).changes > 0;
      }),
    release: () => write((sql) => void sql.run(`DELETE FROM buffer_locks WHERE ${held}`, key, token)),
  };
}
