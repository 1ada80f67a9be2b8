import {
  type MemoryRecord,
  parse,
  portSchema,
  type Scope,
  type Store,
  scopeKey,
  TidemarkError,
} from "@tidemark/core";
import type { ChromaClient, Collection, Metadata } from "chromadb";
import * as z from "zod";
import { linksOf } from "../remote/links.ts";
import { pageOfKeys } from "../remote/order.ts";
import { remoteStore } from "../remote/remote-store.ts";
import { idsByKey, rowKey, rowKeys, rowOf, termWeights } from "../remote/row.ts";
import { scopeOfRow, scopeRowOf, scopeTags } from "../remote/scope-row.ts";
import { collectionsOf, dummyVector, format } from "./collections.ts";
import { list } from "./list.ts";
import { search } from "./search.ts";
import { sizesOf } from "./sizes.ts";
import { all, holding, keysWhere, recordsAt } from "./where.ts";

export interface ChromaStoreOptions {
  /** It is made if need be, and with an embedder a second one whose name begins the same. `"tidemark"` by default. */
  collection?: string;
}

const optionsSchema = z.strictObject({
  collection: z
    .string()
    .regex(
      /^[a-z\d][\w-]{1,200}[a-z\d]$/i,
      "expected 3 to 202 letters, digits, _ or -, with no _ or - at either end",
    )
    .default("tidemark"),
});

/** In place of a scope, on the items that list the scopes. */
const registry = "scopes";

/** What both collections filter by. An upsert merges metadata, so every key is always written. */
function sharedMetadata(scope: Scope, record: MemoryRecord): Metadata & { key: string; textDigest: string } {
  const { key, tags, textDigest } = rowOf(scope, record);
  return { scope: scopeKey(scope), key, tags, textDigest, ...linksOf(scope, record) };
}

function itemOf(scope: Scope, record: MemoryRecord): { key: string; document: string; metadata: Metadata } {
  const { key, at, aboutFrom, aboutTo, record: document } = rowOf(scope, record);
  // A list may not be empty, and no term has a negative number.
  const terms = [-1, ...termWeights(scopeKey(scope), record.analysis.terms).indices];
  return { key, document, metadata: { ...sharedMetadata(scope, record), at, aboutFrom, aboutTo, terms } };
}

/** Long-term memory in Chroma. */
export function chromaStore(client: ChromaClient, options: ChromaStoreOptions = {}): Store {
  parse(portSchema<ChromaClient>("a ChromaClient", "getOrCreateCollection"), client, "Chroma client");
  if (client.constructor.name === "CloudClient") {
    throw new TidemarkError(
      "unsupported",
      "Chroma Cloud allows smaller filters and results than this store needs. Use a Chroma server of your own.",
    );
  }
  const { collection } = parse(optionsSchema, options, "chromaStore options");
  const collections = collectionsOf(client, collection);
  const { send, records } = collections;
  const sizes = sizesOf(collections);

  /** Vectors go before their records, so that a failure in between leaves work that shows as undone. */
  async function remove(what: Parameters<Collection["delete"]>[0], signal?: AbortSignal): Promise<void> {
    for (const holder of [await collections.vectors(true), records()]) {
      if (holder) await send(() => holder.delete(what), signal);
    }
  }

  async function reviseVectors(scope: Scope, given: MemoryRecord[], signal?: AbortSignal): Promise<void> {
    const vectors = await collections.vectors(true);
    if (!vectors) return;
    const revised = new Map(given.map((record) => [rowKey(scope, record.id), record]));
    const stored = await send(
      () => vectors.get({ ids: [...revised.keys()], include: ["metadatas"] }),
      signal,
    );
    const metadatas = stored.ids
      .map((key) => sharedMetadata(scope, revised.get(key) as MemoryRecord))
      .filter(({ textDigest }, n) => textDigest === stored.metadatas[n]?.textDigest);
    const kept = metadatas.map(({ key }) => key);
    const stale = stored.ids.filter((key) => !kept.includes(key));
    if (stale.length > 0) await send(() => vectors.delete({ ids: stale }), signal);
    if (kept.length > 0) await send(() => vectors.update({ ids: kept, metadatas }), signal);
  }

  return remoteStore({
    name: "chroma",
    place: {
      name: `The Chroma collection "${collection}"`,
      advice: "Name another with the `collection` option.",
    },
    format,
    batchSize: 200,
    setUp: collections.setUp,

    async put(scope, given, signal) {
      const listing = scopeRowOf(scope);
      const items = given.map((record) => itemOf(scope, record));
      const ids = [listing.key, ...items.map(({ key }) => key)];
      const stored = new Set((await send(() => records().get({ ids, include: [] }), signal)).ids);
      // Most records are new, and so have no vector.
      if (items.some(({ key }) => stored.has(key))) await reviseVectors(scope, given, signal);
      if (!stored.has(listing.key)) {
        items.unshift({
          key: listing.key,
          document: listing.name,
          metadata: { scope: registry, tags: scopeTags(scope) },
        });
      }
      const request = {
        ids: items.map(({ key }) => key),
        documents: items.map(({ document }) => document),
        metadatas: items.map(({ metadata }) => metadata),
        embeddings: items.map(({ key }) => dummyVector(key)),
      };
      await send(() => records().upsert(request), signal);
      sizes.changed(scope, given.length);
    },

    async putVectors(scope, given, signal) {
      const vectors = await collections.vectors();
      const vectorOf = new Map(given.map(({ id, vector }) => [rowKey(scope, id), vector]));
      const stored = await recordsAt(collections, [...vectorOf.keys()], signal);
      const ids = [...stored.keys()];
      const metadatas = Array.from(stored.values(), (record) => sharedMetadata(scope, record));
      const embeddings = ids.map((key) => Array.from(vectorOf.get(key) ?? []));
      if (vectors && ids.length > 0) await send(() => vectors.upsert({ ids, metadatas, embeddings }), signal);
    },

    async getVectors(scope, ids) {
      const vectors = await collections.vectors(true);
      if (!vectors) return [];
      const idOf = idsByKey(scope, ids);
      const stored = await send(() => vectors.get({ ids: [...idOf.keys()], include: ["embeddings"] }));
      return stored.ids.map((key, n) => ({
        id: idOf.get(key) as string,
        vector: new Float32Array(stored.embeddings[n] ?? []),
      }));
    },

    get: async (scope, ids, signal) => [
      ...(await recordsAt(collections, rowKeys(scope, ids), signal)).values(),
    ],
    list: (scope, query, signal) => list(collections, scope, query, signal),
    search: (scope, query) => search(collections, sizes, scope, query),

    async delete(scope, ids, signal) {
      await remove({ ids: rowKeys(scope, ids) }, signal);
      sizes.changed(scope, ids.length);
    },

    async erase(scope) {
      await remove({ where: { scope: scopeKey(scope) } });
      await send(() => records().delete({ ids: [scopeRowOf(scope).key] }));
      sizes.changed(scope, Infinity);
    },

    async scopes(query) {
      const where = all([{ scope: registry }, ...holding("tags", scopeTags(query))]);
      const page = pageOfKeys([...(await keysWhere(collections, records(), [where]))], query);
      if (page.items.length === 0) return { items: [] };
      const { documents } = await send(() => records().get({ ids: page.items, include: ["documents"] }));
      return { ...page, items: documents.map((name) => scopeOfRow({ name: name as string })) };
    },

    async embedder(claim) {
      const stored = await collections.readSpace();
      if (stored || !claim) return stored?.embedder;
      await collections.writeSpace(claim, "add");
      return (await collections.readSpace())?.embedder;
    },

    resetVectors: (embedder) => collections.writeSpace(embedder, "upsert"),
  });
}
