import { appendFileSync, readFileSync } from "node:fs";

export interface Graded {
  history: string;
  /** The question's place in its history. */
  question: number;
  type: string;
  query: string;
  reference: string;
  response: string;
  correct: boolean;
  blockTokens: number;
}

export interface AnswerLog {
  find(history: string, question: number): Graded | undefined;
  add(graded: Graded): Graded;
}

/**
 * Answers cost money, so each is written down at once, and a run that stopped goes on from there.
 * The first line holds the settings, so that one figure never mixes two models.
 */
export function openAnswerLog(path: string, settings: object): AnswerLog {
  const header = JSON.stringify({ version: 1, ...settings });
  const [first, ...lines] = readFileSync(path, { encoding: "utf8", flag: "a+" }).split("\n").filter(Boolean);
  if (first === undefined) appendFileSync(path, `${header}\n`);
  else if (first !== header) throw new Error(`${path} holds a run with other settings: ${first}`);
  const earlier = lines.map((line) => JSON.parse(line) as Graded);
  return {
    find: (history, question) => earlier.find((one) => one.history === history && one.question === question),
    add(graded) {
      appendFileSync(path, `${JSON.stringify(graded)}\n`);
      return graded;
    },
  };
}
