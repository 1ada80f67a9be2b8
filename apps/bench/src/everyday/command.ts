import type { Memory } from "@tidemark/orchestrator";
import { Command, Option } from "commander";
import { cachedEmbedder } from "../cached-embedder.ts";
import { mean } from "../figures.ts";
import { openMemory } from "../recall/open-memory.ts";
import { recordHistory } from "../recall/run.ts";
import type { History } from "../recall/sets.ts";
import { everydayHistories, type Size, sizes } from "./histories.ts";

interface Options {
  people: string[];
  sizes: Size[];
  keywords?: true;
  blocks?: true;
}

async function score(memory: Memory, histories: History[], print: boolean): Promise<Record<string, number>> {
  const figures = { shown: [], first: [], "other lines": [], unrelated: [] } as Record<string, number[]>;
  for (const history of histories) {
    await recordHistory(memory, history);
    const profile = await memory.recall({ userId: history.id, query: "" });
    for (const { query, at, evidence } of history.questions) {
      const { hits, text } = await memory.recall({ userId: history.id, query, at });
      const shown = hits.filter((hit) => hit.shown);
      const isNeeded = ({ sources }: (typeof hits)[number]): boolean =>
        sources.some((id) => evidence.includes(id));
      const others = shown.filter((hit) => !isNeeded(hit) && !profile.hits.some(({ id }) => id === hit.id));
      const found = evidence.map((id) => +shown.some(({ sources }) => sources.includes(id)));
      if (evidence.length === 0) figures.unrelated?.push(+(others.length > 0));
      else {
        figures.shown?.push(mean(found));
        figures.first?.push(+shown.slice(0, 1).some(isNeeded));
        figures["other lines"]?.push(others.length);
      }
      if (print) console.log(`\n${found.includes(0) ? "MISSED" : "?"} ${query}\n${text}`);
    }
  }
  return Object.fromEntries(Object.entries(figures).map(([name, all]) => [name, +mean(all).toFixed(2)]));
}

export const everydayCommand: Command = new Command("everyday")
  .description("ask small, chatty histories in English and Korean, and print what reaches the block")
  .argument("<data>", "the folder that holds classifier/")
  .option("--people <files...>", "files in everyday/people", ["english", "korean", "mixed"])
  .addOption(new Option("--sizes <names...>", "sizes of the histories").choices(sizes).default(sizes))
  .option("--keywords", "use no embedder")
  .option("--blocks", "print every block")
  .action(async (data: string, options: Options) => {
    const memory = openMemory({ path: ":memory:", embedder: !options.keywords && cachedEmbedder() });
    const table: Record<string, Record<string, number>> = {};
    for (const file of options.people) {
      for (const size of options.sizes)
        table[`${file}, ${size}`] = await score(
          memory,
          everydayHistories(data, file, size),
          !!options.blocks,
        );
    }
    await memory.close();
    console.table(table);
  });
