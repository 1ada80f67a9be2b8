import { randomUUID } from "node:crypto";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { MemoryClient } from "mem0ai";
import type { Memory } from "mem0ai/oss";
import type { Embedder } from "tidemark";
import { mem0Store } from "tidemark/mem0";
import { postgresProgram, startPostgres } from "../postgres.ts";
import { type Backend, type Defer, type Gate, gated, running, type Space } from "./backend.ts";
import { serve } from "./http.ts";
import { mem0Platform, type PlatformMemory } from "./mem0-platform.ts";
import { wordEmbedder } from "./word-embedder.ts";

// Mem0 reads these as it loads, which is why it is imported late.
process.env.MEM0_TELEMETRY = "false";
process.env.MEM0_DIR ??= join(tmpdir(), "tidemark-mem0");

/** Wide enough that unrelated words seldom share a dimension. */
const ownModel = wordEmbedder(251);

export interface Mem0Space extends Space {
  /** For what an application did before it took up Tidemark. */
  client: Memory | MemoryClient;
}

function spaceOf(
  client: Memory | MemoryClient,
  through: (gate: Gate) => Promise<Memory | MemoryClient>,
  dump: Space["dump"],
): Mem0Space {
  async function add(userId: string, content: string, metadata: object) {
    await client.add([{ role: "user", content }], { userId, metadata, infer: false });
  }
  return {
    client,
    open: async (gate) => mem0Store(gate ? await through(gate) : client),
    dump,
    async restore(dumped) {
      for (const { user_id, memory, metadata } of JSON.parse(dumped)) await add(user_id, memory, metadata);
    },
    setFormat: (format) => add("tidemark-settings", "later", { tidemark_format: format }),
    occupy: () => add("tidemark-settings", "theirs", {}),
  };
}

/** The real library, on its pgvector store: its default one needs a native module that must be compiled. */
export function openSourceMem0(embedder: Embedder = ownModel): Backend {
  const embedDocuments = async (texts: string[]): Promise<number[][]> =>
    (await embedder.embed(texts, "document")).map((vector) => Array.from(vector));
  // Mem0 calls `embedQuery` for memories too.
  const model = { embedDocuments, embedQuery: async (text: string) => (await embedDocuments([text]))[0] };
  return {
    name: "open-source Mem0",
    needs: "PostgreSQL with pgvector (.ci/install/postgres.sh)",
    found: postgresProgram,
    embeds: true,
    async start() {
      const [{ Memory }, server] = await Promise.all([import("mem0ai/oss"), startPostgres({ fsync: "off" })]);
      return running(async (defer) => {
        const { dimensions } = embedder;
        const config = {
          connectionString: server.url,
          collectionName: `m${randomUUID().slice(0, 8)}`,
          dimension: dimensions,
          embeddingModelDims: dimensions,
        };
        const client = new Memory({
          embedder: { provider: "langchain", config: { model } },
          vectorStore: { provider: "pgvector", config },
          llm: {
            provider: "langchain",
            config: { model: { invoke: () => Promise.reject(new Error("No LLM may be called.")) } },
          },
          disableHistory: true,
        });
        const dump = async (): Promise<string> =>
          JSON.stringify((await client.getAll({ filters: { user_id: "*" }, topK: 100_000 })).results);
        // It connects as it is built, and has no `close`.
        await dump();
        const parts = client as unknown as Record<string, { close(): Promise<void> } | undefined>;
        defer(() => Promise.all([parts.vectorStore?.close(), parts._entityStore?.close()]));
        const methods = ["add", "update", "delete", "getAll", "search"];
        return spaceOf(client, async (gate) => gated(client, methods, gate, { status: 429 }), dump);
      }, server.stop);
    },
  };
}

/** The real client, on a stand-in for the service. */
export function hostedMem0(embedder: Embedder = ownModel): Backend {
  return {
    name: "hosted Mem0",
    needs: "nothing",
    found: true,
    embeds: true,
    async start() {
      const { MemoryClient } = await import("mem0ai");
      async function space(defer: Defer): Promise<Space> {
        const memories = new Map<string, PlatformMemory>();
        async function connect(gate?: Gate): Promise<MemoryClient> {
          let pinged = false;
          const host = await serve(
            defer,
            mem0Platform(memories, embedder),
            async () => (pinged && gate?.()) || "pass",
          );
          const client = new MemoryClient({ apiKey: randomUUID(), host });
          await (client as unknown as { initialized: Promise<void> }).initialized;
          pinged = true;
          return client;
        }
        return spaceOf(await connect(), connect, async () => JSON.stringify([...memories.values()]));
      }
      return running(space, async () => {});
    },
  };
}
