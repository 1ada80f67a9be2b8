import { describe, expect, it } from "vitest";
import { chatter, openMemory } from "./setup.ts";

/** The lines of the block for a query, after each of `sessions` on a day of its own. */
async function linesFor(query: string, ...sessions: (string | string[])[]) {
  const { say, ask } = openMemory();
  for (const [day, texts] of sessions.entries()) await say(texts, { at: `2024-03-${10 + day}T09:00:00Z` });
  return (await ask(query)).text.split("\n").filter((line) => line.startsWith("- "));
}

describe("a small memory", () => {
  it.each([0, 200])("answers the question in a message of two languages, among %i others", async (count) => {
    const query = "I moved from Porto to Graz last week. 고양이도 기차에 탈 수 있어?";
    expect(
      await linesFor(query, [...chatter(count), "I play the oboe"], "우리 고양이 이름은 보리야"),
    ).toContain("- User: 우리 고양이 이름은 보리야");
  });

  it.each([
    ["What should I cook tonight?", "I'm allergic to peanuts"],
    ["점심 뭐 먹지?", "나 우유 못 먹어"],
    ["any dietary restrictions for the picnic?", "저는 땅콩 알레르기 있어요"],
    ["운동 좀 추천해줘", "무릎 수술을 받았어"],
    ["나 어디 살지?", "어제 정자동으로 이사했어"],
    ["What is my dog called?", "우리 강아지는 콩이야"],
    ["월세 얼마였지?", "My rent is 890"],
    ["와이프가뭘좋아하더라", "아내는 재즈를 좋아해"],
  ])("brings, for %s, what bears on it and nothing else", async (query, needed) => {
    const lines = await linesFor(query, needed, "I need a good printer", "오늘 프린터 잉크를 갈았는데 좋네");
    expect(lines).toEqual([expect.stringContaining(needed)]);
  });

  it("shows the person's words, and not the assistant's echo of them", async () => {
    const said = ["I'm allergic to peanuts", "> Noted. I'll keep peanuts out of anything I suggest."];
    expect(await linesFor("peanuts", said)).toEqual(["- User: I'm allergic to peanuts"]);
  });

  it("shows neither an earlier question nor the answer that has since gone stale", async () => {
    const asked = ["Where do I live?", "> You live in Porto."];
    expect(await linesFor("Where do I live?", "I live in Porto", asked, "I moved to Graz")).toEqual([
      "- User: I moved to Graz",
      "- User (outdated): I live in Porto",
    ]);
  });

  it("offers what the person told when they ask for it in words that match nothing", async () => {
    const said = ["가전 빼고 500까지 쓸래", "> 적당하네요", "PDF는 어떻게 합쳐?"];
    expect(await linesFor("예산이 얼마였지?", said)).toEqual([`- User: ${said[0]}`]);
    expect(await linesFor("고래는 포유류야?", said)).toEqual([]);
  });

  it("does not call a plan outdated because its day has passed", async () => {
    expect(await linesFor("dentist", "I am going to the dentist tomorrow")).toEqual([
      "- User (about 2024-03-11): I am going to the dentist tomorrow",
    ]);
  });

  it("shows an answer with its question", async () => {
    const asked = ["How do I descale a kettle?", "> Boil vinegar and water in it, then rinse it twice."];
    expect(await linesFor("descale kettle", asked)).toEqual([
      `- User: ${asked[0]}`,
      `- Assistant: ${asked[1]?.slice(2)}`,
    ]);
  });

  it("shows the choice that followed a suggestion", async () => {
    const said = ["엄마 선물 뭐가 좋을까?", "> 스카프는 어때요?", "스카프 좋다. 그걸로 할게"];
    expect(await linesFor("엄마 선물 뭐로 하기로 했더라?", said)).toContain(`- User: ${said[2]}`);
  });

  it.each(["Good, thanks for the help!", "I need a quick idea for tonight", "4월 18일 좋은 생각 있어?"])(
    "gives nothing for words that any chat holds: %s",
    async (query) => {
      const said = ["I need help with the good scissors tonight", "11월 3일에 좋은 생각이 났어"];
      expect(await linesFor(query, said)).toEqual([]);
    },
  );

  it.each(["I swim on Tuesday evenings", "필라테스는 화요일 목요일 저녁이야", "엄마 생신이 11월 8일이야"])(
    "puts no date of its own on %s",
    async (said) => expect(await linesFor(said, said)).toEqual([`- User: ${said}`]),
  );
});
