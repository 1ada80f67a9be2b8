import type { ListQuery, MemoryRecord, Store } from "@tidemark/core";
import type { SearchRequest } from "./request.ts";

const pageSize = 100;
/** Pages read before giving up, so that a query stays quick. */
const maxPages = 10;

/**
 * Episodes of the first conversation for 1, of the one before this for -1, of the one before that
 * for -2, and so on. Of a long one it gives the part that it meets first.
 */
export async function conversationAt(
  store: Store,
  request: SearchRequest,
  place: number,
): Promise<MemoryRecord[]> {
  const { scope, filter, at } = request;
  const [onwards, backwards] = place > 0 ? (["oldest", "newest"] as const) : (["newest", "oldest"] as const);
  const list = async (query: ListQuery): Promise<MemoryRecord[]> =>
    (await store.list(scope, { kinds: ["episode"], filter, ...query })).items;
  const passed = new Set<string | undefined>();
  let range: ListQuery["range"] = { to: at + 1 };
  for (let pages = 0; pages < maxPages; pages++) {
    const page = await list({ order: onwards, range, limit: pageSize });
    for (const { sessionId } of page) {
      if (place < 0 && sessionId === request.sessionId) continue;
      if (passed.add(sessionId).size === Math.abs(place))
        return page.filter((one) => one.sessionId === sessionId);
    }
    const last = page[pageSize - 1];
    if (!last) break;
    // However long the session is in which the page ends, the next page starts past it.
    const [end = last] = await list({ order: backwards, range, sessionId: last.sessionId, limit: 1 });
    range = place > 0 ? { from: end.at + 1, to: at + 1 } : { to: end.at };
  }
  return [];
}
