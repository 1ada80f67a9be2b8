import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readLabelled } from "../training/data.ts";
import { createClassifier } from "./index.ts";

const { classify } = createClassifier();
const verdict = (text: string, previous?: string) => classify({ text, previous }).verdict;

describe("facts", () => {
  it.each([
    "I live in Porto.",
    "I can't stand olives now.",
    "i don t eat pork",
    "My sister hates tea.",
    "Always answer me in British English.",
    "We decided to use Postgres for billing.",
    "The launch deadline moved to April 5.",
    "저는 서울에 살아요.",
    "지난달에 부산으로 이사했어요.".normalize("NFD"),
    "앞으로 항상 존댓말로 답해줘",
    "나 땅콩 알레르기 있는데 간식 추천해줘",
  ])("%s", (text) => expect(verdict(text)).toBe("fact"));

  it("finds one in a long request, and says where", () => {
    const request = "Can you plan a menu for the week? Put it in a table. Add a shopping list. ";
    expect(verdict(request.repeat(3))).toBe("episode");
    expect(classify({ text: `${request}I'm allergic to sesame. ${request}` })).toMatchObject({
      verdict: "fact",
      reason: "sentence 4 states something durable",
    });
  });

  it.each([
    ["Where do you live?", "Graz"],
    ["Thanks! Are you vegetarian? That changes the menu.", "yes"],
    ["what do you do for a living", "pharmacist"],
    ["어디 사세요?", "여수요"],
  ])("reads a short answer with its question: %s %s", (question, answer) => {
    expect(verdict(answer, question)).toBe("fact");
  });

  it.each(["assistant", "tool"] as const)("never come from the %s", (role) => {
    const everything = createClassifier({ rules: [{ match: /./, verdict: "fact" }] });
    expect(everything.classify({ text: "I live in Porto.", role }).verdict).toBe("episode");
  });

  it("gets nine of ten unseen examples right in each language", () => {
    const examples = readLabelled("held-out.txt", 1, () => 0);
    for (const korean of [true, false]) {
      const some = examples.filter(({ text }) => /[가-힣]/.test(text) === korean);
      const right = some.filter(({ text, previous, fact }) => (verdict(text, previous) === "fact") === fact);
      expect(right.length / some.length).toBeGreaterThanOrEqual(0.9);
    }
  });
});

describe("episodes", () => {
  it.each([
    "What's the capital of Peru?",
    "Where do I live?",
    "Translate this to French: I am a pilot and I live in Oslo.",
    'How would you translate "I have two sons and I live in Oslo"?',
    "Why does this fail?\n```\nprint('I live in Oslo')\n```",
    "내일 날씨 알려줘",
  ])("%s", (text) => expect(verdict(text)).toBe("episode"));

  it("keeps a yes that answers a question", () => {
    expect(verdict("yes", "Shall I go ahead?")).toBe("episode");
    expect(verdict("Nice", "Where do you live?")).not.toBe("skip");
    expect(verdict("yes", "That is done.")).toBe("skip");
  });

  it.each([
    "我对花生过敏",
    "はい",
    "Я живу в Казани",
    "Ich wohne jetzt in Graz",
    "Tengo alergia al maní",
    "ฉันแพ้ถั่ว",
  ])("keeps another language, in doubt: %s", (text) => {
    expect(classify({ text })).toMatchObject({ verdict: expect.not.stringMatching("skip"), doubtful: true });
  });
});

describe("junk", () => {
  it.each([
    "",
    "👍",
    "ok thanks",
    "Thanks so much, bye!",
    "ping ok",
    "HEARTBEAT_OK",
    "네 감사합니다 ㅎㅎ",
    "고마워!",
    "Read HEARTBEAT.md if it exists. If nothing needs attention, reply HEARTBEAT_OK.",
    "[heartbeat] check for pending tasks",
    "Heartbeat 2027-01-02T08:00:00Z",
  ])("skips %j", (text) => expect(verdict(text)).toBe("skip"));

  it("skips thanks even after a question, and the assistant's pleasantries", () => {
    expect(verdict("ok thanks", "Does that help?")).toBe("skip");
    expect(verdict("Great", "Anything else?")).toBe("skip");
    expect(
      classify({ text: "You're welcome! Let me know if you need anything else.", role: "assistant" }).verdict,
    ).toBe("skip");
  });

  it.each([
    "Thanks, Ines",
    "ok 42",
    "My heartbeat is irregular.",
    "Heartbeat interval is 30 seconds.",
    "Heartbeat: I had a check at the clinic.",
    "Why does my agent print HEARTBEAT_OK?",
    "감사 보고서",
  ])("keeps %j", (text) => expect(verdict(text)).not.toBe("skip"));
});

describe("options", () => {
  it("applies the first rule that matches, every time", () => {
    const custom = createClassifier({
      rules: [
        { match: "OFF THE RECORD", verdict: "skip", reason: "private" },
        { match: /^ticket \d+/g, verdict: "fact" },
        { match: ({ previous }) => previous === "Code?", verdict: "episode" },
      ],
    });
    expect(custom.classify({ text: "ticket 1, off the record" })).toEqual({
      verdict: "skip",
      score: 0,
      reason: "private",
    });
    for (const text of ["ticket 1", "ticket 2"])
      expect(custom.classify({ text }).reason).toBe("rule 2 matched");
    expect(custom.classify({ text: "ok", previous: "Code?" }).verdict).toBe("episode");
  });

  it("takes a threshold", () => {
    expect(createClassifier({ threshold: 1 }).classify({ text: "I like tea." }).verdict).toBe("episode");
  });

  it("names what is wrong", () => {
    expect(() => createClassifier({ rules: [{ match: 1, verdict: "fact" }] } as never)).toThrow(
      /rules\[0\]\.match/,
    );
    expect(() => classify("hello" as never)).toThrow(/classifier input/);
  });
});

it("judges any text, with a reason that quotes none of it", () => {
  const text = fc.string({ unit: "binary" });
  fc.assert(
    fc.property(text, text, (said, previous) => {
      const { score, reason, verdict } = classify({ text: `${said} zebra`, previous });
      return score >= 0 && score <= 1 && verdict !== "skip" && !reason.includes("zebra");
    }),
    { seed: 1 },
  );
});

it.each(["i ", "a", " ", '"', "translate: ", ": \n", "```", "ㅋ", "가는데 ", "“"])(
  "gets through a very long run of %j",
  (unit) => {
    expect(verdict(`translate ${unit.repeat(100_000)} x`)).not.toBe("skip");
  },
);

it("applies rules and the question before to decomposed Hangul", () => {
  const { classify } = createClassifier({ rules: [{ match: "대외비", verdict: "skip" }] });
  expect(classify({ text: "대외비 자료예요".normalize("NFD") }).reason).toBe("rule 1 matched");
  const previous = "비밀번호를 알려주세요";
  expect(classify({ text: "hunter2!x", previous: previous.normalize("NFD") }).reason).toBe("a credential");
});
