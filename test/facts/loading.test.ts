import { expect, it, vi } from "vitest";
import { talk } from "./setup.ts";

const loaded = vi.hoisted(() => vi.fn());
vi.mock("../../packages/facts/src/languages/lexicon.ts", (original) => {
  loaded();
  return original();
});

it("loads the rules' tables only when there is something to read", async () => {
  const { say, current } = talk();
  expect(await current()).toEqual([]);
  expect(loaded).not.toHaveBeenCalled();
  await say("I keep bees.");
  expect(loaded).toHaveBeenCalled();
});
