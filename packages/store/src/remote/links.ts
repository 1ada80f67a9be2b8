import { digest, type MemoryRecord, type Scope, type SearchQuery, scopeKey } from "@tidemark/core";
import { rowKey } from "./row.ts";

/** What a record leads to in a search's second trip. A link that it lacks is empty. */
export interface Links {
  /** Names an episode's session and position, so that the seats beside it can be worked out. */
  seat: string;
  /** The key of the fact that superseded it. */
  successor: string;
}

export function sessionKey(scope: Scope, sessionId: string): string {
  return digest(scopeKey(scope), sessionId);
}

/** Whether it has a place in a session, and so neighbours. */
export function isSeated(
  record: MemoryRecord,
): record is MemoryRecord & { sessionId: string; position: number } {
  return record.kind === "episode" && record.sessionId !== undefined && record.position !== undefined;
}

export function linksOf(scope: Scope, record: MemoryRecord): Links {
  const successorId = record.fact?.supersededBy;
  return {
    seat: isSeated(record) ? `${sessionKey(scope, record.sessionId)}:${record.position}` : "",
    successor: successorId ? rowKey(scope, successorId) : "",
  };
}

/** The seats around the first records of each list. */
export function seatsAround(lists: Links[][], { of, span }: SearchQuery["neighbours"]): string[] {
  const seats = new Set<string>();
  for (const { seat } of lists.flatMap((list) => list.slice(0, of))) {
    const [session, position] = seat.split(":");
    for (let step = -span; seat && step <= span; step++) seats.add(`${session}:${Number(position) + step}`);
  }
  return [...seats];
}

export function successorsOf(found: Links[]): string[] {
  return found.flatMap(({ successor }) => successor || []);
}
