import { buildPrompt, withBlock } from "@tidemark/buffer";
import {
  type Hit,
  type Message,
  type StoredEntry,
  type Usage,
  type Verdict,
  withDeadline,
} from "@tidemark/core";
import type { Runtime } from "../runtime.ts";
import { sessionKey } from "../sessions/session-cache.ts";
import { verdictOf } from "../sessions/verdict.ts";
import type { TurnTrace } from "../telemetry/trace.ts";
import { blockOf } from "./attached-block.ts";
import type { Call } from "./call.ts";
import { questionOf } from "./draft.ts";
import { withoutOutdatedNotes } from "./outdated-notes.ts";
import { type Read, readStep } from "./read-step.ts";
import { hasOversized, oversized, requestOf } from "./request.ts";
import { queryOf, type Recalled, recentTexts, searchStep } from "./search-step.ts";
import type { OpenTurn, TurnResult } from "./types.ts";
import { demandOf, overflowOf, tokensOf, type Window, windowStep } from "./window-step.ts";
import { writeStep } from "./write-step.ts";

interface Prepared extends Read {
  window: Window;
  hits: Hit[];
  verdict: Verdict | Promise<Verdict>;
}

/** The index job asks again, and reports a classifier that fails. Here it must not hold up a reply. */
function verdictInTime(runtime: Runtime, window: Window, question: StoredEntry): Promise<Verdict> {
  return withDeadline("Classifying", runtime.settings.timeouts.search, () =>
    verdictOf(runtime, question, recentTexts(window, question).at(-1)),
  ).catch(() => "episode");
}

/** Puts the block on the question, where it stays until the next cut. */
function attach(
  { sessionCache }: Runtime,
  call: Call,
  read: Read,
  window: Window,
  question: StoredEntry,
  { text, hits }: Recalled,
): Pick<Prepared, "draft" | "window"> {
  if (text === "") return { draft: read.draft, window };
  const attached = { ...question, recalled: blockOf(call, read.session, text, hits) };
  const entries = read.draft.entries.map((entry) => (entry === question ? attached : entry));
  const layout =
    window.layout.question?.id === question.id ? { ...window.layout, question: attached } : window.layout;
  const { renderer } = sessionCache;
  const prompt =
    withBlock(renderer, window.prompt, attached, window.view) ??
    buildPrompt(renderer, entries, layout, window.view);
  return { draft: { ...read.draft, entries }, window: { ...window, layout, prompt } };
}

/** Steps 1 and 2. A tool loop searches in its first call, and its later calls report what that one found. */
async function prepare(runtime: Runtime, call: Call, trace: TurnTrace): Promise<Prepared> {
  const read = await trace.read(() => readStep(runtime, call));
  const { session, draft } = read;
  const window = windowStep(runtime, call, read);
  const question = questionOf(draft) ?? window.layout.question;
  if (!draft.asks || !question) {
    const loop = session.loop?.turnId === draft.turnId ? session.loop : undefined;
    const hits = loop?.hits.map((hit) => ({ ...hit, at: new Date(hit.at) })) ?? [];
    return {
      ...read,
      window,
      hits,
      verdict: loop?.verdict ?? (question ? verdictInTime(runtime, window, question) : "skip"),
    };
  }
  const [checked, recalled] = await Promise.all([
    withoutOutdatedNotes(runtime, call, read, window),
    trace.search(queryOf(question), () => searchStep(runtime, call, read, window, question)),
  ]);
  return {
    ...read,
    ...attach(runtime, call, read, checked, question, recalled),
    hits: recalled.hits,
    verdict: verdictInTime(runtime, window, question),
    degraded: [...read.degraded, ...recalled.degraded],
  };
}

/** Reads and searches for one model call. `onEnd` is called when the turn has ended, one way or another. */
export async function openTurn(runtime: Runtime, call: Call, onEnd: () => void): Promise<OpenTurn> {
  const questionKey = sessionKey(call.ref, call.author);
  function release(): void {
    if (!call.readOnly) runtime.sessionCache.openQuestions.delete(questionKey);
    onEnd();
  }
  const trace = runtime.telemetry.startTurn(call.ref);
  let ending: Promise<TurnResult<Message[]>> | undefined;
  function fail(error: unknown): void {
    if (ending) return;
    trace.fail(error);
    release();
  }

  const prepared = await prepare(runtime, call, trace).catch((error: unknown) => {
    fail(error);
    throw error;
  });
  const { draft, window, hits } = prepared;
  if (!call.readOnly) runtime.sessionCache.openQuestions.set(questionKey, questionOf(draft));
  const { turnId } = draft;
  const overflow = overflowOf(call, window);
  const degraded = [...prepared.degraded];
  if (overflow) degraded.push(overflow);
  if (hasOversized(call)) degraded.push(oversized);

  async function end(reply: Message[] | undefined, usage?: Usage): Promise<TurnResult<Message[]>> {
    const verdict = await prepared.verdict;
    const ended = { ...prepared, call, trace, verdict, reply, usage, degraded };
    degraded.push(...(await trace.write(() => writeStep(runtime, ended))));
    const scores = hits.map(({ id, score }) => ({ id, score }));
    trace.end({
      turnId,
      hits: scores,
      tokens: tokensOf(call, window),
      demand: demandOf(call, window),
      budget: window.budget,
      cut: window.cut,
      usage,
      degraded,
    });
    release();
    return { turnId, reply: reply ?? [], recalled: hits, verdict, degraded };
  }

  return {
    turnId,
    ...requestOf(call, draft, window),
    infer: trace.infer,
    finish: (reply, usage) => (ending ??= end(reply, usage)),
    abort: () => (ending ??= end(undefined)),
    fail,
  };
}
