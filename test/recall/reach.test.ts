import { type Embedder, sqliteStore } from "tidemark";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { chatter, openMemory, topicEmbedder, userId } from "./setup.ts";

const key = `ghp_${"a1B2c3D4e5F6".repeat(3)}`;

describe("what a search reaches", () => {
  it("applies a filter before any limit, to neighbours too", async () => {
    const { say, ask } = openMemory();
    await say(
      chatter(300).map((text) => `${text} for the launch`),
      { metadata: { project: "a" } },
    );
    await say("After much talk the launch slipped by a week or so", {
      metadata: { project: "b" },
      sessionId: "s1",
    });
    for (const project of ["b", ["b", "c"]]) {
      expect((await ask("launch", { filter: { project } })).hits.map(({ metadata }) => metadata)).toEqual([
        { project: "b" },
      ]);
    }
  });

  it("reads included scopes under the same budget, and says which lines are shared", async () => {
    const { memory, say, ask } = openMemory();
    await say("My refund is still open");
    const messages = [{ role: "user" as const, content: "A refund takes ten days" }];
    await memory
      .namespace("company")
      .record({ userId: "lee", groupId: "handbook", sessionId: "s", messages });
    await memory.flush();
    expect((await ask("refund")).text).not.toContain("ten days");
    const handbook = { namespace: "company", groupId: "handbook" };
    const { text, hits } = await ask("refund", { include: [handbook, handbook, { userId }] });
    expect(text).toContain("- lee (shared): A refund takes ten days");
    expect(hits.map(({ scope }) => scope.id).sort()).toEqual(["ana", "handbook"]);
  });

  it("sees messages that are still in the outbox, redacted and without junk", async () => {
    const { memory, ask } = openMemory({ worker: false });
    const messages = [`The deploy token is ${key}`, "ok thanks"].map((content) => ({
      role: "user" as const,
      content,
    }));
    await memory.record({ userId, sessionId: "s", messages });
    const before = await ask("deploy token thanks");
    expect(before.hits.map(({ text }) => text)).toEqual(["The deploy token is [redacted]"]);
    await memory.flush();
    expect((await ask("deploy token thanks")).hits.map(({ id }) => id)).toEqual(
      before.hits.map(({ id }) => id),
    );
  });

  it("sees the start of an import that is still in the outbox", async () => {
    const { memory, best } = openMemory();
    const messages = ["The safe is behind the mirror", ...chatter(300)].map((content) => ({
      role: "user" as const,
      content,
    }));
    await memory.record({ userId, sessionId: "s", messages });
    expect(await best("Where is the safe?")).toBe("The safe is behind the mirror");
  });

  it("redacts the query before the embedder sees it", async () => {
    const seen: string[] = [];
    const inner = topicEmbedder([]);
    const embedder: Embedder = {
      ...inner,
      embed: (texts, purpose) => inner.embed(seen.push(...texts) ? texts : [], purpose),
    };
    const { say, ask } = openMemory({ embedder });
    await say("The build is green");
    await ask(`is it ${key}?`, { recent: [`try ${key}`] });
    expect(seen.at(-1)).toBe("try [redacted] is it [redacted]?");
  });

  it("answers from the outbox while the store hangs, and says so", async () => {
    const store = sqliteStore(":memory:");
    onTestFinished(() => store.close());
    const { memory, ask } = openMemory({
      store: { ...store, search: () => new Promise(() => {}) },
      worker: false,
      timeouts: { search: 20 },
    });
    await memory.record({
      userId,
      sessionId: "s",
      messages: [{ role: "user", content: "The boiler is leaking" }],
    });
    expect(await ask("boiler")).toMatchObject({
      hits: [{ shown: true }],
      degraded: [{ step: "search", reason: "timeout" }],
    });
  });

  it("gives up within one deadline when the embedder and the store both hang", async () => {
    const store = sqliteStore(":memory:");
    onTestFinished(() => store.close());
    const hang = () => new Promise<never>(() => {});
    const { ask } = openMemory({
      store: { ...store, search: hang },
      embedder: { id: "stuck", dimensions: 4, embed: hang },
      worker: false,
      timeouts: { search: 300 },
    });
    expect((await ask("boiler")).degraded.map(({ message }) => message)).toEqual([
      expect.stringContaining("longer than 200 ms"),
      expect.stringMatching(/longer than 10\d ms/),
    ]);
  });

  it("does not wait for an embedder that cannot read the query", async () => {
    const reads = (query: string) => /[a-z]/.test(query);
    const { ask } = openMemory({
      embedder: { ...topicEmbedder([]), reads, load: () => new Promise(() => {}) },
      worker: false,
    });
    expect((await ask("고양이")).degraded).toEqual([]);
    expect((await ask("cat")).degraded).toMatchObject([{ reason: "loading" }]);
  });

  it("finds the last conversation behind a long one in a few reads", async () => {
    const store = sqliteStore(":memory:");
    onTestFinished(() => store.close());
    const list = vi.fn(store.list);
    const { say, ask } = openMemory({ store: { ...store, list } });
    await say("The lease needs a second signature");
    await say(chatter(560), { at: "2024-02-01T09:00:00Z" });
    list.mockClear();
    expect((await ask("Where did we leave off?", { sessionId: "s2" })).text).toContain("lease");
    expect(list).toHaveBeenCalledTimes(3);
  });

  it("gives handovers only when they are asked for", async () => {
    const { memory, ask } = openMemory();
    await memory.turn(
      { userId, sessionId: "s", input: "The boiler is leaking in the cellar" },
      () => "I see.",
    );
    await memory.sessions.end({ userId, sessionId: "s" });
    await memory.flush();
    expect((await ask("boiler")).hits.map(({ kind }) => kind)).not.toContain("handover");
    expect((await ask("boiler", { kinds: ["handover"] })).hits).toMatchObject([{ kind: "handover" }]);
  });

  it("refuses bad options", async () => {
    const { ask } = openMemory();
    await expect(ask("x", { limit: 0 })).rejects.toThrow(/limit/);
    await expect(ask("x", { topK: 3 })).rejects.toThrow(/topK/);
    await expect(ask("x".repeat(20_001))).rejects.toMatchObject({ code: "limit_exceeded" });
  });
});

describe("explain", () => {
  it("says why a memory was or was not recalled", async () => {
    const { memory, say, ask } = openMemory();
    await say("The boiler is leaking", { metadata: { room: "cellar" } });
    await say("The boiler was serviced by the previous owner");
    await say("The roof is sound");
    const [first, second] = (await ask("leaking boiler")).hits;
    const explain = (id = "", options = {}) =>
      memory.explain({ userId, query: "leaking boiler", id, ...options });

    expect(await explain(first?.id)).toMatchObject({
      outcome: "shown",
      rank: 1,
      memory: first,
      missingTerms: [],
    });
    expect(await explain(second?.id, { limit: 1 })).toMatchObject({
      outcome: "outranked",
      rank: 2,
      missingTerms: ["leak"],
    });
    expect(await explain(first?.id, { maxTokens: 10 })).toMatchObject({ outcome: "no_room" });
    expect(await explain(first?.id, { filter: { room: "attic" } })).toMatchObject({ outcome: "filtered" });
    expect(await explain(first?.id, { query: "roof" })).toMatchObject({
      outcome: "not_found",
      matchedTerms: [],
    });
    await expect(explain(first?.id, { userId: "ben" })).rejects.toMatchObject({ code: "not_found" });
  });
});
