import {
  idSchema,
  type MemoryRecord,
  matchesList,
  parse,
  portSchema,
  type Scope,
  type Store,
  sameRecord,
} from "@tidemark/core";
import * as z from "zod";
import { sessionKey } from "../remote/links.ts";
import { mapPage, pageOfKeys, pageOfRecords } from "../remote/order.ts";
import { remoteStore } from "../remote/remote-store.ts";
import { rowKeys } from "../remote/row.ts";
import { scopeOfRow, scopeRowOf } from "../remote/scope-row.ts";
import { acceptable, codecOf, keyField, type Reader, sessionField } from "./codec.ts";
import { overfetch, type Stored, searchAmong } from "./search.ts";
import { eachOf, everyone, type Hint, type Item, type Mem0Client, serviceOf, userOf } from "./service.ts";
import { unpackedBy } from "./unpacked.ts";
import { mem0UserOf, registryUser, settingsUser } from "./users.ts";

export interface Mem0StoreOptions {
  /** The namespace whose users are Mem0's users, and so see the memories that are there already. `"default"` by default. */
  namespace?: string;
}

const optionsSchema = z.strictObject({ namespace: idSchema.default("default") });

const format = 1;

/** Tidemark's ids are version 8 UUIDs. A memory with any other may lack the field that a hint names. */
function isOwnId(id: string): boolean {
  return id[14] === "8";
}

/** `records` are those of `items`, in their order. */
function byRecord(items: Item[], records: MemoryRecord[]): Map<string, Stored> {
  const stored = new Map<string, Stored>();
  for (const [index, record] of records.entries()) {
    const item = items[index] as Item;
    const earlier = stored.get(record.id);
    if (earlier) earlier.items.push(item);
    else stored.set(record.id, { record, items: [item] });
  }
  return stored;
}

export function createMem0Store(client: Mem0Client, options: Mem0StoreOptions, reader: Reader): Store {
  parse(portSchema<Mem0Client>("a Memory or MemoryClient of mem0ai", "getAll"), client, "Mem0 client");
  const { namespace } = parse(optionsSchema, options, "mem0Store options");
  const service = serviceOf(client);
  const { pack, unpack } = codecOf(reader, service.hosted);
  const user = (scope: Scope): string => mem0UserOf(scope, namespace, service.hosted);
  const unpacked = unpackedBy(unpack);
  let marked = false;

  async function read(scope: Scope, hint?: Hint, signal?: AbortSignal): Promise<Map<string, Stored>> {
    const items = await service.read(user(scope), hint, signal);
    const records = items.map((item) => unpack(scope, item));
    return byRecord(items, records);
  }

  /** For searching and listing, which go through the whole scope. Its records are read-only. */
  async function readShared(scope: Scope, signal?: AbortSignal): Promise<Stored[]> {
    const items = await service.read(user(scope), undefined, signal);
    return [...byRecord(items, unpacked.recordsOf(scope, items)).values()];
  }

  /** Calls by Mem0's id know no user, so an id is only ever taken from what the scope holds. */
  async function find(scope: Scope, ids: string[], signal?: AbortSignal): Promise<Stored[]> {
    const hint = ids.every(isOwnId) ? { key: keyField, values: rowKeys(scope, ids) } : undefined;
    const stored = await read(scope, hint, signal);
    return ids.flatMap((id) => stored.get(id) ?? []);
  }

  function registered(scope: Scope, signal?: AbortSignal): Promise<Item[]> {
    return service.read(registryUser, { key: keyField, values: [scopeRowOf(scope).key] }, signal);
  }

  /** The format is marked at the first write, so that reading changes nothing. Two that race leave two marks. */
  async function register(scope: Scope, signal?: AbortSignal): Promise<void> {
    const mark = { text: "Tidemark keeps memories here.", metadata: { tidemark_format: format } };
    if (!marked) await service.add(settingsUser, mark, signal);
    marked = true;
    const { key, name } = scopeRowOf(scope);
    await service.add(registryUser, { text: name, metadata: { [keyField]: key } }, signal);
  }

  async function write(
    scope: Scope,
    record: MemoryRecord,
    earlier: Stored | undefined,
    signal?: AbortSignal,
  ): Promise<unknown> {
    if (!earlier) return service.add(user(scope), pack(scope, record), signal);
    const [item, ...copies] = earlier.items;
    await service.remove(copies, signal);
    // Each write costs an embedding, and a retried job repeats many.
    return sameRecord(earlier.record, record) || service.update(item.id, pack(scope, record, item), signal);
  }

  return remoteStore({
    name: "mem0",
    embeds: true,
    place: { name: `The Mem0 user "${settingsUser}"`, advice: "Move its memories to another user." },
    format,
    batchSize: 1000,

    async setUp(signal) {
      const marks = await service.read(settingsUser, undefined, signal);
      marked = marks.length > 0;
      return marked ? Math.max(...marks.map(({ metadata }) => Number(metadata?.tidemark_format))) : format;
    },

    async put(scope, records, signal) {
      const ids = records.map(({ id }) => id);
      const [found, listed] = await Promise.all([find(scope, ids, signal), registered(scope, signal)]);
      if (listed.length === 0) await register(scope, signal);
      const earlier = new Map(found.map((stored) => [stored.record.id, stored]));
      await eachOf(records, (record) => write(scope, record, earlier.get(record.id), signal));
    },

    get: async (scope, ids, signal) => (await find(scope, ids, signal)).map(({ record }) => record),

    async list(scope, query, signal) {
      if (query.unembedded) return { items: [] };
      const { sessionId } = query;
      const hint = sessionId !== undefined && { key: sessionField, values: [sessionKey(scope, sessionId)] };
      const stored = hint ? [...(await read(scope, hint, signal)).values()] : await readShared(scope, signal);
      const records = stored.flatMap(({ record }) => (matchesList(record, query) ? record : []));
      return mapPage(pageOfRecords(scope, records, query), structuredClone);
    },

    async search(scope, query) {
      const { text, limit, signal } = query;
      const [stored, hits] = await Promise.all([
        readShared(scope, signal),
        text?.trim() ? service.search(user(scope), acceptable(text), limit * overfetch, signal) : [],
      ]);
      return searchAmong(stored, hits, query);
    },

    async delete(scope, ids, signal) {
      const items = (await find(scope, ids, signal)).flatMap(({ items }) => items);
      await service.remove(items, signal);
      unpacked.drop(scope);
    },

    async erase(scope) {
      await service.remove(await service.read(user(scope)));
      unpacked.drop(scope);
      await service.remove(await registered(scope));
    },

    async scopes(query) {
      if (query.unembedded) return { items: [] };
      const scopes = (await service.read(registryUser)).map(({ memory }) =>
        scopeOfRow({ name: memory as string }),
      );
      if (query.type !== "group" && (query.namespace ?? namespace) === namespace) {
        for (const id of new Set((await service.read(everyone)).map(userOf))) {
          if (id && user({ namespace, type: "user", id }) === id)
            scopes.push({ namespace, type: "user", id });
        }
      }
      const wanted = scopes.filter(
        (scope) =>
          scope.namespace === (query.namespace ?? scope.namespace) &&
          scope.type === (query.type ?? scope.type),
      );
      const byKey = new Map(wanted.map((scope) => [scopeRowOf(scope).key, scope]));
      return mapPage(pageOfKeys([...byKey.keys()], query), (key) => byKey.get(key) as Scope);
    },

    embedder: async () => undefined,
    putVectors: async () => {},
    resetVectors: async () => {},
  });
}
