import {
  assertReadableFormat,
  batchesOf,
  type RecordVector,
  type Store,
  TidemarkError,
  withDeadline,
} from "@tidemark/core";
import { matchesNothing } from "./tags.ts";

/**
 * A store that may assume that it is set up, that batches are small and not empty, and that ids are
 * distinct. Its `embedder` is read just before `putVectors`.
 */
export interface Backend extends Omit<Store, "shared" | "close" | "scrub"> {
  /** Names its tables or collection in errors, and the way to choose others. */
  place: { name: string; advice: string };
  /** The newest format that the adapter reads. */
  format: number;
  /** Records in one request. */
  batchSize: number;
  /** Makes what is missing, safely beside another process that does the same. Gives what it finds as the stored format. */
  setUp(signal: AbortSignal): Promise<unknown>;
  close?(): void;
}

const setUpMs = 30_000;
/** Characters of text in one request, whose body is some times larger. */
const batchText = 1_000_000;

function lastOfEach<Item extends { id: string }>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [item.id, item])).values()];
}

/** What every remote adapter does alike: setting up on first use, batching, and giving up on a signal. */
export function remoteStore(backend: Backend): Store {
  const { name, getVectors } = backend;
  const batchLimits = { count: backend.batchSize, size: batchText };
  let setUp: Promise<void> | undefined;

  async function prepare(signal: AbortSignal): Promise<void> {
    const { place, format } = backend;
    const stored = await backend.setUp(signal);
    if (typeof stored !== "number" || !Number.isInteger(stored) || stored < 1) {
      throw new TidemarkError(
        "invalid_input",
        `${place.name} holds something that Tidemark did not write. ${place.advice}`,
      );
    }
    assertReadableFormat(place.name, stored, format);
  }

  function whenReady<Result>(work: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    const run = async (): Promise<Result> => {
      setUp ??= withDeadline(`Setting up the ${name} store`, setUpMs, prepare).catch((error: unknown) => {
        setUp = undefined;
        throw error;
      });
      await setUp;
      return work();
    };
    // Most clients cannot abort a request, so the caller is let go without it.
    return signal ? withDeadline(`The ${name} store`, Infinity, run, signal) : run();
  }

  function inBatches<Item, Result>(
    batches: Iterable<Item[]>,
    work: (batch: Item[]) => Promise<Result>,
    signal?: AbortSignal,
  ): Promise<Result[]> {
    return whenReady(async () => {
      const results: Result[] = [];
      for (const batch of batches) results.push(await work(batch));
      return results;
    }, signal);
  }

  const idBatches = (ids: string[]): Iterable<string[]> => batchesOf(new Set(ids), batchLimits);

  async function checkDimensions(vectors: RecordVector[]): Promise<void> {
    const dimensions = (await backend.embedder())?.dimensions;
    if (!dimensions) throw new TidemarkError("invalid_input", "Claim an embedder before putting vectors.");
    const wrong = vectors.find(({ vector }) => vector.length !== dimensions)?.vector.length;
    if (wrong === undefined) return;
    const message = `The store holds vectors of ${dimensions} dimensions, not ${wrong}.`;
    throw new TidemarkError("embedder_mismatch", message, { value: wrong });
  }

  return {
    name,
    shared: true,
    embeds: backend.embeds,
    async put(scope, records, signal) {
      const batches = batchesOf(lastOfEach(records), batchLimits, ({ text }) => text.length);
      await inBatches(batches, (batch) => backend.put(scope, batch, signal), signal);
    },
    async putVectors(scope, vectors, signal) {
      if (vectors.length === 0 || backend.embeds) return;
      await whenReady(() => checkDimensions(vectors), signal);
      const batches = batchesOf(lastOfEach(vectors), batchLimits);
      await inBatches(batches, (batch) => backend.putVectors(scope, batch, signal), signal);
    },
    getVectors:
      getVectors &&
      (async (scope, ids) => (await inBatches(idBatches(ids), (batch) => getVectors(scope, batch))).flat()),
    get: async (scope, ids, signal) =>
      (await inBatches(idBatches(ids), (batch) => backend.get(scope, batch, signal), signal)).flat(),
    list: (scope, query, signal) =>
      whenReady(
        async () => (matchesNothing(query) ? { items: [] } : backend.list(scope, query, signal)),
        signal,
      ),
    search: (scope, query) =>
      whenReady(
        async () => (matchesNothing(query) ? { candidates: [], profile: [] } : backend.search(scope, query)),
        query.signal,
      ),
    async delete(scope, ids, signal) {
      await inBatches(idBatches(ids), (batch) => backend.delete(scope, batch, signal), signal);
    },
    erase: (scope) => whenReady(() => backend.erase(scope)),
    scopes: (query) => whenReady(() => backend.scopes(query)),
    embedder: (claim) =>
      whenReady(() => backend.embedder(claim && { id: claim.id, dimensions: claim.dimensions })),
    resetVectors: ({ id, dimensions }) => whenReady(() => backend.resetVectors({ id, dimensions })),
    close: async () => backend.close?.(),
  };
}
