import type { JsonObject } from "./json.ts";
import type { Scope } from "./scope.ts";

/** Lanes are worked apart, so that keyword indexing never waits for an embedder or an LLM. */
export const lanes = ["index", "embed", "distill"] as const;
export type Lane = (typeof lanes)[number];

export interface NewJob {
  /** Unique in its scope. Enqueueing an id that is already there changes nothing. */
  id: string;
  lane: Lane;
  /** Names its handler. */
  type: string;
  sessionId?: string;
  /** Whose words it holds, for erasing one member of a group. */
  author?: string;
  /** Plain JSON. */
  payload: unknown;
  /** W3C trace context of the turn that caused it. */
  trace?: Record<string, string>;
}

export interface Job extends NewJob {
  scope: Scope;
  enqueuedAt: number;
  /** Failures so far. */
  attempts: number;
  error?: string;
  parked?: boolean;
  /** What `checkpoint` saved. */
  saved?: JsonObject;
}

/** Jobs that one worker holds. No other worker gets a job of their scopes in that lane meanwhile. */
export interface Claim {
  lane: Lane;
  token: string;
  /** Oldest first within each scope. Never empty. */
  jobs: Job[];
}

export type JobOutcome = { scope: Scope; id: string } & (
  | { /** Enqueued in the same atomic step, and only if the job was still there. */ done: NewJob[] }
  /** The job steps aside, and later ones go ahead of it. */
  | { retryInMs: number; error: string }
  | { parked: true; error: string }
);

export interface Backlog {
  /** Jobs that are not parked: waiting, claimed or to be retried. */
  waiting: Record<Lane, number>;
  parked: number;
  oldestEnqueuedAt?: number;
}

/** Durable background work, delivered at least once. Leases and retries go by real time, not by `now`. */
export interface Outbox {
  enqueue(scope: Scope, jobs: NewJob[]): Promise<void>;
  /** Takes up to `limit` due jobs, a dead worker's among them once its lease has run out. */
  claim(lane: Lane, options: { limit: number; leaseMs: number }): Promise<Claim | undefined>;
  /** False when the lease was lost. */
  extend(claim: Claim, leaseMs: number): Promise<boolean>;
  /** Records outcomes and ends the lease. Jobs with no outcome go back in their order. */
  settle(claim: Claim, outcomes: JobOutcome[]): Promise<void>;
  /** Saves a job's decisions before they are applied. Does nothing if the job is gone. */
  checkpoint(scope: Scope, id: string, saved: JsonObject): Promise<void>;
  /** A scope's jobs, oldest first; claimed and parked ones too. */
  jobs(scope: Scope): Promise<Job[]>;
  /** Removes jobs in any state. */
  drop(scope: Scope, ids: string[]): Promise<void>;
  parked(limit: number): Promise<Job[]>;
  /** Gives parked jobs a fresh start, and says how many there were. */
  retry(scope: Scope, ids: string[]): Promise<number>;
  backlog(): Promise<Backlog>;
  /** Enqueues the `onIdle` jobs of sessions that have been quiet until `now`, and says how many. */
  releaseIdle(now: number): Promise<number>;
}
