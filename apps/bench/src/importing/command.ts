import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { Command } from "commander";
import { createMemory } from "tidemark";
import { importChatLog, markdownWorkspace } from "tidemark/import";
import { scratchFolder } from "../scratch-folder.ts";

const notesPerDay = 20;
const dayOf = (index: number): string => new Date(Date.UTC(2020, 0, 1 + index)).toISOString().slice(0, 10);
const sentence = (index: number): string =>
  `Client ${index % 97} asked about invoice INV-${index}, and the parcel left depot ${index % 13} late.`;

async function measure(folder: string, count: number): Promise<Record<string, number>> {
  mkdirSync(join(folder, "memory"), { recursive: true });
  const sentences = Array.from({ length: count }, (_, index) => sentence(index));
  for (let day = 0; day < count / notesPerDay; day++) {
    const items = sentences.slice(day * notesPerDay, (day + 1) * notesPerDay).map((one) => `- ${one}\n`);
    writeFileSync(join(folder, "memory", `${dayOf(day)}.md`), `## Work\n${items.join("")}`);
  }
  const file = join(folder, "log.jsonl");
  writeFileSync(
    file,
    sentences
      .map((content, index) => JSON.stringify({ role: index % 2 ? "assistant" : "user", content }))
      .join("\n"),
  );

  const memory = createMemory({ path: join(folder, "memory.db"), embedder: false });
  await memory.flush();
  const times: Record<string, number> = {};
  async function timed<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
    const start = performance.now();
    const result = await work();
    times[name] = Math.round(performance.now() - start);
    return result;
  }
  const workspace = markdownWorkspace(memory, { userId: "notes", root: folder });
  await timed("first sync", workspace.sync);
  await timed("no change", workspace.sync);
  appendFileSync(join(folder, "memory", `${dayOf(0)}.md`), "- One more.\n");
  await timed("one edit", workspace.sync);
  await timed("new process", markdownWorkspace(memory, { userId: "notes", root: folder }).sync);
  await timed("chat log", () => importChatLog(memory, { userId: "chat", file }).then(() => memory.flush()));
  const data = await timed("export", () => text(memory.export({ userId: "chat" })));
  await timed("import", () => memory.import({ userId: "copy", data }));
  await memory.close();
  return times;
}

export const importingCommand: Command = new Command("importing")
  .description(
    "milliseconds to sync a workspace, import a chat log, and export and import a scope, with no embedder",
  )
  .action(async () => {
    const table: Record<string, Record<string, number>> = {};
    for (const count of [100, 10_000]) table[`${count} memories`] = await measure(scratchFolder(), count);
    console.table(table);
  });
