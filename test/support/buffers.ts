import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { Redis } from "ioredis";
import { type Memory, type MemoryOptions, sqliteStore } from "tidemark";
import { redisBuffer } from "tidemark/redis";
import { beforeAll, describe } from "vitest";
import { missing } from "./programs.ts";
import { redisPrograms, startRedis } from "./redis.ts";
import { filesHolding, scratchFolder, scratchMemory } from "./scratch.ts";

export interface Deployment {
  /** Each memory has its own caches and connections to the same data, as another process would. */
  open(options?: MemoryOptions): Memory;
  /** The files and keys that hold the text. */
  holding(text: string): Promise<string[]>;
}

function onSqlite(): Deployment {
  const folder = scratchFolder();
  return {
    open: (options) => scratchMemory({ path: join(folder, "memory.db"), ...options }),
    holding: async (text) => filesHolding(folder, text),
  };
}

function onRedis(client: Redis): Deployment {
  const [folder, prefix] = [scratchFolder(), randomUUID()];
  return {
    open: (options) =>
      scratchMemory({
        buffer: redisBuffer(client, { prefix }),
        store: sqliteStore(join(folder, "store.db")),
        ...options,
      }),
    async holding(text) {
      const found = filesHolding(folder, text);
      for (const key of await client.keys(`${prefix}:*`)) {
        if ((await client.type(key)) !== "hash") continue;
        if ((await client.hvals(key)).join().toLowerCase().includes(text.toLowerCase())) found.push(key);
      }
      return found;
    },
  };
}

/** Declares the tests once for each buffer. `deploy` gives an empty one. */
export function onEachBuffer(name: string, tests: (deploy: () => Deployment) => void) {
  describe(`${name}, on SQLite`, () => tests(onSqlite));
  describe.skipIf(missing(`${name}, on Redis`, "redis-server", redisPrograms.redis7))(
    `${name}, on Redis`,
    () => {
      let client: Redis;
      beforeAll(async () => {
        const server = await startRedis();
        client = new Redis(server.url);
        return () => client.quit().then(server.stop);
      });
      tests(() => onRedis(client));
    },
  );
}
