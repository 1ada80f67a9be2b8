import { type Calibration, emptyWindow, type Prose, type WindowState } from "@tidemark/buffer";
import {
  assertReadableFormat,
  type Hit,
  type Json,
  type Metadata,
  type SessionHead,
  type Slots,
  type Verdict,
} from "@tidemark/core";

/** What the last model call leaves for the next. */
export interface LastCall {
  /** The turn's own time. */
  at: number;
  /** Entries before this `seq` went to the model. */
  sent: number;
  model?: string;
  /** Names its model, system prompt and tools. */
  seed: string;
  calibration?: Calibration;
  surplus?: number;
  /** What every turn so far had in common. A handover inherits it. */
  metadata?: Metadata;
  /** The window's `freshFrom` when a summary was last asked for. */
  summaryAsked?: number;
  /** When a change of model last asked for a handover. */
  handoverAsked?: number;
  /** What the journal last got a copy of, how many records ago, and when. */
  copied?: { preamble: string; lead: string; age: number; at: number };
}

/** What the first call of a tool loop found, for the results of the later ones. */
export interface OpenLoop {
  turnId: string;
  hits: (Omit<Hit, "at"> & { at: number })[];
  verdict: Verdict;
}

export interface SessionSlots {
  window: WindowState;
  last?: LastCall;
  loop?: OpenLoop;
  /** An LLM's summary that is waiting for the next cut. */
  prepared?: Prose;
  /** The session's length when its handover was written. */
  handedOver?: number;
  /** The caller's working state. */
  state?: { value: Json };
}

const format = 1;

export function slotsOf(head: SessionHead | undefined): SessionSlots {
  if (!head) return { window: emptyWindow };
  assertReadableFormat("This session", Number(head.slots.format ?? format), format);
  const slots = head.slots as unknown as Partial<SessionSlots>;
  const { layout, summary } = slots.window ?? emptyWindow;
  return { ...slots, window: { summary, layout: { ...layout, start: head.windowStart } } };
}

/** `null` removes a slot. */
export function toSlots(changes: { [Name in keyof SessionSlots]?: SessionSlots[Name] | null }): Slots {
  return { format, ...changes } as unknown as Slots;
}
