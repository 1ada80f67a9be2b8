import { setTimeout as sleep } from "node:timers/promises";
import { sqliteBuffer } from "tidemark";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { onEachBuffer } from "../support/buffers.ts";
import { said, scratchMemory } from "../support/scratch.ts";
import { ids, recalledTexts, say, testClock, transcript } from "../window/support.ts";

const day = 24 * 60;
const jumps = [
  ["back a second", -1 / 60],
  ["back a day", -day],
  ["forward ten years", 3650 * day],
] as const;

function setSystemClock(minutes: number) {
  vi.setSystemTime(Date.now() + minutes * 60_000);
}

afterEach(() => vi.useRealTimers());

onEachBuffer("A clock that jumps", (deploy) => {
  const facts = async (memory) =>
    (await memory.facts.list({ userId: ids.userId })).items.map(({ text }) => text);

  test.each(jumps)(
    "%s: what was said later supersedes, also after the clock is put right",
    async (_, minutes) => {
      const clock = testClock();
      const { open } = deploy();
      for (const [jump, input, city] of [
        [0, "I live in Porto.", "Porto"],
        [minutes, "I live in Graz.", "Graz"],
        [-minutes, "I live in Lyon.", "Lyon"],
      ] as const) {
        clock.advance(jump);
        const memory = open({ now: clock.now });
        expect((await say(memory, input)).degraded).toEqual([]);
        await memory.flush();
        expect(await facts(memory)).toEqual([expect.stringContaining(city)]);
      }
    },
  );

  test("or differs between two machines: a conversation's later word supersedes, whoever works it", async () => {
    const { open } = deploy();
    const ahead = open({ worker: false, now: () => new Date(Date.now() + 20_000) });
    await say(ahead, "I live in Porto.");
    await ahead.flush();
    await say(open({ worker: false }), "I live in Graz.");
    await ahead.flush();
    expect(await facts(ahead)).toEqual(["I live in Graz."]);
  });

  test("back: the transcript keeps its order, and the window its prefix", async () => {
    const clock = testClock();
    const memory = deploy().open({ now: clock.now, window: "support" });
    const first = await say(memory, "One", "1");
    clock.advance(-400 * day);
    expect((await say(memory, "Two", "2")).sent.slice(0, 1)).toEqual(first.sent);
    await say(memory, "Three", "3");
    expect(await transcript(memory)).toEqual(["One", "1", "Two", "2", "Three", "3"]);
  });

  test("far forward: the session expires, and what waits in the outbox is still remembered", async () => {
    const clock = testClock();
    const memory = deploy().open({ now: clock.now, worker: false });
    await say(memory, "The heron nests by the weir.");
    clock.advance(3650 * day);
    expect(await transcript(memory)).toEqual([]);
    expect(await recalledTexts(memory, "heron")).toContain("The heron nests by the weir.");
  });

  test("turn records age by themselves in a session that stays alive", async () => {
    const clock = testClock();
    const memory = deploy().open({ now: clock.now, sessionTtl: "2d" });
    const turnIds = [];
    for (const input of ["One", "Two", "Three"]) {
      turnIds.push((await say(memory, input)).turnId);
      clock.advance(0.9 * day);
    }
    expect(await transcript(memory)).toHaveLength(6);
    expect((await memory.inspect.turns(ids)).map(({ turnId }) => turnId)).toEqual(turnIds.slice(1));
    expect(await memory.inspect.prompt({ ...ids, turnId: turnIds[2] })).toMatchObject({ exact: true });
  });
});

describe.each(jumps.slice(1))("A system clock that jumps %s", (_, minutes) => {
  const scope = { namespace: "app", type: "user", id: "ann" } as const;

  async function queued() {
    const buffer = sqliteBuffer(":memory:");
    onTestFinished(() => buffer.close());
    await buffer.outbox.enqueue(scope, [{ id: "j", lane: "index", type: "test", payload: 1 }]);
    return buffer;
  }

  test("takes no lease or lock from a live worker", async () => {
    const { outbox, tryLock } = await queued();
    const take = () =>
      Promise.all([
        outbox.claim("index", { limit: 1, leaseMs: 60_000 }),
        tryLock(scope, { leaseMs: 60_000 }),
      ]);
    expect(await take()).not.toContain(undefined);
    setSystemClock(minutes);
    expect(await take()).toEqual([undefined, undefined]);
  });

  test("holds up neither a dead worker's jobs and locks nor a retry", async () => {
    const { outbox, tryLock } = await queued();
    await outbox.claim("index", { limit: 1, leaseMs: 20 });
    await tryLock(scope, { leaseMs: 20 });
    setSystemClock(minutes);
    await sleep(30);
    expect(await tryLock(scope, { leaseMs: 20 })).toBeDefined();
    const claim = await outbox.claim("index", { limit: 1, leaseMs: 60_000 });
    await outbox.settle(claim, [{ scope, id: "j", retryInMs: 20, error: "no" }]);
    setSystemClock(minutes);
    await sleep(30);
    expect(await outbox.claim("index", { limit: 1, leaseMs: 20 })).toBeDefined();
  });

  test("does not end a flush early", async () => {
    const classify = () => sleep(100, { verdict: "episode", score: 0, reason: "slow" } as const);
    const memory = scratchMemory({ worker: false, classifier: { classify } });
    await memory.record({ ...ids, messages: [said("The heron nests by the weir.")] });
    setSystemClock(minutes);
    expect(await memory.flush()).toEqual({ pending: 0, parked: 0 });
  });
});

test("A restart of the machine ends the leases and locks from before it", async () => {
  const scope = { namespace: "app", type: "user", id: "ann" } as const;
  const { outbox, tryLock, close } = sqliteBuffer(":memory:");
  onTestFinished(close);
  await outbox.enqueue(scope, [{ id: "j", lane: "index", type: "test", payload: 1 }]);
  const take = () =>
    Promise.all([outbox.claim("index", { limit: 1, leaseMs: 60_000 }), tryLock(scope, { leaseMs: 60_000 })]);
  await take();
  const uptime = vi.spyOn(process.hrtime, "bigint").mockReturnValue(1_000_000n);
  onTestFinished(() => uptime.mockRestore());
  expect(await take()).not.toContain(undefined);
});

test("A restart ends a lease and a lock that were held for long, at whatever uptime they began", async () => {
  const scope = { namespace: "app", type: "user", id: "ann" } as const;
  const { outbox, tryLock, close } = sqliteBuffer(":memory:");
  onTestFinished(close);
  const uptime = vi.spyOn(process.hrtime, "bigint");
  onTestFinished(() => uptime.mockRestore());
  const setUptime = (seconds: bigint) => uptime.mockReturnValue(seconds * 1_000_000_000n);
  const take = () =>
    Promise.all([outbox.claim("index", { limit: 1, leaseMs: 10_000 }), tryLock(scope, { leaseMs: 10_000 })]);
  await outbox.enqueue(scope, [{ id: "j", lane: "index", type: "test", payload: 1 }]);
  setUptime(3n);
  const [claim, lock] = await take();
  setUptime(600n);
  await Promise.all([outbox.extend(claim, 10_000), lock.extend(10_000)]);
  expect(await take()).toEqual([undefined, undefined]);
  setUptime(20n);
  expect(await take()).not.toContain(undefined);
});
