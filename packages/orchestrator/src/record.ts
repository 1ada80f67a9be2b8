import { randomUUID } from "node:crypto";
import { fingerprintOf } from "@tidemark/buffer";
import {
  type Commit,
  type CommitResult,
  checkJsonSize,
  type Entry,
  epochOf,
  idSchema,
  limits,
  type MessageInput,
  type Metadata,
  messageSchema,
  metadataSchema,
  parse,
  type SessionOptions,
  type SessionRef,
  sessionShape,
  TidemarkError,
  timeZoneSchema,
  withDeadline,
} from "@tidemark/core";
import * as z from "zod";
import type { ApiContext } from "./api-context.ts";
import { entriesToAppend } from "./indexing/entries.ts";
import type { Runtime } from "./runtime.ts";
import { changeSession } from "./sessions/change-session.ts";
import { sessionSubject } from "./sessions/erasures.ts";
import { idTombstone, isBuried } from "./sessions/tombstones.ts";

export interface RecordOptions extends SessionOptions {
  messages: MessageInput[];
  /** The speaker, for their messages that name none. */
  name?: string | undefined;
  timeZone?: string | undefined;
  metadata?: Metadata | undefined;
}

export interface Recorded {
  /** Each message's id, in order. */
  ids: string[];
  /** How many were new to the session. */
  added: number;
}

export interface RecordCalls {
  /** Appends messages to a session and remembers them. They are durable when it resolves. */
  record(options: RecordOptions): Promise<Recorded>;
}

const recordSchema = z.strictObject({
  ...sessionShape,
  messages: z.array(z.unknown()).max(limits.batch),
  name: idSchema.optional(),
  timeZone: timeZoneSchema.optional(),
  metadata: metadataSchema.optional(),
});

const messagesSchema = z.object({ messages: z.array(messageSchema) });

function checkMessages(messages: unknown[]): MessageInput[] {
  let size = 0;
  for (const [index, message] of messages.entries()) {
    size += checkJsonSize(message, `messages[${index}]`);
    if (size > limits.batchSize) {
      throw new TidemarkError(
        "limit_exceeded",
        `The messages are larger than the limit of ${limits.batchSize} characters for one call. Record them in several.`,
      );
    }
  }
  return parse(messagesSchema, { messages }, "record options").messages;
}

/** Leaves out forgotten messages that are delivered again, whose ids an expired session no longer knows. */
async function appendUnforgotten(
  runtime: Runtime,
  session: SessionRef,
  append: NonNullable<Commit["append"]>,
  givenIds: string[],
): Promise<CommitResult> {
  const { buffer, settings } = runtime;
  const tombstoneOf = (messageId: string): string => idTombstone({ sessionId: session.sessionId, messageId });
  const unlessBuried = givenIds.map(tombstoneOf);
  const result = await changeSession(runtime, session, { ttlMs: settings.sessionTtl, append, unlessBuried });
  if (result.status !== "erased") return result;
  const buried = new Set(await buffer.tombstones(session.scope));
  const isUnburied = (id: string): boolean => !buried.has(tombstoneOf(id));
  // A session that was deleted may count its ids from the start again, so there the words must match too.
  const startedOver = buried.has(sessionSubject(session));
  const kept = append.filter(
    ({ entry }) => isUnburied(entry.id) || (startedOver && !isBuried(entry, buried)),
  );
  return appendUnforgotten(runtime, session, kept, givenIds.filter(isUnburied));
}

async function record(api: ApiContext, options: RecordOptions): Promise<Recorded> {
  const { runtime } = api;
  const {
    messages: given,
    sessionId,
    userId,
    groupId,
    ...speaking
  } = parse(recordSchema, options, "record options");
  const messages = checkMessages(given);
  if (messages.length === 0) return { ids: [], added: 0 };

  const session = { scope: api.scope({ userId, groupId }), sessionId };
  const now = runtime.now();
  const timeZone = speaking.timeZone ?? runtime.settings.timeZone;
  const undated = new Set<string>();
  const entries = messages.map(({ id = randomUUID(), at, ...said }): Entry => {
    if (at === undefined) undated.add(id);
    const name = groupId !== undefined && said.role === "user" && !said.name && speaking.name;
    const message = name ? { ...said, name } : said;
    return {
      id,
      at: epochOf(at ?? now, timeZone),
      fingerprint: fingerprintOf(message),
      message,
      author: userId,
    };
  });
  const givenIds = messages.flatMap(({ id }) => id ?? []);
  const result = await runtime.telemetry.record(session, entries.length, (trace) => {
    const append = entriesToAppend(runtime, session, entries, {
      ...speaking,
      author: userId,
      undated,
      trace,
    });
    return withDeadline("Recording", runtime.settings.timeouts.backend, () =>
      appendUnforgotten(runtime, session, append, givenIds),
    );
  });
  if (result.status !== "ok")
    throw new TidemarkError("conflict", `The buffer refused the messages: ${result.status}.`);
  runtime.worker.wake();
  return { ids: entries.map(({ id }) => id), added: result.appended };
}

export function recordCalls(api: ApiContext): RecordCalls {
  return { record: (options) => api.call(() => record(api, options)) };
}
