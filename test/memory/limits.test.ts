import { join } from "node:path";
import { limits } from "@tidemark/core";
import { type Message, textOf } from "tidemark";
import { describe, expect, test } from "vitest";
import { runProgram } from "../support/run-program.ts";
import { scratchMemory } from "../support/scratch.ts";
import { assistant, ids, recalledTexts, say, send, toolCall, toolResult, user } from "../window/support.ts";
import { hosts } from "../wrappers/hosts/index.ts";
import { setUp } from "../wrappers/setup.ts";

const calling = (input): Message => assistant([{ type: "tool_call", id: "1", name: "f", input }]);
const nested = (levels: number) => Array.from({ length: levels }).reduce((inner) => ({ inner }), 1);
const circular = { type: "tool_result", callId: "1", content: [] };
circular.content.push(circular);
const oversized = `The heron flew. ${"x".repeat(limits.messageSize)} The end.`;

test("past each limit the refusal is quick, in a process with 256 MB", async () => {
  const program = join(import.meta.dirname, "limits-process.ts");
  const { stdout, stderr } = await runProgram(process.execPath, [
    "--max-old-space-size=256",
    "--import",
    "tsx",
    program,
  ]);
  expect(stderr).toBe("");
  const {
    "turn: just within the limit": within,
    "turn: past the limit": past,
    ...refused
  } = JSON.parse(stdout);
  expect(within.outcome).toBe("sent whole, over_budget");
  expect(past.outcome).toMatch(/^sent whole, .*limit_exceeded$/);
  for (const [name, { outcome, cpuSeconds }] of Object.entries(refused))
    expect([name, outcome, cpuSeconds < 3]).toEqual([name, "limit_exceeded", true]);
}, 120_000);

describe.each([
  ["circular", user([circular]), "invalid_input", "is circular"],
  ["a BigInt", calling({ amount: 1n }), "invalid_input", "holds a BigInt"],
  ["too deep", calling(nested(limits.nesting)), "limit_exceeded", "nested more than 500 levels"],
])("a message that is %s", (_, message, code, cause) => {
  const refusal = { code, message: expect.stringContaining(cause) };

  test("is refused with its cause, wherever it comes in", async () => {
    const memory = scratchMemory();
    for (const call of [
      () => memory.record({ ...ids, messages: [message] }),
      () => memory.begin({ ...ids, messages: [user("Hi"), message, user("And?")] }),
      () => memory.begin({ ...ids, messages: [user("Hi")], tools: message }),
      () => memory.turn({ ...ids, input: message.content }, () => "Hello"),
      () => memory.turn({ ...ids, input: "Hi" }, () => message),
      () => memory.sessions.state.set({ ...ids, state: message }),
    ])
      await expect(call()).rejects.toMatchObject(refusal);
    expect((await memory.sessions.list({ userId: ids.userId })).items).toEqual([]);
  });

  test("is a failed write when it is the reply that `finish` gets", async () => {
    const { degraded } = await send(scratchMemory(), [user("Hi")], message);
    expect(degraded).toEqual([{ step: "write", reason: code, message: refusal.message }]);
  });
});

test("deep nesting within the limit, a shared object and a long name go through", async () => {
  const memory = scratchMemory();
  const shared = nested(limits.nesting - 10);
  const messages = [{ ...user("Hi"), name: "n".repeat(5000) }, calling([shared, shared]), toolResult("1")];
  expect(await send(memory, messages, "Done.")).toMatchObject({ sent: messages, degraded: [] });
  expect((await say(memory, "Thanks.")).sent.slice(0, 3)).toEqual(messages);
});

test("a malformed part anywhere in a list is named", async () => {
  const messages = [user([{ type: "text" }]), assistant("Hm?"), user("Hi")];
  await expect(scratchMemory().begin({ ...ids, messages })).rejects.toThrow("message at index 0");
});

test("a question past the limit goes out whole, and its beginning is remembered", async () => {
  const memory = scratchMemory();
  const { sent, degraded } = await send(memory, [user(oversized)], "Noted.");
  expect(sent[0].content === oversized).toBe(true);
  expect(degraded).toContainEqual(expect.objectContaining({ step: "window", reason: "limit_exceeded" }));
  await send(memory, [user(oversized), assistant("Noted."), user("And?")], "Nothing.");
  expect((await memory.sessions.transcript(ids)).items).toHaveLength(4);
  expect((await recalledTexts(memory, "heron"))[0]).toContain("The heron flew.");
});

test("a tool result or a reply past the limit is shortened, and the turn is recorded", async () => {
  const memory = scratchMemory();
  const { sent } = await send(
    memory,
    [user("Read it."), toolCall("1"), toolResult("1", oversized)],
    oversized,
  );
  expect(JSON.stringify(sent[2])).toMatch(/The heron flew.*shortened.*The end/);
  const { items } = await memory.sessions.transcript(ids);
  expect(textOf(items[3].content)).toMatch(/^The heron flew.*shortened.*The end\.$/s);
});

test.for(hosts)("$name: a message too large to index fails no model call", async (host, context) => {
  const { server, options, recall } = await setUp(context);
  const text = `The heron flew. ${"Then it rained. ".repeat(limits.indexedText / 12)}`;
  const run = { url: server.url, options, system: "", weather: () => "", stream: false };
  await host.run({ ...run, history: [host.user(text)] });
  expect(server.requests[0].messages.at(-1).text.endsWith(text)).toBe(true);
  expect(await recall("heron")).toContain("The heron flew.");
});

test("too many metadata keys are past a limit, like all else that is too large", async () => {
  const metadata = Object.fromEntries(Array.from({ length: limits.metadataKeys + 1 }, (_, key) => [key, 1]));
  await expect(
    scratchMemory().record({ userId: "u", sessionId: "s", messages: [], metadata }),
  ).rejects.toMatchObject({
    code: "limit_exceeded",
    message: expect.stringContaining("at most 64 keys"),
  });
});
