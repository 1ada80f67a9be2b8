import { isDeepStrictEqual } from "node:util";
import type { Role } from "./message.ts";
import type { Metadata } from "./metadata.ts";

/** A `note` is a passage of an imported file. */
export type MemoryKind = "episode" | "fact" | "lesson" | "handover" | "note";

/** Words that someone said, on their way from the buffer to the long-term tier. */
export interface Utterance {
  /** The id that its episode has, or would have. */
  id: string;
  sessionId: string;
  messageId: string;
  turnId?: string;
  role: Exclude<Role, "system">;
  /** The `userId` of the call. Set on the assistant's replies too, so that an erase finds them. */
  author: string;
  name?: string;
  text: string;
  at: number;
  /** The caller gave no `at`, so it is the clock's. */
  undated?: true;
  timeZone?: string;
  metadata?: Metadata;
}

export interface Source {
  sessionId: string;
  messageId: string;
}

/** Computed once, at write time, so that every store ranks alike. */
export interface Analysis {
  /** Keyword terms, a term once for each time that it occurs. Terms hold no white space. */
  terms: string[];
  /** Inputs of the ranker. Stores keep them without reading them. */
  features: number[];
  /** The span of time that the text speaks of, where it names one. */
  about?: TimeRange;
}

/** Epoch milliseconds; `to` is excluded. */
export interface TimeRange {
  from: number;
  to: number;
}

export type FactCategory = "preference" | "fact" | "decision" | "plan" | "instruction";

/** What a statement asserts, in a form that can be compared. All words are stems. */
export interface FactClaim {
  /** Who it is about; empty for the speaker. */
  subject: string;
  attribute: string;
  /** Tells slots of one attribute apart: the "work" of "work email", the "billing" of "for billing". */
  about?: string[];
  value: string[];
  /** The numbers, dates and times in the value. */
  amount?: string[];
  /** The rest of the phrase, such as "after dinner". */
  detail?: string[];
  /** What sort of thing the value is, where that is known. */
  kind?: string;
  /** Whether the value was written with a capital, in a message that has capitals. */
  proper?: boolean;
  /** The value may be no name at all, or the subject someone else, so it retires nothing. */
  doubtful?: true;
  denied?: true;
  /** It is said to be a change: `soft` as by "now", `firm` as by "switched to". */
  change?: "soft" | "firm";
  /** The value that it names as the old one. */
  replaces?: string[];
  /** It stands beside other values: it is additional, temporary or long past. */
  beside?: true;
}

export interface FactState {
  category: FactCategory;
  /** The words that it rests on, where they differ from its text. */
  quote?: string;
  claims?: FactClaim[];
  /** Short ASCII tokens by which `ListQuery.keys` finds it. */
  keys?: string[];
  /** When it was last said again. */
  confirmedAt?: number;
  /** When it stopped, or will stop, being true. */
  validTo?: number;
  /** The end that it came with, which `validTo` returns to if its retirement is undone. */
  expiresAt?: number;
  /** Kept in the profile, and out of retention, by request. */
  pinned?: true;
  supersedes?: string[];
  supersededBy?: string;
  conflictsWith?: string[];
  /** Why it was added or retired. It never holds anyone's words. */
  reason?: string;
}

/** One memory, as every store keeps it. Times are epoch milliseconds. */
export interface MemoryRecord {
  /** A UUID from `deriveId`. */
  id: string;
  kind: MemoryKind;
  text: string;
  /** When it was said. */
  at: number;
  /** `past`: a retired fact, or an episode that states one. */
  status: "current" | "past";
  /** Part of the profile, which is shown without a search. */
  profile?: boolean;
  sources: Source[];
  author?: string;
  name?: string;
  role?: Utterance["role"];
  sessionId?: string;
  /** An episode's place among its session's episodes, from 0. Deletions leave gaps. */
  position?: number;
  timeZone?: string;
  metadata?: Metadata;
  analysis: Analysis;
  fact?: FactState;
}

/** A memory before its text is analysed. */
export type MemoryDraft = Omit<MemoryRecord, "analysis">;

/** Whether a store would keep the same for both: a field that is undefined counts as absent. */
export function sameRecord(a: MemoryRecord, b: MemoryRecord): boolean {
  const [first, second] = [JSON.stringify(a), JSON.stringify(b)];
  return first === second || isDeepStrictEqual(JSON.parse(first), JSON.parse(second));
}
