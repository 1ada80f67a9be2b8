import type { StoredEntry } from "@tidemark/core";
import type { CutReason, WindowState } from "./layout.ts";
import { summaryBefore } from "./summary.ts";
import { isOpener } from "./turns.ts";

/** The window once the entries from `seq` on are gone. If it began after them, it is laid out afresh. */
export function windowBefore(
  { layout, summary }: WindowState,
  seq: number,
  entries: StoredEntry[],
): { window: WindowState; force?: CutReason } {
  if (seq > layout.start || (seq === layout.start && !layout.progress)) {
    const kept = {
      ...layout,
      freshFrom: Math.min(layout.freshFrom, seq),
      trimBefore: Math.min(layout.trimBefore, seq),
    };
    const force = (summary.prose?.upTo ?? 0) > seq ? "edit" : undefined;
    return { window: { layout: kept, summary: summaryBefore(summary, seq) }, force };
  }
  const start = Math.min(seq, entries.find(isOpener)?.seq ?? seq);
  const { notes } = summaryBefore(summary, start);
  const { prose } = summaryBefore(summary, seq);
  return {
    window: { layout: { start, freshFrom: seq, trimBefore: 0, caps: {} }, summary: { notes, prose } },
    force: "edit",
  };
}
