import { readFileSync } from "node:fs";
import { join } from "node:path";
import { builtDeployment } from "../bundle.ts";
import { cpuMs, median, megabytesIn, rounded, timed } from "../figures.ts";
import { scratchFolder } from "../scratch-folder.ts";
import { writeCorpus } from "../speed/corpus.ts";

async function recordEach(texts: string[]): Promise<object> {
  const folder = scratchFolder();
  const { deploy } = await builtDeployment();
  const { memory, close } = deploy({ path: join(folder, "memory.db") }, { embedder: false });
  const times: number[] = [];
  const [startedAt, cpuBefore] = [performance.now(), cpuMs()];
  for (const content of texts) {
    const messages = [{ role: "user" as const, content }];
    times.push(await timed(() => memory.record({ userId: "user", sessionId: "session", messages })));
  }
  await memory.flush();
  const seconds = (performance.now() - startedAt) / 1000;
  const cpuSeconds = (cpuMs() - cpuBefore) / 1000;
  const megabytes = megabytesIn(folder);
  await close();
  return {
    seconds: rounded(seconds),
    "CPU seconds": rounded(cpuSeconds),
    "call p50 ms": rounded(median(times)),
    "MB with the log": rounded(megabytes),
  };
}

/** The chat messages are people telling about themselves, so most of them are distilled too. */
export async function records(data: string, count: number): Promise<Record<string, object>> {
  const chat = readFileSync(writeCorpus(data, scratchFolder(), count).textsPath, "utf8").split("\n");
  const notes = chat.map(
    (_, at) => `Order ${at} left the warehouse on truck ${at % 97} with ${at % 13} boxes.`,
  );
  return {
    "without facts": await recordEach(notes),
    "personal chat": await recordEach(chat),
  };
}
