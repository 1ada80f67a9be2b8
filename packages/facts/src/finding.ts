import type { FactCategory, FactClaim } from "@tidemark/core";
import type { Bearing } from "./reconciling/compare.ts";

/** A fact as it was found in a message, by rule or by a model. */
export interface Finding {
  text: string;
  /** The speaker's words, where the text is a model's. */
  quote?: string;
  category: FactCategory;
  claims: FactClaim[];
  /** Words that may name the time at which it ends. */
  until?: string;
  /** What a model says it means for stored facts, by their ids. */
  bearings?: Record<string, Bearing>;
}

/** Offsets into a message; `end` is excluded. */
export interface Span {
  start: number;
  end: number;
}

/** A finding by rule, in the speaker's own words. */
export interface Statement extends Finding, Span {
  /** Its wording is not also that of a passing remark. */
  sure: boolean;
}
