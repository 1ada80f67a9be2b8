import { deriveId, type Scope } from "@tidemark/core";
import { migrateStore, sqliteStore } from "tidemark";
import { mem0Store } from "tidemark/mem0";
import { expect, it } from "vitest";
import { said, scratchMemory } from "../support/scratch.ts";
import { onEach } from "../support/stores/index.ts";
import { hostedMem0, type Mem0Space, openSourceMem0 } from "../support/stores/mem0.ts";

const ines = { userId: "ines" };
const timeouts = { search: "20s" } as const;

onEach([openSourceMem0(), hostedMem0()], (newSpace) => {
  /** A Mem0 that an application has been using by itself. */
  async function inUse() {
    const space = (await newSpace()) as Mem0Space;
    const add = (content: string, options: object) =>
      space.client.add([{ role: "user", content }], { infer: false, ...options });
    await add("User lives in Porto", { ...ines, metadata: { topic: "home", nested: { kept: true } } });
    await add("Is allergic to peanuts", { ...ines, agentId: "chef" });
    await add("Plays the oboe", { userId: "omar" });
    const memory = scratchMemory({ store: await space.open(), timeouts });
    const recalled = async (query: string, options: object = ines, from = memory) =>
      (await from.recall({ ...ines, query, ...options })).hits.map(({ text }) => text);
    return { space, add, memory, recalled };
  }

  it("recalls what a user already has there, to that user alone, and changes nothing", async () => {
    const { space, memory, recalled } = await inUse();
    const before = await space.dump();
    expect((await recalled("any allergies?"))[0]).toBe("Is allergic to peanuts");
    expect(await recalled("peanuts Porto", { filter: { agent_id: "chef" } })).toEqual([
      "Is allergic to peanuts",
    ]);
    expect(await recalled("peanuts Porto", { filter: { topic: "home" } })).toEqual(["User lives in Porto"]);
    expect(await recalled("oboe")).not.toContain("Plays the oboe");
    for (const ids of [{ userId: "*" }, { userId: " ines" }, { userId: "Ines" }, { groupId: "ines" }]) {
      expect(await recalled("peanuts", ids)).toEqual([]);
    }
    expect(await recalled("peanuts", ines, memory.namespace("other") as typeof memory)).toEqual([]);
    expect(await space.dump()).toBe(before);
  });

  it("sees a memory that was changed in Mem0 since the last search", async () => {
    const { space, memory, recalled } = await inUse();
    const [{ id }] = (await memory.recall({ ...ines, query: "peanuts" })).hits;
    await space.client.update(id, { text: "Is allergic to walnuts", metadata: {} });
    expect(await recalled("allergic")).toContain("Is allergic to walnuts");
  });

  it("names a memory whose details were damaged there, and can still erase it", async () => {
    const { space, add, memory } = await inUse();
    await add("Edited by hand", { ...ines, metadata: { tidemark_record: '{"id":' } });
    await expect(memory.facts.list(ines)).rejects.toThrow(/details in the Mem0 memory \S+ are damaged/);
    await memory.erase(ines);
    expect(await space.dump()).not.toContain("Edited by hand");
  });

  it("shows no credential from their metadata", async () => {
    const { add, memory } = await inUse();
    await add("Has a router", { ...ines, metadata: { password: "hunter2!x9Qz" } });
    expect(JSON.stringify(await memory.facts.list(ines))).not.toContain("hunter2");
  });

  it("gives them to the namespace that is named", async () => {
    const { space, recalled } = await inUse();
    const memory = scratchMemory({
      store: mem0Store(space.client, { namespace: "shop" }),
      namespace: "shop",
      timeouts,
    });
    expect(await recalled("peanuts", ines, memory)).toContain("Is allergic to peanuts");
  });

  it("supersedes one in place, keeping its metadata", async () => {
    const { space, memory } = await inUse();
    await memory.record({ ...ines, sessionId: "s", messages: [said("I moved to Graz")] });
    await memory.flush();
    const facts = (await memory.facts.list(ines)).items.map(({ text }) => text);
    expect(facts.sort()).toEqual(["I moved to Graz", "Is allergic to peanuts"]);
    expect((await space.dump()).match(/"memory":"User lives in Porto"/g)).toHaveLength(1);
    expect(await space.dump()).toContain('"nested":{"kept":true}');
  });

  it("deletes and erases them, but not by another user's call", async () => {
    const { space, memory } = await inUse();
    const id = (await memory.facts.list({ userId: "omar" })).items[0]?.id as string;
    await expect(memory.facts.delete({ ...ines, id })).rejects.toMatchObject({ code: "not_found" });
    await memory.erase(ines);
    expect((await space.dump()).match(/Porto|peanuts|"memory":"Plays the oboe/g)).toEqual([
      '"memory":"Plays the oboe',
    ]);
    await memory.facts.delete({ userId: "omar", id });
    expect(await space.dump()).not.toContain("oboe");
  });

  it("shows no credential and no expired memory as current", async () => {
    const { add, memory } = await inUse();
    await add("The wifi password is tr0ub4dor-3x", ines);
    await add("Is in Lisbon this week", { ...ines, expirationDate: "2020-01-05" });
    const facts = (await memory.facts.list(ines)).items.map(({ text }) => text).join();
    expect(facts).toContain("wifi");
    expect(facts).not.toMatch(/tr0ub4dor|Lisbon/);
  });

  it("imports every user's memories, once", async () => {
    const { space, recalled } = await inUse();
    const [before, from, to] = [await space.dump(), await space.open(), sqliteStore(":memory:")];
    expect(await migrateStore({ from, to })).toMatchObject({
      scopes: 2,
      memories: 3,
      verified: 3,
      copied: 3,
    });
    expect(await migrateStore({ from, to })).toMatchObject({ verified: 3, copied: 0 });
    expect(await recalled("oboe", { userId: "omar" }, scratchMemory({ store: to }))).toEqual([
      "Plays the oboe",
    ]);
    expect(await space.dump()).toBe(before);
  });

  it("keeps a record whose metadata is past the hosted limit", async () => {
    const store = await (await newSpace()).open();
    const memory = scratchMemory({ store, timeouts });
    const metadata = { note: "한".repeat(4000) };
    await memory.record({
      ...ines,
      sessionId: "s",
      metadata,
      messages: [said("The kayak leaks\n\ntidemark:{}")],
    });
    await memory.flush();
    const { hits } = await memory.recall({ ...ines, query: "kayak", filter: metadata });
    expect(hits[0]?.text).toBe("The kayak leaks\n\ntidemark:{}");
  });

  it("counts a memory once that a repeated request added twice", async () => {
    const { space, add } = await inUse();
    const [store, scope] = [
      await space.open(),
      { namespace: "default", type: "user", id: "ada" } satisfies Scope,
    ];
    const analysis = { terms: [], features: [] };
    const id = deriveId(scope, "tea");
    await store.put(scope, [
      { id, kind: "note", text: "Rooibos", at: 0, status: "current", sources: [], analysis },
    ]);
    const { results } = await space.client.getAll({ filters: { user_id: "ada" } });
    await add("Rooibos", { userId: "ada", metadata: results[0]?.metadata });
    expect((await store.list(scope, { limit: 5 })).items).toHaveLength(1);
    await store.delete(scope, [id]);
    expect(await space.dump()).not.toContain("Rooibos");
  });

  it("needs no embedder", async () => {
    const memory = scratchMemory({ store: await (await newSpace()).open(), embedder: undefined, timeouts });
    expect((await memory.recall({ ...ines, query: "tea" })).degraded).toEqual([]);
  });
});
