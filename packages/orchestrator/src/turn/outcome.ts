import { calibrationOf, callIdsOf, surplusOf, withBases } from "@tidemark/buffer";
import type { Hit, MessageInput, Metadata, StoredEntry, Usage, Verdict } from "@tidemark/core";
import { steadied } from "../clock.ts";
import type { Runtime } from "../runtime.ts";
import type { LastCall, OpenLoop } from "../sessions/slots.ts";
import type { TurnTrace } from "../telemetry/trace.ts";
import type { Call } from "./call.ts";
import { replyEntries } from "./new-entries.ts";
import type { Read } from "./read-step.ts";
import { estimateOf, type Window } from "./window-step.ts";

/** A call that has been sent and has ended. */
export interface Ended extends Read {
  call: Call;
  window: Window;
  trace: TurnTrace;
  hits: Hit[];
  verdict: Verdict;
  /** Absent after an abort. */
  reply?: MessageInput[];
  usage?: Usage;
}

/** What the call adds to its session. */
export interface Outcome {
  /** All that it appends, the reply last. */
  appended: StoredEntry[];
  replies: StoredEntry[];
  last: LastCall;
  loop?: OpenLoop;
}

function sharedMetadata(last: LastCall | undefined, metadata: Metadata | undefined): Metadata | undefined {
  if (!last || !metadata) return metadata;
  return Object.fromEntries(
    Object.entries(metadata).filter(([key, value]) => last.metadata?.[key] === value),
  );
}

export function outcomeOf(
  runtime: Runtime,
  { call, session, draft, window, hits, verdict, reply = [], usage }: Ended,
): Outcome {
  const { turnId, entries, kept, questionId, asks } = draft;
  const sent = Math.max(kept, (entries.at(-1)?.seq ?? -1) + 1);
  const withheld = window.prompt.entries.some(
    (entry) => entry?.id === questionId && entry?.absent === "withheld",
  );
  const now = steadied(runtime.now(), entries.at(-1)?.at);
  const said = replyEntries(call, reply, { turnId, isFirstCall: asks, withheld, now });
  const replies = withBases(
    said,
    window.view.seed,
    window.prompt.messages,
    runtime.sessionCache.renderer.digests,
  ).map((entry, offset) => ({ ...entry, seq: sent + offset }));
  const isCounted = !runtime.settings.window.countTokens && call.history !== "provider";
  const measured = isCounted ? calibrationOf(estimateOf(call, window), usage?.inputTokens) : undefined;
  const goesOn = callIdsOf(reply.at(-1)).length > 0 || (reply.length === 0 && !asks);
  return {
    appended: [...entries.filter(({ seq }) => seq >= kept), ...replies],
    replies,
    last: {
      ...session.last,
      at: call.at,
      sent,
      model: call.model,
      seed: window.view.seed,
      calibration: measured ?? window.calibration,
      surplus: measured ? surplusOf(measured) : window.surplus,
      metadata: sharedMetadata(session.last, call.metadata),
    },
    loop: goesOn
      ? { turnId, verdict, hits: hits.map((hit) => ({ ...hit, at: hit.at.getTime() })) }
      : undefined,
  };
}
