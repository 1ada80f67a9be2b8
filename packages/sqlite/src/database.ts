import { resolve } from "node:path";
import { setTimeout as sleep, setImmediate as yieldToEventLoop } from "node:timers/promises";
import { sharedRuns, TidemarkError } from "@tidemark/core";
import { type Connection, connect, inMemory, type Synchronous } from "./connection.ts";
import { explainFailure, isBusy } from "./failures.ts";
import { createPacing } from "./pacing.ts";
import type { Sql } from "./statements.ts";
import { wipeGaps } from "./wipe-gaps.ts";
import { createWriteQueue } from "./write-queue.ts";

/** One connection, opened on first use. `work` is synchronous, and may run again after a rollback. */
export interface SqliteDatabase {
  readonly path: string;
  /** Sees one snapshot, and never waits for a writer. */
  read<Result>(work: (sql: Sql) => Result): Promise<Result>;
  /** Atomic. Writes happen in the order of the calls. */
  write<Result>(work: (sql: Sql) => Result): Promise<Result>;
  /** Removes every trace of deleted rows from the file and its log. It reads the whole file. */
  scrub(): Promise<void>;
  /** Finishes the writes that were started. Later calls are refused. */
  close(): Promise<void>;
}

export interface SqliteOptions {
  synchronous?: Synchronous;
  /** How long a call waits for another process's lock. */
  lockWaitMs?: number;
}

export function sqliteDatabase(
  givenPath: string,
  { synchronous = "normal", lockWaitMs = 10_000 }: SqliteOptions = {},
): SqliteDatabase {
  // An absolute path survives `chdir`, and libsql cannot take it for a URL.
  const path = givenPath === inMemory ? givenPath : resolve(givenPath);
  const pacing = createPacing();
  let opening: Promise<Connection> | undefined;
  let closing: Promise<void> | undefined;

  const closedError = (): TidemarkError => new TidemarkError("closed", `The database ${path} is closed.`);

  /** SQLite's own busy timeout would block the event loop. */
  async function whenUnlocked<Result>(attempt: () => Result, since = performance.now()): Promise<Result> {
    for (let tries = 1; ; tries++) {
      try {
        return attempt();
      } catch (error) {
        if (!isBusy(error) || performance.now() - since > lockWaitMs) throw explainFailure(path, error);
      }
      // Most transactions are over sooner than the shortest timer.
      await (tries <= 2 ? yieldToEventLoop() : sleep(1 + Math.random()));
    }
  }

  function open(): Promise<Connection> {
    opening ??= import("libsql")
      .then(({ default: Database }) => whenUnlocked(() => connect(Database, path, synchronous)))
      .catch((error: unknown) => {
        opening = undefined;
        throw explainFailure(path, error);
      });
    return opening;
  }

  async function read<Result>(work: (sql: Sql) => Result): Promise<Result> {
    if (closing) throw closedError();
    const connection = await open();
    await pacing.beforeRead();
    return whenUnlocked(() => {
      if (!opening) throw closedError();
      return connection.transact("read", work);
    });
  }

  // Only the head of the queue polls for the lock.
  const queue = createWriteQueue(async (work, since) => {
    const connection = await open();
    await pacing.beforeWrite();
    return whenUnlocked(() => {
      const startedAt = performance.now();
      const result = connection.transact("write", work);
      pacing.wrote(startedAt);
      return result;
    }, since);
  });

  const write: SqliteDatabase["write"] = (work) =>
    closing ? Promise.reject(closedError()) : queue.add(work);

  async function scrub(): Promise<void> {
    await wipeGaps({ read, write });
    if (closing) throw closedError();
    // Outside the queue, so that writes go on while a reader in another process holds this up.
    const { sql } = await open();
    await whenUnlocked(() => {
      if (!opening) throw closedError();
      const [busy] = sql.get<[number]>("PRAGMA wal_checkpoint(TRUNCATE)") ?? [];
      if (busy) throw Object.assign(new Error("its log is still being read"), { code: "SQLITE_BUSY" });
    });
  }

  return {
    path,
    read,
    write,

    scrub: sharedRuns(scrub),

    close() {
      closing ??= queue.emptied().then(async () => {
        const connection = await opening?.catch(() => undefined);
        opening = undefined;
        connection?.close();
      });
      return closing;
    },
  };
}
