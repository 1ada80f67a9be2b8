import fc from "fast-check";
import { migrateStore, sqliteStore } from "tidemark";
import { mem0Store } from "tidemark/mem0";
import { expect, it } from "vitest";
import { scratchMemory } from "../support/scratch.ts";

const userId = "ines";
const pieces = [
  "Lives in ",
  "Porto",
  " ",
  "\0",
  "\ud800",
  "서울에 산다",
  "not ",
  "\n\ntidemark:",
  "{}",
  "word ".repeat(2000),
];
const text = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 4 });
const time = fc.constantFrom(
  null,
  "",
  "soon",
  "2024-03-01",
  "2024-03-01T09:00:00.123456-08:00",
  "+275760-09-13",
  new Date(0),
);
const key = fc.constantFrom(
  "",
  "topic",
  "agent_id",
  "constructor",
  "expiration_date",
  "tidemark_key",
  "k".repeat(2000),
);
const metadata = fc.option(
  fc.oneof(
    fc.dictionary(key, fc.oneof(text, time, fc.jsonValue({ maxDepth: 2 }))),
    fc.constant(Object.fromEntries(Array.from({ length: 100 }, (_, n) => [n, n]))),
  ),
);
const item = fc.record(
  { memory: fc.option(text), metadata, createdAt: time, expirationDate: time, agent_id: text },
  { requiredKeys: [] },
);

it("imports whatever another program left in Mem0, into a memory that can be exported", async () => {
  const property = fc.asyncProperty(item, async (theirs) => {
    const results = [{ ...theirs, id: "6f1c2a34-0000-4000-8000-000000000001", user_id: userId }];
    const getAll = async ({ filters }: { filters: { user_id: string } }) => ({
      results: filters.user_id.startsWith("tidemark-") ? [] : results,
    });
    const store = sqliteStore(":memory:");
    expect(await migrateStore({ from: mem0Store({ getAll } as never), to: store })).toMatchObject({
      verified: 1,
    });

    const memory = scratchMemory({ store });
    const { degraded } = await memory.recall({ userId, query: "Where do I live?" });
    expect(degraded).toEqual([]);
    expect(await memory.import({ userId: "copy", data: memory.export({ userId }) })).toMatchObject({
      added: 1,
    });
    await memory.close();
    await store.close();
  });
  await fc.assert(property, { seed: 9, numRuns: 60, endOnFailure: true });
});
