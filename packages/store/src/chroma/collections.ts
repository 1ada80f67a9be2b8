import { randomUUID } from "node:crypto";
import { digest, type EmbedderIdentity } from "@tidemark/core";
import type { ChromaClient, Collection, CollectionConfiguration } from "chromadb";
import { type Send, sender } from "../remote/send.ts";

export const format = 1;

/** The vectors of one embedder. Each reset makes a new collection, so that old and new can never mix. */
interface Space {
  embedder: EmbedderIdentity;
  collection: string;
}

/**
 * Chroma takes no item without a vector, and fixes a collection's dimensions for good. So records,
 * scopes and settings are in one collection with dummy vectors, and the real vectors in another.
 */
export interface Collections {
  send: Send;
  /** Once it is set up. */
  records(): Collection;
  /** Undefined until an embedder is claimed. Unless `fresh`, it goes by the last `readSpace`. */
  vectors(fresh?: boolean): Promise<Collection | undefined>;
  setUp(signal: AbortSignal): Promise<unknown>;
  readSpace(): Promise<Space | undefined>;
  /** With `add`, an embedder that got there first stays. */
  writeSpace(embedder: EmbedderIdentity, mode: "add" | "upsert"): Promise<void>;
}

/** Spread out, since a graph of equal vectors is slow to build. */
export function dummyVector(id: string): number[] {
  return [Number.parseInt(digest(id).slice(0, 6), 16) / 2 ** 24];
}

/** Two that create a collection at once may collide; asking again finds it. */
const worthRetrying = new Set(["ChromaRateLimitError", "ChromaUniqueError"]);

export function collectionsOf(client: ChromaClient, name: string): Collections {
  const send = sender("Chroma", (error) => (worthRetrying.has((error as Error).name) ? 0 : undefined));
  let records: Collection;
  let vectors: { space: Space; opened?: Collection } | undefined;

  function open(
    name: string,
    hnsw: CollectionConfiguration["hnsw"],
    signal?: AbortSignal,
  ): Promise<Collection> {
    const metadata = { tidemarkFormat: format };
    return send(
      () =>
        client.getOrCreateCollection({ name, metadata, configuration: { hnsw }, embeddingFunction: null }),
      signal,
    );
  }

  async function readSpace(): Promise<Space | undefined> {
    const [json] = (await send(() => records.get({ ids: ["embedder"], include: ["documents"] }))).documents;
    const space = json ? (JSON.parse(json) as Space) : undefined;
    if (space?.collection !== vectors?.space.collection) vectors = space && { space };
    return space;
  }

  return {
    send,
    records: () => records,
    readSpace,

    async vectors(fresh) {
      if (fresh || !vectors) await readSpace();
      const current = vectors;
      if (current) current.opened ??= await open(current.space.collection, { space: "ip" });
      return current?.opened;
    },

    async setUp(signal) {
      records = await open(name, { ef_construction: 4, max_neighbors: 2 }, signal);
      return records.metadata?.tidemarkFormat;
    },

    async writeSpace(embedder, mode) {
      const prefix = `${name}.vectors-`;
      const document = JSON.stringify({ embedder, collection: prefix + randomUUID().slice(0, 8) });
      await send(() => records[mode]({ ids: ["embedder"], documents: [document], embeddings: [[0]] }));
      const inUse = (await readSpace())?.collection;
      if (mode === "add") return;
      const limit = await send(() => client.countCollections());
      for (const { name } of await send(() => client.listCollections({ limit }))) {
        if (name.startsWith(prefix) && name !== inUse) await send(() => client.deleteCollection({ name }));
      }
    },
  };
}
