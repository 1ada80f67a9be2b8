import { batchesOf } from "@tidemark/core";
import pLimit from "p-limit";
import { sender } from "../remote/send.ts";

/** A memory as either client gives it. */
export interface Item {
  id: string;
  memory?: string | null;
  metadata?: Record<string, unknown> | null;
  createdAt?: string | Date;
  updatedAt?: string | Date | null;
  expirationDate?: string | null;
  score?: number;
  score_details?: { semanticScore?: number };
  // The open-source client spells these one way and the hosted client the other.
  user_id?: string;
  userId?: string;
  agent_id?: string;
  agentId?: string | null;
  run_id?: string;
  runId?: string | null;
}

export interface Content {
  text: string;
  metadata: Record<string, unknown>;
}

/** `Memory` of `mem0ai/oss`, or `MemoryClient` of `mem0ai`. */
export interface Mem0Client {
  add(messages: { role: "user"; content: string }[], options: object): Promise<unknown>;
  update(id: string, content: Content): Promise<unknown>;
  delete(id: string): Promise<unknown>;
  getAll(options: object): Promise<unknown>;
  search(query: string, options: object): Promise<unknown>;
  batchDelete?(ids: string[]): Promise<unknown>;
}

/** Only the memories whose metadata has one of `values` under `key` are wanted. */
export interface Hint {
  key: string;
  values: string[];
}

/** The same calls on both clients. */
interface Service {
  hosted: boolean;
  /** Every memory of a user, or with `everyone` of all users. */
  read(userId: string, hint?: Hint, signal?: AbortSignal): Promise<Item[]>;
  search(userId: string, text: string, topK: number, signal?: AbortSignal): Promise<Item[]>;
  add(userId: string, content: Content, signal?: AbortSignal): Promise<unknown>;
  update(id: string, content: Content, signal?: AbortSignal): Promise<unknown>;
  remove(items: Item[], signal?: AbortSignal): Promise<void>;
}

export const everyone = "*";

const pageSize = 200;
const deletionsAtOnce = 1000;
const alternativesAtOnce = 50;
/** Past this many requests for one memory each, one for all of the user's is cheaper. */
const lookUpsAtOnce = 4;

export function userOf(item: Item): string | undefined {
  return item.user_id ?? item.userId;
}

/** A few at a time. It waits for all even if one fails, since the scope's lock is released after it. */
export async function eachOf<Task, Result>(
  tasks: Task[],
  work: (task: Task) => Promise<Result>,
): Promise<Result[]> {
  const failures: unknown[] = [];
  const results = await pLimit(8).map(tasks, (task) =>
    failures.length > 0 ? undefined : work(task).catch((error: unknown) => failures.push(error)),
  );
  if (failures.length > 0) throw failures[0];
  return results as Result[];
}

function isThrottled(error: unknown): boolean {
  // The open-source client passes on the errors of its embedder's and vector store's SDKs.
  const { errorCode, status } = error as { errorCode?: string; status?: number };
  return errorCode === "HTTP_429" || status === 429;
}

export function serviceOf(client: Mem0Client): Service {
  const send = sender("Mem0", (error) => (isThrottled(error) ? 0 : undefined));
  const hosted = typeof client.batchDelete === "function";

  function getAll(options: object, signal?: AbortSignal): Promise<{ results: Item[]; count: number }> {
    return send(() => client.getAll({ ...options, showExpired: true }), signal) as ReturnType<typeof getAll>;
  }

  /** The first page tells how many there are, and the rest go out together. */
  async function readHosted(user_id: string, hint?: Hint, signal?: AbortSignal): Promise<Item[]> {
    const alternatives =
      hint &&
      hint.values.length <= alternativesAtOnce &&
      hint.values.map((value) => ({ metadata: { [hint.key]: value } }));
    const filters = { AND: [{ user_id }, ...(alternatives ? [{ OR: alternatives }] : [])] };
    const first = await getAll({ filters, page: 1, pageSize }, signal);
    const pages = Array.from({ length: Math.ceil(first.count / pageSize) - 1 }, (_, n) => n + 2);
    const rest = await eachOf(pages, (page) => getAll({ filters, page, pageSize }, signal));
    return [first, ...rest].flatMap(({ results }) => results);
  }

  /** The open-source client has no pages. */
  async function readUnpaged(filters: object, signal?: AbortSignal): Promise<Item[]> {
    for (let topK = 10_000; ; topK *= 10) {
      const { results } = await getAll({ filters, topK }, signal);
      if (results.length < topK) return results;
    }
  }

  /** Equality is the one operator that all its vector stores get right. */
  async function readOpenSource(user_id: string, hint?: Hint, signal?: AbortSignal): Promise<Item[]> {
    if (!hint || hint.values.length > lookUpsAtOnce) return readUnpaged({ user_id }, signal);
    return (await eachOf(hint.values, (value) => readUnpaged({ user_id, [hint.key]: value }, signal))).flat();
  }

  /** Some of Mem0's vector stores match ids by pattern or without regard to case. */
  function only(userId: string, items: Item[]): Item[] {
    const own = items.filter((item) => userId === everyone || (userOf(item) ?? userId) === userId);
    return [...new Map(own.map((item) => [item.id, item])).values()];
  }

  return {
    hosted,
    async read(userId, hint, signal) {
      const items = only(userId, await (hosted ? readHosted : readOpenSource)(userId, hint, signal));
      const wanted = new Set<unknown>(hint?.values);
      return hint ? items.filter(({ metadata }) => wanted.has(metadata?.[hint.key])) : items;
    },
    async search(user_id, text, topK, signal) {
      const options = { filters: { user_id }, topK, threshold: 0, ...(!hosted && { explain: true }) };
      return only(
        user_id,
        ((await send(() => client.search(text, options), signal)) as { results: Item[] }).results,
      );
    },
    // Without inference the hosted service keeps a user's messages only.
    add: (userId, { text, metadata }, signal) =>
      send(() => client.add([{ role: "user", content: text }], { userId, metadata, infer: false }), signal),
    update: (id, content, signal) => send(() => client.update(id, content), signal),
    // By id, since the hosted `deleteAll` answers first and deletes later, along with what came meanwhile.
    async remove(items, signal) {
      const ids = items.map(({ id }) => id);
      if (!hosted) return void (await eachOf(ids, (id) => send(() => client.delete(id), signal)));
      for (const batch of batchesOf(ids, { count: deletionsAtOnce })) {
        await send(async () => client.batchDelete?.(batch), signal);
      }
    },
  };
}
