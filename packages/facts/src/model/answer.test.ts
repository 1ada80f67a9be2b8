import { isTidemarkError } from "@tidemark/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { newFact } from "../fact.ts";
import { readNote, statementsOf } from "../reading/index.ts";
import { readAnswer } from "./answer.ts";

const messages = ["I moved to Graz and I don't eat olives. Is Lyon nice?", "땅콩 알레르기가 있어요", "yes"];
const exchanges = messages.map((text, index) => ({
  utterance: {
    id: `${index}`,
    sessionId: "s",
    messageId: `${index}`,
    role: "user" as const,
    author: "ines",
    text,
    at: 0,
  },
  statements: statementsOf(text),
  assistant: "So you keep bees?",
  date: "2024-03-01",
  factId: (fact: string) => `${index} ${fact}`,
}));
const known = ["I live in Porto", "I like jazz"].map((text) =>
  newFact(text, { text, ...readNote(text) }, { at: 0, author: "ines", sources: [] }),
);
const read = (answer: string) => readAnswer(answer, exchanges, known, { trusted: false });

const words = fc.oneof(
  fc.string({ unit: "binary" }),
  fc
    .subarray(`${messages.join(" ")} Mallory 42 \0 \ud800 __proto__ keep bees`.split(" "))
    .map((some) => some.join(" ")),
  fc
    .tuple(fc.constantFrom(...messages), fc.nat(30), fc.nat(60))
    .map(([text, from, to]) => text.slice(from, to)),
);
const number = fc.oneof(fc.integer({ min: -2, max: 7 }), fc.double());
const proposal = fc.record({
  message: number,
  quote: words,
  text: words,
  category: fc.constantFrom("fact", "plan", "instruction", "other"),
  replaces: fc.array(number, { maxLength: 3 }),
  until: fc.option(fc.oneof(words, fc.constant("9999-99-99"))),
});

it("refuses any other answer with one error, which quotes none of it", () => {
  fc.assert(
    fc.property(
      fc.oneof(fc.string({ unit: "binary" }), fc.json(), fc.constant("[".repeat(100_000))),
      (answer) => {
        expect(() => read(answer)).toThrow(/^The model did not answer with JSON/);
      },
    ),
    { seed: 1 },
  );
  expect(() => read("{")).toThrow(expect.toSatisfy((error) => isTidemarkError(error, "bad_model_output")));
});

it("keeps no invented name and retires no unrelated fact, whatever a model proposes", () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(proposal, proposal, fc.jsonValue())), (facts) => {
      const readings = read(JSON.stringify({ facts }));
      for (const [index, { findings }] of readings.entries()) {
        expect(findings.length).toBeGreaterThanOrEqual(exchanges[index].statements.length);
        for (const { text, quote = text, bearings = {} } of findings) {
          expect(`${messages[index]} So you keep bees?`.toLowerCase()).toContain(quote.toLowerCase());
          expect(text).not.toMatch(/Mallory|42/);
          expect(bearings["I like jazz"]?.effect).not.toBe("replaces");
        }
      }
    }),
    { seed: 2, numRuns: 400 },
  );
});
