import { windowBefore, withSummary } from "@tidemark/buffer";
import { type SessionRef, type StoredEntry, withDeadline } from "@tidemark/core";
import type { Runtime } from "../runtime.ts";
import { rewriteSession } from "./change-session.ts";
import { retractJob } from "./jobs.ts";
import { journalOf } from "./journal.ts";
import { readEntries } from "./read-session.ts";
import { toSlots } from "./slots.ts";

/** Enough to lay a window out again, when the last message lay before it. */
const entriesRead = 50;

/** The last few entries that end with a message. A forgotten one has none, and callers do not see it. */
async function upToLastMessage(runtime: Runtime, ref: SessionRef, length: number): Promise<StoredEntry[]> {
  for (let to = length; to > 0; ) {
    const entries = await readEntries(runtime, ref, to - entriesRead, to);
    const last = entries.findLast(({ message }) => message);
    if (last === entries.at(-1)) return entries;
    to = last ? last.seq + 1 : to - entriesRead;
  }
  return [];
}

async function removeLast(runtime: Runtime, ref: SessionRef): Promise<StoredEntry | undefined> {
  let popped: StoredEntry | undefined;
  await rewriteSession(runtime, ref, async ({ length, version, window: before, last }) => {
    const entries = await upToLastMessage(runtime, ref, length);
    popped = entries.at(-1);
    if (!popped) return undefined;
    const { id, seq, author, imported } = popped;
    const { window: rewound, force } = windowBefore(before, seq, entries);
    const window = force
      ? withSummary(rewound, rewound.summary, runtime.sessionCache.renderer.count)
      : rewound;
    return {
      truncate: seq,
      window: { version, start: window.layout.start, slots: toSlots({ window }) },
      slots: toSlots({
        loop: null,
        prepared: null,
        last: last && { ...last, sent: Math.min(last.sent, seq), surplus: undefined, copied: undefined },
      }),
      // Earlier records hold copies of a summary that may tell of the message.
      journal: force && { ...journalOf(runtime.settings, []), keep: 0 },
      jobs: imported ? [] : [retractJob(ref.sessionId, author, { messageIds: [id], afterwards: [] })],
    };
  });
  runtime.worker.wake();
  return popped;
}

/** Takes back the session's last message and what was remembered from it, as an edit in a caller's list does. */
export async function popEntry(runtime: Runtime, ref: SessionRef): Promise<StoredEntry | undefined> {
  const { buffer, settings, worker } = runtime;
  const { backend } = settings.timeouts;
  const popped = await withDeadline(`The ${buffer.name} buffer`, backend, () => removeLast(runtime, ref));
  if (!popped || popped.imported) return popped;
  // The next message may take over the id, and a retraction that still waited would take that one along.
  // If the store is away the job does it later: a rejection would have the caller pop a second message.
  await withDeadline("Retracting", backend, () => worker.settleIndex(ref.scope)).catch(() => {});
  return popped;
}
