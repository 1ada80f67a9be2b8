import { fromWallClock, type TimeRange, toWallClock } from "@tidemark/core";
import { dayMs, days, months, type Unit, unitAt, unitsAway, unitsUntil, weekdayOf } from "./calendar.ts";
import { isSetFor, tenseOf } from "./tense.ts";
import * as words from "./time-words.ts";

export interface TimeSpan extends TimeRange {
  /** Where the words that name it stand in the text. */
  start: number;
  end: number;
}

/** Which March a bare "March" is. A question to memory means the last; a message, the nearest. */
export type Leaning = "past" | "nearest";

interface Moment {
  today: Date;
  year: number;
  leaning: Leaning | "future";
  /** The words tell of something that is arranged. A bare weekday is then the coming one. */
  arranged: boolean;
}

type Groups = (string | undefined)[];
type Rule = [pattern: string, resolve: (groups: Groups, moment: Moment) => TimeRange | undefined];

function meaning<Meaning>(lexicon: words.Lexicon<Meaning>, word: string | undefined): Meaning {
  return lexicon.meaning(word ?? "") as Meaning;
}

/** Of something that comes round again, the occurrence that the words mean. */
function recurring(occurrence: (cycle: number) => TimeRange, moment: Moment, shift?: number): TimeRange {
  const today = moment.today.getTime();
  const options = [-2, -1, 0, 1].map(occurrence);
  const { leaning } = moment;
  let chosen: TimeRange | undefined;
  if (shift !== undefined && shift < 0) chosen = options.findLast(({ to }) => to <= today);
  else if (shift === 1) chosen = options.find(({ from }) => from > today);
  else if (shift === undefined && leaning === "past") chosen = options.findLast(({ from }) => from <= today);
  else if (leaning === "future") chosen = options.find(({ to }) => to > today);
  const distance = ({ from, to }: TimeRange): number => Math.max(from - today, (today - to) / 2);
  return chosen ?? options.reduce((a, b) => (distance(b) < distance(a) ? b : a));
}

function yearly(
  inYear: (year: number) => TimeRange,
  moment: Moment,
  year?: string,
  shift?: string,
): TimeRange {
  if (year) return inYear(Number.parseInt(year, 10) || moment.year + meaning(words.namedYears, year.trim()));
  return recurring((cycle) => inYear(moment.year + cycle), moment, meaning(words.shifts, shift));
}

function date(
  moment: Moment,
  month: number,
  day?: string,
  year?: string,
  shift?: string,
): TimeRange | undefined {
  const inYear = (y: number): TimeRange => (day ? days(Date.UTC(y, month, Number(day))) : months(y, month));
  const span = yearly(inYear, moment, year, shift);
  return new Date(span.from).getUTCMonth() === month ? span : undefined;
}

function season(moment: Moment, name?: string, year?: string, shift?: string): TimeRange {
  return yearly((y) => months(y, meaning(words.seasons, name), 3), moment, year, shift);
}

function weekday({ today }: Moment, name: string | undefined, weeks: number): TimeRange {
  return days(today.getTime() + (meaning(words.weekdays, name) - weekdayOf(today) + weeks * 7) * dayMs);
}

const count = `(\\d{1,3}|${words.numbers.pattern.slice(1, -1)})`;
export const countPattern: string = count;
export const countOf = (word: string | undefined): number => Number(word) || meaning(words.numbers, word);
const unitOf = (word: string | undefined): Unit => meaning(words.units, word);
const monthOf = (word: string | undefined): number => meaning(words.monthNames, word);

const month = `${words.monthNames.pattern}\\b\\.?`;
const day = "(\\d{1,2})(?:st|nd|rd|th)?\\b";
const digits = "(?:19|20)\\d\\d";
const namedYear = words.namedYears.pattern.slice(1, -1);
const year = `(${digits}\\b|${namedYear})`;
const asianYear = `(${digits} ?[년年]|${namedYear})の? ?`;
const [unit, shift, seasonName] = [words.units.pattern, words.shifts.pattern, words.seasons.pattern];

const notWeekly = "(?! (?:morning|afternoon|evening|night)s|.{0,6}마다|,? .요일)";

/**
 * One grammar for four languages, the more specific rules first.
 *
 * chrono-node 2.10 was tried for English. It gives instants where a search needs spans ("last week" is
 * one day), finds no season and no "in 2019", takes "last March" for this one, and sees dates in "I sat in
 * the sun" and "every Monday". It also takes five times as long on a chat message, and reads no Korean.
 */
const rules: Rule[] = [
  [`(${digits})[-/.] ?(\\d\\d?)[-/.] ?(\\d\\d?)(?!\\d)`, ([y, m, d], now) => date(now, Number(m) - 1, d, y)],
  [
    `(?:${asianYear}|(지난) ?)?(\\d\\d?) ?[월月](?: ?(\\d\\d?) ?[일日号])?`,
    ([y, s, m, d], now) => date(now, Number(m) - 1, d, y, s),
  ],
  [
    `${shift} ?달 ?(\\d\\d?) ?일`,
    ([s, d], { today, year }) =>
      days(Date.UTC(year, today.getUTCMonth() + meaning(words.shifts, s), Number(d))),
  ],
  [`${day} (?:of )?${month}(?:,? ?${year})?`, ([d, m, y], now) => date(now, monthOf(m), d, y)],
  [`${month} (?:the )?${day}(?:,? ?${year})?`, ([m, d, y], now) => date(now, monthOf(m), d, y)],
  [`${month},? (?:of )?${year}`, ([m, y], now) => date(now, monthOf(m), undefined, y)],
  [
    `(?:${shift}|in|during|since|of|from|until|between|early|late|mid)[ -]${month}`,
    ([s, m], now) =>
      s === "this" && m === "may" ? undefined : date(now, monthOf(m), undefined, undefined, s),
  ],
  [`${seasonName} (?:of )?${year}`, ([name, y], now) => season(now, name, y)],
  [`${asianYear}${seasonName}`, ([y, name], now) => season(now, name, y)],
  [
    `(?:${shift}|in the|during the|over the) ?${seasonName}`,
    ([s, name], now) => season(now, name, undefined, s),
  ],
  [`${count} ?${unit} ?(?:ago|back|전|前)`, ([n, u], { today }) => unitsAway(today, unitOf(u), -countOf(n))],
  [
    `${count} ?${unit} ?(?:from now|후|뒤|後|后)`,
    ([n, u], { today }) => unitsAway(today, unitOf(u), countOf(n)),
  ],
  [
    `${words.dayCounts.pattern} ?(전|후|뒤)`,
    ([n, side], { today }) => unitAt(today, "day", meaning(words.dayCounts, n) * (side === "전" ? -1 : 1)),
  ],
  [
    `(?:last|past|지난|최근|過去|过去|最近) ?${count} ?${unit}|the (?:last|past) ${unit}(?! of)`,
    ([n, u, single], { today }) => unitsUntil(today, unitOf(u ?? single), n ? countOf(n) : 1),
  ],
  [
    `in ${count} ${unit}`,
    ([n, u], now) => (now.leaning === "future" ? unitsAway(now.today, unitOf(u), countOf(n)) : undefined),
  ],
  [
    `${shift} ?(?:week|주|週の?) ?(?:on )?${words.weekdays.pattern}`,
    ([s, name], now) => weekday(now, name, meaning(words.shifts, s)),
  ],
  [
    `(?<!every |매주 |요일,? )(?:${shift} ?)?${words.weekdays.pattern}${notWeekly}`,
    ([s, name], now) =>
      recurring(
        (weeks) => weekday(now, name, weeks),
        now.arranged ? { ...now, leaning: "future" } : now,
        meaning(words.shifts, s),
      ),
  ],
  [words.namedDays.pattern, ([name], { today }) => unitAt(today, "day", meaning(words.namedDays, name))],
  [
    words.namedMonths.pattern,
    ([name], { today }) => unitAt(today, "month", meaning(words.namedMonths, name)),
  ],
  [words.namedYears.pattern, ([name], { today }) => unitAt(today, "year", meaning(words.namedYears, name))],
  [
    `(?<!the |my |our )${shift} ?${unit}(?! of)`,
    ([s, u], { today }) =>
      unitOf(u) === "day" ? undefined : unitAt(today, unitOf(u), meaning(words.shifts, s)),
  ],
  [`(?:in|during|since|of|from) (${digits})|(${digits}) ?[년年]`, ([a, b]) => months(Number(a ?? b), 0, 12)],
];

/** English words match whole, and Korean ones from their start. */
const patterns = rules.map(
  ([pattern]) =>
    new RegExp(`(?:(?<![a-z0-9가-힣])|(?=[\u3040-\u9fff]))(?:${pattern})(?:(?<![a-z])|(?![a-z]))`, "g"),
);

/** Most texts name no time, and one quick test says so. */
const cue = new RegExp(
  `(?:day|night|morning|noon|evening|week|weekend|month|year|spring|summer|autumn|fall|winter)s?\\b|tomorrow|${digits}|\\b${month}|[^\\0-\\u2fff]`,
);

/** The spans of time that folded text names, in its order, as read at `at` in the given zone or UTC. */
export function timeSpansIn(
  text: string,
  at: number,
  timeZone: string | undefined,
  leaning: Leaning,
): TimeSpan[] {
  if (!cue.test(text)) return [];
  const spans: TimeSpan[] = [];
  let moment: Moment | undefined;
  for (const [place, pattern] of patterns.entries()) {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match && spans.length < 8; match = pattern.exec(text)) {
      const [start, end] = [match.index, pattern.lastIndex];
      if (spans.some((span) => span.start < end && span.end > start)) continue;
      moment ??= momentOf(text, toWallClock(at, timeZone), leaning);
      const now: Moment = isSetFor(text, start, end)
        ? { ...moment, leaning: "nearest", arranged: true }
        : moment;
      const wall = (rules[place] as Rule)[1](match.slice(1), moment.leaning === "future" ? moment : now);
      if (!wall || Number.isNaN(wall.from + wall.to)) continue;
      spans.push({
        from: fromWallClock(wall.from, timeZone),
        to: fromWallClock(wall.to, timeZone),
        start,
        end,
      });
    }
  }
  return spans.sort((a, b) => a.start - b.start);
}

function momentOf(text: string, wall: number, leaning: Leaning): Moment {
  const today = new Date(Math.floor(wall / dayMs) * dayMs);
  const tense = tenseOf(text);
  const arranged = tense === "present";
  return { today, year: today.getUTCFullYear(), leaning: arranged ? leaning : (tense ?? leaning), arranged };
}
