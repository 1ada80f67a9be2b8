import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { QdrantClient, type Schemas } from "@qdrant/js-client-rest";
import { qdrantStore } from "tidemark/qdrant";
import { type Backend, running } from "./backend.ts";
import { type Handler, relayTo, serve } from "./http.ts";
import { requestChecker } from "./qdrant-openapi.ts";
import { startServer } from "./server-process.ts";

const { QDRANT_URL, QDRANT_OPENAPI, TIDEMARK_TOOLS = "" } = process.env;
const python = join(TIDEMARK_TOOLS, "qdrant/bin/python");

function startQdrant(): ReturnType<typeof startServer> {
  if (QDRANT_URL) return Promise.resolve({ url: QDRANT_URL, stop: async () => {} });
  return startServer(python, (port, folder) => [join(import.meta.dirname, "qdrant_shim.py"), port, folder]);
}

export function qdrantClient(url: string): QdrantClient {
  return new QdrantClient({ url, checkCompatibility: false });
}

/**
 * The server at QDRANT_URL, or else a shim over Qdrant's embedded engine. If QDRANT_OPENAPI names a copy of
 * Qdrant's OpenAPI description, every request is checked against it.
 */
export const qdrant: Backend = {
  name: "Qdrant",
  needs: "QDRANT_URL, or qdrant-edge-py (.ci/install/stores.sh)",
  found: QDRANT_URL ?? existsSync(python),
  async start() {
    const server = await startQdrant();
    const client = qdrantClient(server.url);
    const check = QDRANT_OPENAPI ? requestChecker(QDRANT_OPENAPI) : undefined;
    const relay: Handler = (request) => {
      check?.(request);
      return relayTo(server.url)(request);
    };
    return running(async (defer) => {
      const collection = `test-${randomUUID()}`;
      defer(
        async () => (await client.collectionExists(collection)).exists && client.deleteCollection(collection),
      );
      async function upsert(
        given: { id: number; payload: Schemas["Payload"]; vector?: Schemas["VectorStruct"] }[],
      ) {
        const points = given.map(({ id, payload, vector }) => ({ id, payload, vector: vector ?? {} }));
        await client.batchUpdate(collection, { wait: true, operations: [{ upsert: { points } }] });
      }
      return {
        open: async (gate) =>
          qdrantStore(gate || check ? qdrantClient(await serve(defer, relay, gate)) : client, { collection }),
        async dump() {
          const { config, payload_schema } = await client.getCollection(collection);
          const { vectors, sparse_vectors } = config.params;
          const { points } = await client.scroll(collection, { limit: 100_000, with_vector: true });
          return JSON.stringify({ config: { vectors, sparse_vectors }, payload_schema, points });
        },
        async restore(dump) {
          const { config, payload_schema, points } = JSON.parse(dump);
          await client.createCollection(collection, config);
          for (const [field_name, { params }] of Object.entries<Schemas["PayloadIndexInfo"]>(
            payload_schema,
          )) {
            await client.createPayloadIndex(collection, { wait: true, field_name, field_schema: params });
          }
          await upsert(points);
        },
        setFormat: (tidemarkFormat) => upsert([{ id: 1, payload: { tidemarkFormat } }]),
        async occupy() {
          await client.createCollection(collection, {
            vectors: {},
            sparse_vectors: { terms: { modifier: "idf" } },
          });
          await upsert([{ id: 7, payload: { name: "theirs" } }]);
        },
      };
    }, server.stop);
  },
};
