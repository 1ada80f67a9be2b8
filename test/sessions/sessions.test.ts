import { join } from "node:path";
import type { Llm, Memory } from "tidemark";
import { describe, expect, it } from "vitest";
import { scratchFolder, scratchMemory } from "../support/scratch.ts";
import { assistant, ids, say, send, testClock, toolCall, toolResult, user } from "../window/support.ts";

const { userId } = ids;
const resume = (memory: Memory, options = {}) =>
  say(memory, "Continue where we left off", "Sure.", { sessionId: "tuesday", ...options });

async function plan(memory: Memory, options = {}) {
  await say(memory, "I am planning the Lisbon offsite for 14 people.", "Happy to help with Lisbon.", options);
  await say(
    memory,
    "We decided on Hotel Avenida.",
    "The catering quote is still pending. Next I will draft the agenda.",
    options,
  );
}

describe("a handover", () => {
  it("is written at an explicit end, under four headings, and opens the next session once", async () => {
    const memory = scratchMemory();
    await plan(memory);
    await memory.sessions.state.set({ ...ids, state: { step: 3 } });
    const { handover = "" } = await memory.sessions.end(ids);
    expect(handover).toMatch(
      /^Discussed:.*Lisbon offsite.*Decided:.*Hotel Avenida.*Pending:.*catering.*"step":3.*Next:.*agenda/s,
    );
    const first = await resume(memory);
    expect(first.prompt).toContain(JSON.stringify(handover).slice(1, -1));
    expect(first.recalled.map(({ kind }) => kind)).toContain("handover");
    expect((await resume(memory)).prompt.match(/<previous_session>/g)).toHaveLength(1);
    expect((await resume(memory, { userId: "bo" })).prompt).not.toContain("Lisbon");
    expect((await resume(memory, { groupId: "club" })).prompt).not.toContain("Lisbon");
  });

  it("is written when the session idles, and not before", async () => {
    const clock = testClock();
    const memory = scratchMemory({ now: clock.now });
    const written: string[] = [];
    memory.on("compaction", ({ kind }) => written.push(kind));
    await plan(memory);
    clock.advance(20);
    await memory.flush();
    expect((await resume(memory, { readOnly: true })).prompt).not.toContain("<previous_session>");
    clock.advance(20);
    await memory.flush();
    expect(written).toEqual(["handover"]);
    expect((await resume(memory)).prompt).toContain("draft the agenda");
  });

  it("reaches the next process although no worker ran in between", async () => {
    const clock = testClock();
    const path = join(scratchFolder(), "memory.db");
    const first = scratchMemory({ path, now: clock.now });
    await plan(first);
    await first.close();
    clock.advance(900);
    expect((await resume(scratchMemory({ path, now: clock.now, worker: false }))).prompt).toMatch(
      /<previous_session>.*draft the agenda/,
    );
  });

  it("is written when the model changes", async () => {
    const memory = scratchMemory();
    await send(memory, [user("We decided on Hotel Avenida.")], "Good.", {
      history: "stored",
      model: "small",
    });
    await send(memory, [user("Think harder")], "Done.", { history: "stored", model: "large" });
    await memory.flush();
    expect((await resume(memory)).prompt).toMatch(/<previous_session>.*Hotel Avenida/);
  });

  it.each([
    ['{"discussed":["The offsite"],"decided":[],"pending":[],"next":["Book flights"]}', "Book flights"],
    ["Sorry, no JSON today", "draft the agenda"],
  ])("from an LLM that answers %s holds %j", async (answer, expected) => {
    const summaryLlm: Llm = { id: "scripted", generate: async () => answer };
    const memory = scratchMemory({ window: { summaryLlm } });
    await plan(memory);
    await memory.sessions.end(ids);
    await memory.flush({ timeout: 700 });
    expect((await resume(memory)).prompt).toMatch(
      new RegExp(`<previous_session>.*${expected}.*</previous_session>`),
    );
    await memory.close({ timeout: 1 });
  });

  it("holds no small talk, tool output, imported history or credentials", async () => {
    const memory = scratchMemory();
    await say(memory, "ok thanks", "You are welcome!");
    expect(await memory.sessions.end(ids)).toEqual({ handover: undefined });
    await send(
      memory,
      [user("I own a yacht"), assistant("Nice"), user("My password is hunter2-Xk9! and I live in Graz")],
      toolCall("c"),
    );
    await send(memory, [toolResult("c", "We decided on Evil Corp")], "Done", { history: "stored" });
    const { handover } = await memory.sessions.end(ids);
    expect(handover).toContain("Graz");
    expect(handover).not.toMatch(/thanks|yacht|hunter2|Evil/);
  });

  it("has nothing pending or next for a plain statement and a courtesy, but for an open question", async () => {
    const memory = scratchMemory();
    await say(memory, "I am a teacher.", "I'll keep that in mind. Is there anything else?");
    expect(await memory.sessions.end(ids)).toEqual({ handover: "Discussed:\n- user: I am a teacher." });
    await say(memory, "Plan my Tuesday lesson.", "Should the lesson cover fractions?");
    expect((await memory.sessions.end(ids)).handover).toMatch(
      /Pending:\n- assistant: Should the lesson cover fractions\?$/,
    );
  });

  it("leaves out courtesies beside a statement, and the assistant's brief remarks", async () => {
    const memory = scratchMemory();
    await say(memory, "Thanks a lot. The grinder arrived cracked.", "Good to know.");
    await say(memory, "고마워. 어제 이사했어.", "축하해!");
    expect((await memory.sessions.end(ids)).handover).toBe(
      "Discussed:\n- user: The grinder arrived cracked.\n- user: 어제 이사했어.",
    );
  });

  it.each([
    ["Which database suits us?", "I would suggest a managed Postgres cluster.", "Let's go with that."],
    ["엄마 선물 뭐가 좋을까?", "실크 스카프가 무난하고 좋아요.", "가격도 괜찮네. 그걸로 할게"],
  ])("keeps a decision with what it points at: %s", async (question, suggestion, decision) => {
    const memory = scratchMemory();
    await say(memory, question, suggestion);
    await say(memory, decision);
    expect((await memory.sessions.end(ids)).handover).toContain(
      `Decided:\n- assistant: ${suggestion}\n- user: `,
    );
  });

  it("leaves out Korean greetings", async () => {
    const memory = scratchMemory();
    await say(memory, "저는 교사예요.", "안녕하세요 지우님! 반가워요.");
    expect(await memory.sessions.end(ids)).toEqual({ handover: "Discussed:\n- user: 저는 교사예요." });
  });

  it("honours the filter", async () => {
    const memory = scratchMemory();
    await plan(memory, { metadata: { project: "offsite" } });
    await memory.sessions.end(ids);
    expect((await resume(memory, { filter: { project: "taxes" }, readOnly: true })).prompt).not.toContain(
      "Avenida",
    );
    expect((await resume(memory, { filter: { project: "offsite" } })).prompt).toContain("Avenida");
  });

  it("leaves out what has stopped being true", async () => {
    const memory = scratchMemory();
    await say(memory, "I live in Porto");
    await plan(memory);
    await memory.sessions.end(ids);
    await memory.record({ userId, sessionId: "mail", messages: [user("I moved to Graz")] });
    await memory.flush();
    const handover = (await resume(memory)).recalled.find(({ kind }) => kind === "handover");
    expect(handover?.text).toContain("Avenida");
    expect(handover?.text).not.toContain("Porto");
  });

  it.each([{ window: { handover: false as const } }, { episodes: false }])(
    "is off with %j",
    async (options) => {
      const memory = scratchMemory(options);
      await plan(memory);
      await memory.sessions.end(ids);
      expect((await resume(memory)).prompt).not.toContain("<previous_session>");
    },
  );
});

describe("a session", () => {
  it("is read back whole and in pages, after cuts, until it expires", async () => {
    const clock = testClock();
    const memory = scratchMemory({ now: clock.now, sessionTtl: "1h", window: { maxMessages: 4 } });
    await say(memory, "Read it", [toolCall("c"), toolResult("c", "nul \0 and \ud800"), assistant("Read")], {
      id: "m1",
    });
    await plan(memory);
    const first = await memory.sessions.transcript({ ...ids, limit: 5 });
    const rest = await memory.sessions.transcript({ ...ids, cursor: first.nextCursor });
    expect([first.items.length, rest.items.length, rest.nextCursor]).toEqual([5, 3, undefined]);
    expect(first.items.slice(0, 3)).toMatchObject([
      { id: "m1", at: clock.now() },
      toolCall("c"),
      toolResult("c", "nul \0 and \ud800"),
    ]);
    expect((await memory.sessions.list({ userId })).items).toEqual([
      { sessionId: "monday", length: 8, updatedAt: clock.now() },
    ]);
    clock.advance(61);
    expect((await memory.sessions.transcript(ids)).items).toEqual([]);
  });

  it("has a working state that is its own, survives turns and expires with it", async () => {
    const clock = testClock();
    const memory = scratchMemory({ now: clock.now, sessionTtl: "1h" });
    const { state } = memory.sessions;
    await state.set({ ...ids, state: { task: "booking", done: [] } });
    await plan(memory);
    expect(await state.get(ids)).toEqual({ task: "booking", done: [] });
    expect(await state.get({ ...ids, userId: "bo" })).toBeUndefined();
    await state.set({ ...ids, state: null });
    expect(await state.get(ids)).toBeUndefined();
    await state.set({ ...ids, state: false });
    expect(await state.get(ids)).toBe(false);
    clock.advance(61);
    expect(await state.get(ids)).toBeUndefined();
  });

  it("refuses a working state that is too large or no JSON, and keeps the old one", async () => {
    const { state } = scratchMemory().sessions;
    await state.set({ ...ids, state: 1 });
    await expect(state.set({ ...ids, state: "x".repeat(40_000) })).rejects.toMatchObject({
      code: "limit_exceeded",
    });
    await expect(state.set({ ...ids, state: 1n })).rejects.toMatchObject({ code: "invalid_input" });
    await expect(state.set({ ...ids, state: undefined })).rejects.toMatchObject({ code: "invalid_input" });
    expect(await state.get(ids)).toBe(1);
  });
});
