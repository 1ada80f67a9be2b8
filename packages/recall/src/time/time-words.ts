import type { Unit } from "./calendar.ts";

/** Words and what they mean, with a pattern that matches any of them. */
export interface Lexicon<Meaning> {
  pattern: string;
  meaning(word: string): Meaning | undefined;
}

/** Spaces inside a word are optional, as they are in Korean. */
function lexicon<Meaning>(entries: [Meaning, string][]): Lexicon<Meaning> {
  const words = entries.flatMap(([meaning, list]) => list.split("|").map((word) => [word, meaning] as const));
  const meanings = new Map(words.map(([word, meaning]) => [word.replaceAll(" ", ""), meaning]));
  const longestFirst = words.map(([word]) => word).sort((a, b) => b.length - a.length);
  return {
    pattern: `(${longestFirst.join("|").replaceAll(" ", " ?")})`,
    meaning: (word) => meanings.get(word.replaceAll(" ", "")),
  };
}

function inOrder(first: number, list: string): Lexicon<number> {
  return lexicon(list.split(",").map((words, place) => [first + place, words.trim()]));
}

export const monthNames: Lexicon<number> = inOrder(
  0,
  `january|jan, february|feb, march|mar, april|apr, may, june|jun, july|jul, august|aug,
  september|sept|sep, october|oct, november|nov, december|dec`,
);

export const weekdays: Lexicon<number> = inOrder(
  0,
  `monday|월요일|월욜|月曜|星期一|周一, tuesday|화요일|화욜|火曜|星期二|周二, wednesday|수요일|수욜|水曜|星期三|周三,
  thursday|목요일|목욜|木曜|星期四|周四, friday|금요일|금욜|金曜|星期五|周五, saturday|토요일|토욜|土曜|星期六|周六,
  sunday|일요일|일욜|日曜|星期日|星期天|周日`,
);

/** By their first month, north of the equator. */
export const seasons: Lexicon<number> = lexicon([
  [2, "spring|봄|春"],
  [5, "summer|여름|夏"],
  [8, "autumn|fall|가을|秋"],
  [11, "winter|겨울|冬"],
]);

export const numbers: Lexicon<number> = inOrder(
  1,
  `one|a|an|한|일|一, two|a couple of|a couple|couple of|두|이|二|两, three|a few|few|세|삼|몇|三|几,
  four|several|네|四, five|다섯|五, six|여섯|六, seven|일곱|七, eight|여덟|八, nine|아홉|九, ten|열|十, eleven, twelve`,
);

/** Korean has a word for each small number of days. */
export const dayCounts: Lexicon<number> = lexicon([
  [1, "하루"],
  [2, "이틀"],
  [3, "사흘|며칠"],
  [4, "나흘"],
  [10, "열흘"],
  [15, "보름"],
]);

export const units: Lexicon<Unit> = lexicon<Unit>([
  ["day", "days|day|일|日|天"],
  ["week", "weeks|week|주일|주|週間|週|周|个星期|星期"],
  ["weekend", "weekends|weekend|주말|週末|周末"],
  ["month", "months|month|개월|달|ヶ月|か月|カ月|个月|個月"],
  ["year", "years|year|년|해|年"],
]);

export const shifts: Lexicon<number> = lexicon([
  [-2, "지지난|저저번|上上"],
  [-1, "last|this past|previous|지난|저번|先|上个|上"],
  [0, "this|이번|今|这个|这|本"],
  [1, "next|this coming|다음|담|来|下个|下"],
]);

export const namedDays: Lexicon<number> = lexicon([
  [-2, "day before yesterday|그저께|그제|엊그제|一昨日|おととい|前天"],
  [-1, "yesterday|last night|어제|어젯밤|어저께|昨日|昨夜|きのう|昨天|昨晚"],
  [0, "today|tonight|this morning|this afternoon|this evening|오늘|아까|今日|今朝|今天|今晚"],
  [1, "tomorrow|내일|明日|明天"],
  [2, "day after tomorrow|내일 모레|모레|明後日|后天"],
]);

export const namedMonths: Lexicon<number> = inOrder(-1, "先月, 今月|本月|이달, 来月");

export const namedYears: Lexicon<number> = inOrder(
  -2,
  "재작년|一昨年|前年, 작년|지난 해|去年|昨年|last year, 올해|금년|今年|this year, 내년|来年|明年|next year",
);
