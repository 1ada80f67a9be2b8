import { newerProse, sizeOf } from "@tidemark/buffer";
import type { NewJob } from "@tidemark/core";
import type { Runtime } from "../runtime.ts";
import { idleMsOf, sessionJob, summaryLlmOf } from "../sessions/jobs.ts";
import type { LastCall } from "../sessions/slots.ts";
import type { Ended } from "./outcome.ts";

/** How full the window is when an LLM is asked for the summary that the next cut will use. */
const summaryShare = 0.75;
/** A router that alternates between models would otherwise ask for a handover at every turn. */
const handoverPauseMs = 10 * 60_000;

/** The summary and handover that are due, and the notes that keep them from being asked for twice. */
export function backgroundWork(
  runtime: Runtime,
  { call, session, window, trace }: Ended,
  length: number,
): { jobs: NewJob[]; asked: Partial<LastCall> } {
  const { last, prepared } = session;
  const { layout, summary, prompt, room, maxMessages } = window;
  const jobs: NewJob[] = [];
  const asked: Partial<LastCall> = {};
  if (summaryLlmOf(runtime) && runtime.settings.window.summaryMaxTokens > 0 && call.history !== "provider") {
    const fill = Math.max(
      (sizeOf(prompt) - window.surplus + window.recallRoom) / room,
      (prompt.messages.length + 2) / maxMessages,
    );
    const isBehind =
      window.cut !== undefined && (newerProse(summary.prose, prepared)?.upTo ?? 0) < layout.start;
    const isDue = fill >= summaryShare && last?.summaryAsked !== layout.freshFrom;
    if (isDue) asked.summaryAsked = layout.freshFrom;
    if (isDue || isBehind) jobs.push(sessionJob("summarize", call.ref.sessionId, length, trace.carrier));
  }
  const changesModel = last?.model !== undefined && call.model !== undefined && last.model !== call.model;
  if (
    changesModel &&
    idleMsOf(runtime) !== undefined &&
    call.at - (last.handoverAsked ?? Number.NEGATIVE_INFINITY) >= handoverPauseMs
  ) {
    asked.handoverAsked = call.at;
    jobs.push(sessionJob("handover", call.ref.sessionId, length, trace.carrier));
  }
  return { jobs, asked };
}
