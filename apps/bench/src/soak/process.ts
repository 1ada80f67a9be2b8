import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createMemory } from "tidemark";
import { cpuMs, median, megabytesIn, percentile, rounded } from "../figures.ts";
import { freeEmbedder } from "../speed/free-embedder.ts";

export interface Soak {
  turns: number;
  users: number;
  folder: string;
  textsPath: string;
}

const turnsPerConversation = 10;
const conversationsAtOnce = 16;
const rows = 10;
/** The memory's clock runs fast, so that early sessions go idle and then expire. */
const simulatedMs = 100 * 86_400_000;

const { turns, users, folder, textsPath }: Soak = JSON.parse(process.argv[2] as string);
const texts = readFileSync(textsPath, "utf8").split("\n");
const start = Date.now();
let said = 0;
let conversations = 0;
let degraded = 0;

const memory = createMemory({
  path: join(folder, "memory.db"),
  embedder: freeEmbedder,
  now: () => new Date(start + (simulatedMs * said) / (2 * turns)),
});

/** Each round of the users starts further on, or a user would meet the same texts in every conversation. */
const nextText = (): string =>
  texts[(said++ + 37 * Math.floor(conversations / users) * turnsPerConversation) % texts.length] as string;

async function talk(untilConversation: number, residentSamples: number[]): Promise<void> {
  while (conversations < untilConversation) {
    const session = { userId: `user-${conversations % users}`, sessionId: `session-${conversations++}` };
    for (let turn = 0; turn < turnsPerConversation; turn++) {
      const result = await memory.turn({ ...session, input: nextText() }, nextText);
      if (result.degraded.length > 0) degraded++;
    }
    residentSamples.push(process.memoryUsage.rss() / 1e6);
  }
}

for (let row = 1; row <= rows; row++) {
  const until = (row * turns) / rows / turnsPerConversation;
  const resident: number[] = [];
  const cpuBefore = cpuMs();
  await Promise.all(Array.from({ length: conversationsAtOnce }, () => talk(until, resident)));
  const { pending, parked } = await memory.flush();
  console.log(
    JSON.stringify({
      turns: conversations * turnsPerConversation,
      "median resident MB": rounded(median(resident)),
      "highest resident MB": rounded(percentile(resident, 1)),
      "CPU ms a turn": rounded((cpuMs() - cpuBefore) / (turns / rows)),
      "disk MB": rounded(megabytesIn(folder)),
      degraded,
      "jobs left": pending + parked,
    }),
  );
}
await memory.close();
