import { windowBefore, withSummary } from "@tidemark/buffer";
import type { SessionRef, StoredEntry } from "@tidemark/core";
import type { Runtime } from "../runtime.ts";
import { rewriteSession } from "./change-session.ts";
import { retractJob } from "./jobs.ts";
import { journalOf } from "./journal.ts";
import { readEntries } from "./read-session.ts";
import { toSlots } from "./slots.ts";

/** Enough to lay a window out again, when the last message lay before it. */
const entriesRead = 50;

/** Takes back the session's last entry and what was remembered from it, as an edit in a caller's list does. */
export async function popEntry(runtime: Runtime, ref: SessionRef): Promise<StoredEntry | undefined> {
  let popped: StoredEntry | undefined;
  await rewriteSession(runtime, ref, async ({ length, version, window: before, last }) => {
    const entries = await readEntries(runtime, ref, length - entriesRead, length);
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
