// One measurement, in a process of its own: it reads a task from standard input and prints the result.
import { createReadStream } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";
import type { Embedder } from "@tidemark/core";
import { cpuMs, percentile } from "../figures.ts";
import type { Contender, ContenderOptions } from "../peers/contender.ts";
import { openMastra } from "../peers/mastra.ts";
import { openMem0 } from "../peers/mem0.ts";
import { asContender } from "../peers/tidemark.ts";
import type { Said } from "../recall/sets.ts";
import { freeEmbedder } from "./free-embedder.ts";

export interface Task extends Omit<ContenderOptions, "embedder"> {
  contender: "tidemark" | "mem0ai" | "mastra";
  /** `cached` is the local model with its vectors kept in `cacheFolder`. */
  embedder: "free" | "local" | "cached";
  cacheFolder: string;
  /** Sessions go to `users` in turn; the first of them is asked about, and gets the file's first texts. */
  write?: { textsPath: string; users: number; messagesEach: number };
  queries: string[];
  /** Counts the CPU time of all threads in place of elapsed time, for a machine that is busy. */
  cpuTime?: boolean;
}

export interface Measurement {
  writesPerSecond?: number;
  /** From before the library is imported. */
  firstRecallMs: number;
  p50: number;
  p95: number;
  peakMb: number;
}

const task = (await json(process.stdin)) as Task;

const sessionLength = 20;
const firstDay = Date.UTC(2025, 0, 1);
const hour = 3_600_000;
/** A slow library answers fewer queries, but never fewer than `leastQueries`. */
const askForMs = 5000;
const leastQueries = 20;
const warmUpMs = 2000;
const warmUpQueries = 300;

// Sampled, since the system's own peak includes that of the parent process.
let peakBytes = 0;
function sampleMemory(): void {
  peakBytes = Math.max(peakBytes, process.memoryUsage.rss());
}
setInterval(sampleMemory, 20).unref();

const now = task.cpuTime ? cpuMs : (): number => performance.now();

async function embedderOf({ embedder, cacheFolder }: Task): Promise<Embedder> {
  if (embedder === "free") return freeEmbedder;
  const { localEmbedder } = await import("tidemark");
  if (embedder === "local") return localEmbedder();
  return (await import("../cached-embedder.ts")).cachedEmbedder(undefined, cacheFolder);
}

async function open(embedder: Embedder): Promise<Contender> {
  if (task.contender === "mem0ai") return openMem0({ ...task, embedder });
  if (task.contender === "mastra") return openMastra({ ...task, embedder });
  const { createMemory } = await import("tidemark");
  // A busy machine should show as a slow figure, not as a degraded answer.
  const timeouts = { read: "1m", search: "1m", write: "1m" } as const;
  return asContender(createMemory({ path: join(task.folder, "memory.db"), embedder, timeouts }));
}

/** The texts of each user's sessions are spread over the store, as they would be in use. */
async function write(
  contender: Contender,
  { textsPath, users, messagesEach }: NonNullable<Task["write"]>,
): Promise<number> {
  const linesOf = () => createInterface(createReadStream(textsPath))[Symbol.asyncIterator]();
  const [own, others] = [linesOf(), users > 1 ? linesOf() : undefined];
  for (let skipped = 0; others && skipped < messagesEach; skipped++) await others.next();
  const started = now();
  for (let session = 0; session * sessionLength < messagesEach; session++) {
    for (let user = 0; user < users; user++) {
      const messages: Said[] = [];
      for (let place = 0; place < sessionLength; place++) {
        const { value: content } = await (user > 0 && others ? others : own).next();
        const at = new Date(firstDay + session * hour + place * 1000).toISOString();
        messages.push({ id: `${session}:${place}`, session: `s${session}`, role: "user", content, at });
      }
      await contender.write(`user${user}`, `s${session}`, messages);
      sampleMemory();
    }
  }
  await contender.flush();
  return (users * messagesEach * 1000) / (now() - started);
}

/** Times queries one after another, until they or `forMs` run out. */
async function ask(
  contender: Contender,
  queries: string[],
  forMs: number,
  atLeast: number,
): Promise<number[]> {
  const times: number[] = [];
  const stopAt = now() + forMs;
  for (const query of queries) {
    const before = now();
    if (before > stopAt && times.length >= atLeast) break;
    await contender.search("user0", query);
    times.push(now() - before);
    sampleMemory();
  }
  return times;
}

async function measure(): Promise<Measurement> {
  const [first = "", ...queries] = task.queries;
  const started = now();
  const embedder = await embedderOf(task);
  const contender = await open(embedder);
  if (task.write) await embedder.load?.();
  const writesPerSecond = task.write && (await write(contender, task.write));
  await contender.search("user0", first);
  const firstRecallMs = now() - started;

  await contender.flush();
  await ask(contender, queries.slice(0, warmUpQueries), warmUpMs, 0);
  const times = await ask(contender, queries.slice(warmUpQueries), askForMs, leastQueries);
  await contender.close();
  const peakMb = peakBytes / 2 ** 20;
  return {
    writesPerSecond,
    firstRecallMs,
    p50: percentile(times, 0.5),
    p95: percentile(times, 0.95),
    peakMb,
  };
}

console.log(JSON.stringify(await measure()));
