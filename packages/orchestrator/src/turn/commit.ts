import { randomUUID } from "node:crypto";
import type { Prose, WindowState } from "@tidemark/buffer";
import { redact } from "@tidemark/classifier";
import { type Commit, type Entry, type Json, type StoredEntry, sameScope } from "@tidemark/core";
import { entriesToAppend } from "../indexing/entries.ts";
import type { Runtime } from "../runtime.ts";
import { awaitingRetraction, idleMsOf, retractJob, sessionJob } from "../sessions/jobs.ts";
import { journalOf } from "../sessions/journal.ts";
import { isBlind } from "../sessions/read-session.ts";
import { type LastCall, type OpenLoop, toSlots } from "../sessions/slots.ts";
import { backgroundWork } from "./background-work.ts";
import { storable } from "./new-entries.ts";
import type { Ended, Outcome } from "./outcome.ts";
import { recipeOf, recordFormat, type TurnRecord } from "./turn-record.ts";
import { tokensOf } from "./window-step.ts";

function appendsOf(
  runtime: Runtime,
  { call, draft, trace }: Ended,
  entries: StoredEntry[],
): NonNullable<Commit["append"]> {
  const { ref, author, name, timeZone, metadata } = call;
  const stored = entries.map(({ seq, ...entry }): Entry => storable(entry));
  const words = new Map(
    stored.flatMap(({ id, input }) => (input === undefined ? [] : [[id, input] as const])),
  );
  const earlier =
    runtime.settings.rememberTools.length > 0
      ? draft.entries.flatMap(({ message }) => message ?? [])
      : undefined;
  return entriesToAppend(runtime, ref, stored, {
    author,
    name,
    timeZone,
    metadata,
    undated: call.dated ? undefined : new Set(stored.map(({ id }) => id)),
    trace: trace.carrier,
    earlier,
    words,
  }).map((append) => (draft.moved.has(append.entry.id) ? { entry: append.entry } : append));
}

/** Replaces a branch. A message that reuses one of its ids is indexed only once the old one is retracted. */
function retraction(
  { call, session, draft, trace }: Ended,
  append: NonNullable<Commit["append"]>,
): Pick<Commit, "append" | "jobs"> {
  const removed = draft.removed.filter(({ imported }) => !imported).map(({ id }) => id);
  // A caller can come back to a branch before the worker has retracted it.
  const returning = awaitingRetraction(session.pending, call.ref.sessionId).filter((id) =>
    append.some(({ entry, jobs = [] }) => entry.id === id && jobs.length > 0),
  );
  const messageIds = [...new Set([...removed, ...returning])];
  if (messageIds.length === 0) return { append, jobs: [] };
  const reusesId = append.some(({ entry }) => messageIds.includes(entry.id));
  const afterwards = reusesId ? append.flatMap(({ jobs = [] }) => jobs) : [];
  return {
    append: reusesId ? append.map(({ entry }) => ({ entry })) : append,
    jobs: [retractJob(call.ref.sessionId, call.author, { messageIds, afterwards }, trace.carrier)],
  };
}

function recordOf({ call, draft, window, trace, hits, reply, usage, degraded }: Ended): TurnRecord {
  const rounded = (values: Record<string, number>): Record<string, number> =>
    Object.fromEntries(
      Object.entries(values).map(([name, value]) => [name, Math.round(value * 1000) / 1000]),
    );
  return {
    type: "turn",
    format: recordFormat,
    turnId: draft.turnId,
    at: call.at,
    model: call.model,
    hits: hits.map(({ id, kind, score, breakdown, scope }) => ({
      id,
      kind,
      score,
      breakdown: rounded(breakdown),
      shared: sameScope(scope, call.ref.scope) ? undefined : true,
    })),
    searched: draft.asks,
    tokens: tokensOf(call, window),
    budget: window.budget,
    messages: window.prompt.messages.length,
    usage,
    cut: window.cut,
    aborted: reply ? undefined : true,
    degraded: degraded.map((one) => ({ ...one, message: redact(one.message) })),
    timings: rounded(trace.timings),
  };
}

function windowChange({ session, window }: Ended): Commit["window"] {
  const { layout, summary } = window;
  if (layout === session.window.layout) return undefined;
  const state: WindowState = {
    summary,
    layout: { ...layout, question: layout.question && storable(layout.question) },
  };
  return { version: session.version, start: layout.start, slots: toSlots({ window: state }) };
}

/** A cut takes the prepared summary in. An edit also rules out one that a job has saved since the read. */
function preparedAfter({ session: { prepared, length }, draft, window }: Ended): Prose | null | undefined {
  if (draft.kept < length) return prepared && prepared.upTo <= draft.kept && !window.cut ? prepared : null;
  return prepared && window.cut ? null : undefined;
}

/** It is written by a tool loop's first call, and removed by its last. */
function loopAfter({ session, draft }: Ended, loop: OpenLoop | undefined): OpenLoop | null | undefined {
  if (!loop) return session.loop && null;
  return loop.turnId === session.loop?.turnId && !draft.asks ? undefined : loop;
}

/** The turn's record, and what the journal now has a copy of. */
function journalAfter(
  { settings, now }: Runtime,
  ended: Ended,
  { appended, replies }: Outcome,
): { journal?: Commit["journal"]; copied?: LastCall["copied"] } {
  const { call, session, draft, window } = ended;
  if (settings.journalLines === 0) return {};
  // Earlier records hold copies of a summary that may tell of what an edit took back.
  const startsOver = draft.force === "edit";
  // A copy must last about as long as the records that lean on it.
  const isRecent = !startsOver && now() - (session.last?.copied?.at ?? 0) < settings.sessionTtl / 10;
  const sent = { kept: draft.kept, entries: appended.slice(0, appended.length - replies.length) };
  const { recipe, copied } =
    call.history === "provider"
      ? {}
      : recipeOf(call, window, sent, isRecent ? session.last?.copied : undefined, now());
  const journal = journalOf(settings, [{ ...recordOf(ended), recipe } as unknown as Json]);
  return { journal: startsOver ? { ...journal, keep: 1 } : journal, copied };
}

/** What every commit of a turn has: it keeps the session alive, and puts its handover off. */
function baseOf(runtime: Runtime, { call, session, trace }: Ended, length: number): Commit {
  const now = runtime.now();
  const idleMs = idleMsOf(runtime);
  const job = sessionJob("handover", call.ref.sessionId, length, trace.carrier);
  const onIdle = idleMs === undefined ? undefined : { dueAt: now + idleMs, job };
  return { id: randomUUID(), epoch: session.epoch, now, ttlMs: runtime.settings.sessionTtl, onIdle };
}

/** Only adds the entries, for a turn whose window and places say nothing about the session as it is now. */
export function appendingCommit(runtime: Runtime, ended: Ended, entries: StoredEntry[]): Commit {
  const { settings } = runtime;
  const added = entries.filter(({ id }) => !ended.draft.moved.has(id));
  return {
    ...baseOf(runtime, ended, ended.session.length + added.length),
    append: appendsOf(runtime, ended, added),
    journal:
      settings.journalLines > 0 ? journalOf(settings, [recordOf(ended) as unknown as Json]) : undefined,
  };
}

/** It is a `conflict` if anything has been edited or removed since the read, as its window may still show that. */
export function commitOf(runtime: Runtime, ended: Ended, outcome: Outcome): Commit {
  const { session, draft } = ended;
  const { appended, last, loop } = outcome;
  if (isBlind(session))
    return appendingCommit(
      runtime,
      ended,
      appended.filter(({ imported }) => !imported),
    );

  const { generation } = session;
  const length = draft.kept + appended.length;
  const { append, jobs = [] } = retraction(ended, appendsOf(runtime, ended, appended));
  const background = backgroundWork(runtime, ended, length);
  const { journal, copied } = journalAfter(runtime, ended, outcome);
  const truncates = draft.kept < session.length;
  return {
    ...baseOf(runtime, ended, length),
    ...(generation !== undefined && {
      expect: { generation, length: truncates ? session.length : undefined },
      truncate: truncates ? draft.kept : undefined,
    }),
    append,
    window: windowChange(ended),
    slots: toSlots({
      last: { ...last, ...background.asked, copied },
      loop: loopAfter(ended, loop),
      prepared: preparedAfter(ended),
    }),
    jobs: [...jobs, ...background.jobs],
    journal,
  };
}
