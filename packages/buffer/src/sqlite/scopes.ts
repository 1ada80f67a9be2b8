import { digest, type Page, type Scope, type ScopeQuery, scopeKey } from "@tidemark/core";
import type { Sql } from "@tidemark/sqlite";
import { pageOf, parseCursor } from "../paging.ts";

export interface ScopeRow {
  id: number;
  epoch: number;
  tombstoneVersion: number;
  /** False between an erase and the next write. */
  listed: boolean;
}

export function findScope(sql: Sql, scope: Scope): ScopeRow | undefined {
  const row = sql.get<[number, number, number, number]>(
    "SELECT id, epoch, tombstone_version, name IS NOT NULL FROM buffer_scopes WHERE key = ?",
    scopeKey(scope),
  );
  return row && { id: row[0], epoch: row[1], tombstoneVersion: row[2], listed: row[3] === 1 };
}

/** The id of a scope that is being written to. */
export function listScope(sql: Sql, scope: Scope, row: ScopeRow | undefined = findScope(sql, scope)): number {
  if (row?.listed) return row.id;
  const { lastInsertRowid } = sql.run(
    `INSERT INTO buffer_scopes (key, namespace_key, name) VALUES (?1, ?2, ?3)
     ON CONFLICT (key) DO UPDATE SET namespace_key = ?2, name = ?3`,
    scopeKey(scope),
    digest(scope.namespace),
    JSON.stringify({ namespace: scope.namespace, type: scope.type, id: scope.id }),
  );
  return row?.id ?? Number(lastInsertRowid);
}

export function pageOfScopes(sql: Sql, { namespace, type, limit, cursor }: ScopeQuery): Page<Scope> {
  const [after = 0] = parseCursor(cursor, ["number"]);
  const [condition, value] =
    namespace === undefined ? ["name IS NOT ?", null] : ["namespace_key = ?", digest(namespace)];
  const rows = sql.all<[number, string]>(
    `SELECT id, name FROM buffer_scopes
     WHERE ${condition} AND (?2 IS NULL OR name ->> 'type' = ?2) AND id > ?3 ORDER BY id LIMIT ?4`,
    value,
    type ?? null,
    after,
    limit + 1,
  );
  return pageOf(rows, limit, { item: ([, name]) => JSON.parse(name), cursor: ([id]) => [id] });
}

export function readTombstones(sql: Sql, scopeId: number): string[] {
  return sql
    .all<[string]>("SELECT hash FROM buffer_tombstones WHERE scope = ?", scopeId)
    .map(([hash]) => JSON.parse(hash));
}

export function hasTombstone(sql: Sql, scopeId: number, hash: string): boolean {
  const query = "SELECT 1 FROM buffer_tombstones WHERE scope = ? AND hash = ?";
  return sql.get(query, scopeId, JSON.stringify(hash)) !== undefined;
}

export function addTombstones(sql: Sql, scope: Scope, hashes: string[]): void {
  if (hashes.length === 0) return;
  const key = scopeKey(scope);
  sql.run("INSERT OR IGNORE INTO buffer_scopes (key) VALUES (?)", key);
  for (const hash of hashes) {
    sql.run(
      "INSERT OR IGNORE INTO buffer_tombstones SELECT id, ? FROM buffer_scopes WHERE key = ?",
      JSON.stringify(hash),
      key,
    );
  }
  // Starting from the time keeps a version from before an erase from coming round again.
  sql.run(
    "UPDATE buffer_scopes SET tombstone_version = max(tombstone_version + 1, ? + epoch) WHERE key = ?",
    Date.now(),
    key,
  );
}

/** Raises the epoch, and leaves only the hash of the scope's name. */
export function retireScope(sql: Sql, scope: Scope): void {
  sql.run(
    `INSERT INTO buffer_scopes (key, epoch) VALUES (?, 1)
     ON CONFLICT (key) DO UPDATE SET epoch = epoch + 1, tombstone_version = 0, namespace_key = NULL, name = NULL`,
    scopeKey(scope),
  );
}
