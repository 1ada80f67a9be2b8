import { describe, expect, it } from "vitest";
import { calendarDate } from "./calendar.ts";
import { type Leaning, timeSpansIn } from "./time-spans.ts";

// A Friday.
const friday = Date.parse("2024-03-01T10:00:00Z");

function read(text: string, leaning: Leaning = "past", at = friday, timeZone?: string) {
  return timeSpansIn(text.toLowerCase(), at, timeZone, leaning)
    .map(({ from, to }) =>
      [...new Set([calendarDate(from, timeZone), calendarDate(to - 1, timeZone)])].join(" "),
    )
    .join(", ");
}

describe("timeSpansIn", () => {
  it.each([
    ["yesterday", "2024-02-29"],
    ["the day before yesterday", "2024-02-28"],
    ["3 days ago", "2024-02-27"],
    ["two weeks ago", "2024-02-13 2024-02-19"],
    ["last week", "2024-02-19 2024-02-25"],
    ["last weekend", "2024-02-24 2024-02-25"],
    ["last Friday", "2024-02-23"],
    ["on Tuesday", "2024-02-27"],
    ["next Monday", "2024-03-04"],
    ["last March", "2023-03-01 2023-03-31"],
    ["in June", "2023-06-01 2023-06-30"],
    ["last summer", "2023-06-01 2023-08-31"],
    ["in the past two weeks", "2024-02-16 2024-03-01"],
    ["7 May, 2023", "2023-05-07"],
    ["May 7th", "2023-05-07"],
    ["October 2022", "2022-10-01 2022-10-31"],
    ["March last year", "2023-03-01 2023-03-31"],
    ["2023-12-24", "2023-12-24"],
    ["in 2019", "2019-01-01 2019-12-31"],
    ["어제 뭐 했지", "2024-02-29"],
    ["그저께", "2024-02-28"],
    ["지난달에", "2024-02-01 2024-02-29"],
    ["지난 주 화요일에", "2024-02-20"],
    ["다음 달 15일에", "2024-04-15"],
    ["이틀 전에", "2024-02-28"],
    ["3일 전", "2024-02-27"],
    ["작년 3월에", "2023-03-01 2023-03-31"],
    ["2023년 5월 7일", "2023-05-07"],
    ["작년 여름", "2023-06-01 2023-08-31"],
    ["私は昨日走った", "2024-02-29"],
    ["先週", "2024-02-19 2024-02-25"],
    ["我三天前去了", "2024-02-27"],
    ["上个月", "2024-02-01 2024-02-29"],
  ])("reads %s", (text, expected) => expect(read(text)).toBe(expected));

  it.each([
    "you may like this",
    "this may help",
    "we march on",
    "I swim every Monday",
    "I swim on Monday evenings",
    "화요일 목요일 저녁",
    "토요일 아침마다",
    "I sat in the sun",
    "my last day at work",
    "order 12024-03-011",
    "2023-13-45",
    "2023-02-31",
    "이해가 안 돼",
    "以上天气",
  ])("finds no time in %s", (text) => expect(read(text)).toBe(""));

  it("goes by a message's tense", () => {
    expect(read("I will fly in December", "nearest")).toBe("2024-12-01 2024-12-31");
    expect(read("I moved in May", "nearest")).toBe("2023-05-01 2023-05-31");
  });

  it.each([
    ["Priya is getting married on June 14", "2024-06-14"],
    ["면접은 담주 금욜", "2024-03-08"],
    ["The hike moved to March 20", "2024-03-20"],
    ["We decided to sail on March 20", "2024-03-20"],
    ["I booked a table for Wednesday", "2024-03-06"],
    ["I have an interview on Wednesday", "2024-03-06"],
    ["회의가 수요일 2시로 미뤄졌어", "2024-03-06"],
    ["3월 20일에 만나기로 했어", "2024-03-20"],
    ["수요일에 면접 있어", "2024-03-06"],
    ["I moved to Graz on Wednesday", "2024-02-28"],
    ["I saw a flat on Wednesday and it is lovely", "2024-02-28"],
    ["수요일에 친구 만났는데 감기 기운이 있어", "2024-02-28"],
  ])("tells what is arranged from what happened: %s", (text, expected) =>
    expect(read(text, "nearest")).toBe(expected),
  );

  it("goes by the speaker's zone", () => {
    const lateInLondon = Date.parse("2024-02-29T23:30:00Z");
    expect(read("yesterday", "past", lateInLondon)).toBe("2024-02-28");
    expect(read("어제", "past", lateInLondon, "Asia/Seoul")).toBe("2024-02-29");
  });

  it("gives a day of 23 hours when the clocks go forward", () => {
    const [span] = timeSpansIn("yesterday", Date.parse("2024-03-11T15:00:00Z"), "America/New_York", "past");
    expect(span).toMatchObject({
      from: Date.parse("2024-03-10T05:00:00Z"),
      to: Date.parse("2024-03-11T04:00:00Z"),
    });
  });
});
