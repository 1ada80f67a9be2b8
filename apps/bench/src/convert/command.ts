import { readFileSync } from "node:fs";
import { Argument, Command } from "commander";
import { writeSet } from "../recall/sets.ts";
import { convertLocomo } from "./locomo.ts";
import { convertLongMemEval } from "./longmemeval.ts";

const converters = { locomo: convertLocomo, longmemeval: convertLongMemEval };

export const convertCommand: Command = new Command("convert")
  .description("write a set, as its authors publish it, into a data folder for the other commands")
  .addArgument(new Argument("<set>").choices(Object.keys(converters)))
  .argument("<file>", "locomo10.json or longmemeval_s.json")
  .argument("<data>", "the folder to write recall/ in")
  .action((set: keyof typeof converters, file: string, data: string) => {
    const histories = converters[set](JSON.parse(new TextDecoder().decode(readFileSync(file))));
    // Recall cannot be scored without evidence, and every command is to ask the same questions.
    const scorable = histories
      .map((history) => ({
        ...history,
        questions: history.questions.filter(({ evidence }) => evidence.length > 0),
      }))
      .filter(({ questions }) => questions.length > 0);
    writeSet(data, set, scorable);
    const count = (all: typeof histories): number => all.flatMap(({ questions }) => questions).length;
    console.log(`${count(scorable)} questions; ${count(histories) - count(scorable)} had no evidence.`);
  });
