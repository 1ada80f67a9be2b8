import { describe, expect, it } from "vitest";
import { chatter, openMemory, userId } from "./setup.ts";

async function withHistory() {
  const opened = openMemory();
  await opened.say(["The concert was a string quartet", ...chatter(60)], { at: "2023-03-20T09:00:00Z" });
  await opened.say("The concert was a jazz trio", { at: "2023-11-05T09:00:00Z" });
  await opened.say(["The lease needs a second signature", "> The landlord can sign by post"], {
    at: "2024-03-13T20:00:00Z",
  });
  await opened.say(["The sourdough came out flat", "> A warmer proof should lift it"], {
    at: "2024-03-14T20:00:00Z",
  });
  return opened;
}

describe("time in queries", () => {
  it("prefers the time that the query names", async () => {
    const { best } = await withHistory();
    expect(await best("Which concert was last March?")).toContain("quartet");
    expect(await best("Which concert was in November?")).toContain("jazz");
  });

  it.each([
    ["다음 주 화요일에 동물병원 예약했어", "내일 나 무슨 일정 있지?"],
    ["I booked the vet for Tuesday", "Any appointments tomorrow?"],
  ])("brings what was announced for a coming day: %s", async (said, query) => {
    const { say, ask } = await withHistory();
    await say(said, { at: "2024-03-14T09:00:00Z" });
    expect((await ask(query, { at: "2024-03-18T09:00:00Z" })).text).toContain(`(about 2024-03-19): ${said}`);
  });

  it("shows a day's conversation, and no other, in the asker's zone", async () => {
    const { ask } = await withHistory();
    const { text } = await ask("What did we discuss yesterday?");
    expect(text.match(/sourdough|proof|lease|concert/g)).toEqual(["sourdough", "proof"]);
    const inSeoul = await ask("어제 무슨 얘기 했지?", { timeZone: "Asia/Seoul" });
    expect(inSeoul.text.match(/sourdough|lease|concert/g)).toEqual(["lease"]);
  });

  it("counts conversations back from the current one", async () => {
    const { ask, best } = await withHistory();
    expect(await best("What did we talk about three conversations ago?")).toContain("jazz");
    expect((await ask("Where did we leave off?")).text).toContain("sourdough");
    expect((await ask("What did we discuss last time?", { sessionId: "s4" })).text).toContain("lease");
    expect((await ask("What was our first conversation about?")).text).toContain("quartet");
    expect((await ask("What did we talk about nine conversations ago?")).text).toBe("");
  });
});

describe("a time with no offset", () => {
  const messages = [{ role: "user" as const, content: "The boiler is leaking", at: "2024-03-01T08:30" }];

  it("is read in the call's zone, else in the memory's", async () => {
    const { memory, ask } = openMemory({ timeZone: "Asia/Seoul" });
    await memory.record({ userId, sessionId: "s", messages });
    await memory.record({ userId: "ben", sessionId: "s", messages, timeZone: "America/New_York" });
    await memory.turn(
      { userId: "cy", sessionId: "s", input: "The boiler is old", at: "2024-03-01" },
      () => "ok",
    );
    await memory.facts.add({ userId: "di", text: "The boiler is new", at: "2024-03-01 08:30:00" });
    await memory.lessons.add({ userId: "ed", text: "Bleed the boiler first", at: "2024-03-01T08:30Z" });
    const times = [userId, "ben", "cy", "di", "ed"].map(async (id) =>
      (await ask("boiler", { userId: id })).hits[0]?.at.toISOString().slice(5, 16),
    );
    expect(await Promise.all(times)).toEqual([
      "02-29T23:30",
      "03-01T13:30",
      "02-29T15:00",
      "02-29T23:30",
      "03-01T08:30",
    ]);
  });

  it("bounds a timeline by that zone's days", async () => {
    const { memory } = openMemory({ timeZone: "Asia/Seoul" });
    await memory.record({ userId, sessionId: "s", messages });
    const { items } = await memory.timeline({ userId, from: "2024-03-01", to: "2024-03-02" });
    expect(items).toMatchObject([{ date: "2024-03-01" }]);
  });

  it.each(["2024-03-01 3pm", "2024-03-01T25:00", "2024-02-30", "1"])("is refused as %s", async (at) => {
    await expect(openMemory().ask("boiler", { at })).rejects.toThrow(/at: expected a Date/);
  });
});

describe("timeline", () => {
  it("lists sessions and episodes by date, newest first", async () => {
    const { memory } = await withHistory();
    const { items, nextCursor } = await memory.timeline({
      userId,
      when: "this week",
      timeZone: "Asia/Seoul",
    });
    expect(nextCursor).toBeUndefined();
    expect(items).toMatchObject([
      {
        date: "2024-03-15",
        sessionId: "s4",
        episodes: [{ text: "The sourdough came out flat" }, { role: "assistant" }],
      },
      { date: "2024-03-14", sessionId: "s3", from: new Date("2024-03-13T20:00:00Z") },
    ]);
  });

  it("pages", async () => {
    const { memory } = await withHistory();
    const options = { userId, order: "oldest", to: "2024-01-01", limit: 61 } as const;
    const first = await memory.timeline(options);
    const second = await memory.timeline({ ...options, cursor: first.nextCursor });
    expect([...first.items, ...second.items].map(({ episodes }) => episodes.length)).toEqual([61, 1]);
  });

  it("refuses a time that it cannot read", async () => {
    const { memory } = openMemory();
    await expect(memory.timeline({ userId, when: "whenever" })).rejects.toThrow(/when: expected a time/);
    await expect(memory.timeline({ userId, when: "today", from: 0 })).rejects.toThrow(/either when/);
  });
});
