import { buildPrompt, namesSpeakers, sizeOf } from "@tidemark/buffer";
import {
  checkJsonSize,
  type Json,
  limits,
  type Message,
  type Page,
  parse,
  type ScopeOptions,
  type SessionOptions,
  type SessionRef,
  type StoredEntry,
  scopeShape,
  sessionShape,
  TidemarkError,
  withDeadline,
} from "@tidemark/core";
import * as z from "zod";
import type { ApiContext } from "../api-context.ts";
import { changeSession } from "./change-session.ts";
import { deleteSession } from "./delete-session.ts";
import { sessionJob, summaryLlmOf } from "./jobs.ts";
import { popEntry } from "./pop.ts";
import { readSession } from "./read-session.ts";
import { toSlots } from "./slots.ts";
import { writeHandover } from "./write-handover.ts";

interface Paging {
  limit?: number | undefined;
  cursor?: string | undefined;
}

export interface SessionInfo {
  sessionId: string;
  /** The number of messages in its transcript. */
  length: number;
  updatedAt: Date;
}

export interface TranscriptMessage extends Message {
  id: string;
  at: Date;
  turnId?: string;
  /** It came from a caller's earlier history, and was not remembered. */
  imported?: true;
}

export interface SessionWindow {
  /** What the next call will begin with, unless it cuts. */
  messages: Message[];
  tokens: number;
  summary?: string;
}

export interface SessionCalls {
  /** Most recently used first. */
  list(options: ScopeOptions & Paging): Promise<Page<SessionInfo>>;
  /** Every message in full, oldest first, whatever has left the window. */
  transcript(options: SessionOptions & Paging): Promise<Page<TranscriptMessage>>;
  window(options: SessionOptions): Promise<SessionWindow>;
  /** Takes back the last message and what was remembered from it, and gives it. */
  pop(options: SessionOptions): Promise<TranscriptMessage | undefined>;
  /** Writes the handover that the next session starts with. An LLM improves it in the background. */
  end(options: SessionOptions): Promise<{ handover?: string }>;
  /** Removes one session, what was remembered from it, and the facts that only it supports. */
  delete(options: SessionOptions): Promise<void>;
  /** A small JSON value that lives and expires with the session. */
  state: {
    get<State = Json>(options: SessionOptions): Promise<State | undefined>;
    /** `null` removes it. */
    set(options: SessionOptions & { state: unknown }): Promise<void>;
  };
}

const limit = z.int().min(1).max(10_000);
const sessionSchema = z.strictObject(sessionShape);
const listSchema = z.strictObject({
  ...scopeShape,
  limit: limit.default(100),
  cursor: z.string().optional(),
});
const transcriptSchema = z.strictObject({
  ...sessionShape,
  limit: limit.default(1000),
  cursor: z
    .string()
    .regex(/^\d{1,15}$/, "expected the nextCursor of an earlier page")
    .optional(),
});
const stateSchema = z.strictObject({ ...sessionShape, state: z.unknown() });

function jsonOf(state: unknown): Json {
  checkJsonSize(state, "The working state", limits.workingState);
  const text = JSON.stringify(state) as string | undefined;
  if (text !== undefined) return JSON.parse(text);
  throw new TidemarkError("invalid_input", "The working state must be a JSON value, or null to remove it.");
}

function toTranscript({ id, at, message, speaker, turnId, imported }: StoredEntry): TranscriptMessage[] {
  if (!message) return [];
  return [
    {
      id,
      ...(speaker && { name: speaker }),
      ...message,
      at: new Date(at),
      ...(turnId && { turnId }),
      ...(imported && { imported }),
    },
  ];
}

export function sessionCalls(api: ApiContext): SessionCalls {
  const { runtime } = api;
  const { buffer, settings } = runtime;
  const inTime = <Result>(work: () => Promise<Result>): Promise<Result> =>
    withDeadline(`The ${buffer.name} buffer`, settings.timeouts.backend, work);
  const bounded: ApiContext["call"] = (work) => api.call(() => inTime(work));
  const refOf = ({ sessionId, userId, groupId }: SessionOptions): SessionRef => ({
    scope: api.scope({ userId, groupId }),
    sessionId,
  });
  const checked = (options: SessionOptions): SessionRef =>
    refOf(parse(sessionSchema, options, "session options"));

  return {
    list: (options) =>
      bounded(async () => {
        const { limit, cursor, ...ids } = parse(listSchema, options, "list options");
        const page = await buffer.sessions(api.scope(ids), { now: runtime.now(), limit, cursor });
        return {
          ...page,
          items: page.items.map((item) => ({ ...item, updatedAt: new Date(item.updatedAt) })),
        };
      }),
    transcript: (options) =>
      bounded(async () => {
        const { limit, cursor = "0", ...ids } = parse(transcriptSchema, options, "transcript options");
        const entries = await buffer.transcript(refOf(ids), {
          now: runtime.now(),
          from: Number(cursor),
          limit: limit + 1,
        });
        const next = entries[limit];
        return {
          items: entries.slice(0, limit).flatMap(toTranscript),
          ...(next && { nextCursor: String(next.seq) }),
        };
      }),
    window: (options) =>
      bounded(async () => {
        const ref = checked(options);
        const { entries, window, last } = await readSession(runtime, ref);
        const view = { seed: last?.seed ?? "", labelled: namesSpeakers(ref.scope) };
        const prompt = buildPrompt(runtime.sessionCache.renderer, entries, window.layout, view);
        return {
          messages: structuredClone(prompt.messages),
          tokens: sizeOf(prompt),
          summary: window.layout.lead,
        };
      }),
    pop: (options) =>
      api.call(async () => {
        const entry = await popEntry(runtime, checked(options));
        return entry && toTranscript(entry)[0];
      }),
    end: (options) =>
      api.call(async () => {
        const ref = checked(options);
        const handover = await writeHandover(runtime, ref);
        const isImproved = handover !== undefined && summaryLlmOf(runtime) !== undefined;
        const jobs = isImproved ? [sessionJob("handover", ref.sessionId, runtime.now())] : [];
        await inTime(() => changeSession(runtime, ref, { onIdle: null, jobs }));
        if (isImproved) runtime.worker.wake("distill");
        return { handover };
      }),
    delete: (options) => api.call(async () => deleteSession(runtime, checked(options))),
    state: {
      get: <State>(options: SessionOptions) =>
        bounded(async () => (await readSession(runtime, checked(options))).state?.value as State | undefined),
      set: (options) =>
        bounded(async () => {
          const { state, ...ids } = parse(stateSchema, options, "state options");
          const value = jsonOf(state);
          const slots = toSlots({ state: value === null ? null : { value } });
          await changeSession(runtime, refOf(ids), { ttlMs: settings.sessionTtl, slots });
        }),
    },
  };
}
