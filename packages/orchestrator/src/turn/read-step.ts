import { entriesInWindow, resultIdsOf } from "@tidemark/buffer";
import { channelOf, type Degradation, degradationOf, scopeKey, withDeadline } from "@tidemark/core";
import type { Runtime } from "../runtime.ts";
import { blankSession, readSession, type Session } from "../sessions/read-session.ts";
import { sessionKey } from "../sessions/session-cache.ts";
import type { Call } from "./call.ts";
import { type Aligned, alignSession, alignWindow, type Draft, draftTurn, questionOf } from "./draft.ts";

export interface Read {
  session: Session;
  draft: Draft;
  /** The buffer was read, and has no such session. */
  isNew: boolean;
  /** The buffer has this turn already. */
  redelivered: boolean;
  degraded: Degradation[];
}

/** The session as it would be had the call before this one, in the same tool loop, been recorded. */
function unrecordedLoop({ sessionCache }: Runtime, { list, ref }: Call): Session | undefined {
  const last = list.messages.findLast(({ role }) => role !== "system");
  const callId = last && resultIdsOf(last).at(-1);
  return callId === undefined ? undefined : sessionCache.unrecorded.get(sessionKey(ref, callId));
}

function withoutBuffer({ sessionCache }: Runtime, { ref }: Call): Session {
  const blank = blankSession();
  return {
    ...blank,
    tombstones: sessionCache.tombstones.get(scopeKey(ref.scope))?.hashes ?? blank.tombstones,
  };
}

/** History that is not stored is taken in anew on every call, so only a little more than a window of it is. */
function withRecentHistory({ settings }: Runtime, { list, ref }: Call, aligned: Aligned): Aligned {
  const oldest = list.messages.length - settings.window.limits[channelOf(ref.scope)].maxMessages - 1;
  const from = list.turns.findLast(({ opener = 0 }) => opener <= oldest)?.opener ?? 0;
  return from > aligned.newFrom ? { ...aligned, newFrom: from } : aligned;
}

/** Step 1. It never fails for an outage: the turn then goes on with the caller's list alone. */
export async function readStep(runtime: Runtime, call: Call): Promise<Read> {
  const degraded: Degradation[] = [];
  const stored = await withDeadline("Reading the buffer", runtime.settings.timeouts.read, async () => {
    const session = await readSession(runtime, call.ref);
    return { session, aligned: await alignSession(runtime, call, session) };
  }).catch((error: unknown) => void degraded.push(degradationOf("read", error)));

  let session = stored?.session ?? withoutBuffer(runtime, call);
  let aligned: Aligned | undefined = stored?.aligned;
  const isNew = stored !== undefined && session.last === undefined && session.length === 0;
  const loop = unrecordedLoop(runtime, call);
  const isCurrent = loop?.epoch === session.epoch && loop?.tombstoneVersion === session.tombstoneVersion;
  if (loop && (!stored || (isCurrent && (call.readOnly || loop.redelivered)))) {
    session = { ...loop, epoch: session.epoch, lastNotice: session.lastNotice };
    aligned = undefined;
  } else if (
    call.readOnly &&
    call.history === "caller" &&
    !aligned?.continues &&
    aligned?.follows === undefined
  ) {
    // A sub-agent with a conversation of its own has no use for its parent's.
    const { epoch, pending, tombstones, tombstoneVersion } = session;
    session = { ...blankSession(), epoch, pending, tombstones, tombstoneVersion };
    aligned = undefined;
  }
  aligned ??= alignWindow(call, entriesInWindow(session.entries, session.window.layout));

  if (call.readOnly) aligned = withRecentHistory(runtime, call, aligned);

  const adoptsThinking = isNew && session.epoch === 0 && !loop && !call.readOnly;
  const draft = draftTurn(runtime, call, session, aligned, adoptsThinking);
  if (!stored && !loop) {
    const freshFrom = questionOf(draft)?.seq ?? 0;
    draft.window = { ...draft.window, layout: { ...draft.window.layout, freshFrom } };
  }
  return {
    session,
    draft,
    isNew,
    redelivered: Boolean(aligned.redelivered || session.redelivered),
    degraded,
  };
}
