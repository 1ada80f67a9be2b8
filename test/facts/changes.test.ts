import { join } from "node:path";
import { readNote, statementsOf } from "@tidemark/facts/reading";
import { describe, expect, it } from "vitest";
import { readCases } from "../../apps/bench/src/facts/cases.ts";
import { talk } from "./setup.ts";

async function currentAfter(messages: string[]) {
  const { say, current } = talk();
  await say(messages);
  return (await current()).toSorted();
}

const daughter = "딸이 하나 있는데 이름은 서윤이고";
const introduction = `${daughter} 올해 일곱 살이에요`;

describe("someone else's age", () => {
  it("is a fact beside one for who they are", async () => {
    expect(await currentAfter([introduction])).toEqual([daughter, introduction]);
  });

  it.each([
    "아 그리고 서윤이는 일곱 살이 아니라 여덟 살이에요",
    "서윤이가 이제 여덟 살이 됐어요",
    "딸이 이제 8살이에요",
  ])("changes by %s, and the rest stays", async (change) => {
    const own = "저는 마흔 살이에요";
    expect(await currentAfter([own, introduction, change])).toEqual([own, daughter, change].toSorted());
  });

  it.each([
    "딸 이름은 하린이고 열두 살이에요",
    "우리 고양이 이름은 두부고 세 살이야",
    "우리 아들 도윤이는 열다섯 살이에요",
  ])("says whose it is: %s", (message) => {
    const last = statementsOf(message).at(-1);
    expect(last?.text).toBe(message);
    expect(last?.claims[0]?.attribute).toBe("age");
    expect(last?.claims.map(({ subject }) => subject)).not.toContain("");
  });
});

it.each([
  ["My daughter Mia is six.", "Mia just turned seven."],
  ["My dad lives in Cardiff.", "Dad moved to Swansea."],
  ["저는 서른네 살이에요", "서른네 살이 아니라 서른세 살이에요"],
  ["제 생일은 3월 5일이에요", "3월 5일이 아니라 3월 15일이에요"],
  ["회의는 월요일이에요", "회의는 월요일이 아니라 화요일이에요"],
  ["메트포르민을 아침마다 먹어요", "약을 자디앙으로 바꿨어요"],
  ["리피토 먹고 있어요", "고지혈증약을 크레스토로 바꿨어요"],
  ["갑상선약은 씬지로이드 먹어요", "갑상선약을 씬지록신으로 바꿨어요"],
  ["I'm on Zoloft.", "I changed my medication to Lexapro."],
  ["I take ramipril.", "My GP switched me to losartan."],
  ["I'm on sertraline.", "I stopped taking sertraline in March."],
  ["We're going to Lisbon in June.", "Our trip to Lisbon fell through."],
  ["비염이 있어요", "비염은 다 나았어요"],
  ["학자금 대출이 있어요", "학자금 대출 다 갚았어요"],
])("%s gives way to %s", async (earlier, later) => {
  const { say, current, fact } = talk();
  await say([earlier, later]);
  expect((await fact(earlier)).status).toBe("past");
  expect(await current()).toEqual([later]);
});

it.each([
  [["My cousin Sam is 30."], "My friend Sam just turned 32."],
  [["My cousin Priya is 30.", "My friend Priya is 31."], "Priya just turned 32."],
  [["저는 마흔 살이에요"], "열다섯 살이 아니라 열여섯 살이에요"],
  [["제 생일은 3월 5일이에요"], "3시가 아니라 4시예요"],
  [["메트포르민을 아침마다 먹어요"], "혈압약을 코자로 바꿨어요"],
  [["메트포르민을 아침마다 먹어요"], "이제 자디앙도 먹어요"],
  [["I take metformin.", "I take Ozempic."], "I switched to Mounjaro."],
  [["I take metformin and Ozempic."], "I switched to Mounjaro."],
  [["I take metformin."], "I switched from Ozempic to Mounjaro."],
  [["I take metformin."], "I'm on Ozempic now."],
  [["피아노를 배우고 있어요"], "술 끊고 기타 배워요"],
  [["부산으로 이사할 예정이에요"], "부산은 안 가기로 했어요"],
])("%j outlasts %s", async (earlier, later) => {
  expect(await currentAfter([...earlier, later])).toEqual(expect.arrayContaining(earlier));
});

it("reads decomposed Hangul as it reads composed", () => {
  const cases = readCases(join(import.meta.dirname, "fixtures", "korean.jsonl"));
  const read = (form: string) =>
    cases.map(({ say }) => {
      const [first = "", second = ""] = say.map((text) => text.normalize(form));
      return [readNote(first), statementsOf(second, first)];
    });
  expect(read("NFD")).toEqual(read("NFC"));
});
