import { allItems } from "@tidemark/core";
import fc from "fast-check";
import { isTidemarkError } from "tidemark";
import { expect, it } from "vitest";
import { scratchMemory } from "../support/scratch.ts";
import { day, ines, talk } from "./setup.ts";

const text = fc.constantFrom(
  ..."I live in Porto|I live in Graz|I moved to Lyon|I'm a nurse|I'm a teacher|I love olives|I hate olives now|a\0b \ud800".split(
    "|",
  ),
);
const step = fc.record({
  call: fc.constantFrom("add", "add", "add", "update", "undo", "resolve", "pin", "delete", "consolidate"),
  text,
  pick: fc.nat(),
  keepBoth: fc.boolean(),
  date: fc.integer({ min: 1, max: 20 }),
});

it("keeps links mutual and history free of loops, whatever is called", async () => {
  const { facts } = scratchMemory({ now: () => day(25) });
  let users = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 14 }), async (steps) => {
      const user = { userId: `${users++}` };
      const all = () => allItems((cursor) => facts.list({ ...user, status: "all", cursor }));
      for (const { call, text, pick, keepBoth, date } of steps) {
        const before = await all();
        const ref = { ...user, id: before[pick % before.length]?.id ?? "none" };
        const calls = {
          add: () => facts.add({ ...user, text, at: day(date) }),
          update: () => facts.update({ ...ref, text }),
          undo: () => facts.undo({ ...ref, keepBoth }),
          resolve: () => facts.resolve({ ...ref, keepBoth }),
          pin: () => facts.pin(ref),
          delete: () => facts.delete(ref),
          consolidate: () => facts.consolidate(user),
        };
        await calls[call]().catch((error) => expect(isTidemarkError(error), String(error)).toBe(true));
      }
      const byId = new Map((await all()).map((fact) => [fact.id, fact]));
      for (const fact of byId.values()) {
        for (const id of fact.supersedes) expect(byId.get(id)?.supersededBy).toBe(fact.id);
        for (const id of fact.conflictsWith) expect(byId.get(id)?.conflictsWith).toContain(fact.id);
        if (fact.supersededBy) expect(byId.get(fact.supersededBy)?.supersedes).toContain(fact.id);
        let last = fact;
        for (let hops = 0; last.supersededBy; hops++) {
          expect(hops).toBeLessThan(byId.size);
          last = byId.get(last.supersededBy) as typeof fact;
        }
      }
    }),
    { seed: 9, numRuns: Number(process.env.RUNS ?? 60) },
  );
});

it("supersedes a fact that has come back from the far end of a long history", async () => {
  const { memory, say, current } = talk();
  await say("I live in Porto.");
  const moves = Array.from({ length: 25 }, (_, at) => ({
    role: "user" as const,
    content: `I moved to ${at % 2 ? "Graz" : "Lyon"}.`,
  }));
  await memory.record({ ...ines, sessionId: "game", messages: moves });
  await memory.flush();
  await memory.sessions.delete({ ...ines, sessionId: "game" });
  expect(await current()).toEqual(["I live in Porto."]);
  await say("I moved to Leeds.");
  expect(await current()).toEqual(["I moved to Leeds."]);
});
