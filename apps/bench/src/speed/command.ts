import { rmSync } from "node:fs";
import { join } from "node:path";
import { Command, Option } from "commander";
import { megabytesIn, rounded } from "../figures.ts";
import { installPeers } from "../peers/install.ts";
import { scratchFolder } from "../scratch-folder.ts";
import { writeCorpus } from "./corpus.ts";
import type { Task } from "./measure.ts";
import { buildMeasurer } from "./run-measurement.ts";

interface Options {
  scenarios: string[];
  contenders: Task["contender"][];
  local?: true;
  cpuTime?: true;
  scale: number;
}

interface Scenario {
  users: number;
  messagesEach: number;
  /** The peers would take many minutes over the others. */
  withPeers?: true;
  /** Writes through the model itself, where the others take the cache's vectors. */
  uncached?: true;
}

const scenarios: Record<string, Scenario> = {
  "1k": { users: 1, messagesEach: 1000, withPeers: true, uncached: true },
  "10k": { users: 1, messagesEach: 10_000, withPeers: true },
  crowd: { users: 101, messagesEach: 1000 },
  "100k": { users: 1, messagesEach: 100_000 },
};
const contenders = ["tidemark", "mem0ai", "mastra"];

async function run(data: string, options: Options): Promise<Record<string, object>> {
  const peersFolder = options.contenders.some((name) => name !== "tidemark") ? installPeers() : "";
  const cacheFolder = join(import.meta.dirname, "../../../../.cache/speed/vectors");
  const measure = await buildMeasurer();
  const table: Record<string, object> = {};
  for (const name of options.scenarios) {
    const { users, withPeers, uncached, ...size } = scenarios[name] as Scenario;
    const messagesEach = 20 * Math.ceil((size.messagesEach * options.scale) / 20);
    const { textsPath, queries } = writeCorpus(data, scratchFolder(), users * messagesEach);
    for (const contender of options.contenders.filter((one) => withPeers || one === "tidemark")) {
      const folder = scratchFolder();
      const task: Task = {
        contender,
        embedder: options.local ? "local" : "free",
        folder,
        peersFolder,
        cacheFolder,
        queries,
        cpuTime: options.cpuTime,
      };
      const fromCache = options.local && !uncached;
      const write = { textsPath, users, messagesEach };
      const writer = measure({
        ...task,
        write,
        queries: queries.slice(0, 21),
        ...(fromCache && { embedder: "cached" }),
      });
      const diskMb = megabytesIn(folder);
      const reader = measure(task);
      table[`${name} ${contender}`] = {
        ...(!fromCache && { "writes/s": rounded(writer.writesPerSecond ?? 0) }),
        "disk MB": rounded(diskMb),
        "peak MB": rounded(fromCache ? reader.peakMb : Math.max(writer.peakMb, reader.peakMb)),
        "first recall ms": rounded(reader.firstRecallMs),
        "p50 ms": rounded(reader.p50),
        "p95 ms": rounded(reader.p95),
      };
      console.error(name, contender, JSON.stringify(table[`${name} ${contender}`]));
      rmSync(folder, { recursive: true });
    }
  }
  return table;
}

export const speedCommand: Command = new Command("speed")
  .description("time writes and recall beside Mem0 and Mastra, each in processes of its own")
  .argument("<data>", "the folder that holds classifier/")
  .addOption(
    new Option("--scenarios <names...>", "memories of one user; crowd is 1,000 among 100,000 of others")
      .choices(Object.keys(scenarios))
      .default(["10k"]),
  )
  .addOption(
    new Option("--contenders <names...>", "the libraries to run").choices(contenders).default(contenders),
  )
  .option("--local", "use the default embedder in place of one that costs nothing")
  .option("--cpu-time", "count CPU time in place of elapsed time, for a machine that is busy")
  .option("--scale <factor>", "multiply the number of messages", Number, 1)
  .action(async (data: string, options: Options) => console.table(await run(data, options)));
