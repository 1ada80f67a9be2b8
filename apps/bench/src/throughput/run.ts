import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Redis } from "ioredis";
import { startPostgres } from "../../../../test/support/postgres.ts";
import { startRedis } from "../../../../test/support/redis.ts";
import type { Backend as TestedStore } from "../../../../test/support/stores/backend.ts";
import { chroma } from "../../../../test/support/stores/chroma.ts";
import { openSourceMem0 } from "../../../../test/support/stores/mem0.ts";
import { qdrant } from "../../../../test/support/stores/qdrant.ts";
import { builtDeployment } from "../bundle.ts";
import type { Deployment } from "../deployment.ts";
import { megabytesIn, rounded } from "../figures.ts";
import { scratchFolder } from "../scratch-folder.ts";
import { writeCorpus } from "../speed/corpus.ts";
import { freeEmbedder } from "../speed/free-embedder.ts";
import type { backends } from "./command.ts";
import { converse } from "./converse.ts";
import { fill, memoriesPerUser } from "./fill.ts";

/** `sqlite` is one file for both tiers. The others are stores behind a Redis buffer. */
export type Backend = (typeof backends)[number];

/** Stores on the servers that their own tests use. */
const testedStores: Partial<Record<Backend, TestedStore>> = {
  "redis+qdrant": qdrant,
  "redis+chroma": chroma,
  "redis+mem0": openSourceMem0(freeEmbedder),
};

export interface ThroughputOptions {
  data: string;
  backend: Backend;
  memories: number;
  turns: number;
  /** A folder in which large stores are kept for the next run. */
  keep?: string;
}

const distinctMemories = 20_000;
const conversationsAtOnce = 16;
/** A smaller store is filled in seconds, and the turns of earlier runs would soon be much of it. */
const keptFromMemories = 100_000;

async function redisUse(url: string): Promise<{ bytes: number; calls: number }> {
  const redis = new Redis(url);
  const info = await redis.info("all");
  await redis.quit();
  const figure = (pattern: RegExp): number => Number(pattern.exec(info)?.[1]);
  return { bytes: figure(/used_memory:(\d+)/), calls: figure(/cmdstat_evalsha:calls=(\d+)/) };
}

export async function throughput({
  data,
  backend,
  memories,
  turns,
  keep,
}: ThroughputOptions): Promise<object> {
  const scratch = scratchFolder();
  const cleanUps: (() => unknown)[] = [];
  try {
    const users = Math.ceil(memories / memoriesPerUser);
    const { textsPath } = writeCorpus(data, scratch, 2 * distinctMemories);
    const corpus = readFileSync(textsPath, "utf8").split("\n");
    rmSync(textsPath);
    const onPostgres = backend === "redis+postgres";
    const folder =
      keep && memories >= keptFromMemories
        ? join(keep, `${onPostgres ? "postgres" : "sqlite"}-${memories}`)
        : scratch;
    mkdirSync(folder, { recursive: true });

    const deployment: Deployment = { path: join(folder, "memory.db") };
    if (backend !== "sqlite") {
      const redis = await startRedis({ config: { appendonly: "yes", appendfsync: "always" } });
      cleanUps.push(redis.stop);
      deployment.redisUrl = redis.url;
    }
    if (onPostgres) {
      const postgres = await startPostgres({ shared_buffers: "1GB" }, folder);
      cleanUps.push(postgres.kill);
      deployment.postgresUrl = postgres.url;
    }
    const server = await testedStores[backend]?.start();
    if (server) cleanUps.push(() => server.stop());
    const { deploy } = await builtDeployment();
    const { memory, store, close } = deploy(
      deployment,
      server && { store: await (await server.space()).open() },
    );
    cleanUps.push(close);
    await fill(store, users, corpus.slice(0, Math.min(memories, distinctMemories)));
    const diskMb = megabytesIn(onPostgres ? join(folder, "base") : folder);

    const load = { users, texts: corpus.slice(distinctMemories) };
    await converse(memory, { ...load, turns: turns / 4, atOnce: 1 });
    const alone = await converse(memory, { ...load, turns: turns / 2, atOnce: 1 });
    const { redisUrl } = deployment;
    const before = redisUrl && (await redisUse(redisUrl));
    const busy = await converse(memory, { ...load, turns, atOnce: conversationsAtOnce });
    const after = redisUrl && (await redisUse(redisUrl));
    return {
      "p50 ms": rounded(alone.p50),
      "p99 ms": rounded(alone.p99),
      "turns/s": rounded(busy.turnsPerSecond),
      "busy p50": rounded(busy.p50),
      "busy p99": rounded(busy.p99),
      "CPU ms/turn": rounded(busy.cpuMsPerTurn),
      degraded: alone.degraded + busy.degraded,
      ...(!server && { "disk MB": rounded(diskMb) }),
      ...(before &&
        after && {
          "Redis kB/turn": rounded((after.bytes - before.bytes) / 1000 / turns),
          "Redis calls/turn": rounded((after.calls - before.calls) / turns),
        }),
    };
  } finally {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  }
}
