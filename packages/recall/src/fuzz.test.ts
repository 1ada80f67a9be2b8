import { estimateTokens, limits, type MemoryDraft } from "@tidemark/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { passageOf } from "./block/passage.ts";
import { readSafetensors } from "./models/thread/safetensors.ts";
import { parseQuery } from "./query.ts";
import { analyze } from "./text/analyze.ts";
import { timeSpansIn } from "./time/time-spans.ts";

const runs = { seed: 1, numRuns: 1500 };
const at = Date.parse("2024-03-01T10:00:00Z");
const draftOf = (text: string): MemoryDraft => ({
  id: "m",
  kind: "episode",
  status: "current",
  text,
  at,
  sources: [],
});

const words =
  `last next this in the past ago of on every day week weekend month year march may friday summer 0 1 31 99 999
  2023 1900 two a few conversations first time what did you my ? . , - / " ' 지난 다음 담 주 달 월 일 년 전 후 화요일 작년 어제 이틀
  번 대화 었 는데 요 못 했지 先週 前 年 月 日 \0 \ud800 😀 constructor __proto__`.split(/\s+/);
const text = fc
  .array(fc.tuple(fc.constantFrom(...words), fc.constantFrom(" ", " ", "", "\n")), { maxLength: 12 })
  .map((parts) => parts.flat().join(""));
const zone = fc.constantFrom("UTC", "Asia/Seoul", "America/Sao_Paulo", "Pacific/Apia");

describe("any text", () => {
  it("gives spans of time that run forwards, over words that do not overlap", () => {
    const now = fc.integer({ min: -2e12, max: 4e12 });
    fc.assert(
      fc.property(text, now, zone, (given, time, timeZone) => {
        let end = 0;
        for (const span of timeSpansIn(given, time, timeZone, "nearest")) {
          expect(span.to).toBeGreaterThanOrEqual(span.from);
          expect(span.start).toBeGreaterThanOrEqual(end);
          end = span.end;
        }
      }),
      runs,
    );
  });

  it("gives a query and an analysis that any store can hold", () => {
    fc.assert(
      fc.property(text, zone, (given, timeZone) => {
        const query = parseQuery(given, { at, timeZone, recent: [given] });
        const analysis = analyze(draftOf(given));
        for (const term of [...query.terms, ...query.topics, ...analysis.terms])
          expect(term).toMatch(/^[^\s\0\p{Surrogate}]+$/u);
        expect(query.conversation ?? 1).not.toBeNaN();
        expect(JSON.parse(JSON.stringify(analysis))).toEqual(analysis);
      }),
      runs,
    );
  });

  it("gives a passage within its budget", () => {
    fc.assert(
      fc.property(fc.array(text), fc.integer({ min: 5, max: 80 }), (lines, maxTokens) => {
        const passage = passageOf(lines.join(". "), new Map([["week", 1]]), maxTokens) ?? "";
        expect(estimateTokens(passage.replaceAll("…", ""))).toBeLessThanOrEqual(maxTokens);
      }),
      { ...runs, numRuns: 300 },
    );
  });

  // Work that grew with the square of the length would take minutes, and fail by the test's timeout.
  it.each([
    "what ",
    "뭐",
    "었",
    "요가",
    "나 ",
    "? ",
    " ",
    "\n",
    "1",
    "'a",
    "moved to friday ",
    "3월 ",
    "\u0301\u0316",
  ])("is read at the greatest length, made of %j", (unit) => {
    const filled = (length: number) => unit.repeat(length / unit.length);
    expect(parseQuery(filled(limits.query), { at }).terms.length).toBeLessThanOrEqual(96);
    expect(analyze(draftOf(filled(limits.indexedText))).features).toHaveLength(10);
    expect(passageOf(filled(limits.indexedText), new Map(), 100)?.length ?? 0).toBeLessThan(
      limits.indexedText,
    );
  });
});

describe("a damaged safetensors file", () => {
  it("gives whole tensors or an error", () => {
    const header = Buffer.from(JSON.stringify({ w: { dtype: "F32", shape: [2], data_offsets: [0, 8] } }));
    const sound = Buffer.concat([
      Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer),
      header,
      Buffer.alloc(8),
    ]);
    const place = fc.nat(sound.length - 1);
    fc.assert(
      fc.property(place, fc.nat(255), fc.nat(sound.length), (where, byte, cut) => {
        const file = Buffer.from(sound).fill(byte, where, where + 1);
        let tensor: ReturnType<ReturnType<typeof readSafetensors>>;
        try {
          tensor = readSafetensors(cut % 2 ? file : file.subarray(0, cut))("w");
        } catch (error) {
          return void expect((error as Error).message).toMatch(/safetensors|F32|damaged/);
        }
        if (tensor) expect(tensor.dims).toEqual([tensor.values.length]);
      }),
      runs,
    );
  });
});
