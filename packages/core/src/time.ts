import { tzOffset } from "@date-fns/tz/tzOffset";

/** A string is ISO 8601. With no offset it is a time on the clocks of the call's zone. */
export type Time = Date | string | number;

/** What the zone's clocks show at `at`, written as if it were UTC. */
export function toWallClock(at: number, timeZone: string | undefined): number {
  return timeZone && timeZone !== "UTC" ? at + tzOffset(timeZone, new Date(at)) * 60_000 : at;
}

export function fromWallClock(wall: number, timeZone: string | undefined): number {
  const guess = wall - (toWallClock(wall, timeZone) - wall);
  return wall - (toWallClock(guess, timeZone) - guess);
}

const withoutOffset = /^(\d{4}-\d\d-\d\d)(?:[Tt ]([\d:.]+))?$/;

/** Epoch milliseconds. `Date` alone would read a time with no offset in the machine's zone. */
export function epochOf(time: Time, timeZone: string): number;
export function epochOf(time: Time | undefined, timeZone: string): number | undefined;
export function epochOf(time: Time | undefined, timeZone: string): number | undefined {
  if (time === undefined) return undefined;
  const [, day, clock = "00:00"] = (typeof time === "string" && withoutOffset.exec(time)) || [];
  return day ? fromWallClock(Date.parse(`${day}T${clock}Z`), timeZone) : new Date(time).getTime();
}
