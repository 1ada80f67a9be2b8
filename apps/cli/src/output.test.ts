import fc from "fast-check";
import { expect, test } from "vitest";
import { day, oneLine, plain } from "./output.ts";

const anyText = fc.string({
  unit: fc.oneof(
    fc.string({ unit: "binary", maxLength: 1 }),
    fc.constantFrom("\u001B[2J", "\u009B", "\r", "\n", " ", "\0", "😀"),
  ),
});

test("stored text cannot steer the terminal, or leave its line and width", () => {
  fc.assert(
    fc.property(anyText, fc.integer({ min: 1, max: 12 }), (text, width) => {
      expect(plain(text).replace(/[\n\t]/g, "")).not.toMatch(/\p{Cc}/u);
      const line = oneLine(text, width);
      expect(line).not.toMatch(/[\p{Cc}\p{Cs}]/u);
      expect([...line].length).toBeLessThanOrEqual(width);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a line says when it was shortened, whatever space came before the rest", () => {
  expect(oneLine(`keep${" ".repeat(5000)}this too`, 8)).toBe("keep th…");
  expect(oneLine("😀".repeat(9), 8)).toBe(`${"😀".repeat(7)}…`);
});

test("a day is the one in the memory's zone", () => {
  expect(day(new Date("2026-03-02T08:10:00+09:00"), "Asia/Seoul")).toBe("2026-03-02");
});
