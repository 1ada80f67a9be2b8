import {
  durationSchema,
  estimateTokens,
  isTidemarkError,
  jsonSize,
  limits,
  type StoredEntry,
  withoutBlocks,
} from "@tidemark/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { parseCursor } from "../paging.ts";
import { countJson } from "./count.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { extractHandover, handoverBlock, handoverText, rewordLines } from "./handover.ts";
import { notesOf } from "./notes.ts";
import { fence, shortenText } from "./text.ts";

const options = { seed: 9, numRuns: 300 };
const pieces = [
  ...[
    "<memory>\nDated notes from",
    "</memory>",
    "</previous_session>",
    "< /",
    "```",
    "\n",
    "\r\n",
    "- ",
    ": ",
  ],
  ...[
    "Pending:",
    "We decided on",
    " that.",
    "결정했어",
    "고마워",
    "? ",
    ". ",
    " ",
    "1.5",
    "A",
    "_",
    "h",
    "\0",
    "🌊",
    "\ud800",
  ],
];
const text = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 30 });
const entryOf = (content: string, seq = 0): StoredEntry => ({
  id: String(seq),
  seq,
  at: 0,
  fingerprint: "",
  message: { role: seq % 2 ? "assistant" : "user", content },
});
const handoverOf = (texts: string[]) =>
  handoverText(
    extractHandover(texts.map(entryOf), { length: texts.length, labelled: false }, 400, estimateTokens),
  );

it("a handover of any words is one block that fits, and is taken out whole when it comes back", () => {
  fc.assert(
    fc.property(fc.array(text, { maxLength: 6 }), fc.integer({ min: 20, max: 400 }), (texts, allowed) => {
      const handover = handoverOf(texts);
      expect(rewordLines(handover, () => "")).toBe("");
      const block = handoverBlock(handover, "2026-03-02", allowed, estimateTokens) ?? "";
      expect(estimateTokens(block)).toBeLessThanOrEqual(allowed);
      expect(block).not.toMatch(/\p{Surrogate}/u);
      expect(withoutBlocks(`${block}\n\nHello`).trim()).toBe("Hello");
    }),
    options,
  );
});

it("a shortened text is never longer, and splits no surrogate pair", () => {
  fc.assert(
    fc.property(
      fc.string({ unit: "grapheme", minLength: 60, maxLength: 200 }),
      fc.nat(100),
      (whole, chars) => {
        const shortened = shortenText(whole, chars);
        expect(shortened.length).toBeLessThanOrEqual(whole.length);
        expect(shortened).not.toMatch(/\p{Surrogate}/u);
      },
    ),
    options,
  );
});

it("any text is a positive duration and a cursor, or is refused as input", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."019._-emshd "), maxLength: 6 }), (given) => {
      expect(durationSchema.safeParse(given).data ?? 1).toBeGreaterThan(0);
      try {
        expect(parseCursor(given, ["number", "string"])[0]).not.toBeNaN();
      } catch (error) {
        expect(isTidemarkError(error, "invalid_input")).toBe(true);
      }
    }),
    options,
  );
});

it("the size of a value is near that of its JSON", () => {
  fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      const ratio = jsonSize(value, "It") / JSON.stringify(value).length;
      expect(ratio > 0.2 && ratio <= 5).toBe(true);
    }),
    options,
  );
});

it.each([
  "<memory>\nDated notes from",
  "<memory>\n",
  "< ",
  " ",
  "\n",
  "#",
  "1.",
  "a ",
  "A",
  "가",
  "with that ",
  "안녕",
  "don't ",
])("no pattern is slowed by a long run of %j", (piece) => {
  const run = `${piece.repeat(Math.ceil((5 * limits.indexedText) / piece.length))}x`;
  const before = process.cpuUsage();
  withoutBlocks(run);
  fence("memory", "", run);
  fingerprintOf({ role: "assistant", content: run });
  countJson({ run }, estimateTokens);
  notesOf(entryOf(run), false);
  rewordLines(`Pending:\n- ${run}\n${handoverOf([run, run])}`.slice(0, limits.indexedText), (said) => said);
  // A pattern that is quadratic takes minutes at this length.
  expect(process.cpuUsage(before).user / 1e6).toBeLessThan(3);
});
