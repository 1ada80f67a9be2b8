import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";

export const setNames = ["locomo", "longmemeval", "prefeval", "korquad"] as const;

export interface Said {
  id: string;
  session: string;
  role: "user" | "assistant";
  name?: string;
  content: string;
  at: string;
}

/** All but `query` and `at` is for scoring only. */
export interface Question {
  query: string;
  at: string;
  type: string;
  answer?: string | number;
  evidence: string[];
  evidenceSessions?: string[];
}

export interface History {
  id: string;
  messages: Said[];
  questions: Question[];
}

export function readTextLines(path: string): string[] {
  return brotliDecompressSync(readFileSync(path)).toString().trim().split("\n");
}

/** A Brotli-compressed file of JSON lines. */
export function readLines<Line>(path: string): Line[] {
  return readTextLines(path).map((line) => JSON.parse(line) as Line);
}

const setPath = (data: string, name: string): string => join(data, "recall", `${name}.jsonl.br`);

export function readSet(data: string, name: string): History[] {
  return readLines<History>(setPath(data, name));
}

export function writeSet(data: string, name: string, histories: History[]): void {
  const path = setPath(data, name);
  const lines = histories.map((history) => JSON.stringify(history)).join("\n");
  mkdirSync(dirname(path), { recursive: true });
  // The highest quality, which is the default, takes minutes on LongMemEval.
  writeFileSync(path, brotliCompressSync(lines, { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } }));
}

/** Requests to an assistant that have nothing to do with any history, evenly spread over the file. */
export function unrelatedQueries(data: string, count: number, offset = 0): string[] {
  const all = readLines<{ text: string }>(join(data, "classifier", "clinc.jsonl.br"));
  const stride = Math.floor(all.length / count);
  return all
    .filter((_, place) => place % stride === offset % stride)
    .map(({ text }) => text)
    .slice(0, count);
}
