import Anthropic from "@anthropic-ai/sdk";
import type { Llm } from "@tidemark/core";
import { anthropicLlm, openaiLlm } from "@tidemark/integrations/llm";
import { Argument, Command, Option } from "commander";
import OpenAI from "openai";
import { cachedEmbedder } from "../cached-embedder.ts";
import { openMemory } from "../recall/open-memory.ts";
import { readSet } from "../recall/sets.ts";
import { openAnswerLog } from "./answer-log.ts";
import { answerQuestions, summarize, tryJudge } from "./run.ts";

interface Options {
  provider: keyof typeof providers;
  model: string;
  judge?: string;
  outputTokens?: number;
  keywords?: true;
  extract?: true;
  blockTokens?: number;
  histories?: number;
  questions?: number;
  atOnce: number;
  log?: string;
}

/** Each SDK takes its key and its server from the environment, and waits out rate limits itself. */
const maxRetries = 8;
const providers = {
  anthropic: (model: string, maxTokens?: number): Llm =>
    anthropicLlm(new Anthropic({ maxRetries }), { model, maxTokens }),
  openai: (model: string, maxTokens?: number): Llm =>
    openaiLlm(new OpenAI({ maxRetries }), { model, maxTokens }),
};

async function run(data: string, set: string, options: Options): Promise<void> {
  const { provider, model, judge = model, keywords, extract, blockTokens, atOnce } = options;
  const llmOf = (name: string): Llm => providers[provider](name, options.outputTokens);
  const [answerer, grader] = [llmOf(model), llmOf(judge)];
  const histories = readSet(data, set)
    .slice(0, options.histories)
    .map((history) => ({ ...history, questions: history.questions.slice(0, options.questions) }));
  const settings = { set, provider, model, judge, keywords, extract, blockTokens };
  const log = openAnswerLog(options.log ?? `${set}.answers.jsonl`, settings);
  const { passed, of } = await tryJudge(grader, histories);
  console.log(`The judge passed ${passed} of ${of} answers that belong to other questions.`);
  const memory = openMemory({
    path: ":memory:",
    embedder: !keywords && cachedEmbedder(),
    llm: extract && answerer,
  });
  try {
    const graded = await answerQuestions(
      { memory, answerer, judge: grader, log, maxTokens: blockTokens, atOnce },
      histories,
    );
    console.table(summarize(graded));
  } finally {
    await memory.close();
  }
}

export const answersCommand: Command = new Command("answers")
  .description("have a model answer a set's questions from the recalled block, and another grade it")
  .argument("<data>", "the folder that holds recall/")
  .addArgument(new Argument("<set>").choices(["locomo", "longmemeval"]))
  .addOption(
    new Option("--provider <name>", "openai is also any Chat Completions server at OPENAI_BASE_URL")
      .choices(Object.keys(providers))
      .default("openai"),
  )
  .requiredOption("--model <name>", "the model that answers")
  .option("--judge <name>", "the model that grades, if another")
  .option("--output-tokens <count>", "each call's output limit, for a model that reasons first", Number)
  .option("--keywords", "use no embedder")
  .option("--extract", "also have the model extract facts while the histories are recorded")
  .option("--block-tokens <count>", "the recalled block's budget, if not the default", Number)
  .option("--histories <count>", "only the first histories", Number)
  .option("--questions <count>", "only the first questions of each", Number)
  .option("--at-once <count>", "questions of one history that are asked together", Number, 4)
  .option("--log <file>", "where answers are kept, and resumed from (default: <set>.answers.jsonl)")
  .action(run);
