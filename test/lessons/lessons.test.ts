import { join } from "node:path";
import { expect, it } from "vitest";
import { filesHolding, said, scratchFolder, scratchMemory } from "../support/scratch.ts";

const userId = "ines";
const migration = { task: "Migrating the production database", text: "Take a snapshot first." };

it("brings the relevant lesson before a similar task", async () => {
  const memory = scratchMemory();
  const lesson = await memory.lessons.add({ userId, ...migration });
  await memory.lessons.add({ userId, task: "Booking flights", text: "Check the passport's expiry." });
  await memory.record({ userId, sessionId: "old", messages: [said("The database is slow today.")] });

  let prompt = "";
  await memory.turn(
    { userId, sessionId: "s", input: "Please migrate the orders database" },
    ({ messages }) => {
      prompt = JSON.stringify(messages);
      return "Done.";
    },
  );
  expect(prompt).toContain("Take a snapshot first.");
  expect(prompt).not.toContain("passport");
  expect((await memory.recall({ userId, query: "migrate the database" })).hits[0]).toMatchObject({
    id: lesson.id,
    kind: "lesson",
  });
});

it("records a tool sequence with its outcome, without credentials", async () => {
  const key = `ghp_${"a1B2".repeat(9)}`;
  const { text } = await scratchMemory().lessons.add({
    userId,
    task: "Release",
    steps: [
      { name: "build" },
      { name: "publish", input: { note: "x".repeat(170), auth: key } },
      "announce it",
    ],
    outcome: "failure",
  });
  expect(text).toMatch(/^Task: Release\nSteps that failed: build → publish\(.*\) → announce it$/);
  expect(text).not.toContain("ghp_");
});

it("stores a repeated lesson once, and lists by page and filter", async () => {
  const memory = scratchMemory();
  for (const [at, text] of ["One.", "Two.", "One."].entries()) await memory.lessons.add({ userId, text, at });
  await memory.lessons.add({ userId, text: "One.", at: 9, metadata: { repo: "api" } });
  const first = await memory.lessons.list({ userId, limit: 2 });
  const second = await memory.lessons.list({ userId, limit: 2, cursor: first.nextCursor });
  expect([...first.items, ...second.items].map(({ at }) => at.getTime())).toEqual([9, 2, 1]);
  expect((await memory.lessons.list({ userId, filter: { repo: "api" } })).items).toHaveLength(1);
});

it("shares lessons only through a group, and erases them with their author", async () => {
  const memory = scratchMemory();
  const own = await memory.lessons.add({ userId, text: "Deploy the blog by hand." });
  await memory.lessons.add({ userId, groupId: "team", text: "Never deploy on Fridays." });
  const seen = async (options: object) =>
    (await memory.recall({ userId: "bo", query: "deploy", ...options })).hits.map(({ text }) => text);

  expect(await seen({})).toEqual([]);
  expect(await seen({ groupId: "team" })).toEqual(["Never deploy on Fridays."]);
  expect(await seen({ include: [{ groupId: "team" }] })).toEqual(["Never deploy on Fridays."]);
  await expect(memory.lessons.delete({ userId: "bo", id: own.id })).rejects.toMatchObject({
    code: "not_found",
  });
  await memory.erase({ userId });
  expect(await seen({ groupId: "team" })).toEqual([]);
});

it("deletes a lesson from live windows and from the file's bytes", async () => {
  const folder = scratchFolder();
  const memory = scratchMemory({ path: join(folder, "memory.db") });
  const { id } = await memory.lessons.add({ userId, ...migration });
  const ask = async () => {
    const { reply } = await memory.turn(
      { userId, sessionId: "s", input: "Migrate the database" },
      ({ messages }) => String(JSON.stringify(messages).includes("snapshot")),
    );
    return reply;
  };
  expect(await ask()).toBe("true");
  await memory.lessons.delete({ userId, id });
  expect(filesHolding(folder, "snapshot")).toEqual([]);
  expect(await ask()).toBe("false");
});

it("refuses an empty lesson, and the id of another kind of memory", async () => {
  const memory = scratchMemory();
  await expect(memory.lessons.add({ userId, task: "Release" })).rejects.toThrow(/give text, steps or both/);
  const { id } = await memory.facts.add({ userId, text: "I keep bees." });
  await expect(memory.lessons.delete({ userId, id })).rejects.toMatchObject({ code: "not_found" });
});

it("names the step whose input cannot be stored", async () => {
  const input: Record<string, never> = {};
  Object.assign(input, { input });
  await expect(scratchMemory().lessons.add({ userId, steps: [{ name: "refund", input }] })).rejects.toThrow(
    /"refund" cannot be written as JSON/,
  );
});
