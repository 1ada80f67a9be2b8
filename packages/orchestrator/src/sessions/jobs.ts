import { randomUUID } from "node:crypto";
import { digest, type Job, type Llm, type NewJob } from "@tidemark/core";
import type { Runtime } from "../runtime.ts";

export interface RetractPayload {
  messageIds: string[];
  /** Jobs of messages that took over one of those ids, and so must wait until the old ones are gone. */
  afterwards: NewJob[];
}

export function retractJob(
  sessionId: string,
  author: string | undefined,
  payload: RetractPayload,
  trace?: NewJob["trace"],
): NewJob {
  return { id: `retract:${randomUUID()}`, lane: "index", type: "retract", sessionId, author, payload, trace };
}

/** The ids of the session's messages that these jobs have yet to retract. */
export function awaitingRetraction(jobs: Job[], sessionId: string | undefined): string[] {
  return jobs
    .filter((job) => job.type === "retract" && job.sessionId === sessionId)
    .flatMap(({ payload }) => (payload as RetractPayload).messageIds);
}

/** `length` is the session's, so that asking twice for the same work enqueues it once. */
export function sessionJob(
  type: "summarize" | "handover",
  sessionId: string,
  length: number,
  trace?: NewJob["trace"],
): NewJob {
  return { id: `${type}:${digest(sessionId, length)}`, lane: "distill", type, sessionId, payload: {}, trace };
}

export function summaryLlmOf({ settings, llm }: Runtime): Llm | undefined {
  return (settings.window.summaryLlm ?? llm) || undefined;
}

/** Absent when there are no handovers: they quote messages, which `episodes: false` rules out. */
export function idleMsOf({ settings }: Runtime): number | undefined {
  const { window, episodes, sessionTtl } = settings;
  // A handover is written from the transcript, so it must come before the session expires.
  return window.handover && episodes
    ? Math.min(window.handover.idleMs, Math.ceil(sessionTtl / 2))
    : undefined;
}
