import { randomUUID } from "node:crypto";
import type { Schemas } from "@qdrant/js-client-rest";
import { type EmbedderIdentity, TidemarkError } from "@tidemark/core";
import { type Collection, retrieve, termsVector, update } from "./collection.ts";

export const format = 1;

// Settings are points, since only a point can be written on the condition that it is absent.
const [formatPoint, embedderPoint] = [1, 2];

/** Strict mode, the default of Qdrant Cloud, refuses a filter on a field with no index. */
const indexes: Record<string, Schemas["PayloadFieldSchema"]> = {
  scope: { type: "keyword", is_tenant: true },
  tags: { type: "keyword", enable_hnsw: false },
  at: { type: "float", enable_hnsw: false },
  position: { type: "integer", lookup: false, range: true, enable_hnsw: false },
  aboutFrom: { type: "float", enable_hnsw: false },
  aboutTo: { type: "float", enable_hnsw: false },
};

async function readPoint<Payload>(collection: Collection, id: number): Promise<Payload | undefined> {
  const [point] = await retrieve(collection, { ids: [id] });
  return point?.payload as Payload | undefined;
}

function writePoint(
  collection: Collection,
  id: number,
  payload: object,
  mode: Schemas["UpdateMode"],
): Promise<void> {
  return update(collection, [
    { upsert: { points: [{ id, vector: {}, payload: { ...payload } }], update_mode: mode } },
  ]);
}

async function createCollection({ client, name, send }: Collection, signal: AbortSignal): Promise<void> {
  const exists = async (): Promise<boolean> =>
    (await send(() => client.collectionExists(name), signal)).exists;
  if (await exists()) return;
  // No search spans scopes, so each scope gets a graph and the collection none.
  const config = {
    vectors: {},
    sparse_vectors: { [termsVector]: { modifier: "idf" as const } },
    hnsw_config: { m: 0, payload_m: 16 },
  };
  await send(() => client.createCollection(name, config), signal).catch(async (error: unknown) => {
    if (!(await exists())) throw error;
  });
}

/** The format is written last, so whoever finds none repeats the steps, all of which may be repeated. */
export async function setUp(collection: Collection, signal: AbortSignal): Promise<unknown> {
  const { client, name, send } = collection;
  await createCollection(collection, signal);
  // The format is the first point that Tidemark writes, so points without it are someone else's.
  const { points } = await send(() => client.scroll(name, { limit: 1, with_payload: false }), signal);
  if (points.length > 0)
    return (await readPoint<{ tidemarkFormat?: unknown }>(collection, formatPoint))?.tidemarkFormat;
  const { config } = await send(() => client.getCollection(name), signal);
  if (!config.params.sparse_vectors?.[termsVector]) return undefined;
  for (const [field_name, field_schema] of Object.entries(indexes)) {
    await send(() => client.createPayloadIndex(name, { wait: true, field_name, field_schema }), signal);
  }
  await writePoint(collection, formatPoint, { tidemarkFormat: format }, "insert_only");
  return format;
}

/** The dense vectors of one embedder. Each reset makes a new name, so that old and new can never mix. */
export interface Space {
  embedder: EmbedderIdentity;
  vectorName: string;
}

export function readSpace(collection: Collection): Promise<Space | undefined> {
  return readPoint(collection, embedderPoint);
}

const densePrefix = "dense-";

/** With `insert_only`, an embedder that got there first stays. */
export async function writeSpace(
  collection: Collection,
  embedder: EmbedderIdentity,
  mode: "insert_only" | "upsert",
): Promise<void> {
  const { client, name, send } = collection;
  const vectorName = densePrefix + randomUUID().slice(0, 8);
  const dense = { size: embedder.dimensions, distance: "Dot" as const };
  await send(() => client.createVectorName(name, vectorName, { dense })).catch((error: TidemarkError) => {
    if ((error.cause as { status?: number } | undefined)?.status !== 404) throw error;
    throw new TidemarkError(
      "unsupported",
      "Qdrant cannot add a vector to the collection. It needs version 1.19 or later.",
      { cause: error },
    );
  });
  await writePoint(collection, embedderPoint, { embedder, vectorName }, mode);
  const inUse = (await readSpace(collection))?.vectorName;
  const made =
    mode === "upsert"
      ? Object.keys((await send(() => client.getCollection(name))).config.params.vectors ?? {})
      : [vectorName];
  for (const unused of made.filter((one) => one.startsWith(densePrefix) && one !== inUse)) {
    await send(() => client.deleteVectorName(name, unused));
  }
}
