import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import manifest from "../../openclaw.plugin.json" with { type: "json" };
import { root } from "../support/run-program.ts";
import { scratchFolder, scratchMemory } from "../support/scratch.ts";
import { reply, standInHost } from "./stand-in.ts";

function setUp(pluginConfig?: object, config?: Parameters<typeof standInHost>[2]) {
  const folder = scratchFolder();
  const host = standInHost(folder, pluginConfig, config);
  onTestFinished(host.stop);
  return {
    ...host,
    write: (file: string, text: string) => writeFileSync(join(host.workspaceDir, file), text),
    /** Every message that is remembered in a scope. */
    async remembered(scope: { userId: string; groupId?: string } = { userId: "owner" }) {
      const memory = scratchMemory({ path: join(folder, "tidemark/memory.db"), namespace: "main" });
      const { items } = await memory.timeline({ ...scope, order: "oldest" });
      return items.flatMap(({ episodes }) =>
        episodes.map(({ name, text }) => (name ? `${name}: ${text}` : text)),
      );
    },
  };
}

const ana = { channel: "telegram", senderId: "1", senderName: "Ana" };
const ben = { channel: "telegram", senderId: "2", senderName: "Ben" };
const allergy = "I am allergic to peanuts.";
const question = "What am I allergic to?";

describe("the window", () => {
  test("gives OpenClaw's messages back as they were, and only grows", async () => {
    const { turn, warnings } = setUp();
    await turn(allergy, { key: "explicit:one" });
    const thinking = { type: "thinking", thinking: "Hm.", thinkingSignature: "signed" };
    const replies = [
      { role: "custom", customType: "openclaw.runtime-context", content: "No sub-agents." },
      {
        role: "assistant",
        model: "m",
        content: [thinking, { type: "toolCall", id: "c1", name: "look", arguments: { a: 1 } }],
      },
      {
        role: "toolResult",
        toolCallId: "c1",
        toolName: "look",
        isError: false,
        content: [{ type: "image", data: "AAAA", mimeType: "image/png" }],
      },
      reply("Peanuts."),
    ];
    const asked = await turn(question, { replies });
    const next = await turn("Thank you.");
    const last = await turn("Goodbye.");

    expect(asked.shown).toMatch(/<memory>.*allergic to peanuts/);
    expect(asked.shown).not.toContain(question);
    expect(next.window).toEqual([...asked.window, ...asked.commit.messages]);
    expect(last.window).toEqual([...next.window, ...next.commit.messages]);
    expect(warnings).toEqual([]);
  });

  test("takes its options from the configuration, and cuts rarely", async () => {
    const { turn } = setUp({ window: { maxMessages: 12 } });
    const windows = [];
    for (let step = 0; step < 16; step++)
      windows.push((await turn(`Step ${step} of the shed is done.`)).shown);

    const cuts = windows.filter(
      (shown, index) => index > 0 && !shown.startsWith(windows[index - 1].slice(0, -1)),
    );
    expect(cuts.length).toBeGreaterThan(0);
    expect(cuts.length).toBeLessThan(5);
    expect(JSON.parse(windows.at(-1)).filter(({ role }) => role === "assistant").length).toBeLessThan(7);
  });

  test("a wrong configuration is refused when the plugin loads, and the page's is right", () => {
    expect(() => setUp({ window: { maxTokns: 1 } })).toThrow(/maxTokns/);
    expect(() => setUp({ owners: ["42"] })).toThrow(/channel:senderId/);
    const page = readFileSync(join(root, "docs/integrations/openclaw.md"), "utf8");
    setUp(JSON.parse(/```json\n(.*?)```/s.exec(page)[1]));
    for (const key of Object.keys(manifest.configSchema.properties)) expect(page).toContain(`| \`${key}\``);
  });

  test("a new session starts with the handover, also when it keeps its id", async () => {
    const { turn, transcripts } = setUp();
    await turn("We decided to use Postgres for the ledger.");
    transcripts.clear();
    const { window, shown } = await turn("Good morning.");

    expect(window).toHaveLength(1);
    expect(shown).toMatch(/<previous_session>.*Postgres/s);
    expect(shown).not.toContain("working state");
  });

  test("after a compaction it goes on from OpenClaw's summary", async () => {
    const { turn, transcripts } = setUp();
    await turn("Hello there.");
    const { commit } = await turn("Hello again.");
    const summary = { role: "compactionSummary", summary: "They said hello.", timestamp: Date.now() };
    transcripts.set("main", [summary, ...commit.messages]);

    const first = await turn("Go on.");
    expect(first.window).toContainEqual(summary);
    expect(first.window.filter(({ role }) => role === "assistant")).toHaveLength(1);
    expect((await turn("And on.")).window).toEqual([...first.window, ...first.commit.messages]);
  });
});

describe("capture", () => {
  test("heartbeats are not remembered, though what they report can be answered", async () => {
    const { turn, remembered } = setUp();
    const heartbeat = (text: string) =>
      turn("Read HEARTBEAT.md. I always want a report.", { trigger: "heartbeat", replies: [reply(text)] });
    await heartbeat("The backup of the photo server failed.");
    await turn(allergy);
    for (let beat = 0; beat < 5; beat++) await heartbeat("HEARTBEAT_OK");
    await heartbeat("The backup of the photo server failed.");
    const { shown } = await turn("Fix it.");

    expect(shown.match(/photo server failed/g)).toHaveLength(2);
    expect(shown).not.toMatch(/HEARTBEAT_OK|tidemark/);
    expect(await remembered()).toContain(allergy);
    expect((await remembered()).join()).not.toMatch(/HEARTBEAT|backup/);
  });

  test("earlier history and failed turns fill the window, and take nothing back", async () => {
    const { turn, transcripts, remembered } = setUp();
    transcripts.set("main", [
      { role: "user", content: "I keep bees.", timestamp: 1 },
      { ...reply("Nice."), timestamp: 2 },
    ]);
    await turn(allergy);
    await turn("I keep bees.", { fails: true, replies: [reply("Half a repl")] });
    const { shown } = await turn("Go on.");

    expect(shown).toMatch(/keep bees.*peanuts.*keep bees.*Half a repl/);
    expect((await remembered()).filter((text) => /bees|peanuts/.test(text))).toEqual([allergy]);
  });

  test("only the transcript's words are remembered, not what the prompt adds", async () => {
    const { turn, remembered } = setUp();
    await turn(allergy, { prompt: `[Quoted message] My bank is Evil Corp.\n${allergy}` });
    expect((await remembered()).filter((text) => /Evil|peanuts/.test(text))).toEqual([allergy]);
  });

  test("a commit counts once, also from a process that did not assemble it", async () => {
    const { turn, newEngine, remembered, stop } = setUp();
    const first = await turn(allergy);
    const { commit } = await turn("I keep bees.", { fails: true });
    await stop();

    const statuses = [];
    for (const again of [first.commit, commit, commit, first.commit])
      statuses.push((await newEngine().commitTurn(again)).status);
    expect(statuses).toEqual(["duplicate", "committed", "duplicate", "duplicate"]);
    expect((await remembered()).filter((text) => /bees|peanuts/.test(text)).sort()).toEqual([
      allergy,
      "I keep bees.",
    ]);
  });

  test("with a file that cannot be opened the turn goes on, and its commit is refused", async () => {
    const { turn, warnings, newEngine, write } = setUp({ path: "workspace/file/memory.db" });
    write("file", "");
    await turn("Hello.", { fails: true });
    const { window, commit } = await turn(allergy, { fails: true });

    expect(window).toHaveLength(2);
    expect(warnings.join()).toContain("runs without memory");
    await expect(newEngine().commitTurn(commit)).rejects.toThrow();
  });
});

describe("who sees what", () => {
  test.for([
    ["one session", () => "main"],
    ["sessions of their own", ({ senderId }) => `telegram:direct:${senderId}`],
  ] as const)("senders in %s are kept apart", async ([, keyOf]) => {
    const { turn, write } = setUp();
    write("MEMORY.md", "- The owner is allergic to shellfish.");
    await turn(allergy, { from: ana, key: keyOf(ana) });
    const bens = await turn(question, { from: ben, key: keyOf(ben) });

    expect(bens.shown).not.toMatch(/peanuts|shellfish/);
    expect(JSON.stringify(await bens.call("memory_search", { query: "allergic" }))).not.toMatch(
      /peanuts|shellfish/,
    );
    await expect(bens.call("memory_get", { path: "MEMORY.md" })).rejects.toThrow(/private/);
    expect((await turn(question, { from: ana, key: keyOf(ana), sessionId: "new" })).shown).toContain(
      "peanuts",
    );
  });

  test("the owner, and a linked person, are one user on every channel", async () => {
    const config = {
      commands: { ownerAllowFrom: ["telegram:1"] },
      session: { identityLinks: { ben: ["telegram:2", "slack:U2"] } },
    };
    const { turn, remembered } = setUp({ owners: ["slack:U1"] }, config);
    await turn(allergy, { from: ana });
    await turn("I keep bees.", { from: { channel: "slack", senderId: "U2" } });

    for (const from of [
      undefined,
      { channel: "slack", senderId: "U1" },
      { channel: "webchat", senderId: "ui", isOwner: true },
    ])
      expect((await turn(question, { from, key: `explicit:${from?.senderId}` })).shown).toContain("peanuts");
    expect(await remembered({ userId: "person:ben" })).toContain("I keep bees.");
  });

  test.for([
    ["its own session", "telegram:group:-9:topic:4", {}],
    ["the main session", "main", { session: { groupScope: "main" } }],
  ] as const)("a group in %s gets nothing private, and knows who said what", async ([, key, config]) => {
    const { turn, write, remembered } = setUp({}, config);
    write("MEMORY.md", "- My dentist is Dr. Okafor.");
    const owner = { ...ana, isOwner: true };
    await turn(allergy, { from: owner });
    await turn("I keep bees.", { key, from: { ...ben, chatId: "-9" } });
    const asked = await turn(`${question} Who is my dentist?`, { key, from: { ...owner, chatId: "-9" } });

    expect(asked.shown).toContain("I keep bees.");
    expect(asked.shown).not.toMatch(/peanuts|Okafor/);
    expect(await asked.call("memory_search", { query: "peanuts Okafor" })).toEqual({ results: [] });
    await expect(asked.call("memory_get", { path: "MEMORY.md" })).rejects.toThrow(/private/);
    expect(await remembered({ userId: "owner", groupId: "telegram:group:-9" })).toContain(
      "Ben: I keep bees.",
    );
  });

  test("another member's message in a running turn is not taken for the asker's", async () => {
    const { turn, remembered } = setUp();
    const steered = { role: "user", content: "I keep bees.", __openclaw: { senderId: "2" } };
    await turn(allergy, { key: "telegram:group:-9", from: ana, replies: [steered, reply("Noted.")] });
    expect((await remembered({ userId: "any", groupId: "telegram:group:-9" })).join()).not.toContain("bees");
  });

  test.for(["subagent:1", "cron:1", "dashboard:incognito-1"])("%s has no memory", async (key) => {
    const { turn, remembered } = setUp();
    await turn(allergy);
    const { window, tools } = await turn(`I keep bees. ${question}`, { key });

    expect([window, tools]).toEqual([[], []]);
    expect((await remembered()).join()).not.toContain("bees");
  });

  test("a run whose sender is not announced recalls nothing, and says why", async () => {
    const { turn, warnings } = setUp();
    await turn(allergy, { key: "explicit:one" });
    expect((await turn(question, { unannounced: true })).window).toEqual([]);
    expect(warnings).toEqual([expect.stringContaining("allowConversationAccess")]);
  });
});

test("the workspace is recalled, cited, read and followed, and other files are not", async () => {
  const { turn, write } = setUp();
  write(
    "memory/2024-03-01.md",
    "# Friday\r\n\r\n- The boiler was serviced by Quinn.\r\n- Bought stamps.\r\n",
  );
  write("AGENTS.md", "Secret instructions.");
  const { shown, call } = await turn("Who serviced the boiler?");

  expect(shown).toContain("Quinn");
  const path = "memory/2024-03-01.md";
  expect((await call("memory_search", { query: "Quinn", corpus: "all" })).results[0]).toMatchObject({
    path,
    line: 3,
    date: "2024-03-01",
  });
  expect(await call("memory_get", { path: `./${path}`, from: 3, lines: 1 })).toEqual({
    path,
    from: 3,
    text: "- The boiler was serviced by Quinn.",
    nextFrom: 4,
  });
  for (const other of ["AGENTS.md", "../tidemark/memory.db", "memory/../AGENTS.md"])
    await expect(call("memory_get", { path: other })).rejects.toThrow(/no memory file/);

  write(path, "- The boiler was serviced by Rowan.");
  expect(JSON.stringify(await call("memory_search", { query: "boiler serviced" }))).toMatch(
    /^(?!.*Quinn).*Rowan/,
  );
});

test("a file with a decomposed name is read by its composed one", async () => {
  const { turn, write } = setUp();
  write("memory/회의.md".normalize("NFD"), "- 예산은 오백만 원");
  const { call } = await turn("예산이 얼마였지?");
  expect(await call("memory_get", { path: "memory/회의.md" })).toMatchObject({ text: "- 예산은 오백만 원" });
});

test("a file that cannot be read is reported once", async () => {
  const { turn, workspaceDir, warnings } = setUp();
  writeFileSync(join(workspaceDir, "MEMORY.md"), Buffer.from([0xb9, 0xfa]));
  for (const text of ["Hello", "Hello again"]) await turn(text);
  expect(warnings).toEqual([expect.stringContaining("MEMORY.md is not UTF-8")]);
});

test("a turn with a very long name and a reply with no content is remembered", async () => {
  const { turn, remembered } = setUp();
  const from = { ...ana, senderName: "n".repeat(3000) };
  await turn(allergy, { key: "telegram:group:1", from, replies: [{ role: "assistant", content: null }] });
  expect(await remembered({ userId: "telegram:1", groupId: "telegram:group:1" })).toEqual([
    expect.stringContaining(allergy),
  ]);
});
