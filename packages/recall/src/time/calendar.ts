import { type TimeRange, toWallClock } from "@tidemark/core";

// Calendar arithmetic is done on wall-clock times.

export const dayMs: number = 86_400_000;

/** Such as 2024-02-29. */
export function calendarDate(at: number, timeZone: string | undefined): string {
  const date = new Date(toWallClock(at, timeZone));
  const twoDigits = (value: number): string => (value < 10 ? `0${value}` : `${value}`);
  return `${date.getUTCFullYear()}-${twoDigits(date.getUTCMonth() + 1)}-${twoDigits(date.getUTCDate())}`;
}

export type Unit = "day" | "week" | "weekend" | "month" | "year";

export function days(from: number, count = 1): TimeRange {
  return { from, to: from + count * dayMs };
}

/** `month` counts from 0 and may run over into other years. */
export function months(year: number, month: number, count = 1): TimeRange {
  return { from: Date.UTC(year, month), to: Date.UTC(year, month + count) };
}

/** Monday is 0. */
export function weekdayOf(today: Date): number {
  return (today.getUTCDay() + 6) % 7;
}

/** The calendar unit `shift` units after the one that holds `today`. */
export function unitAt(today: Date, unit: Unit, shift: number): TimeRange {
  const monday = today.getTime() + (shift * 7 - weekdayOf(today)) * dayMs;
  if (unit === "day") return days(today.getTime() + shift * dayMs);
  if (unit === "week") return days(monday, 7);
  if (unit === "weekend") return days(monday + 5 * dayMs, 2);
  if (unit === "month") return months(today.getUTCFullYear(), today.getUTCMonth() + shift);
  return months(today.getUTCFullYear() + shift, 0, 12);
}

const unitDays = { day: 1, week: 7, weekend: 7, month: 30.44, year: 365.25 };

/** "Three weeks ago" is a rough figure, so it gets half a unit on either side. */
export function unitsAway(today: Date, unit: Unit, shift: number): TimeRange {
  if (unit === "day" || unit === "weekend" || unit === "year") return unitAt(today, unit, Math.round(shift));
  const slack = Math.floor(unitDays[unit] / 2);
  return days(today.getTime() + (Math.round(shift * unitDays[unit]) - slack) * dayMs, 2 * slack + 1);
}

/** "The past three weeks", today included. */
export function unitsUntil(today: Date, unit: Unit, count: number): TimeRange {
  return { from: today.getTime() - Math.round(count * unitDays[unit]) * dayMs, to: today.getTime() + dayMs };
}
