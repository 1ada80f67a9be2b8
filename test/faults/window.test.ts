import { randomUUID } from "node:crypto";
import { join } from "node:path";
import Anthropic from "@anthropic-ai/sdk";
import { scriptedApi } from "@tidemark/testing/model-server";
import { Redis } from "ioredis";
import { createMemory, type MemoryOptions, type Message, sqliteStore } from "tidemark";
import { withMemory } from "tidemark/anthropic";
import { redisBuffer } from "tidemark/redis";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { missing } from "../support/programs.ts";
import { type RedisServer, redisPrograms, startRedis } from "../support/redis.ts";
import { filesHolding, scratchFolder, scratchMemory } from "../support/scratch.ts";
import {
  assistant,
  ids,
  prose,
  recalledTexts,
  say,
  send,
  testClock,
  textsOf,
  toolCall,
  toolResult,
  transcript,
  user,
  withoutMarkers,
} from "../window/support.ts";

const countTokens = (text: string) => Math.ceil(text.length / 4);

describe.for(["SQLite", "Redis"])("faults of the window, on %s", (backend) => {
  const isMissing =
    backend === "Redis" && missing("faults of the window on Redis", "redis-server", redisPrograms.redis7);
  const row = it.skipIf(isMissing);
  let server: RedisServer | undefined;
  let client: Redis | undefined;

  beforeAll(async () => {
    if (backend !== "Redis" || isMissing) return;
    server = await startRedis();
    client = new Redis(server.url);
  });
  afterAll(async () => {
    client?.disconnect();
    await server?.stop();
  });

  /** Opens memories that share their backends and nothing in the process. */
  function deployment(folder = scratchFolder()) {
    const path = join(folder, "memory.db");
    const prefix = randomUUID();
    return (options: MemoryOptions = {}) =>
      scratchMemory({
        path,
        ...(client && { buffer: redisBuffer(client, { prefix }), store: sqliteStore(path) }),
        ...options,
      });
  }

  row("Partial history", async () => {
    const memory = deployment()();
    const history: Message[] = [];
    for (let turn = 0; turn < 15; turn++) {
      history.push(user(`Parcel ${turn} goes to Graz`));
      await send(memory, history.slice(-20), `Sent ${turn}`);
      history.push(assistant(`Sent ${turn}`));
    }
    await send(memory, [user("Something else"), assistant("Indeed"), user("Entirely")], "Yes");
    expect(await transcript(memory)).toEqual([
      ...textsOf(history),
      "Something else",
      "Indeed",
      "Entirely",
      "Yes",
    ]);
    expect(
      (await recalledTexts(memory, "Parcel 0")).filter((text) => text === "Parcel 0 goes to Graz"),
    ).toHaveLength(1);
  });

  row("Reused options", async () => {
    const memory = deployment()();
    const options = {
      ...ids,
      input: [{ type: "text" as const, text: "I keep bees" }],
      metadata: { app: "a" },
      include: [{ groupId: "g" }],
    };
    const listed = { ...ids, sessionId: "other", messages: [user("How are my bees?")] };
    const before = structuredClone([options, listed]);
    for (let call = 0; call < 2; call++) {
      await memory.turn(options, () => "Noted.");
      await (await memory.begin(listed)).finish([assistant("Well")]);
    }
    expect([options, listed]).toEqual(before);
  });

  row("Orphaned tool call", async () => {
    const open = deployment();
    const shown = new Set<string>();
    for (let maxTokens = 150; maxTokens < 700; maxTokens += 50) {
      const memory = open({ window: { maxTokens, countTokens } });
      const session = { userId: `user ${maxTokens}` };
      await say(
        memory,
        "Read both",
        [toolCall("a", "b"), toolResult("a", prose(20)), toolResult("b", prose(20)), assistant(prose(20))],
        session,
      );
      shown.add(
        String(
          (await say(memory, "And now?", "Nothing", session)).prompt.match(/"(id|callId)":"[ab]"/g)?.length ??
            0,
        ),
      );
    }
    expect([...shown].sort()).toEqual(["0", "4"]);
  });

  row("Trimmed question", async () => {
    const memory = deployment()({ window: { maxTokens: 2000, countTokens } });
    const question = user("Which line of the log shows the crash?");
    const result = toolResult("c", `first line ${"log line ok ".repeat(3000)} last line`);
    await send(memory, [question], toolCall("c"));
    const { sent, degraded } = await send(memory, [question, toolCall("c"), result], "The last");
    expect(sent.slice(0, 2)).toEqual([question, toolCall("c")]);
    expect(JSON.stringify(sent[2])).toMatch(/first line.*\[shortened: \d+ characters omitted\].*last line/);
    expect(countTokens(JSON.stringify(sent))).toBeLessThan(2000);
    expect(degraded).toEqual([]);
    expect((await say(memory, "Thanks")).sent.slice(0, 3)).toEqual(sent);
    expect((await memory.sessions.transcript(ids)).items[2]).toMatchObject(result);
  });

  row("Repeated compaction", async () => {
    const memory = deployment()({ window: { maxMessages: 8, summaryMaxTokens: 0 } });
    const facts = ["I keep bees", "My sister is a pilot", "I drive a Volvo"];
    for (const fact of facts) {
      await say(memory, fact);
      while (JSON.stringify(await memory.sessions.window(ids)).includes(fact)) await say(memory, "ok");
    }
    const { prompt } = await say(memory, "What about my bees, my sister and my Volvo?");
    for (const fact of facts) expect(prompt).toContain(fact);
  });

  row("Broken cache", async () => {
    const clock = testClock();
    const open = deployment();
    await open({ now: clock.now }).record({
      ...ids,
      sessionId: "earlier",
      messages: [user("I keep bees"), user("I drive a Volvo")],
    });
    const api = scriptedApi({ now: clock.now });
    const messages: Anthropic.MessageParam[] = [];
    for (const content of ["How are the bees?", "Is the Volvo due for service?"]) {
      const claude = withMemory(new Anthropic({ apiKey: "test", fetch: api.fetch }), {
        memory: open({ now: clock.now }),
        ...ids,
      });
      messages.push({ role: "user", content });
      messages.push({
        role: "assistant",
        content: (
          await claude.messages.create({ model: "claude", max_tokens: 9, system: prose(900), messages })
        ).content,
      });
      clock.advance(4);
    }
    const [first, second] = api.requests.map(({ body }) => withoutMarkers(body));
    expect(JSON.stringify(first.messages)).toContain("I keep bees");
    expect(JSON.stringify({ ...second, messages: second.messages.slice(0, 1) })).toBe(JSON.stringify(first));
    expect(api.requests[1]?.usage?.cacheReadTokens).toBe(api.requests[0]?.usage?.inputTokens);
  });

  row("Summary in memory only", async () => {
    const open = deployment();
    const memory = open({ window: { maxMessages: 8 } });
    for (let turn = 0; turn < 5; turn++) await say(memory, `Parcel ${turn} goes to Graz`);
    const window = await memory.sessions.window(ids);
    expect(window.summary).toContain("Parcel 0");
    const { sent } = await say(open({ window: { maxMessages: 8 } }), "ok");
    expect(JSON.stringify(sent.slice(0, -1))).toBe(JSON.stringify(window.messages));
  });

  row("Partial erase: the old tab goes on, through cuts and a handover, and leaves no old text", async () => {
    const folder = scratchFolder();
    const memory = deployment(folder)({ window: { maxMessages: 8 } });
    const history = [user("I always feed my quokka at 7")];
    await send(memory, history, "Noted");
    await memory.erase({ userId: ids.userId });
    for (let turn = 0; turn < 8; turn++) {
      history.push(assistant("Noted"), user(`Parcel ${turn} goes to Graz`));
      const { sent } = await send(memory, history, "Noted");
      expect(JSON.stringify(sent).includes("quokka")).toBe(turn < 3);
    }
    await memory.sessions.end(ids);
    await memory.flush();
    expect(filesHolding(folder, "quokka")).toEqual([]);
    expect(JSON.stringify(await memory.sessions.transcript(ids))).not.toContain("quokka");
  });

  row("Partial erase: a tool loop that began before it does not record its question again", async () => {
    const folder = scratchFolder();
    const memory = deployment(folder)();
    const list = [user("I keep a quokka. Erase me."), toolCall("c"), toolResult("c")];
    await send(memory, list.slice(0, 1), toolCall("c"));
    await memory.erase({ userId: ids.userId });
    expect((await send(memory, list, "The quokka is forgotten.")).sent).toEqual(list);
    await memory.flush();
    expect([await transcript(memory), filesHolding(folder, "quokka")]).toEqual([[], []]);
  });
});

it("Outage: a turn goes on within one deadline when the store hangs", async () => {
  const hang = () => new Promise<never>(() => {});
  const store = { ...sqliteStore(":memory:"), search: hang, list: hang };
  const memory = scratchMemory({ store, worker: false, timeouts: { search: 100 } });
  const { reply, degraded } = await say(memory, "I keep bees");
  expect({ reply, degraded }).toMatchObject({
    reply: "Noted.",
    degraded: [{ step: "search", reason: "timeout" }],
  });
  expect(await transcript(memory)).toEqual(["I keep bees", "Noted."]);
});

it("Outage: with the store and the embedder both hanging, a turn waits for one search deadline", async () => {
  const never = () => new Promise<never>(() => {});
  const store = { ...sqliteStore(":memory:"), search: never, list: never, get: never };
  const embedder = { id: "hanging", dimensions: 4, embed: never };
  const memory = createMemory({ path: ":memory:", store, embedder, worker: false });
  await memory.record({ ...ids, messages: Array.from({ length: 150 }, (_, at) => user(`Note ${at}`)) });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  onTestFinished(() => void vi.useRealTimers());

  let waitedMs = 0;
  let ended = false;
  const turn = say(memory, "Where do I live?", "No idea.", { sessionId: "new" }).finally(() => {
    ended = true;
  });
  for (; !ended; waitedMs += 50) await vi.advanceTimersByTimeAsync(50);
  expect((await turn).degraded.map(({ step }) => step).sort()).toEqual(["embed", "search"]);
  expect(waitedMs).toBeLessThan(1900);
});
