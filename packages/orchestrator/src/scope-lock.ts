import { setTimeout as sleep } from "node:timers/promises";
import { type Scope, type ScopeLock, scopeKey, TidemarkError, withDeadline } from "@tidemark/core";
import { keepingLease, leaseMs } from "./lease.ts";
import type { Runtime } from "./runtime.ts";

async function acquire(
  { buffer, settings }: Runtime,
  scope: Scope,
  jobIds?: string[],
  ahead?: Promise<unknown>,
): Promise<ScopeLock> {
  const { backend } = settings.timeouts;
  // Long enough to outlast the lease of a holder that died.
  const giveUpAt = performance.now() + leaseMs + 2 * backend;
  // Waiting for a writer of this process takes no round trips. Its failure is its own caller's.
  if (ahead) await withDeadline("Another writer", backend, () => ahead).catch(() => {});
  for (let tries = 1; performance.now() < giveUpAt; tries++) {
    const lock = await withDeadline("Locking the scope", backend, () =>
      buffer.tryLock(scope, { leaseMs, jobIds }),
    );
    if (lock) return lock;
    await sleep(Math.random() * Math.min(2 * tries, 50));
  }
  throw new TidemarkError("conflict", "Another writer has kept this scope's memory locked. Try again.");
}

async function holding<Result>(
  runtime: Runtime,
  lock: ScopeLock,
  work: (liveJobs: Set<string>) => Promise<Result>,
): Promise<Result> {
  try {
    return await keepingLease(
      () => lock.extend(leaseMs),
      () => work(new Set(lock.liveJobs)),
    );
  } finally {
    // A lock that cannot be released runs out by itself, and the work is done either way.
    await withDeadline("Unlocking the scope", runtime.settings.timeouts.write, () => lock.release()).catch(
      () => {},
    );
  }
}

/**
 * Runs `work` as the scope's only writer, across processes. It is not re-entrant. `liveJobs` are those of
 * `jobIds` that no erase or forget has dropped: a job that is not among them must write nothing.
 */
export async function withScopeLock<Result>(
  runtime: Runtime,
  scope: Scope,
  work: (liveJobs: Set<string>) => Promise<Result>,
  jobIds?: string[],
): Promise<Result> {
  const { lastWriters } = runtime;
  const key = scopeKey(scope);
  const writing = acquire(runtime, scope, jobIds, lastWriters.get(key)).then((lock) =>
    holding(runtime, lock, work),
  );
  lastWriters.set(key, writing);
  try {
    return await writing;
  } finally {
    if (lastWriters.get(key) === writing) lastWriters.delete(key);
  }
}
