import { describe, expect, it } from "vitest";
import { caseClock, playCases } from "../../apps/bench/src/facts/cases.ts";
import { scratchMemory } from "../support/scratch.ts";
import { talk } from "./setup.ts";

// The cases are model-written and model-labelled.
const porto = "I live in Porto.";
const initech = "I work at Initech.";
const seoul = "저는 서울에 살아요.";

async function failing(pairs: string[][], expected: { current: number[]; notCurrent: number[] }) {
  const cases = pairs.map((say) => ({ say, ...expected }));
  const outcomes = await playCases(scratchMemory({ now: caseClock }), cases);
  return outcomes.filter(({ passed }) => !passed).map(({ say }) => say);
}

describe("a true fact stays", () => {
  it.each<[string, string[][]]>([
    [
      "beside a word that is no place",
      [
        [porto, "i live in crocs"],
        [porto, "I live in Birkenstocks."],
        [porto, "I moved to Substack last month"],
        [porto, "We moved to Oregon to cut latency"],
        [seoul, "나 유튜브에서 살아"],
        [seoul, "집은 난장판이야"],
        [seoul, "블로그 티스토리로 이사했어"],
      ],
    ],
    [
      "beside what is no employer",
      [
        [initech, "I work for Marcus"],
        [initech, "I joined Peloton last week"],
        [initech, "I stopped by Initech"],
        [initech, "i work for giulia now"],
        [initech, "I joined Marcus at the pub"],
        ["저는 삼성전자에 다녀요.", "저는 김 부장님 밑에서 일해요"],
      ],
    ],
    [
      "beside a part of its city",
      [
        ["I live in New York.", "I live in Brooklyn."],
        ["I live in Kreuzberg.", "I live in Berlin."],
        [seoul, "마포구 망원동에 살아"],
      ],
    ],
    [
      "through a scene that was set",
      [
        [porto, "Imagine this. I live in Berlin, I'm 25."],
        [initech, "Let's say I live in Berlin. I work at Siemens."],
        [porto, "I live in Berlin /s"],
        [seoul, "만약에 말이야. 나 대전 살아."],
        ["강아지를 키워요.", "강아지 죽었어 영화에서"],
      ],
    ],
    [
      "through someone else's words",
      [
        [porto, "[10:32] Bob: i moved to berlin"],
        [porto, "From: Jim\nSubject: news\n\nI moved to Denver."],
        [porto, "Here's the bio he sent me. I live in Denver."],
        [porto, "Example input: I live in Boston"],
        [initech, "I told the recruiter I work at Google lol"],
        [seoul, "민수: 나 대전으로 이사했어"],
      ],
    ],
    [
      "through news of someone else",
      [
        [initech, "talked to Priya today. works at Meta now"],
        ["My name is Dana.", "Their name is Luna."],
        ["My name is Dana.", "I have a puppy. Name is Rex."],
        [seoul, "어제 민지 만났어. 판교로 이사했더라"],
        ["제 이름은 김하늘이에요.", "강아지 입양했어! 이름은 초코야"],
      ],
    ],
    [
      "beside a limited or a future change",
      [
        ["My budget is $500.", "my budget is $40 for this gift"],
        ["I have an iPhone.", "I bought a Pixel for my mom yesterday"],
        ["We use Postgres.", "We switched to MySQL in the test environment only"],
        ["We use Postgres.", "We're moving to MySQL next quarter"],
        [porto, "I'm based in Berlin this week"],
        [porto, "I left Porto this morning"],
        ["I have a dog.", "I don't have a dog in this fight"],
      ],
    ],
    [
      "beside a value of the wrong shape",
      [
        ["My email is d@x.com.", "I recently got an email from my bank"],
        ["I'm 34.", "I'm 120."],
        ["My birthday is May 3.", "I was born in 1984."],
        ["저는 34살이에요.", "나이 먹고 뭐하는 짓인지"],
      ],
    ],
    [
      "when someone only fails to remember",
      [
        ["I own a boat.", "dont remember that"],
        ["I own a boat.", "Don't remember the boat's name"],
      ],
    ],
  ])("%s", async (_kind, pairs) => {
    expect(await failing(pairs, { current: [0], notCurrent: [] })).toEqual([]);
  });
});

it("makes no fact of a passing remark", async () => {
  const remarks = [
    "my email is blowing up",
    "My budget is tight",
    "My manager is driving me nuts",
    "Since we last spoke, a lot has happened.",
    "Thanks, I appreciate the love and support.",
    "I like the movie night idea!",
    "I'm interested in trying the first recipe.",
    "집에 가기 싫어",
    "요즘 사료를 잘 안 먹네",
  ];
  expect(
    await failing(
      remarks.map((remark) => [remark]),
      { current: [], notCurrent: [0] },
    ),
  ).toEqual([]);
});

it.each([
  ["My wife is a doctor and works at Mayo Clinic", "Mayo", "My wife"],
  ["My sister called. She moved to Denver.", "Denver", "My sister"],
  ["딸이 하나 있는데 이름은 서윤이고 올해 일곱 살이에요", "일곱", "딸이"],
  ["번호 바뀌었어요 010-9876-5432", "5432", "번호"],
  ["벌을 키워요".normalize("NFD"), "키워", "벌을"],
])("keeps the words that say what a fact is about: %s", async (message, words, subject) => {
  const { say, fact } = talk();
  await say(message);
  expect((await fact(words)).text).toContain(subject);
});

it("finds a change in a messy message", async () => {
  const pairs = [
    [
      porto,
      "big news, we closed on the house 🎉 we moved to Braga last weekend. can you help with a letter?",
    ],
    [porto, "i jsut moved to tromsø"],
    [porto, "Big life change: I moved to Leeds"],
    ["I live in Leeds, can someone pick me up?", "I moved to Harrogate"],
    ["I have a van, fits 7", "sold the van, sorry"],
    ["We're on the Pro plan with 12 seats", "We downgraded to the Basic plan"],
    ["@bot always answer in French", "@bot from now on reply in German"],
    [
      "저는 삼성전자에 다녀요.",
      "나 이번에 네이버로 이직함 ㅋㅋ 근데 출근길 너무 멀다ㅠㅠ 추천할 팟캐스트 있어?",
    ],
    ["커피는 매일 아침 아이스 아메리카노 마셔", "위가 안 좋아서 커피 끊었어"],
    [seoul, "나 함평으로 이사햇어"],
  ];
  expect(await failing(pairs, { current: [1], notCurrent: [0] })).toEqual([]);
});
