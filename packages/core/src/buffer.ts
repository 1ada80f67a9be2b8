import type { Json } from "./json.ts";
import type { Message } from "./message.ts";
import type { Job, NewJob, Outbox } from "./outbox.ts";
import type { Page } from "./page.ts";
import type { Scope, ScopeQuery, SessionRef } from "./scope.ts";

/** The recalled block that was sent with a message. */
export interface AttachedBlock {
  text: string;
  /** The memories in it. */
  ids: string[];
  tombstoneVersion?: number;
  /** By `scopeKey`: those of them whose removal the session's own tombstones would not show. */
  borrowed?: Record<string, string[]>;
}

/** One message of a session's transcript. Buffers read its `id` and keep the rest as opaque JSON. */
export interface Entry {
  id: string;
  at: number;
  /** Identifies the content when a caller's history is aligned with the session. */
  fingerprint: string;
  /** Absent when it was forgotten, or when only the caller may hold it. */
  message?: Message;
  author?: string;
  turnId?: string;
  recalled?: AttachedBlock;
  /** Came from the caller's earlier history, and was not remembered. */
  imported?: true;
  /** The person's own words, where the message holds more. */
  input?: string;
  /** The person's name, where the message has none. */
  speaker?: string;
  /** On a message that opens a turn in a caller's list: the id of the one before it there, or "". */
  follows?: string;
  /** Identifies the prompt that its thinking was signed for. */
  basis?: string;
  /** Why the message is absent. A `withheld` one is filled in from the caller's list for each call. */
  absent?: "forgotten" | "withheld";
  /** The absent message opened a turn. */
  opens?: true;
}

export interface StoredEntry extends Entry {
  /** Its place in the transcript, from 0, with no gaps. */
  seq: number;
}

/** Small named JSON values that live and expire with a session. */
export type Slots = Record<string, Json | undefined>;

export interface SessionHead {
  /** Unique to this life of the session; changes whenever stored entries are replaced or removed. */
  generation: string;
  /** Rises with each commit that sets `window`. */
  version: number;
  /** The `seq` at which the window starts. */
  windowStart: number;
  /** The number of entries. */
  length: number;
  slots: Slots;
}

export interface ScopeView {
  /** 0 until the scope is first erased. */
  epoch: number;
  /** The newest jobs of the `index` lane, in any state, oldest first. */
  pending: Job[];
}

export interface SessionView extends ScopeView {
  /** Absent for a session that is new or has expired. */
  head?: SessionHead;
  /** From `windowStart` on; or from `known.length` on, if that is later and the generation is the same. */
  entries: StoredEntry[];
  /** Changes whenever the scope's tombstones do; 0 while there are none. */
  tombstoneVersion: number;
  /** The number of the last notice, of any subject; 0 before the first. */
  lastNotice: number;
}

/** One atomic change to a session. */
export interface Commit {
  /** Makes a resend harmless: a commit whose id was applied lately gives the same result again. */
  id: string;
  /** Nothing is written if the scope's epoch is no longer this one. */
  epoch?: number;
  /** Nor if the scope has one of these tombstones. */
  unlessBuried?: string[];
  /** Nor if one of these subjects has a notice later than `after`. In all three cases the result is `erased`. */
  unlessNoticed?: { subjects: string[]; after: number };
  /** Nothing is written unless the session still has this generation, and this length if one is given. */
  expect?: { generation: string; length?: number };
  now: number;
  /** The session expires this long after `now`. Absent: its expiry stays, and a missing session is a `conflict`. */
  ttlMs?: number;
  /** First removes the entries from this `seq` on. Their ids can be used again. */
  truncate?: number;
  /** Then overwrites entries in place, by `seq`. Their ids stay. */
  replace?: StoredEntry[];
  /** An entry whose id the session already has is passed over, and so are its jobs. */
  append?: { entry: Entry; jobs?: NewJob[] }[];
  /**
   * Sets the window's start and these slots, if the window still has `version` (0 for a new session).
   * If it does not, the rest of the commit still applies.
   */
  window?: { version: number; start: number; slots: Slots };
  /** `null` removes a slot. */
  slots?: Slots;
  jobs?: NewJob[];
  /** Replaces the session's earlier one. `null` cancels it. */
  onIdle?: { dueAt: number; job: NewJob } | null;
  /** Appended to the session's journal, of which the newest `keep` lines stay, each for at most its `ttlMs`. */
  journal?: { lines: Json[]; keep: number; ttlMs: number };
  /** Makes the session's scope one of the `borrowers` of each of these `scopeKey`s. */
  lenders?: string[];
}

export type CommitResult =
  | { status: "ok"; generation: string; length: number; appended: number; windowSet: boolean }
  | { status: "erased" | "conflict" };

export interface SessionSummary {
  sessionId: string;
  length: number;
  /** The `now` of the last commit that set a TTL. */
  updatedAt: number;
}

/** Lets one writer at a time into a scope's long-term memory, across processes. */
export interface ScopeLock {
  /** Those of the job ids asked about that are still in the outbox. */
  liveJobs: string[];
  extend(leaseMs: number): Promise<boolean>;
  release(): Promise<void>;
}

/** What `tidemark doctor` prints about one setting of a backend. */
export interface Finding {
  /** `problem`: data can be lost in normal operation. `warning`: in a crash, or it could not be checked. */
  level: "ok" | "warning" | "problem";
  message: string;
  fix?: string;
}

/**
 * The short-term tier: storage with no policy. It connects on first use. `now` is the memory's own
 * clock, which a buffer uses for expiry unless its server expires keys itself.
 */
export interface SessionBuffer {
  readonly name: string;
  /** Whether other machines can reach it, in which case they need a shared store too. */
  readonly shared: boolean;
  readonly outbox: Outbox;

  /** All that a turn needs, in one round trip. */
  read(
    session: SessionRef,
    options: { now: number; pendingLimit: number; known?: { generation: string; length: number } },
  ): Promise<SessionView>;
  readScope(scope: Scope, options: { pendingLimit: number }): Promise<ScopeView>;
  /** One round trip; durable when it resolves. */
  commit(session: SessionRef, commit: Commit): Promise<CommitResult>;
  /** Entries from `from` on, at most `limit`. */
  transcript(
    session: SessionRef,
    range: { now: number; from: number; limit: number },
  ): Promise<StoredEntry[]>;
  /** Oldest first. */
  journal(session: SessionRef, now: number): Promise<Json[]>;
  /** Most recently updated first. */
  sessions(
    scope: Scope,
    query: { now: number; limit: number; cursor?: string },
  ): Promise<Page<SessionSummary>>;
  /** Removes the session with its journal and its jobs. */
  deleteSession(session: SessionRef): Promise<void>;

  /** Hashes of forgotten messages. They have no TTL, and adding them does not list a scope. */
  tombstones(scope: Scope): Promise<string[]>;
  addTombstones(scope: Scope, hashes: string[]): Promise<void>;

  /**
   * Tells the turns in flight, in every scope and process, that something was erased. The subject is a
   * hash. A notice is kept for at least a day.
   */
  postNotice(subject: string): Promise<void>;
  /** The listed scopes, of any namespace, that a commit named as borrowing from this `scopeKey`. */
  borrowers(lender: string): Promise<Scope[]>;

  /** Gives nothing while another holder's lease lasts. */
  tryLock(scope: Scope, options: { leaseMs: number; jobIds?: string[] }): Promise<ScopeLock | undefined>;
  /** Every scope that was written to and not erased since. */
  scopes(query: ScopeQuery): Promise<Page<Scope>>;
  /** Raises the epoch, and removes the scope's sessions, jobs, tombstones and name. */
  erase(scope: Scope): Promise<void>;
  /** Removes expired sessions, in a buffer whose server does not. */
  sweep?(now: number): Promise<void>;
  /** Clears deleted data from logs and free pages, where the backend allows. */
  scrub?(): Promise<void>;
  /** Checks what durability depends on: a server's settings, or a file's pages. */
  diagnose?(): Promise<Finding[]>;
  /** Releases what the adapter opened itself, never a client that it was given. */
  close(): Promise<void>;
}
