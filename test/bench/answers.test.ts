import { readFileSync } from "node:fs";
import { join } from "node:path";
import OpenAI from "openai";
import { openaiLlm } from "tidemark/openai";
import { startModelServer } from "tidemark/testing";
import { describe, expect, it, onTestFinished } from "vitest";
import { openAnswerLog } from "../../apps/bench/src/answers/answer-log.ts";
import { answerQuestions, summarize, tryJudge } from "../../apps/bench/src/answers/run.ts";
import { tokenF1 } from "../../apps/bench/src/answers/token-f1.ts";
import { convertLocomo } from "../../apps/bench/src/convert/locomo.ts";
import { convertLongMemEval } from "../../apps/bench/src/convert/longmemeval.ts";
import { scratchFolder, scratchMemory } from "../support/scratch.ts";

// Made up, in the shapes that the sets' authors describe.
const locomo = [
  {
    sample_id: "pair",
    conversation: {
      speaker_a: "Ana",
      speaker_b: "Bo",
      session_10_date_time: "12:05 am on 2 June, 2023",
      session_10: [
        { speaker: "Bo", dia_id: "D10:1", text: "My new kayak is green.", blip_caption: "a boat" },
      ],
      session_2_date_time: "3:10 pm on 9 March, 2023",
      session_2: [
        { speaker: "Ana", dia_id: "D2:1", text: "I adopted a greyhound called Biscuit." },
        { speaker: "Bo", dia_id: "D2:2", text: "Lovely news!" },
      ],
      session_11_date_time: "1:00 pm on 3 June, 2023",
    },
    qa: [
      {
        question: "What is Ana's greyhound called?",
        answer: "Biscuit",
        evidence: ["D2:1; D2:9"],
        category: 4,
      },
      { question: "When did Bo buy the kayak?", answer: 2023, evidence: ["D10:1"], category: 2 },
      {
        question: "What colour is Ana's kayak?",
        adversarial_answer: "green",
        evidence: ["D10:1"],
        category: 5,
      },
    ],
  },
];

describe("converting the published sets", () => {
  it("orders LoCoMo's sessions, dates its messages and leaves out adversarial questions", () => {
    const [{ messages, questions }] = convertLocomo(locomo);
    expect(messages.map(({ id, at }) => [id, at])).toEqual([
      ["D2:1", "2023-03-09T15:10:00.000Z"],
      ["D2:2", "2023-03-09T15:10:01.000Z"],
      ["D10:1", "2023-06-02T00:05:00.000Z"],
    ]);
    expect(messages[2]).toMatchObject({ name: "Bo", content: "My new kayak is green. [photo: a boat]" });
    expect(questions.map(({ evidence }) => evidence)).toEqual([["D2:1"], ["D10:1"]]);
  });

  it("keeps LongMemEval's labels out of the messages, and leaves out abstention", () => {
    const item = {
      question_id: "q",
      question_type: "single-session-user",
      question: "What do I play?",
      answer: "oboe",
      question_date: "2023/05/30 (Tue) 23:40",
      haystack_session_ids: ["filler", "answer_1"],
      haystack_dates: ["2023/05/20 (Sat) 02:21", "2023/05/21 (Sun) 09:00"],
      haystack_sessions: [[], [{ role: "user", content: "I play the oboe.", has_answer: true }]],
      answer_session_ids: ["answer_1"],
    };
    const [history, ...others] = convertLongMemEval([item, { ...item, question_id: "q_abs" }]);
    expect(others).toEqual([]);
    expect(history.messages).toEqual([
      {
        id: "s1:0",
        session: "s1",
        role: "user",
        content: "I play the oboe.",
        at: "2023-05-21T09:00:00.000Z",
      },
    ]);
    expect(history.questions).toMatchObject([
      { at: "2023-05-30T23:40:00.000Z", evidence: ["s1:0"], evidenceSessions: ["s1"] },
    ]);
    expect(() => convertLongMemEval([{ ...item, question_date: "soon" }])).toThrow('"soon" is not a time');
  });
});

describe("the answer-accuracy benchmark", () => {
  async function setUp() {
    let refuseKayaks = false;
    const server = await startModelServer({
      script: ({ body, messages: [{ text }] }) => {
        if (body.response_format) {
          const { reference, response } = JSON.parse(text);
          return JSON.stringify({ correct: response.includes(reference) });
        }
        if (text.endsWith("kayak?")) return refuseKayaks ? { status: 400 } : "I do not know.";
        return /called (\w+)/.exec(text)?.[1] ?? "I do not know.";
      },
    });
    onTestFinished(() => server.close());
    const llm = openaiLlm(new OpenAI({ baseURL: `${server.url}/v1`, apiKey: "none" }), { model: "scripted" });
    const path = join(scratchFolder(), "answers.jsonl");
    function run({ failing = false, model = "one" } = {}) {
      refuseKayaks = failing;
      const log = openAnswerLog(path, { model });
      const settings = { memory: scratchMemory(), answerer: llm, judge: llm, log, atOnce: 1 };
      return answerQuestions(settings, convertLocomo(locomo));
    }
    return { server, path, run, llm };
  }

  it("answers from the recalled block, and scores each type of question", async () => {
    const { run } = await setUp();
    expect(summarize(await run())).toMatchObject({
      "category-2": { questions: 1, accuracy: 0, "token F1": 0 },
      "category-4": { questions: 1, accuracy: 1, "token F1": 1 },
      all: { questions: 2, accuracy: 0.5 },
    });
  });

  it("stops at a failed call, and goes on later without paying twice or mixing models", async () => {
    const { server, path, run } = await setUp();
    await expect(run({ failing: true })).rejects.toThrow("scripted failed");
    const before = server.requests.length;
    expect(await run()).toHaveLength(2);
    expect(server.requests.length - before).toBe(2);
    expect(readFileSync(path, "utf8").trim().split("\n")).toHaveLength(3);
    expect(() => run({ model: "another" })).toThrow("other settings");
  });

  it("shows up a judge that passes everything", async () => {
    const { llm } = await setUp();
    const lenient = { id: "lenient", generate: async () => '{"correct":true}' };
    expect(await tryJudge(llm, convertLocomo(locomo))).toEqual({ passed: 0, of: 1 });
    expect(await tryJudge(lenient, convertLocomo(locomo))).toEqual({ passed: 1, of: 1 });
  });

  it("counts a repeated word once for each time that the reference has it", () => {
    expect(tokenF1("The red, red kayak", "a red kayak")).toBeCloseTo(0.8);
  });
});
