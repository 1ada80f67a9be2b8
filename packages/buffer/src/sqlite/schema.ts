/**
 * Free text (ids, names, errors) is kept as JSON, which survives NUL and lone surrogates.
 *
 * The `key` of an entry or a journal line is its session's id in the high 32 bits and its place in the
 * low ones. A session's rows so lie together, and a commit has one index less to write for each table.
 *
 * Leases, locks and retries go by `uptime`. A renewal moves `since` too, so that a row from before a
 * restart, or from another machine, holds for one lease at most.
 */
export const schemaSteps: string[] = [
  `CREATE TABLE buffer_scopes (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    -- Both null once the scope is erased; the row stays for its epoch.
    namespace_key TEXT,
    name TEXT,
    epoch INTEGER NOT NULL DEFAULT 0,
    tombstone_version INTEGER NOT NULL DEFAULT 0
  );
  CREATE INDEX buffer_scopes_by_namespace ON buffer_scopes (namespace_key);

  CREATE TABLE buffer_tombstones (
    scope INTEGER NOT NULL,
    hash TEXT NOT NULL,
    PRIMARY KEY (scope, hash)
  ) WITHOUT ROWID;

  CREATE TABLE buffer_notices (number INTEGER PRIMARY KEY AUTOINCREMENT, subject TEXT NOT NULL UNIQUE);

  CREATE TABLE buffer_loans (
    lender TEXT NOT NULL,
    scope INTEGER NOT NULL,
    PRIMARY KEY (lender, scope)
  ) WITHOUT ROWID;

  CREATE TABLE buffer_sessions (
    id INTEGER PRIMARY KEY,
    scope INTEGER NOT NULL,
    name TEXT NOT NULL,
    updated_at INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,
    -- No later than expires_at. The sweep moves it, so that a commit need not write its index.
    sweep_at INTEGER NOT NULL,
    state TEXT NOT NULL,
    UNIQUE (scope, name)
  );
  CREATE INDEX buffer_sessions_to_sweep ON buffer_sessions (sweep_at);

  CREATE TABLE buffer_slots (session INTEGER NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL, UNIQUE (session, name));

  CREATE TABLE buffer_entries (key INTEGER PRIMARY KEY, id TEXT NOT NULL, body TEXT NOT NULL);
  CREATE UNIQUE INDEX buffer_entries_by_id ON buffer_entries (key >> 32, id);

  CREATE TABLE buffer_journal (key INTEGER PRIMARY KEY, expires_at INTEGER NOT NULL, line TEXT NOT NULL);

  CREATE TABLE buffer_idle_jobs (
    session INTEGER PRIMARY KEY,
    scope INTEGER NOT NULL,
    due_at INTEGER NOT NULL,
    job TEXT NOT NULL
  );
  CREATE INDEX buffer_idle_jobs_by_time ON buffer_idle_jobs (due_at);

  CREATE TABLE buffer_jobs (
    seq INTEGER PRIMARY KEY,
    scope INTEGER NOT NULL,
    id TEXT NOT NULL,
    lane TEXT NOT NULL,
    session TEXT,
    enqueued_at INTEGER NOT NULL,
    -- Null while the job is parked.
    due_at INTEGER DEFAULT 0,
    -- When it stepped aside until due_at.
    aside_since INTEGER,
    attempts INTEGER NOT NULL DEFAULT 0,
    -- The token of the last claim that took it.
    claim TEXT,
    error TEXT,
    saved TEXT,
    body TEXT NOT NULL,
    UNIQUE (scope, id)
  );
  CREATE INDEX buffer_jobs_by_lane ON buffer_jobs (lane, scope, seq, due_at);
  CREATE INDEX buffer_jobs_parked ON buffer_jobs (lane) WHERE due_at IS NULL;

  CREATE TABLE buffer_leases (
    lane TEXT NOT NULL,
    scope INTEGER NOT NULL,
    token TEXT NOT NULL,
    since INTEGER NOT NULL,
    until INTEGER NOT NULL,
    PRIMARY KEY (lane, scope)
  ) WITHOUT ROWID;

  CREATE TABLE buffer_locks (
    scope_key TEXT PRIMARY KEY,
    token TEXT NOT NULL,
    since INTEGER NOT NULL,
    until INTEGER NOT NULL
  ) WITHOUT ROWID;`,
];
