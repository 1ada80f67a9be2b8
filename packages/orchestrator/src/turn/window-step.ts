import {
  type Calibration,
  countMessage,
  entriesInWindow,
  namesSpeakers,
  planWindow,
  scaleOf,
  sizeOf,
  type Viewpoint,
  type WindowPlan,
} from "@tidemark/buffer";
import { channelOf, type Degradation, type PromptTokens } from "@tidemark/core";
import { defaultMaxTokens } from "../recall/search.ts";
import type { Runtime } from "../runtime.ts";
import { isBlind } from "../sessions/read-session.ts";
import { type Call, seedOf } from "./call.ts";
import type { Read } from "./read-step.ts";

/** A call's window and what it was measured against. `room` and `surplus` are in the counter's own tokens. */
export interface Window extends WindowPlan {
  view: Viewpoint;
  budget: number;
  maxMessages: number;
  /** For the messages. */
  room: number;
  /** For the recalled block. */
  recallRoom: number;
  /** From the counter's tokens to the provider's. */
  scale: number;
  surplus: number;
  calibration?: Calibration;
}

/** The most of a small window that a recalled block may take. */
const recallShare = 0.3;

function preambleSize({ preambleTokens }: Call): number {
  return preambleTokens.system + preambleTokens.tools;
}

export function windowStep(
  { settings, sessionCache }: Runtime,
  call: Call,
  { session, draft }: Read,
): Window {
  const { renderer } = sessionCache;
  const { budget, maxMessages: messageLimit } = settings.window.limits[channelOf(call.ref.scope)];
  const { last } = session;
  const isSameModel = last?.model === call.model;
  const calibration = isSameModel ? last?.calibration : undefined;
  const scale = settings.window.countTokens ? 1 : scaleOf(calibration);
  const surplus =
    isSameModel && draft.kept === session.length && last?.seed === seedOf(call) ? (last?.surplus ?? 0) : 0;

  const shown = entriesInWindow(draft.entries, draft.window.layout);
  const question = shown.findLast(({ id }) => id === draft.questionId);
  const questionTokens = question?.message ? countMessage(question.message, renderer.count) : 0;
  const whole = Math.floor(budget / scale);
  const available = whole - preambleSize(call);
  // When even the question does not fit, dropping all else would only make the answer worse.
  const room = available >= questionTokens ? available : questionTokens + whole / 2;
  const recallRoom = draft.asks
    ? Math.min(defaultMaxTokens, Math.floor((room - questionTokens) * recallShare))
    : 0;
  // With the buffer down nothing stands in for what is cut, so only a request that is too large is.
  const maxMessages = isBlind(session) ? Number.POSITIVE_INFINITY : messageLimit;

  const view = { questionId: draft.questionId, seed: seedOf(call), labelled: namesSpeakers(call.ref.scope) };
  const plan = planWindow({
    ...draft.window,
    renderer,
    settings: settings.window,
    view,
    entries: draft.entries,
    maxMessages,
    room,
    reserve: recallRoom,
    surplus,
    sentBefore: Math.min(last?.sent ?? 0, draft.kept),
    now: call.at,
    cacheExpired: !last || !isSameModel || call.at - last.at > settings.window.cacheTtlMs,
    prepared: (session.prepared?.upTo ?? 0) <= draft.kept ? session.prepared : undefined,
    force: draft.force,
  });
  return {
    ...plan,
    view,
    budget,
    maxMessages,
    room,
    recallRoom,
    scale,
    surplus: plan.cut ? 0 : surplus,
    calibration,
  };
}

/** The whole request in the counter's own tokens. */
export function estimateOf(call: Call, { prompt }: Window): number {
  return preambleSize(call) + sizeOf(prompt);
}

/** The request's parts, in the provider's tokens as far as they are known. */
export function tokensOf(call: Call, window: Window): PromptTokens {
  const factor = window.scale * Math.max(0, 1 - window.surplus / Math.max(1, estimateOf(call, window)));
  const parts = Object.entries({ ...call.preambleTokens, ...window.prompt.tokens });
  return Object.fromEntries(
    parts.map(([part, tokens]) => [part, Math.floor(tokens * factor)]),
  ) as unknown as PromptTokens;
}

/** What the request would have taken with no cut and a full block, in the provider's tokens. */
export function demandOf(call: Call, { demand, scale }: Window): number {
  return Math.floor((preambleSize(call) + demand) * scale);
}

/** Says why a request is past its limits. It goes out all the same, since a valid request outranks them. */
export function overflowOf(call: Call, window: Window): Degradation | undefined {
  const { budget, maxMessages, prompt, scale, surplus } = window;
  const tokens = Math.floor((estimateOf(call, window) - surplus) * scale);
  const fixed = Math.floor(preambleSize(call) * scale);
  if (call.history === "provider" || (tokens <= budget && prompt.messages.length <= maxMessages))
    return undefined;
  const message =
    tokens > budget
      ? `The request has about ${tokens} tokens and the budget is ${budget}. The system prompt and tools take ${fixed}, and the current question and tool round cannot be cut.`
      : `The current question and tool round are ${prompt.messages.length} messages, and maxMessages is ${maxMessages}.`;
  return { step: "window", reason: "over_budget", message };
}
