import type { QdrantClient, Schemas } from "@qdrant/js-client-rest";
import { parse, portSchema, type Store, scopeKey } from "@tidemark/core";
import * as z from "zod";
import { linksOf } from "../remote/links.ts";
import { mapPage } from "../remote/order.ts";
import { remoteStore } from "../remote/remote-store.ts";
import { idsByKey, recordOf, rowKey, rowKeys, rowOf, termWeights } from "../remote/row.ts";
import { type ScopeRow, scopeOfRow, scopeRowOf, scopeTags } from "../remote/scope-row.ts";
import {
  collectionOf,
  hasTag,
  inScope,
  type Payload,
  payloadOf,
  retrieve,
  termsVector,
  update,
} from "./collection.ts";
import { list, scrollByKey } from "./list.ts";
import { search } from "./search.ts";
import { format, readSpace, type Space, setUp, writeSpace } from "./settings.ts";

export interface QdrantStoreOptions {
  /** It is made if need be. `"tidemark"` by default. */
  collection?: string;
}

const optionsSchema = z.strictObject({
  collection: z
    .string()
    .regex(/^\w[\w.-]{0,254}$/, "expected up to 255 letters, digits, _, . or -")
    .default("tidemark"),
});

/** The tenant of the points that list the scopes. */
const registry = "scopes";

function vectorsOf(point: Schemas["Record"]): Record<string, number[] | undefined> {
  return (point.vector ?? {}) as Record<string, number[]>;
}

/** Long-term memory in one Qdrant collection, with a tenant for each scope. */
export function qdrantStore(client: QdrantClient, options: QdrantStoreOptions = {}): Store {
  parse(
    portSchema<QdrantClient>("a QdrantClient of version 1.18 or later", "createVectorName"),
    client,
    "Qdrant client",
  );
  const collection = collectionOf(client, parse(optionsSchema, options, "qdrantStore options").collection);
  /** As last read. The orchestrator asks for the embedder with every search, which keeps it fresh. */
  let space: Space | undefined;

  async function freshSpace(): Promise<Space | undefined> {
    space = await readSpace(collection);
    return space;
  }

  return remoteStore({
    name: "qdrant",
    place: {
      name: `The Qdrant collection "${collection.name}"`,
      advice: "Name another with the `collection` option.",
    },
    format,
    batchSize: 200,
    setUp: (signal) => setUp(collection, signal),

    async put(scope, records, signal) {
      const tenant = scopeKey(scope);
      // An upsert replaces a point whole, so a vector that still fits must be sent again.
      const ids = records.map(({ id }) => rowKey(scope, id));
      const stored = await retrieve(
        collection,
        { ids, with_payload: ["textDigest"], with_vector: true },
        signal,
      );
      const earlier = new Map(stored.map((point) => [point.id, point]));
      const points = records.map((record) => {
        const { key, ...row } = rowOf(scope, record);
        const { seat } = linksOf(scope, record);
        const old = earlier.get(key);
        const kept = old && payloadOf(old).textDigest === row.textDigest ? vectorsOf(old) : {};
        const payload = {
          ...row,
          scope: tenant,
          tags: seat ? [...row.tags, seat] : row.tags,
        } satisfies Payload;
        return {
          id: key,
          payload,
          vector: { ...kept, [termsVector]: termWeights(tenant, record.analysis.terms) },
        };
      });
      const { key, name } = scopeRowOf(scope);
      const listed = { id: key, vector: {}, payload: { scope: registry, tags: scopeTags(scope), name } };
      await update(
        collection,
        [{ upsert: { points: [listed], update_mode: "insert_only" } }, { upsert: { points } }],
        signal,
      );
    },

    async putVectors(scope, vectors, signal) {
      const vectorName = space?.vectorName as string;
      const given = new Map(vectors.map(({ id, vector }) => [rowKey(scope, id), vector]));
      const stored = await retrieve(collection, { ids: [...given.keys()], with_payload: false }, signal);
      const points = stored.map(({ id }) => ({
        id,
        vector: { [vectorName]: Array.from(given.get(id as string) ?? []) },
      }));
      if (points.length > 0) await update(collection, [{ update_vectors: { points } }], signal);
    },

    async getVectors(scope, ids) {
      const vectorName = (await freshSpace())?.vectorName;
      if (!vectorName) return [];
      const idOf = idsByKey(scope, ids);
      const points = await retrieve(collection, {
        ids: [...idOf.keys()],
        with_payload: false,
        with_vector: [vectorName],
      });
      return points.flatMap((point) => {
        const values = vectorsOf(point)[vectorName];
        return values
          ? [{ id: idOf.get(point.id as string) as string, vector: new Float32Array(values) }]
          : [];
      });
    },

    async get(scope, ids, signal) {
      const points = await retrieve(
        collection,
        { ids: rowKeys(scope, ids), with_payload: ["record"] },
        signal,
      );
      return points.map((point) => recordOf(payloadOf(point)));
    },

    list: async (scope, query, signal) =>
      list(collection, scope, query, query.unembedded && (await freshSpace())?.vectorName, signal),

    search: async (scope, query) =>
      search(collection, scope, query, query.vector && (space ?? (await freshSpace()))?.vectorName),

    delete: (scope, ids, signal) => update(collection, [{ delete: { points: rowKeys(scope, ids) } }], signal),

    erase: (scope) =>
      update(collection, [
        { delete: { filter: { must: inScope(scope) } } },
        { delete: { points: [scopeRowOf(scope).key] } },
      ]),

    async scopes(query) {
      const must = [
        { key: "scope", match: { value: registry } },
        ...scopeTags(query).map((tag) => hasTag([tag])),
      ];
      return mapPage(await scrollByKey(collection, must, query), ({ payload }) =>
        scopeOfRow(payload as Pick<ScopeRow, "name">),
      );
    },

    async embedder(claim) {
      const stored = await freshSpace();
      if (stored || !claim) return stored?.embedder;
      await writeSpace(collection, claim, "insert_only");
      return (await freshSpace())?.embedder;
    },

    async resetVectors(embedder) {
      await writeSpace(collection, embedder, "upsert");
      await freshSpace();
    },
  });
}
