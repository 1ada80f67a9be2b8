import { join } from "node:path";
import { openaiLlm } from "@tidemark/integrations/llm";
import { createMemory } from "@tidemark/orchestrator";
import { type ModelRequest, startModelServer } from "@tidemark/testing/model-server";
import { getEncoding } from "js-tiktoken";
import OpenAI from "openai";
import { embedAsArrays } from "../peers/contender.ts";
import { importPeer, installPeers } from "../peers/install.ts";
import { readSet, type Said } from "../recall/sets.ts";
import { scratchFolder } from "../scratch-folder.ts";
import { freeEmbedder } from "../speed/free-embedder.ts";

type Recorder = (baseURL: string, turns: Said[]) => Promise<void>;

/** Both speakers of a LoCoMo history are people, so every turn may hold facts. */
function tidemark({ batched }: { batched: boolean }): Recorder {
  return async (baseURL, turns) => {
    const llm = openaiLlm(new OpenAI({ baseURL, apiKey: "none" }), { model: "scripted" });
    const memory = createMemory({ path: ":memory:", embedder: false, llm });
    for (const { id, session, name, content, at } of turns) {
      await memory.record({
        userId: "user",
        sessionId: session,
        messages: [{ id, role: "user", name, content, at }],
      });
      if (!batched) await memory.flush();
    }
    await memory.flush();
    await memory.close();
  };
}

const mem0: Recorder = async (baseURL, turns) => {
  const { Memory } = await importPeer(installPeers(), "mem0ai/oss");
  const folder = scratchFolder();
  const embedDocuments = (texts: string[]): Promise<number[][]> => embedAsArrays(freeEmbedder, texts);
  const model = { embedDocuments, embedQuery: async (text: string) => (await embedDocuments([text]))[0] };
  const memory = new Memory({
    embedder: { provider: "langchain", config: { model } },
    vectorStore: {
      provider: "memory",
      config: { dimension: freeEmbedder.dimensions, dbPath: join(folder, "vectors.db") },
    },
    llm: { provider: "openai", config: { baseURL, apiKey: "none", model: "scripted" } },
    historyDbPath: join(folder, "history.db"),
  });
  for (const { content } of turns) await memory.add([{ role: "user", content }], { userId: "user" });
};

/**
 * The server finds no facts, which favours mem0ai: its prompt then lists no memories, while Tidemark's
 * lists those that its rules found. The schema that Tidemark sends counts as input.
 */
export async function countLlmTokens(data: string, count: number): Promise<void> {
  const turns = readSet(data, "locomo")[0]?.messages.slice(0, count) ?? [];
  const encoding = getEncoding("o200k_base");
  const counted = new Map<string, number>();
  const tokensOf = (text: string): number =>
    counted.get(text) ?? (counted.set(text, encoding.encode(text).length).get(text) as number);
  const inputOf = ({ system, messages, body }: ModelRequest): string[] => [
    system,
    ...messages.map(({ text }) => text),
    JSON.stringify(body.response_format ?? ""),
  ];
  const recorders = {
    "Tidemark, flushed after each turn": tidemark({ batched: false }),
    "Tidemark, batched": tidemark({ batched: true }),
    mem0ai: mem0,
  };
  for (const [name, record] of Object.entries(recorders)) {
    const server = await startModelServer({ script: () => '{"facts":[],"memory":[]}' });
    await record(`${server.url}/v1`, turns);
    await server.close();
    const tokens = server.requests.flatMap(inputOf).reduce((sum, text) => sum + tokensOf(text), 0);
    console.log(
      `${name}: ${server.requests.length} calls for ${turns.length} turns, ${Math.round(tokens / turns.length)} input tokens a turn`,
    );
  }
}
