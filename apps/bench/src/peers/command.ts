import { join } from "node:path";
import { Command } from "commander";
import { cachedEmbedder } from "../cached-embedder.ts";
import { mean } from "../figures.ts";
import { messagesById, scoreSources } from "../recall/metrics.ts";
import { openMemory } from "../recall/open-memory.ts";
import { type History, readSet } from "../recall/sets.ts";
import { scratchFolder } from "../scratch-folder.ts";
import type { Contender, ContenderOptions } from "./contender.ts";
import { installPeers } from "./install.ts";
import { openMastra } from "./mastra.ts";
import { openMem0 } from "./mem0.ts";
import { asContender } from "./tidemark.ts";

const contenders: Record<string, (options: ContenderOptions) => Promise<Contender>> = {
  tidemark: async ({ folder, embedder }) =>
    asContender(openMemory({ path: join(folder, "memory.db"), embedder })),
  mem0ai: openMem0,
  mastra: openMastra,
};

/** Each history gets a store of its own, so that no library's approximate index is crowded by the others. */
async function recallOfEachQuestion(contender: Contender, history: History): Promise<number[]> {
  for (const sessionId of new Set(history.messages.map(({ session }) => session))) {
    await contender.write(
      history.id,
      sessionId,
      history.messages.filter(({ session }) => session === sessionId),
    );
  }
  await contender.flush();
  const messages = messagesById(history);
  const recalls: number[] = [];
  for (const question of history.questions) {
    const sources = await contender.search(history.id, question.query, question.at);
    recalls.push(scoreSources(sources, question, messages)["R@10"]);
  }
  return recalls;
}

export const peersCommand: Command = new Command("peers")
  .description("measure R@10 on LoCoMo beside Mem0 and Mastra, with the same embedder")
  .argument("<data>", "the folder that holds recall/")
  .action(async (data: string) => {
    const peersFolder = installPeers();
    const embedder = cachedEmbedder();
    const histories = readSet(data, "locomo");
    const table: Record<string, object> = {};
    for (const [name, open] of Object.entries(contenders)) {
      const recalls: number[] = [];
      for (const history of histories) {
        const contender = await open({ folder: scratchFolder(), embedder, peersFolder });
        recalls.push(...(await recallOfEachQuestion(contender, history)));
        await contender.close();
      }
      table[name] = {
        questions: recalls.length,
        "R@10": mean(recalls).toFixed(3),
        missed: (1 - mean(recalls)).toFixed(3),
      };
    }
    console.table(table);
  });
