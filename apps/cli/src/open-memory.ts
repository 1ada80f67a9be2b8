import { existsSync } from "node:fs";
import { join } from "node:path";
import { TidemarkError } from "@tidemark/core";
import type { Command } from "commander";
import type { Embedder, Memory, MemoryOptions, SessionBuffer, Store } from "tidemark";
import { loadConfig } from "./config.ts";
import { progressLine } from "./output.ts";

// Throughout the CLI, "tidemark" is imported only once a command runs, so that help and usage errors are quick.

export interface Opening {
  /** Whether a missing SQLite file is made. Otherwise it is an error, as it is usually a wrong folder. */
  creates?: boolean;
  /** Whether it does background work. A command that only looks should change nothing. */
  works?: boolean;
  /** It needs the default embedder only for queries, so not at all if the store has no vectors. */
  onlySearches?: boolean;
  /** Where the config file and the default SQLite file are looked for. */
  folder?: string;
  overrides?: MemoryOptions;
}

export const defaultPath = ".tidemark/memory.db";

export function requireFile(path: string, flags: string): void {
  if (path !== ":memory:" && !existsSync(path))
    throw new TidemarkError("not_found", `There is no memory at ${path}. Name it with ${flags}.`);
}

export async function defaultEmbedder(): Promise<Embedder> {
  const { localEmbedder } = await import("tidemark");
  const show = progressLine();
  return localEmbedder({
    onProgress: ({ model, loadedBytes, totalBytes }) =>
      show(
        `Downloading ${model} (MB)`,
        Math.round(loadedBytes / 1e6),
        totalBytes ? Math.round(totalBytes / 1e6) : undefined,
      ),
  });
}

/** Gives `work` the store that these options name. */
export async function withStore<Result>(
  { store, path = defaultPath }: MemoryOptions,
  work: (store: Store) => Promise<Result>,
): Promise<Result> {
  if (store) return work(store);
  const opened = (await import("tidemark")).sqliteStore(path);
  return work(opened).finally(() => opened.close());
}

/** Gives `work` the buffer that these options name. */
export async function withBuffer<Result>(
  { buffer, path = defaultPath }: MemoryOptions,
  work: (buffer: SessionBuffer) => Promise<Result>,
): Promise<Result> {
  if (buffer) return work(buffer);
  const opened = (await import("tidemark")).sqliteBuffer(path);
  return work(opened).finally(() => opened.close());
}

/** Opens the memory that the flags and the config file name, and closes it after `work`. */
export async function withOpenMemory<Result>(
  command: Command,
  { creates = false, works = creates, onlySearches = false, folder = ".", overrides }: Opening,
  work: (memory: Memory, options: MemoryOptions) => Promise<Result>,
): Promise<Result> {
  const options = {
    ...(await loadConfig(command, folder)),
    waitUntil: undefined,
    worker: works,
    ...overrides,
  };
  // No reply waits for these searches, and a process's first has a large scope's index to load.
  if (onlySearches) options.timeouts = { ...options.timeouts, search: "1m" };
  if (!(options.store && options.buffer)) options.path ??= join(folder, defaultPath);
  if (!creates && !options.store) requireFile(options.path ?? defaultPath, "--path or --config");
  if (options.embedder === undefined && !options.store?.shared) {
    const useless = onlySearches && !(await withStore(options, (store) => store.embedder()));
    options.embedder = useless ? false : await defaultEmbedder();
  }
  const memory = (await import("tidemark")).createMemory(options);
  try {
    return await work(memory, options);
  } finally {
    await memory.close();
  }
}

/** For a command that searches: a model that cannot load then shows in the result's `degraded`. */
export async function loadModels({ embedder, reranker }: MemoryOptions, query?: string): Promise<void> {
  const embeds = embedder && (query === undefined || embedder.reads?.(query) !== false);
  await Promise.allSettled([embeds && embedder.load?.(), reranker?.load?.()]);
}
