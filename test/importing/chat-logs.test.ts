import { join } from "node:path";
import { importChatLog } from "tidemark/import";
import { expect, it } from "vitest";
import { scratchMemory } from "../support/scratch.ts";
import { stored, userId, writeFiles } from "./setup.ts";

const [question, answer] = ["I keep bees. Will it rain?", "No rain this week."];
const user = { role: "user", content: question };
const assistant = { role: "assistant", content: answer };
const blocks = (type: string, text: string) => [{ type, text }];
const json = (value: unknown) => JSON.stringify(value, null, 2);
const lines = (...values: unknown[]) => values.map((value) => JSON.stringify(value)).join("\n");

async function load(
  content: string | Buffer,
  name = "log.json",
  options: object = {},
  memory = scratchMemory(),
) {
  const result = await importChatLog(memory, {
    userId,
    file: join(writeFiles({ [name]: content }), name),
    ...options,
  });
  const episodes = (await stored(memory, "episode")).sort((a, b) => a.position - b.position);
  return { memory, result, episodes };
}

it.each(
  Object.entries({
    "a list": json([user, assistant]),
    "JSON Lines": lines(user, assistant),
    "other names for the roles": lines({ ...user, role: "Human" }, { ...assistant, role: "AI" }),
    "roles as types": lines({ type: "human", content: question }, { type: "ai", content: answer }),
    "a ChatGPT voice chat": json({
      mapping: {
        a: {
          message: {
            author: { role: "user" },
            content: { parts: [{ content_type: "audio_transcription", text: question }] },
          },
        },
        b: {
          parent: "a",
          message: { author: { role: "assistant" }, content: { parts: [{ asset_pointer: "x" }, answer] } },
        },
      },
    }),
    "Claude's export with a tool that has no id": json({
      chat_messages: [
        { sender: "human", text: question },
        {
          sender: "assistant",
          text: "",
          content: [{ type: "tool_use", id: null, name: "w" }, ...blocks("text", answer)],
        },
      ],
    }),
    "a file from Windows": `\uFEFF\r\n${lines(user, assistant).replace("\n", "\r\n \r\n")}\r\n`,
    "UTF-16": Buffer.from(`\uFEFF${json([user, assistant])}`, "utf16le"),
    "an Anthropic request": json({
      system: "I am Pip and I live in Oslo.",
      messages: [
        {
          role: "user",
          content: [...blocks("text", question), { type: "image", source: { type: "url", url: "a.png" } }],
        },
        {
          role: "assistant",
          content: [
            { type: "thinking", thinking: "Hmm", signature: "s" },
            { type: "tool_use", id: "t", name: "weather", input: {} },
          ],
        },
        { role: "user", content: [{ type: "tool_result", tool_use_id: "t", content: "I live in Oslo." }] },
        { type: "message", id: "msg_1", role: "assistant", content: blocks("text", answer), usage: {} },
      ],
    }),
    "Chat Completions": lines(
      { role: "developer", content: "I live in Oslo." },
      user,
      {
        role: "assistant",
        content: null,
        tool_calls: [{ id: "t", type: "function", function: { name: "weather", arguments: "{}" } }],
      },
      { role: "tool", tool_call_id: "t", content: "I live in Oslo." },
      { id: "chatcmpl-1", choices: [{ message: assistant }] },
    ),
    "Responses items": json({
      input: [
        { role: "user", content: blocks("input_text", question) },
        { type: "reasoning", id: "r", summary: [] },
        { type: "function_call", call_id: "t", name: "weather", arguments: "{}" },
        { type: "function_call_output", call_id: "t", output: "I live in Oslo." },
      ],
      output: [{ type: "message", role: "assistant", content: blocks("output_text", answer) }],
    }),
    "an agent's log": lines(
      { type: "session", id: "x" },
      { type: "user", uuid: "1", message: user },
      { type: "user", isSidechain: true, message: { role: "user", content: "I live in Oslo." } },
      {
        type: "message",
        message: { role: "toolResult", toolCallId: "t", content: blocks("text", "I live in Oslo.") },
      },
      { type: "assistant", uuid: "2", message: assistant },
    ),
    "ChatGPT's export": json([
      {
        current_node: "c",
        mapping: {
          root: { message: null },
          a: {
            parent: "root",
            message: { id: "a", author: { role: "user" }, content: { parts: [question] } },
          },
          b: {
            parent: "a",
            message: { id: "b", author: { role: "assistant" }, content: { parts: ["A regenerated reply."] } },
          },
          c: {
            parent: "a",
            message: { id: "c", author: { role: "assistant" }, content: { parts: [answer] } },
          },
        },
      },
    ]),
    "Claude's export": json([
      {
        uuid: "c",
        chat_messages: [
          { sender: "human", text: question },
          { sender: "assistant", text: "", content: blocks("text", answer) },
        ],
      },
    ]),
  }),
)("reads %s", async (_, content) => {
  const { memory, episodes } = await load(content);
  expect(episodes.map(({ role, text }) => ({ role, content: text }))).toEqual([user, assistant]);
  expect((await memory.facts.list({ userId })).items.map(({ text }) => text)).toEqual([
    expect.stringContaining("bees"),
  ]);
});

it("adds only what is new when a log is imported again", async () => {
  const { memory } = await load(lines(user, assistant), "log.jsonl");
  const { result } = await load(lines(user, assistant, user), "log.jsonl", {}, memory);
  expect(result).toMatchObject({ messages: 3, added: 1 });
});

it("gives each conversation a session, also when they begin alike or repeat ids", async () => {
  const conversation = {
    messages: [
      { ...user, id: 1 },
      { ...assistant, id: 1 },
    ],
  };
  const { result, episodes } = await load(lines(conversation, conversation), "tuning.jsonl");
  expect([new Set(result.sessionIds).size, episodes.length]).toEqual([2, 4]);
  await expect(load(lines(conversation, conversation), "a.jsonl", { sessionId: "s" })).rejects.toThrow(
    /2 conversations/,
  );
});

it.each([1709251200, 1709251200000, "1709251200.0", "2024-03-01T09:00:00+09:00"])(
  "keeps the time %j, also for the reply",
  async (timestamp) => {
    const { episodes } = await load(json([{ ...user, timestamp }, assistant]));
    expect(episodes.map(({ at }) => at)).toEqual([1709251200000, 1709251200000]);
  },
);

it("reads a time without an offset in the memory's zone", async () => {
  const memory = scratchMemory({ timeZone: "Asia/Seoul" });
  const { episodes } = await load(lines({ ...user, timestamp: "2024-03-01 09:00" }), "a.jsonl", {}, memory);
  expect(episodes[0].at).toBe(Date.parse("2024-03-01T00:00Z"));
});

it("reads a time without an offset in the given zone", async () => {
  const { episodes } = await load(json([{ ...user, timestamp: "2024-03-01 09:00:00" }]), "a.json", {
    timeZone: "Asia/Seoul",
  });
  expect(episodes[0].at).toBe(1709251200000);
});

it.each([
  ["a.jsonl", `${lines(user)}\n\n{"role": "user",\n${lines(user)}`, /a\.jsonl:3 is not valid JSON/],
  ["a.jsonl", `oops\n${lines(user)}`, /a\.jsonl:1 is not valid JSON/],
  ["a.json", '[\n  {"role": "user", "content": "x"},\n  oops\n]', /a\.json:3 is not valid JSON/],
  ["a.jsonl", lines(user, { role: "narrator", content: "x" }), /a\.jsonl:2.*role/],
  ["a.jsonl", lines(user, { role: "user", text: "x" }), /a\.jsonl:2 has no content/],
  ["a.jsonl", lines(user, { role: "user", content: [{ type: "image_url" }] }), /a\.jsonl:2 is malformed/],
  ["a.jsonl", lines(user, { ...user, timestamp: "03/04/2024" }), /a\.jsonl:2/],
  ["a.json", json({ messages: [user, 7] }), /a\.json, message 2/],
  ["a.json", "[".repeat(100_000), /a\.json is not valid JSON/],
  ["a.json", Buffer.from([0x5b, 0x22, 0xb9, 0xfa, 0x22, 0x5d]), /a\.json is not UTF-8/],
  ["a.json", "", /holds no messages/],
])("names the place of a fault in %s, and records nothing: %#", async (name, content, error) => {
  const memory = scratchMemory();
  await expect(load(content, name, {}, memory)).rejects.toThrow(error);
  expect(await stored(memory, "episode")).toEqual([]);
});
