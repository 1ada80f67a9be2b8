import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Memory, MessageInput } from "tidemark";
import { builtDeployment, bundle } from "../bundle.ts";
import { scratchFolder } from "../scratch-folder.ts";
import { writeCorpus } from "../speed/corpus.ts";

/** An application's folder, with a config file, a memory and files to import. */
export interface Project {
  folder: string;
  userId: string;
  /** A session of many turns, and the last of them. */
  sessionId: string;
  turnId: string;
  /** A fact that superseded another. */
  factId: string;
  question: string;
}

const userId = "timed";
const sessionId = "long";
const messagesInSession = 20;
/** As many as a session's journal holds. */
const mostTurns = 250;

const said = (texts: string[]): MessageInput[] =>
  texts.map((content, at) => ({ role: at % 2 === 0 ? "user" : "assistant", content }));

/** A tenth of the texts is one session, which ends in whole turns. Gives the last turn's id. */
async function converse(memory: Memory, texts: string[]): Promise<string> {
  const long = texts.length / 10;
  for (let at = long; at < texts.length; at += messagesInSession) {
    const messages = said(texts.slice(at, at + messagesInSession));
    await memory.record({ userId, sessionId: `s${at}`, messages });
  }
  const turns = Math.min(long / 2, mostTurns);
  await memory.record({ userId, sessionId, messages: said(texts.slice(turns, long)) });
  await memory.flush();
  let turnId = "";
  for (const input of texts.slice(0, turns))
    ({ turnId } = await memory.turn({ userId, sessionId, input }, () => "Noted."));
  return turnId;
}

/** One user has `size` chat messages. There are a tenth as many other users, and lines in each file to import. */
export async function makeProject(data: string, size: number): Promise<Project> {
  const folder = scratchFolder();
  const { textsPath, queries } = writeCorpus(data, folder, size);
  const texts = readFileSync(textsPath, "utf8").split("\n");
  const lines = texts.slice(0, size / 10);

  const { memory, close } = (await builtDeployment()).deploy({ path: join(folder, "memory.db") });
  const turnId = await converse(memory, texts);
  for (const [at, input] of lines.entries())
    await memory.turn({ userId: `user ${at}`, sessionId, input }, () => "Noted.");
  const first = await memory.facts.add({ userId, text: "My locker is zx1q." });
  const fact = await memory.facts.update({ userId, id: first.id, text: "My locker is zx2q." });
  await memory.flush();
  await close();

  const embedder = pathToFileURL(await bundle("speed/free-embedder.ts"));
  writeFileSync(
    join(folder, "tidemark.config.mjs"),
    `import { freeEmbedder } from "${embedder}";\nexport default { path: "memory.db", embedder: freeEmbedder };`,
  );
  mkdirSync(join(folder, "workspace"));
  writeFileSync(join(folder, "workspace/MEMORY.md"), lines.map((line) => `- ${line}\n`).join(""));
  writeFileSync(join(folder, "log.json"), JSON.stringify(said(lines)));
  return { folder, userId, sessionId, turnId, factId: fact.id, question: queries[0] as string };
}
