import { resolve } from "node:path";
import { setTimeout as sleep, setImmediate as yieldToEventLoop } from "node:timers/promises";
import { sharedRuns, TidemarkError } from "@tidemark/core";
import { type Connection, connect, inMemory, type Synchronous } from "./connection.ts";
import { explainFailure, isBusy } from "./failures.ts";
import { createPacing } from "./pacing.ts";
import type { Sql } from "./statements.ts";
import { wipeGaps } from "./wipe-gaps.ts";

/** One connection, opened on first use. `work` is synchronous, and runs again if the file was locked. */
export interface SqliteDatabase {
  readonly path: string;
  /** Sees one snapshot, and never waits for a writer. */
  read<Result>(work: (sql: Sql) => Result): Promise<Result>;
  /** One transaction. Writes happen in the order of the calls. */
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
  let lastWrite: Promise<unknown> = Promise.resolve();
  /** A long queue that moves is no reason to give up, so the wait counts from here. */
  let lastWrittenAt = 0;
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

  /** Only the head of the queue polls for the lock. */
  function inTurn<Result>(work: (connection: Connection) => Result): Promise<Result> {
    if (closing) return Promise.reject(closedError());
    const calledAt = performance.now();
    const done = lastWrite.then(async () => {
      const connection = await open();
      await pacing.beforeWrite();
      return whenUnlocked(
        () => {
          const startedAt = performance.now();
          const result = work(connection);
          pacing.wrote(startedAt);
          return result;
        },
        Math.max(calledAt, lastWrittenAt),
      );
    });
    lastWrite = done.then(
      () => {
        lastWrittenAt = performance.now();
      },
      () => {},
    );
    return done;
  }

  const write: SqliteDatabase["write"] = (work) => inTurn((connection) => connection.transact("write", work));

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
      closing ??= lastWrite.then(async () => {
        const connection = await opening?.catch(() => undefined);
        opening = undefined;
        connection?.close();
      });
      return closing;
    },
  };
}
