import { expect, it } from "vitest";
import { scratchMemory } from "../support/scratch.ts";
import type { Space } from "../support/stores/backend.ts";
import { wordEmbedder } from "../support/stores/word-embedder.ts";

// A backend that replaces or cuts at what it cannot store would take these for one another.
const ids = ["a", "a\0", "a\0b", "a\ud800", "a\udc00", "a\ufffd"];

export function oddTextTests(newSpace: () => Promise<Space>): void {
  it("keeps NUL and lone surrogates in every id, text and metadata", async () => {
    const store = await (await newSpace()).open();
    const root = scratchMemory({ store, embedder: wordEmbedder(), timeouts: { search: "20s" } });
    const memory = root.namespace("\0\ud800");
    const textOf = (id: string) => `The kayak ${id} leaks near the stern.`;
    for (const id of ids) {
      const messages = [{ id, role: "user" as const, name: id, content: textOf(id) }];
      await memory.record({ userId: id, sessionId: id, messages });
      await memory.record({
        userId: id,
        groupId: "\0",
        sessionId: id,
        metadata: { [id]: id, owner: id },
        messages,
      });
    }
    await root.flush();
    const found = async (options: { userId: string; groupId?: string; filter?: Record<string, string> }) => {
      const { hits, degraded } = await memory.recall({
        ...options,
        query: "kayak\0 \ud800",
        kinds: ["episode"],
      });
      expect(degraded).toEqual([]);
      return hits;
    };

    for (const id of ids) {
      const hit = { text: textOf(id), name: id, sources: [id] };
      expect(await found({ userId: id })).toMatchObject([hit]);
      for (const filter of [{ [id]: id }, { owner: id }]) {
        expect(await found({ userId: id, groupId: "\0", filter })).toMatchObject([
          { ...hit, metadata: filter },
        ]);
      }
    }

    await memory.erase({ userId: "a\ud800" });
    const left = ids.filter((id) => id !== "a\ud800");
    const scopes = [];
    for await (const { id } of memory.scopes()) scopes.push(id);
    expect(scopes.sort()).toEqual(["\0", ...left].sort());
    expect((await found({ userId: "a", groupId: "\0" })).map(({ name }) => name).sort()).toEqual(left.sort());
  });
}
