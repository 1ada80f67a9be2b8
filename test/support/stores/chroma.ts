import { randomUUID } from "node:crypto";
import { ChromaClient } from "chromadb";
import { chromaStore } from "tidemark/chroma";
import { findProgram } from "../programs.ts";
import { type Backend, dumpedName, running } from "./backend.ts";
import { relayTo, serve } from "./http.ts";
import { startServer } from "./server-process.ts";

// Not from PATH, where npm puts the client package's own server, which needs a recent glibc.
const program = findProgram("chroma", "chroma")?.includes("node_modules")
  ? undefined
  : findProgram("chroma", "chroma");

function startChroma(): ReturnType<typeof startServer> {
  return startServer(program ?? "chroma", (port, folder) => [
    "run",
    "--host",
    "127.0.0.1",
    "--port",
    port,
    "--path",
    folder,
  ]);
}

function chromaClient(url: string): ChromaClient {
  return new ChromaClient({ host: "127.0.0.1", port: Number(new URL(url).port) });
}

export const chroma: Backend = {
  name: "Chroma",
  needs: "chromadb from PyPI (.ci/install/stores.sh)",
  found: program,
  async start() {
    const server = await startChroma();
    const client = chromaClient(server.url);
    return running(async (defer) => {
      const name = `test-${randomUUID()}`;
      return {
        open: async (gate) =>
          chromaStore(gate ? chromaClient(await serve(defer, relayTo(server.url), gate)) : client, {
            collection: name,
          }),
        async dump() {
          const own = (await client.listCollections({ limit: 1000 })).filter((collection) =>
            collection.name.startsWith(name),
          );
          const dumped = own.map(async (collection) => {
            const { ids, documents, metadatas, embeddings } = await collection.get({
              include: ["documents", "metadatas", "embeddings"],
            });
            const { name, metadata, configuration } = collection;
            return {
              name,
              metadata,
              hnsw: configuration.hnsw,
              items: { ids, documents, metadatas, embeddings },
            };
          });
          return JSON.stringify(await Promise.all(dumped)).replaceAll(name, dumpedName);
        },
        async restore(dump) {
          for (const { hnsw, items, ...settings } of JSON.parse(dump.replaceAll(dumpedName, name))) {
            const collection = await client.createCollection({
              ...settings,
              configuration: { hnsw },
              embeddingFunction: null,
            });
            const documents = items.documents.some(Boolean) ? items.documents : undefined;
            await collection.add({ ...items, documents });
          }
        },
        occupy: async () => void (await client.createCollection({ name, embeddingFunction: null })),
        setFormat: async (tidemarkFormat) =>
          (await client.getCollection({ name })).modify({ metadata: { tidemarkFormat } }),
      };
    }, server.stop);
  },
};
