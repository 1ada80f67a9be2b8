import type { Llm } from "@tidemark/core";
import type { Memory } from "@tidemark/orchestrator";
import pLimit from "p-limit";
import { mean, rounded } from "../figures.ts";
import { recallWhole, recordHistory } from "../recall/run.ts";
import type { History, Question } from "../recall/sets.ts";
import type { AnswerLog, Graded } from "./answer-log.ts";
import { answerRequest, gradeRequest, gradeSchema } from "./prompts.ts";
import { tokenF1 } from "./token-f1.ts";

export interface AnswerRun {
  memory: Memory;
  answerer: Llm;
  judge: Llm;
  log: AnswerLog;
  /** Of the recalled block. */
  maxTokens?: number;
  atOnce: number;
}

const controls = 10;

async function isCorrect(judge: Llm, question: Question, response: string): Promise<boolean> {
  return gradeSchema.parse(JSON.parse(await judge.generate(gradeRequest(question, response)))).correct;
}

/** Gives the judge other questions' answers. One that passes them makes the accuracy meaningless. */
export async function tryJudge(judge: Llm, histories: History[]): Promise<{ passed: number; of: number }> {
  const questions = histories.flatMap((history) => history.questions);
  const tried = questions.slice(0, Math.min(controls, questions.length >> 1));
  let passed = 0;
  for (const [place, question] of tried.entries()) {
    if (await isCorrect(judge, question, String(questions.at(-1 - place)?.answer))) passed++;
  }
  return { passed, of: tried.length };
}

async function ask(run: AnswerRun, history: History, place: number): Promise<Graded> {
  const question = history.questions[place] as Question;
  const { query, at, type, answer } = question;
  const block = await recallWhole(run.memory, { userId: history.id, query, at, maxTokens: run.maxTokens });
  const response = await run.answerer.generate(answerRequest(block.text, question));
  const correct = await isCorrect(run.judge, question, response);
  return run.log.add({
    history: history.id,
    question: place,
    type,
    query,
    reference: String(answer),
    response,
    correct,
    blockTokens: block.tokens,
  });
}

/** A call that fails ends the run, since counting it either way would bend the figure. */
export async function answerQuestions(run: AnswerRun, histories: History[]): Promise<Graded[]> {
  const limit = pLimit(run.atOnce);
  const graded: Graded[] = [];
  for (const history of histories) {
    const known = history.questions.map((_, place) => run.log.find(history.id, place));
    if (known.includes(undefined)) await recordHistory(run.memory, history);
    const answers = limit.map(known, (earlier, place) => earlier ?? ask(run, history, place));
    graded.push(...(await answers.finally(limit.clearQueue)));
  }
  return graded;
}

/** A row for each type of question, and one for all. */
export function summarize(graded: Graded[]): Record<string, Record<string, number>> {
  const rowOf = (some: Graded[]): Record<string, number> => ({
    questions: some.length,
    accuracy: rounded(mean(some.map(({ correct }) => Number(correct)))),
    "token F1": rounded(mean(some.map(({ response, reference }) => tokenF1(response, reference)))),
    "block tokens": Math.round(mean(some.map(({ blockTokens }) => blockTokens))),
  });
  const types = [...new Set(graded.map(({ type }) => type))].sort();
  const byType = types.map((type) => [type, rowOf(graded.filter((one) => one.type === type))]);
  return { ...Object.fromEntries(byType), all: rowOf(graded) };
}
