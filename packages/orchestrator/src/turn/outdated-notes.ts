import { buildPrompt, callIdsOf, withSummary } from "@tidemark/buffer";
import { type StoredEntry, withDeadline } from "@tidemark/core";
import type { Runtime } from "../runtime.ts";
import { outdatedIn } from "../sessions/outdated.ts";
import { skippedAmong } from "../sessions/verdict.ts";
import type { Call } from "./call.ts";
import type { Read } from "./read-step.ts";
import type { Window } from "./window-step.ts";

/** At a cut, takes junk and what has stopped being true out of the summary. If the store is away, the search says so. */
export async function withoutOutdatedNotes(
  runtime: Runtime,
  call: Call,
  { draft }: Read,
  window: Window,
): Promise<Window> {
  const { renderer } = runtime.sessionCache;
  const { notes, prose } = window.summary;
  if (!window.cut || notes.length === 0) return window;
  const ids = notes.map(({ id }) => id);
  // An assistant's tool calls are noted whatever it says beside them.
  const mayBeJunk = ({ id, message }: StoredEntry): boolean =>
    ids.includes(id) && callIdsOf(message).length === 0;
  const inTime = <Result>(ask: () => Promise<Result>): Promise<Result | undefined> =>
    withDeadline("Checking the summary", runtime.settings.timeouts.search, ask).catch(() => undefined);
  const [isOutdated, skipped] = await Promise.all([
    inTime(() => outdatedIn(runtime, call.ref, ids)),
    inTime(() => skippedAmong(runtime, draft.entries, mayBeJunk)),
  ]);
  const current = notes.filter(({ id, text }) => !isOutdated?.(text) && !skipped?.has(id));
  if (current.length === notes.length) return window;
  const state = withSummary(window, { notes: current, prose }, renderer.count);
  return { ...window, ...state, prompt: buildPrompt(renderer, draft.entries, state.layout, window.view) };
}
