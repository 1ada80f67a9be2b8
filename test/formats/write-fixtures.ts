// Usage: tsx test/formats/write-fixtures.ts <release>
// It needs the tests' servers, under TIDEMARK_TOOLS.
// Run it for a release that changes a format. The fixtures of earlier releases are never written again.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { brotliCompressSync } from "node:zlib";
import { Redis } from "ioredis";
import { sqliteStore } from "tidemark";
import { redisBuffer } from "tidemark/redis";
import { startRedis } from "../support/redis.ts";
import { remoteBackends } from "./remote-backends.ts";
import { ines, storeStory } from "./story.ts";

const [release] = process.argv.slice(2);
if (!release) throw new Error("Name the release, such as 0.1.0.");
const folder = join(import.meta.dirname, "fixtures", release);
const scratch = mkdtempSync(join(tmpdir(), "tidemark-"));
mkdirSync(folder, { recursive: true });

async function writeSqliteAndExport() {
  const path = join(scratch, "memory.db");
  const memory = await storeStory({ path });
  writeFileSync(join(folder, "export.jsonl"), await text(memory.export(ines)));
  await memory.close();
  writeFileSync(join(folder, "memory.db.br"), brotliCompressSync(readFileSync(path)));
}

/** Redis 7 dumps the keys, since later servers read its dumps and it cannot read theirs. */
async function writeRedis() {
  const server = await startRedis();
  const redis = new Redis(server.url);
  const memory = await storeStory({ buffer: redisBuffer(redis), store: sqliteStore(":memory:") });
  await memory.close();
  const keys = (await redis.keys("*")).sort();
  const dumps = await Promise.all(
    keys.map(async (key) => [key, (await redis.dumpBuffer(key)).toString("base64")]),
  );
  writeFileSync(join(folder, "redis.json"), `${JSON.stringify(Object.fromEntries(dumps), null, 2)}\n`);
  await redis.quit();
  await server.stop();
}

async function writeRemoteStores() {
  for (const [file, backend] of Object.entries(remoteBackends)) {
    const server = await backend.start();
    const space = await server.space();
    const memory = await storeStory({ path: ":memory:", store: await space.open() });
    await memory.close();
    writeFileSync(join(folder, file), brotliCompressSync(await space.dump()));
    await server.stop();
  }
}

await writeSqliteAndExport();
await writeRedis();
await writeRemoteStores();
rmSync(scratch, { recursive: true });
