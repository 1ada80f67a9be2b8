import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { Redis } from "ioredis";
import Database from "libsql";
import { type Memory, sqliteStore } from "tidemark";
import { redisBuffer } from "tidemark/redis";
import { describe, expect, it, onTestFinished } from "vitest";
import { missing } from "../support/programs.ts";
import { redisPrograms, startRedis } from "../support/redis.ts";
import { scratchFolder, scratchMemory } from "../support/scratch.ts";
import { expectLongTermTier, fixtures, releases } from "./releases.ts";
import { ines, monday, room, storeStory, storyOptions } from "./story.ts";

function copyOfDatabase(release: string) {
  const path = join(scratchFolder(), "memory.db");
  writeFileSync(path, brotliDecompressSync(readFileSync(join(fixtures, release, "memory.db.br"))));
  return path;
}

async function expectOutboxToBeWorked(memory: Memory) {
  expect(await memory.flush()).toEqual({ pending: 0, parked: 0 });
  const { items } = await memory.facts.list(ines);
  expect(items.filter(({ sources }) => sources.includes("bees"))).toHaveLength(1);
}

async function expectBuffer(memory: Memory) {
  expect((await memory.sessions.transcript(monday)).items).toHaveLength(12);
  expect(await memory.sessions.state.get(monday)).toEqual({ step: 2 });
  expect((await memory.sessions.window(monday)).summary).toContain("Graz");
  expect((await memory.namespace("club").scopes().next()).value).toMatchObject({ type: "group", id: "등산" });

  const turns = await memory.inspect.turns(monday);
  expect(turns).toHaveLength(6);
  const lastSent = (await memory.inspect.prompt({ ...monday, turnId: turns[5].turnId }))?.messages ?? [];
  expect(JSON.stringify(lastSent)).toContain("My kayak is green.");
  const { messages } = await memory.sessions.window(monday);
  expect(messages.slice(0, lastSent.length)).toEqual(lastSent);

  const { degraded } = await memory.turn(
    { ...monday, id: "turn 5", input: "What colour is my kayak?" },
    () => "Green.",
  );
  expect(degraded).toEqual([]);
  expect((await memory.sessions.transcript(monday)).items).toHaveLength(12);

  const oldTab = [
    { role: "user", content: "I own a sailboat." },
    { role: "assistant", content: "Nice." },
    { role: "user", content: "Hello again." },
  ] as const;
  const turn = await memory.begin({ ...ines, sessionId: "old tab", messages: [...oldTab] });
  await turn.abort();
  expect(JSON.stringify(turn.messages)).not.toContain("sailboat");
}

describe.each(releases)("what %s stored", (release) => {
  it("opens from a SQLite file", async () => {
    const memory = scratchMemory({ ...storyOptions, path: copyOfDatabase(release), worker: false });
    expect((await memory.jobs.backlog()).oldestEnqueuedAt).toBeDefined();
    await expectOutboxToBeWorked(memory);
    await expectBuffer(memory);
    await expectLongTermTier(memory);
    const { userId, groupId } = room;
    const { hits } = await memory.namespace("club").recall({ userId, groupId, query: "부산" });
    expect(hits[0].sources).toEqual(["busan"]);
  });

  it("opens from an export", async () => {
    const memory = scratchMemory(storyOptions);
    await memory.import({ ...ines, data: readFileSync(join(fixtures, release, "export.jsonl")) });
    await expectOutboxToBeWorked(memory);
    await expectLongTermTier(memory);
  });

  it.skipIf(missing("Stored formats", "redis-server", redisPrograms.redis7))("opens from Redis", async () => {
    const server = await startRedis();
    const redis = new Redis(server.url);
    onTestFinished(() => redis.quit().then(server.stop));
    const dumps = JSON.parse(readFileSync(join(fixtures, release, "redis.json"), "utf8"));
    for (const [key, dump] of Object.entries<string>(dumps))
      await redis.restore(key, 0, Buffer.from(dump, "base64"));

    const memory = scratchMemory({
      ...storyOptions,
      buffer: redisBuffer(redis),
      store: sqliteStore(":memory:"),
    });
    await expectOutboxToBeWorked(memory);
    await expectBuffer(memory);
  });

  it("is brought to the very tables that a new file gets", async () => {
    const [old, fresh] = [copyOfDatabase(release), join(scratchFolder(), "memory.db")];
    const tables = [];
    for (const path of [old, fresh]) {
      await (await storeStory({ path, namespace: "another" })).close();
      const database = new Database(path);
      tables.push(database.prepare("SELECT sql FROM sqlite_schema ORDER BY name").raw().all());
      database.close();
    }
    expect(tables[0]).toEqual(tables[1]);
  });
});
