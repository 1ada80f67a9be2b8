/**
 * Runs `work` one at a time. A run that has begun may be past what its caller waits for, so all who call
 * meanwhile share the next one.
 */
export function sharedRuns(work: () => Promise<void>): () => Promise<void> {
  let last: Promise<void> = Promise.resolve();
  let next: Promise<void> | undefined;
  return () => {
    next ??= last.then(() => {
      next = undefined;
      return work();
    });
    // Its callers get the failure.
    last = next.catch(() => {});
    return next;
  };
}
