import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { sqliteStore } from "@tidemark/orchestrator";
import { Command } from "commander";
import { cachedEmbedder } from "../cached-embedder.ts";
import { databasePath, openMemory } from "../recall/open-memory.ts";
import { isRecorded, recordHistory } from "../recall/run.ts";
import { unrelatedQueries } from "../recall/sets.ts";
import { collect, type Examples } from "./collect.ts";
import { crossValidate } from "./cross-validate.ts";
import { historiesOf, plans } from "./plans.ts";
import { fit, weightsSource } from "./weights-source.ts";

const output = join(import.meta.dirname, "../../../../packages/recall/src/rank/weights.generated.ts");

async function collectExamples(data: string, folder: string): Promise<Examples> {
  const embedder = cachedEmbedder();
  const examples: Examples = { lists: [], gates: [] };
  for (const [place, plan] of plans.entries()) {
    const histories = historiesOf(plan, data);
    const store = sqliteStore(databasePath(folder, plan.set, embedder));
    const memory = openMemory({ path: databasePath(folder, plan.set, embedder), embedder });
    for (const history of histories)
      if (!(await isRecorded(memory, history))) await recordHistory(memory, history);
    await memory.close();
    // The benchmark's own unrelated requests are others: it starts at 0.
    const unrelated = plan.unrelated > 0 ? unrelatedQueries(data, plan.unrelated, place + 1) : [];
    await collect(examples, store, embedder, histories, plan, unrelated);
    await store.close();
  }
  return examples;
}

export const trainRankerCommand: Command = new Command("train-ranker")
  .description("fit the ranker's and the relevance gate's weights, and write them into packages/recall")
  .argument("<data>", "the folder that holds recall/ and classifier/")
  .requiredOption("--keep <folder>", "where the recorded histories are kept")
  .option("--validate", "print cross-validated scores too")
  .action(async (data: string, options: { keep: string; validate?: true }) => {
    const examples = await collectExamples(data, options.keep);
    writeFileSync(output, weightsSource(examples));
    for (const hybrid of options.validate ? [false, true] : []) {
      console.log(
        hybrid ? "The network alone, with the default embedder" : "The network alone, keywords only",
      );
      console.table(
        crossValidate(
          examples.lists.filter((list) => list.hybrid === hybrid),
          fit,
        ),
      );
    }
  });
