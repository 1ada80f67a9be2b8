import { setTimeout as sleep } from "node:timers/promises";
import { deriveId, type MemoryRecord, type Scope } from "@tidemark/core";
import { migrateStore, sqliteStore } from "tidemark";
import { expect, it } from "vitest";
import { said, scratchFolder, scratchMemory } from "../support/scratch.ts";
import type { Backend, Gate, Space } from "../support/stores/backend.ts";
import { wordEmbedder } from "../support/stores/word-embedder.ts";

const scope: Scope = { namespace: "default", type: "user", id: "ines" };
const user = { userId: "ines", sessionId: "s" };

function note(text: string): MemoryRecord {
  const analysis = { terms: [text], features: [] };
  return { id: deriveId(scope, text), kind: "note", text, at: 0, status: "current", sources: [], analysis };
}

/** A gate whose behaviour a test can change. */
function switchable() {
  const control = { behaviour: (async () => "pass") as Gate, gate: (() => control.behaviour()) as Gate };
  return control;
}

/** What a store across a network must do beyond the conformance suite. */
export function remoteTests(newSpace: () => Promise<Space>, { embeds }: Backend): void {
  it("sets itself up when several processes start at once", async () => {
    const space = await newSpace();
    const stores = await Promise.all([1, 2, 3, 4].map(() => space.open(async () => "pass")));
    const claims = await Promise.all(
      stores.map(async (store, n) => {
        await store.put({ ...scope, id: `u${n}` }, [note("tea")]);
        return (await store.embedder({ id: `model ${n}`, dimensions: 2 + n }))?.id;
      }),
    );
    expect(new Set(claims).size).toBe(1);
    expect((await (await space.open()).scopes({ limit: 10 })).items).toHaveLength(4);
  });

  it("refuses a newer format, and writes nothing", async () => {
    const space = await newSpace();
    await (await space.open()).put(scope, [note("tea")]);
    await space.setFormat?.(2);
    await expect((await space.open()).put(scope, [note("coffee")])).rejects.toMatchObject({
      code: "newer_format",
    });
    expect(await space.dump()).not.toContain("coffee");
  });

  it("refuses another program's data, and changes none of it", async () => {
    const space = await newSpace();
    await space.occupy?.();
    const before = await space.dump();
    await expect((await space.open()).put(scope, [note("tea")])).rejects.toMatchObject({
      code: "invalid_input",
      message: expect.stringContaining("holds something that Tidemark did not write"),
    });
    expect(await space.dump()).toBe(before);
  });

  it("sends nothing before its first use, and tries again when told to slow down", async () => {
    let requests = 0;
    const store = await (await newSpace()).open(async () => (requests++ % 3 === 0 ? "throttle" : "pass"));
    expect(requests).toBe(0);
    await store.put(scope, [note("tea")]);
    const { candidates } = await store.search(scope, {
      terms: ["tea"],
      limit: 5,
      neighbours: { of: 1, span: 1 },
    });
    expect(candidates.map(({ record }) => record)).toEqual([note("tea")]);
  });

  it("gives up a throttled write at its deadline, for good", async () => {
    const control = switchable();
    const store = await (await newSpace()).open(control.gate);
    await store.put(scope, [note("tea")]);
    control.behaviour = async () => "throttle";
    await expect(store.put(scope, [note("late")], AbortSignal.timeout(60))).rejects.toThrow(/timeout/);
    await sleep(50);
    control.behaviour = async () => "pass";
    await sleep(250);
    expect((await store.list(scope, { limit: 5 })).items).toEqual([note("tea")]);
  });

  it("lets a reply go on while it hangs, and recovers", async () => {
    const control = switchable();
    const store = await (await newSpace()).open(control.gate);
    const memory = scratchMemory({ store, timeouts: { search: 100 } });
    let release = (): void => {};
    const hang = new Promise<"pass">((resolve) => {
      release = () => resolve("pass");
    });
    control.behaviour = () => hang;
    const { reply, degraded } = await memory.turn({ ...user, input: "I keep bees" }, () => "Nice.");
    expect([reply, degraded.map(({ step }) => step)]).toEqual(["Nice.", ["search"]]);
    release();
    await memory.flush();
    expect((await memory.facts.list({ userId: "ines" })).items).toMatchObject([{ text: "I keep bees" }]);
  });

  it("recalls in at most two round trips", async () => {
    const control = switchable();
    const store = await (await newSpace()).open(control.gate);
    const memory = scratchMemory({ store, embedder: wordEmbedder(), timeouts: { search: "20s" } });
    const texts = Array.from({ length: 90 }, (_, n) => (n === 40 ? "The kayak leaks" : `Parcel ${n} came`));
    await memory.record({
      ...user,
      messages: ["I live in Porto", ...texts, "I moved to Graz"].map((text) => said(text)),
    });
    await memory.flush();
    // Requests are held and let go together, so each release is one trip.
    let [trips, held] = [0, undefined as Promise<"pass"> | undefined];
    control.behaviour = () => {
      held ??= sleep(400).then(() => {
        [trips, held] = [trips + 1, undefined];
        return "pass";
      });
      return held;
    };
    const { hits, degraded } = await memory.recall({ userId: "ines", query: "the kayak in Porto today" });
    expect([degraded, hits.map(({ text }) => text)]).toEqual([
      [],
      expect.arrayContaining(["The kayak leaks"]),
    ]);
    expect(trips).toBeOneOf([1, 2]);
  });

  it("keeps its count of a large scope near the truth", async () => {
    const store = await (await newSpace()).open();
    const notes = Array.from({ length: 260 }, (_, n) => note(`n${n}`));
    const counted = async () =>
      (await store.search(scope, { terms: ["n1"], limit: 1, neighbours: { of: 0, span: 0 } })).stats?.records;
    await store.put(scope, notes.slice(0, 200));
    expect(await counted()).toBe(200);
    await store.put(scope, notes.slice(200));
    expect(await counted()).toBe(260);
    await store.erase(scope);
    expect(await counted()).toBe(0);
  });

  it("takes a migration from SQLite and gives it back whole", async () => {
    const folder = scratchFolder();
    const [from, back] = [sqliteStore(`${folder}/from.db`), sqliteStore(`${folder}/back.db`)];
    const embedder = wordEmbedder(64, { boat: "kayak" });
    const memory = scratchMemory({ store: from, embedder });
    await memory.record({
      ...user,
      messages: ["I live in Porto", "I moved to Graz", "The kayak leaks"].map((text) => said(text)),
    });
    await memory.namespace("other").record({ ...user, groupId: "*", messages: [said("부산으로 이사했어")] });
    await memory.flush();

    const store = await (await newSpace()).open();
    const there = await migrateStore({ from, to: store });
    expect(there).toMatchObject({
      scopes: 2,
      verified: there.memories,
      copied: there.memories,
      unembedded: 0,
    });
    expect(await migrateStore({ from, to: store })).toMatchObject({ verified: there.memories, copied: 0 });
    expect(await migrateStore({ from: store, to: back })).toMatchObject({
      unembedded: embeds ? there.memories : 0,
    });
    expect(await migrateStore({ from, to: back })).toMatchObject({
      verified: there.memories,
      copied: 0,
      extra: 0,
    });
    const { hits } = await scratchMemory({ store: back, embedder }).recall({ userId: "ines", query: "boat" });
    expect(hits[0]?.text).toBe("The kayak leaks");
  });
}
