import { type Memory, sqliteBuffer } from "tidemark";
import { expect, test } from "vitest";
import { onEachBuffer } from "../support/buffers.ts";
import { said, scratchMemory } from "../support/scratch.ts";
import { assistant, say, send, user } from "../window/support.ts";

const ann = { userId: "ann", sessionId: "monday" };
const inRoom = { ...ann, groupId: "room" };

onEachBuffer("Partial erase: a first turn in flight in another process", (deploy) => {
  const erasures: [string, typeof ann, (memory: Memory) => Promise<void>][] = [
    ["the user, from a group", inRoom, (memory) => memory.erase({ userId: "ann" })],
    ["the member", inRoom, (memory) => memory.erase({ userId: "ann", groupId: "room" })],
    ["the group", inRoom, (memory) => memory.erase({ groupId: "room" })],
    ["the session", ann, (memory) => memory.sessions.delete(ann)],
    ["the namespace", ann, (memory) => memory.eraseNamespace("default")],
  ];

  test.each(erasures)("leaves nothing when %s is erased, and later turns count", async (_, ids, erase) => {
    const { open, holding } = deploy();
    const [one, other] = [open(), open()];
    const history = [user("I keep a quokka."), assistant("Noted.")];
    const turn = await one.begin({ ...ids, messages: history.slice(0, 1) });
    await erase(other);
    expect((await turn.finish(history.slice(1))).degraded).toMatchObject([
      { step: "write", reason: "erased" },
    ]);

    expect((await send(one, [...history, user("I keep a wombat.")], "Fine.", ids)).degraded).toEqual([]);
    await one.flush();
    expect(await holding("quokka")).toEqual([]);
    expect(await holding("wombat")).not.toEqual([]);
  });

  test("is recorded when someone else is erased", async () => {
    const { open } = deploy();
    const [one, other] = [open(), open()];
    const turn = await one.begin({ ...inRoom, messages: [user("I keep a quokka.")] });
    await other.erase({ userId: "bo" });
    await other.erase({ userId: "ann", groupId: "hall" });
    await other.namespace("acme").erase({ userId: "ann" });
    await other.sessions.delete({ ...inRoom, sessionId: "tuesday" });
    expect((await turn.finish([assistant("Noted.")])).degraded).toEqual([]);
  });
});

onEachBuffer("Partial erase: a block recalled through `include`", (deploy) => {
  const bo = { userId: "bo", sessionId: "s" };
  const fromBo = { include: [{ namespace: "default", userId: "bo" }] };

  async function lending() {
    const { open, holding } = deploy();
    const lender = open();
    await lender.record({ ...bo, messages: [said("I keep a pet quokka."), said("I play the oboe.")] });
    await lender.flush();
    return { lender, borrower: open().namespace("acme"), holding };
  }

  const removals: [string, (memory: Memory) => Promise<unknown>][] = [
    ["an erase", (memory) => memory.erase({ userId: "bo" })],
    ["an erase of the namespace", (memory) => memory.eraseNamespace("default")],
    ["a deleted session", (memory) => memory.sessions.delete(bo)],
    [
      "a request to forget",
      (memory) => say(memory, "Please forget my pet.", "Done.", bo).then(() => memory.flush()),
    ],
  ];

  test.each(removals)("goes with %s of its source", async (_, remove) => {
    const { lender, borrower, holding } = await lending();
    expect((await say(borrower, "Who keeps a pet?", "A friend.", fromBo)).prompt).toContain("quokka");
    await remove(lender);
    expect(await holding("quokka")).toEqual([]);
    const { prompt } = await say(borrower, "Thanks.");
    expect(prompt).toContain("Who keeps a pet?");
    expect(prompt).not.toContain("quokka");
  });

  test.each(removals)("is not stored by a turn in flight during %s", async (_, remove) => {
    const { lender, borrower, holding } = await lending();
    const { recalled, degraded } = await borrower.turn({ ...ann, ...fromBo, input: "Who keeps a pet?" }, () =>
      remove(lender).then(() => "A friend."),
    );
    expect([recalled.some(({ text }) => text.includes("quokka")), degraded]).toEqual([true, []]);
    expect(await holding("quokka")).toEqual([]);
    expect((await borrower.sessions.transcript(ann)).items).toHaveLength(2);
  });

  test("stays, byte for byte, when its source loses something else", async () => {
    const { lender, borrower } = await lending();
    const { sent } = await say(borrower, "Who keeps a pet?", "A friend.", fromBo);
    await lender.record({ ...bo, sessionId: "t", messages: [said("The kettle is broken.")] });
    await lender.flush();
    await lender.sessions.delete({ ...bo, sessionId: "t" });
    expect((await say(borrower, "Thanks.")).sent[0]).toEqual(sent[0]);
  });
});

onEachBuffer("Partial erase: a turn record's copy of the summary", (deploy) => {
  const bo = { ...inRoom, userId: "bo" };

  async function summarising() {
    const { open, holding } = deploy();
    const memory = open({ window: { maxMessages: 4 } });
    await say(memory, "We decided to feed the quokka at 5.", "Noted.", inRoom);
    await say(memory, "Hello", "Hi", bo);
    return { memory, holding };
  }

  test("is not written by another member's turn in flight", async () => {
    const { memory, holding } = await summarising();
    const { degraded } = await memory.turn({ ...bo, input: "How is the weather?" }, async ({ messages }) => {
      expect(JSON.stringify(messages)).toMatch(/conversation_summary.*quokka/);
      await memory.erase({ userId: "ann" });
      return "Sunny.";
    });
    expect([degraded, await holding("quokka")]).toEqual([[], []]);
    expect((await memory.sessions.transcript(bo)).items.at(-1)).toMatchObject(assistant("Sunny."));
  });

  test("does not outlive a message that was taken back", async () => {
    const { memory, holding } = await summarising();
    expect((await say(memory, "How is the weather?", "Sunny.", bo)).prompt).toContain("quokka");
    while (await memory.sessions.pop(bo));
    await memory.flush();
    await memory.erase({ userId: "ann" });
    expect(await holding("quokka")).toEqual([]);
  });
});

onEachBuffer("Partial erase: a block whose memory the store does not hold", (deploy) => {
  const elsewhere = { ...inRoom, userId: "bo", sessionId: "tuesday" };

  test("goes with its session when it was recalled from the outbox", async () => {
    const { open, holding } = deploy();
    const memory = open({ worker: false });
    await say(memory, "I keep a pet quokka.", "Noted.", inRoom);
    expect((await say(memory, "Who keeps a pet?", "A friend.", elsewhere)).prompt).toContain("quokka");
    await memory.sessions.delete(inRoom);
    expect(await holding("quokka")).toEqual([]);
  });

  test("goes with its author when an edit had taken it back", async () => {
    const { open, holding } = deploy();
    const memory = open();
    await say(memory, "I keep a pet quokka.", [], inRoom);
    await memory.flush();
    expect((await say(memory, "Who keeps a pet?", "A friend.", elsewhere)).prompt).toContain("quokka");
    await memory.sessions.pop(inRoom);
    await memory.flush();
    await memory.erase({ userId: "ann" });
    expect(await holding("quokka")).toEqual([]);
  });
});

test("Partial erase: a session that begins in the middle of an erase keeps no block of it", async () => {
  const buffer = sqliteBuffer(":memory:");
  const elsewhere = { ...inRoom, userId: "bo", sessionId: "tuesday" };
  let prompt = "";
  async function addTombstones(scope, hashes: string[]) {
    // The first call marks the member, and the second buries the memories.
    if (hashes.length > 1) ({ prompt } = await say(memory, "Who keeps a pet?", "A friend.", elsewhere));
    await buffer.addTombstones(scope, hashes);
  }
  const memory = scratchMemory({ buffer: { ...buffer, addTombstones } });
  await say(memory, "I keep a pet quokka.", "Noted.", inRoom);
  await memory.flush();
  await memory.erase({ userId: "ann" });
  expect(prompt).toContain("quokka");
  expect(JSON.stringify(await memory.sessions.window(elsewhere))).not.toContain("quokka");
});
