import { TidemarkError } from "./errors.ts";

// Node fires a longer timer at once.
const longestTimerMs = 2 ** 31 - 1;

/**
 * Rejects with a `timeout` error after `ms`, or when `cancel` aborts, and tells `work` through its signal.
 * With `background`, the wait alone does not keep the process running.
 */
export function withDeadline<Result>(
  what: string,
  ms: number,
  work: (signal: AbortSignal) => Promise<Result>,
  cancel?: AbortSignal,
  { background = false }: { background?: boolean } = {},
): Promise<Result> {
  return new Promise((resolve, reject) => {
    cancel?.throwIfAborted();
    const controller = new AbortController();
    const end = <Value>(settle: (value: Value) => void, value: Value): void => {
      clearTimeout(timer);
      cancel?.removeEventListener("abort", cancelled);
      settle(value);
    };
    const giveUp = (error: unknown): void => {
      end(reject, error);
      controller.abort(error);
    };
    const cancelled = (): void => giveUp(cancel?.reason);
    const timer = setTimeout(
      () => giveUp(new TidemarkError("timeout", `${what} took longer than ${ms} ms.`)),
      Math.min(ms, longestTimerMs),
    );
    if (background) timer.unref();
    cancel?.addEventListener("abort", cancelled);
    // A signal is made on first use, and that costs more than all the rest of this function.
    (async () => (work.length > 0 ? work(controller.signal) : (work as () => Promise<Result>)()))().then(
      (result) => end(resolve, result),
      (error: unknown) => end(reject, error),
    );
  });
}

/** Keeps the process running until `work` settles, when what it waits for would not. */
export async function holdProcess<Result>(work: Promise<Result>): Promise<Result> {
  const timer = setInterval(() => {}, 2 ** 30);
  try {
    return await work;
  } finally {
    clearInterval(timer);
  }
}
