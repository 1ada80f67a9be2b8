import fc from "fast-check";
import { createClassifier, type MemoryEvent, type Store, sqliteStore } from "tidemark";
import { describe, expect, it, onTestFinished } from "vitest";
import { said, scratchMemory } from "../support/scratch.ts";
import { day, ines, talk, texts } from "./setup.ts";

// biome-ignore lint/suspicious/noExplicitAny: the hook sees the arguments and results of every method
type Untyped = any;

/** A real store, with a hook on each call. */
function watchedStore(
  hook: (method: string, args: Untyped[], result: () => Promise<Untyped>) => Promise<unknown>,
): Store {
  const store = sqliteStore(":memory:");
  onTestFinished(() => store.close());
  return new Proxy(store, {
    get: (target: Untyped, method: string) =>
      typeof target[method] === "function"
        ? (...args: unknown[]) => hook(method, args, () => target[method](...args))
        : target[method],
  });
}

describe("distilling without an LLM", () => {
  it("keeps the person's own clause, with its source, speaker and metadata", async () => {
    const { say, fact } = talk();
    const id = await say("Can you suggest a restaurant? I'm allergic to sesame. Thanks!", {
      ...ines,
      name: "Ines",
      metadata: { app: "web" },
    });
    expect(await fact("sesame")).toMatchObject({
      text: "I'm allergic to sesame.",
      sources: [id],
      author: "ines",
      name: "Ines",
      metadata: { app: "web" },
      at: day(2),
    });
  });

  it("retires only the clause that changed", async () => {
    const { say, current } = talk();
    await say(["I live in Porto and I work at Initech.", "I moved to Graz."]);
    expect(await current()).toEqual(["I work at Initech.", "I moved to Graz."]);
  });

  it("reports each decision with a reason that quotes nobody", async () => {
    const { memory, say } = talk();
    const events: MemoryEvent[] = [];
    memory.on("decision", (event) => events.push(event));
    await say(["I live in Porto.", "I live in Porto!", "I moved to Graz.", "I don't live in Graz anymore."]);
    expect(events).toMatchObject(
      ["ADD", "NOOP", "UPDATE", "DELETE"].map((action, place) => ({
        action,
        messageId: `m${place + 1}`,
        reason: expect.stringMatching(/\w/),
      })),
    );
    expect(JSON.stringify(events)).not.toMatch(/porto|graz/i);
  });

  it("lists a pair for review when it is not sure", async () => {
    const { memory, say, current } = talk();
    await say(["I'm a nurse.", "I'm a teacher."]);
    expect(await current()).toHaveLength(2);
    expect((await memory.facts.conflicts(ines)).items).toMatchObject([
      { earlier: { text: "I'm a nurse." }, later: { text: "I'm a teacher." } },
    ]);
    await say("I'm a plumber now.");
    expect(await current()).toEqual(["I'm a plumber now."]);
    expect((await memory.facts.conflicts(ines)).items).toEqual([]);
  });

  it("tells apart the named speakers of a log that one user records", async () => {
    const { say, current } = talk();
    await say("I live in Porto.", { ...ines, name: "Ana" });
    await say(["I moved to Graz.", "Forget where I live."], { ...ines, name: "Bo" });
    expect(await current()).toEqual(["I live in Porto."]);
  });

  it("does not guess which of two deadlines moved", async () => {
    const { say, current } = talk();
    await say([
      "The design deadline is May 1.",
      "The launch deadline is June 1.",
      "The deadline moved to July 1.",
    ]);
    expect(await current()).toHaveLength(3);
  });

  it("keeps apart values that were written under different metadata", async () => {
    const { memory, say } = talk();
    await say("The deadline is May 1.", { ...ines, metadata: { project: "a" } });
    await say("The deadline is June 1.", { ...ines, metadata: { project: "b" } });
    expect((await memory.facts.list({ ...ines, filter: { project: "a" } })).items).toMatchObject([
      { text: "The deadline is May 1." },
    ]);
  });

  it("lets a fact with an end expire, without it displacing a lasting one", async () => {
    const { memory, say, current, clock } = talk();
    await say(["I live in Porto.", "I'm living in Graz until March 20."]);
    expect(await current()).toHaveLength(2);
    clock.now = day(22);
    expect(await current()).toEqual(["I live in Porto."]);
    expect((await memory.facts.list({ ...ines, asOf: day(10) })).items).toHaveLength(2);
  });

  it("puts standing instructions in the profile until they are replaced", async () => {
    const { memory, say } = talk();
    await say(["Always answer in French.", "From now on, reply in German."]);
    const { text } = await memory.recall({ ...ines, query: "capital of Peru" });
    expect(text).toContain("German");
    expect(text).not.toContain("French");
  });

  it("leaves the last word to a classifier that the user supplied", async () => {
    const { say, current } = talk({
      classifier: createClassifier({ rules: [{ match: "Porto", verdict: "episode" }] }),
    });
    await say("I live in Porto.");
    expect(await current()).toEqual([]);
  });

  it("gives one history, in whatever order and batches the messages arrive", async () => {
    const towns = ["Porto", "Graz", "Lyon", "Oslo", "Turin"];
    const memory = scratchMemory();
    let users = 0;
    const arrivals = fc.tuple(
      fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 }),
      fc.array(fc.boolean(), { minLength: 5 }),
    );
    await fc.assert(
      fc.asyncProperty(arrivals, async ([order, flushes]) => {
        const user = { userId: `${users++}` };
        for (const [turn, place] of order.entries()) {
          await memory.record({
            ...user,
            sessionId: "s",
            messages: [{ ...said(`I live in ${towns[place]}.`), at: day(2 * place + 1) }],
          });
          if (flushes[turn]) await memory.flush();
        }
        await memory.flush();
        for (const [place, town] of towns.entries()) {
          const { items } = await memory.facts.list({ ...user, asOf: day(2 * place + 2) });
          expect(items.map(({ text }) => text)).toEqual([`I live in ${town}.`]);
        }
        const [current] = (await memory.facts.list(user)).items;
        const history = await memory.facts.history({ ...user, id: current.id });
        expect(history.map(({ text }) => text)).toEqual(towns.map((town) => `I live in ${town}.`));
      }),
      { seed: 5, numRuns: 25 },
    );
  });

  it.each([true, false])(
    "goes by the order of undated messages when the clock steps back: %s",
    async (apart) => {
      const { memory, current, clock } = talk();
      for (const [place, town] of ["Porto", "Graz", "Lyon"].entries()) {
        clock.now = day(20 - 5 * place);
        await memory.record({ ...ines, sessionId: town, messages: [said(`I live in ${town}.`)] });
        if (apart) await memory.flush();
      }
      await memory.flush();
      expect(await current()).toEqual(["I live in Lyon."]);

      await memory.turn({ ...ines, sessionId: "s", input: "I live in Oslo." }, () => "Noted.");
      await memory.record({
        ...ines,
        sessionId: "s",
        messages: [{ ...said("I live in Turin."), at: clock.now }],
      });
      await memory.flush();
      expect(await current()).toEqual(["I live in Oslo."]);
      await memory.facts.add({ ...ines, text: "I live in Ghent." });
      expect(await current()).toEqual(["I live in Ghent."]);

      await memory.record({ ...ines, sessionId: "s", messages: [said("Forget what I said about Porto.")] });
      await memory.flush();
      expect(JSON.stringify(await memory.facts.list({ ...ines, status: "all" }))).not.toContain("Porto");
    },
  );

  it.each([1, 2])("finishes an update whose write number %i failed", async (failing) => {
    let writes = Number.NEGATIVE_INFINITY;
    const store = watchedStore(async (method, [, records], result) => {
      if (method === "put" && records.some(({ kind }: Untyped) => kind === "fact") && ++writes === failing)
        throw new Error("gone");
      return result();
    });
    const { memory, say, current, fact } = talk({ store });
    await say("I live in Porto.");
    writes = 0;
    await say("I moved to Graz.");
    expect(writes).toBeGreaterThan(failing);
    expect(await current()).toEqual(["I moved to Graz."]);
    expect(await memory.facts.history({ ...ines, id: (await fact("Graz")).id })).toHaveLength(2);
  });

  it("reads no more for a message when the scope holds more facts", async () => {
    let read = 0;
    const store = watchedStore(async (method, _args, result) => {
      const answer = await result();
      if (method === "list") read += answer.items.length;
      return answer;
    });
    const memory = scratchMemory({ store });
    const readFor = async (from: number, count: number) => {
      const messages = Array.from({ length: count }, (_, n) =>
        said([`I live in Town${from + n}.`, `I use Tool${from + n}.`, `I like item ${from + n}.`][n % 3]),
      );
      read = 0;
      await memory.record({ ...ines, sessionId: "s", messages });
      await memory.flush();
      return read;
    };
    await readFor(0, 300);
    const early = await readFor(300, 3);
    await readFor(303, 900);
    expect(await readFor(1203, 3)).toBeLessThanOrEqual(early);
    expect((await texts(memory)).length).toBeGreaterThan(0);
  });
});
