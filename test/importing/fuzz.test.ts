import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { isTidemarkError, type Memory } from "tidemark";
import { importChatLog } from "tidemark/import";
import { expect, it } from "vitest";
import { said, scratchFolder, scratchMemory } from "../support/scratch.ts";

const runs = { seed: 9, numRuns: 200 };
const deep = "DEEP";
const odd = fc.constantFrom(
  undefined,
  null,
  "",
  "\0\ud800",
  "constructor",
  -1,
  0.5,
  1e300,
  true,
  [],
  {},
  [null],
  [[]],
  { toString: 1 },
  deep,
);

function pathsIn(value: unknown): string[][] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    [key],
    ...pathsIn(inner).map((path) => [key, ...path]),
  ]);
}

/** JSON Lines of `entries`, in which one value is replaced or missing. */
function damaged(entries: object[]) {
  return fc
    .tuple(fc.constantFrom(...pathsIn(entries)), fc.oneof(odd, odd, fc.jsonValue({ maxDepth: 2 })))
    .map(([path, value]) => {
      const copy = structuredClone(entries);
      const holder = path.slice(0, -1).reduce((inner, key) => inner[key as never], copy as object);
      Object.assign(holder, { [path.at(-1) as string]: value });
      const text = copy.map((entry) => JSON.stringify(entry)).join("\n");
      return text.replace(`"${deep}"`, "[".repeat(20_000) + "]".repeat(20_000));
    });
}

async function exported(memory: Memory, userId: string) {
  const lines: string[] = [];
  for await (const line of memory.export({ userId })) lines.push(line);
  return lines;
}

/** A file is refused by name with nothing stored, or else leaves a memory that works. */
async function check(
  files: fc.Arbitrary<string>,
  load: (memory: Memory, userId: string, text: string) => Promise<unknown>,
) {
  const memory = scratchMemory();
  const failures: unknown[] = [];
  memory.on("job_failed", (failure) => failures.push(failure));
  let users = 0;
  const property = fc.asyncProperty(files, async (text) => {
    const userId = `user ${users++}`;
    const error = await load(memory, userId, text).then(
      () => undefined,
      (error: unknown) => error,
    );
    if (error) {
      if (!isTidemarkError(error)) throw error;
      expect(error.message).toContain("file.jsonl");
      expect([await exported(memory, userId), (await memory.sessions.list({ userId })).items]).toMatchObject([
        { length: 2 },
        [],
      ]);
      return;
    }
    const { degraded } = await memory.turn(
      { userId, sessionId: "s", input: "I moved to Oslo with my bees" },
      () => "Good.",
    );
    await memory.flush({ timeout: "1s" });
    await memory.facts.list({ userId, status: "all" });
    await memory.lessons.list({ userId });
    await memory.timeline({ userId });
    await memory.import({ userId: `copy of ${userId}`, data: memory.export({ userId }) });
    expect([degraded, failures.splice(0)]).toEqual([[], []]);
  });
  await fc.assert(property, runs);
}

const words = "I keep bees";
const logEntries = [
  { role: "user", content: words, id: 1, name: "Ines", session_id: "a", timestamp: "2024-03-01T09:00" },
  {
    uuid: "b",
    created: 1709251200,
    choices: [
      {
        message: {
          role: "assistant",
          content: null,
          tool_calls: [{ id: "t", type: "function", function: { name: "w", arguments: "{}" } }],
        },
      },
    ],
  },
  {
    type: "message",
    message: { role: "toolResult", toolCallId: "t", content: [{ type: "text", text: "ok" }] },
  },
  {
    messages: [
      {
        role: "user",
        content: [
          { type: "image", source: { type: "url", url: "a.png" } },
          { type: "text", text: words },
        ],
      },
      {
        role: "assistant",
        content: [
          { type: "thinking", thinking: "Hm" },
          { type: "tool_use", id: "t", name: "w", input: {} },
        ],
      },
      {
        role: "user",
        content: [{ type: "tool_result", tool_use_id: "t", content: [{ type: "text", text: "ok" }] }],
      },
      { role: "user", content: [{ type: "image_url", image_url: { url: "a.png" } }] },
    ],
  },
  {
    input: words,
    output: [
      { type: "reasoning", summary: [{ text: "Hm" }] },
      { type: "function_call", call_id: "t", name: "w", arguments: "{}" },
      { type: "function_call_output", call_id: "t", output: "ok" },
      { role: "assistant", content: [{ type: "output_text", text: "Nice." }] },
    ],
  },
  {
    current_node: "a",
    mapping: {
      a: {
        parent: "a",
        message: { author: { role: "user" }, create_time: 1.5, content: { parts: [words] } },
      },
    },
  },
  { chat_messages: [{ sender: "human", text: words, content: [{ type: "text", text: words }] }] },
];

it("takes or refuses a chat log with any one value damaged", async () => {
  const file = join(scratchFolder(), "file.jsonl");
  await check(damaged(logEntries), (memory, userId, text) => {
    writeFileSync(file, text);
    return importChatLog(memory, { userId, file });
  });
});

it("takes or refuses an export with any one value damaged", async () => {
  const from = scratchMemory({ now: () => new Date(1709251200000) });
  const session = { userId: "ines", sessionId: "s" };
  const messages = ["I live in Porto", "I moved to Graz"].map((text) => said(text, text));
  await from.record({ ...session, messages, metadata: { app: "chat" } });
  await from.lessons.add({
    userId: "ines",
    text: "Smoke the bees first",
    task: "Open a hive",
    outcome: "success",
  });
  await from.flush();
  await from.sessions.end(session);
  const entries = (await exported(from, "ines")).map((line) => JSON.parse(line));
  const pending = {
    id: "p",
    sessionId: "s",
    messageId: "m",
    role: "user",
    author: "ines",
    text: words,
    at: 1,
  };

  await check(damaged(entries.toSpliced(-1, 0, { pending })), (memory, userId, data) =>
    memory.import({ userId, data, file: "file.jsonl" }),
  );
});
