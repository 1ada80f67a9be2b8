import type { Commit, Scope } from "@tidemark/core";
import type { Sql } from "@tidemark/sqlite";

export function postNotice(sql: Sql, subject: string): void {
  sql.run("INSERT OR REPLACE INTO buffer_notices (subject) VALUES (?)", subject);
}

export function lastNotice(sql: Sql): number {
  return sql.get<[number | null]>("SELECT max(number) FROM buffer_notices")?.[0] ?? 0;
}

export function wasNoticed(sql: Sql, { subjects, after }: NonNullable<Commit["unlessNoticed"]>): boolean {
  const query = "SELECT 1 FROM buffer_notices WHERE subject = ? AND number > ?";
  return lastNotice(sql) > after && subjects.some((subject) => sql.get(query, subject, after));
}

export function addLoans(sql: Sql, scopeId: number, lenders: string[] = []): void {
  for (const lender of lenders) sql.run("INSERT OR IGNORE INTO buffer_loans VALUES (?, ?)", lender, scopeId);
}

export function borrowersOf(sql: Sql, lender: string): Scope[] {
  return sql
    .all<[string]>(
      "SELECT name FROM buffer_loans JOIN buffer_scopes ON id = scope WHERE lender = ? AND name IS NOT NULL",
      lender,
    )
    .map(([name]) => JSON.parse(name));
}
