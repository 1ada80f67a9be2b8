import { handoverBlock, sizeOf, wordsOf } from "@tidemark/buffer";
import {
  type Degradation,
  degradationOf,
  type Hit,
  type StoredEntry,
  textOf,
  withDeadline,
} from "@tidemark/core";
import { calendarDate } from "@tidemark/recall";
import { hitOf, type RecallResult, searchMemories } from "../recall/search.ts";
import type { Runtime } from "../runtime.ts";
import { latestHandover } from "../sessions/latest-handover.ts";
import { unrepeated } from "../sessions/unrepeated.ts";
import { handoverTokens } from "../sessions/write-handover.ts";
import type { Call } from "./call.ts";
import { excludedIds } from "./excluded-ids.ts";
import type { Read } from "./read-step.ts";
import type { Window } from "./window-step.ts";

/** What is attached to the question. */
export interface Recalled {
  text: string;
  /** The memories in `text`. */
  hits: Hit[];
  degraded: Degradation[];
}

export function queryOf({ input, message }: StoredEntry): string {
  return input ?? textOf(message?.content ?? "");
}

/** The words that came before the question, oldest first. */
export function recentTexts({ prompt }: Window, question: StoredEntry): string[] {
  const before = prompt.entries.slice(-6).filter((entry) => entry !== undefined && entry.seq < question.seq);
  return before
    .map((entry) => wordsOf(entry as StoredEntry))
    .filter(Boolean)
    .slice(-2);
}

/** Step 2. It never rejects, and what it gives fits the window. */
export async function searchStep(
  runtime: Runtime,
  call: Call,
  read: Read,
  window: Window,
  question: StoredEntry,
): Promise<Recalled> {
  const { settings, sessionCache } = runtime;
  const { ref, at, filter, include, timeZone } = call;
  const tokensOf = (text: string): number => (text ? sessionCache.renderer.count(`${text}\n\n`) : 0);
  const free = window.room + window.surplus - sizeOf(window.prompt);
  const degraded: Degradation[] = [];
  const failed = (error: unknown): undefined => void degraded.push(degradationOf("search", error));

  const request = {
    ...ref,
    query: queryOf(question),
    at,
    timeZone,
    filter,
    include,
    author: call.author,
    pending: read.session.pending,
    recent: recentTexts(window, question),
    exclude: excludedIds(runtime, call, read, window),
  };
  async function search(maxTokens: number): Promise<RecallResult | undefined> {
    if (maxTokens < 1) return undefined;
    const found = await searchMemories(runtime, { ...request, maxTokens });
    const tokens = tokensOf(found.text);
    // The block is packed by the estimate, and the user's own counter may make more of it.
    return tokens <= free
      ? found
      : search(Math.floor(Math.min(maxTokens, found.tokens) * Math.min(0.9, free / tokens)));
  }

  const [found, handover] = await Promise.all([
    search(Math.min(window.recallRoom, Math.floor(free))).catch(failed),
    read.isNew
      ? withDeadline("Reading the handover", settings.timeouts.search, () =>
          latestHandover(runtime, ref, read.session.pending, filter),
        ).catch(failed)
      : undefined,
  ]);
  const text = found?.text ?? "";
  const hits = found?.hits.filter(({ shown }) => shown) ?? [];
  const all = found?.degraded.some(({ step }) => step === "search")
    ? found.degraded
    : [...(found?.degraded ?? []), ...degraded.slice(0, 1)];
  if (!handover) return { text, hits, degraded: all };
  const allowed = Math.min(2 * handoverTokens, window.room * 0.2, free - tokensOf(text));
  const notes = unrepeated(handover, text, hits);
  const opening = handoverBlock(notes, calendarDate(handover.at, timeZone), allowed, tokensOf);
  if (!opening) return { text, hits, degraded: all };
  const hit = hitOf(
    { ...handover, text: notes, analysis: { terms: [], features: [] } },
    ref.scope,
    0,
    { handover: 0 },
    true,
  );
  return { text: text ? `${opening}\n\n${text}` : opening, hits: [...hits, hit], degraded: all };
}
