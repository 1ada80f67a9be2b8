import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Memory } from "tidemark";
import { expect } from "vitest";
import { ines } from "./story.ts";

export const fixtures = join(import.meta.dirname, "fixtures");
export const releases = readdirSync(fixtures).filter((name) => /^\d/.test(name));

export async function expectLongTermTier(memory: Memory) {
  const { items } = await memory.facts.list({ ...ines, status: "all" });
  const from = (source: string) => items.find(({ sources }) => sources.includes(source));
  expect(from("porto")).toMatchObject({
    status: "past",
    at: new Date("2026-10-01T09:00:00Z"),
    metadata: { app: "travel" },
    supersededBy: from("turn 0")?.id,
  });
  expect(items.find(({ pinned }) => pinned)?.text).toBe("I am allergic to peanuts.");
  expect(from("boat")).toBeUndefined();
  expect((await memory.lessons.list(ines)).items[0].text).toContain("Check the platform first.");
  expect(await memory.notes.paths(ines)).toEqual(["MEMORY.md"]);
  const found = async (query: string, kind: "episode" | "note" | "handover") =>
    (await memory.recall({ ...ines, query, kinds: [kind] })).hits[0]?.text;
  expect(await found("gardens", "note")).toContain("clay soil");
  expect(await found("Porto", "handover")).toContain("Porto");
  // Only its vector finds this one.
  expect(await found("canoe", "episode")).toContain("kayak");

  // What was stored about a fact still lets a new statement supersede it.
  await memory.record({
    ...ines,
    sessionId: "new",
    messages: [{ role: "user", content: "I moved to Linz." }],
  });
  await memory.flush();
  const history = await memory.facts.history({ ...ines, id: from("porto")?.id as string });
  expect(history.map(({ status }) => status)).toEqual(["past", "past", "current"]);
}
