import type { Sql } from "./statements.ts";

/** Runs `work` in a write transaction, for a caller that has been waiting `since` then. */
type Transact = <Result>(work: (sql: Sql) => Result, since: number) => Promise<Result>;

/** Writes that wait together share a transaction, and so the pages and the sync that a commit costs. */
export interface WriteQueue {
  add<Result>(work: (sql: Sql) => Result): Promise<Result>;
  emptied(): Promise<void>;
}

interface Write {
  work(sql: Sql): unknown;
  calledAt: number;
  resolve(result: never): void;
  reject(error: unknown): void;
}

const writesPerTransaction = 16;
const longestTransactionMs = 10;

export function createWriteQueue(transact: Transact): WriteQueue {
  const waiting: Write[] = [];
  let working: Promise<void> | undefined;
  /** A long queue that moves is no reason to give up, so the wait for a lock counts from here. */
  let lastWrittenAt = 0;

  async function writeNext(most: number): Promise<void> {
    let begun = 0;
    function runSome(sql: Sql): unknown[] {
      const endAt = performance.now() + longestTransactionMs;
      const results: unknown[] = [];
      for (const { work } of waiting.slice(0, most)) {
        begun = results.length + 1;
        results.push(work(sql));
        if (performance.now() > endAt) break;
      }
      return results;
    }
    try {
      const results = await transact(runSome, Math.max(waiting[0]?.calledAt ?? 0, lastWrittenAt));
      lastWrittenAt = performance.now();
      for (const result of results) waiting.shift()?.resolve(result as never);
    } catch (error) {
      // One by one, only the write that is at fault fails.
      if (begun > 1) for (let left = begun; left > 0; left--) await writeNext(1);
      else waiting.shift()?.reject(error);
    }
  }

  async function workOff(): Promise<void> {
    while (waiting.length > 0) await writeNext(writesPerTransaction);
    working = undefined;
  }

  return {
    add: (work) =>
      new Promise((resolve, reject) => {
        waiting.push({ work, calledAt: performance.now(), resolve, reject });
        working ??= workOff();
      }),
    emptied: async () => working,
  };
}
