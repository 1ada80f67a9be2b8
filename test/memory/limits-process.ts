// The process of limits.test.ts, which has little memory. It prints how each call ended, and its CPU time.
import { createMemory, isTidemarkError, textOf } from "tidemark";

const memory = createMemory({ path: ":memory:", embedder: false, timeouts: { write: "30s" } });
const ids = () => ({ userId: "ann", sessionId: crypto.randomUUID() });
const record = (messages) => memory.record({ ...ids(), messages });
const begin = (messages) => memory.begin({ ...ids(), messages });
const calling = (input) => ({
  role: "assistant",
  content: [{ type: "tool_call", id: "1", name: "f", input }],
});
const saying = (content) => ({ role: "user", content });
const nested = (levels, wrap) => Array.from({ length: levels }).reduce(wrap, "end");

const words = (chars) => "word ".repeat(chars / 5);
const deep = nested(200_000, (inner) => [inner]);
// Small in memory, and 2 ** 60 leaves as JSON.
const doubling = nested(60, (inner) => [inner, inner]);

async function turn(input) {
  let sent = 0;
  const { degraded } = await memory.turn({ ...ids(), input }, ({ messages }) => {
    sent = textOf(messages.at(-1).content).length;
    return "Noted.";
  });
  await memory.flush();
  return [sent >= input.length ? "sent whole" : "cut", ...degraded.map(({ reason }) => reason)].join(", ");
}

const calls = {
  "record: a large message": () => record([saying(words(40e6))]),
  "record: a large batch": () => record(Array(90_000).fill(saying(words(1e6)))),
  "record: many messages": () => record(Array(5e6).fill(saying("hi"))),
  "record: many parts": () => record([saying(Array(1e6).fill({}))]),
  "record: deep": () => record([calling(deep)]),
  "record: doubling": () => record([calling(doubling)]),
  "begin: many messages": () => begin(Array(5e6).fill(saying("hi"))),
  "begin: deep": () => begin([calling(deep), saying("hi")]),
  "begin: doubling tools": () => memory.begin({ ...ids(), messages: [saying("hi")], tools: doubling }),
  "state: doubling": () => memory.sessions.state.set({ ...ids(), state: doubling }),
  "recall: a long query": () => memory.recall({ userId: "ann", query: words(40e6) }),
  "recall: many scopes": () => memory.recall({ userId: "ann", query: "a", include: Array(1e6).fill({}) }),
  "turn: just within the limit": () => turn(words(31e6)),
  "turn: past the limit": () => turn(words(60e6)),
};

const results = {};
for (const [name, call] of Object.entries(calls)) {
  const before = process.cpuUsage();
  const outcome = await call().catch((error) => (isTidemarkError(error) ? error.code : String(error)));
  results[name] = { outcome, cpuSeconds: process.cpuUsage(before).user / 1e6 };
}
await memory.close();
process.stdout.write(JSON.stringify(results));
