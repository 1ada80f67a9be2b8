import { expect, test } from "vitest";
import { scratchMemory } from "../support/scratch.ts";
import {
  assistant,
  ids,
  recalledTexts,
  say,
  send,
  textsOf,
  thought,
  toolResult,
  transcript,
  user,
} from "../window/support.ts";

test("pop takes back messages one by one, and what was remembered from them", async () => {
  const memory = scratchMemory();
  await say(memory, "I keep bees.", "Lovely.");
  await say(memory, "I own a quokka.", "Really?");
  await memory.flush();
  expect(await memory.sessions.pop(ids)).toMatchObject(assistant("Really?"));
  expect(await memory.sessions.pop(ids)).toMatchObject(user("I own a quokka."));
  expect((await recalledTexts(memory, "quokka")).join()).not.toContain("quokka");
  expect(textsOf((await say(memory, "Hello")).sent).slice(0, 2)).toEqual(["I keep bees.", "Lovely."]);
  expect(await memory.sessions.pop({ ...ids, sessionId: "none" })).toBeUndefined();
});

test("pop goes back past a cut, to an empty session", async () => {
  const memory = scratchMemory({ window: { maxMessages: 4 } });
  for (let turn = 0; turn < 6; turn++) await say(memory, `We decided on plan ${turn}.`, `Reply ${turn}.`);
  for (let left = 11; left >= 0; left--) {
    await memory.sessions.pop(ids);
    expect(JSON.stringify(await memory.sessions.window(ids))).not.toContain(
      left % 2 ? `Reply ${(left - 1) / 2}` : `plan ${left / 2}`,
    );
  }
  expect(await memory.sessions.pop(ids)).toBeUndefined();
  await say(memory, "Hello", "Hi");
  expect(await transcript(memory)).toEqual(["Hello", "Hi"]);
});

test.each([
  ["was remembered", true],
  ["still waited to be", false],
])("a message that takes the id of a popped one, which %s, is remembered", async (_, flushed) => {
  const memory = scratchMemory();
  const record = (text: string) => memory.record({ ...ids, messages: [{ id: "m1", ...user(text) }] });
  await record("I live in Porto.");
  if (flushed) await memory.flush();
  await memory.sessions.pop(ids);
  await record("I live in Graz.");
  await memory.flush();
  const { items } = await memory.facts.list({ userId: ids.userId, status: "all" });
  expect(items.map(({ text }) => text)).toEqual(["I live in Graz."]);
});

test.each([1, 60])("pop passes over %i forgotten messages", async (count) => {
  const memory = scratchMemory();
  const forgotten = Array.from({ length: count }, (_, at) => user(`My quokka ate ${at} leaves.`));
  await memory.record({ ...ids, messages: [user("I keep bees."), ...forgotten] });
  await memory.flush();
  await memory.forget({ userId: ids.userId, about: "quokka" });
  expect(await transcript(memory)).toEqual(["I keep bees."]);
  expect(await memory.sessions.pop(ids)).toMatchObject(user("I keep bees."));
  expect(await transcript(memory)).toEqual([]);
});

test("a branch that the caller comes back to before it was retracted is remembered", async () => {
  const memory = scratchMemory({ worker: false });
  async function branch(id: string, text: string) {
    const turn = await memory.begin({ ...ids, id, messages: [user("Hello"), assistant("Hi"), user(text)] });
    await turn.finish([assistant("Noted.")]);
  }
  await say(memory, "Hello", "Hi");
  await branch("a", "I live in Porto.");
  await memory.flush();
  await branch("b", "I am a nurse.");
  await branch("a", "I live in Porto.");
  await memory.flush();
  const { items } = await memory.facts.list({ userId: ids.userId });
  expect(items.map(({ text }) => text)).toEqual(["I live in Porto."]);
});

test("a deleted session can give a forgotten message's id to other words", async () => {
  const memory = scratchMemory();
  const record = (text: string) => memory.record({ ...ids, messages: [{ id: "0", ...user(text) }] });
  await record("I own a quokka.");
  await memory.forget({ userId: ids.userId, about: "quokka" });
  await memory.sessions.delete(ids);
  await record("I own a quokka.");
  expect(await transcript(memory)).toEqual([]);
  await record("I keep bees.");
  expect(await transcript(memory)).toEqual(["I keep bees."]);
});

test("a tool call that the caller changed before running it is sent as it was run", async () => {
  const memory = scratchMemory();
  const sending = (to: string) => ({ type: "tool_call" as const, id: "1", name: "send", input: { to } });
  const question = user("Send the report.");
  await send(memory, [question], assistant([thought("To whom?"), sending("Bob")]));
  const { sent } = await send(memory, [question, assistant([sending("Alice")]), toolResult("1")], "Sent.");
  expect(sent).toEqual([question, assistant([thought("To whom?"), sending("Alice")]), toolResult("1")]);

  // Once the model has seen it, a change would break the prefix.
  const history = [
    question,
    assistant([sending("Eve")]),
    toolResult("1"),
    assistant("Sent."),
    user("Thanks."),
  ];
  expect((await send(memory, history, "Welcome.")).sent.slice(0, 3)).toEqual(sent);
  expect(await transcript(memory)).toHaveLength(6);
});
