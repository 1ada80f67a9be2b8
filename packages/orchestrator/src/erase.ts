import {
  allItems,
  idSchema,
  parse,
  type Scope,
  type SessionOptions,
  type SessionRef,
  type Source,
  sessionShape,
} from "@tidemark/core";
import * as z from "zod";
import type { ApiContext } from "./api-context.ts";
import { retractMessages } from "./facts/retract.ts";
import { finishErasing } from "./finish-erasing.ts";
import type { Runtime } from "./runtime.ts";
import { withScopeLock } from "./scope-lock.ts";
import { everyScope } from "./scopes.ts";
import { memberSubject, namespaceSubject, sessionSubject, userSubject } from "./sessions/erasures.ts";
import { removeFromSessions } from "./sessions/remove.ts";

/** A user everywhere in the namespace, a whole group, or, with both, what the user wrote in that group. */
export type EraseOptions = { userId: string; groupId?: string } | { groupId: string };

export interface EraseCalls {
  /** Removes from both tiers, history, outbox and turn records. If it rejects, call it again. */
  erase(options: EraseOptions): Promise<void>;
  /** Erases every user and group of this namespace, whose name confirms the call. */
  eraseNamespace(name: string): Promise<void>;
  /** The users and groups of this namespace. */
  scopes(): AsyncGenerator<Scope>;
}

// A key that is present but undefined is a bug in the caller, and would widen what is erased.
const eraseSchema = z
  .strictObject({ userId: idSchema.exactOptional(), groupId: idSchema.optional() })
  .refine(
    ({ userId, groupId }) => userId !== undefined || groupId !== undefined,
    "needs a userId or a groupId",
  );

const sessionSchema = z.strictObject(sessionShape);

function eraseScope(runtime: Runtime, scope: Scope): Promise<void> {
  return runtime.telemetry.deletion(scope, () =>
    withScopeLock(runtime, scope, async () => {
      // The store goes first: a turn that sees the new epoch must find nothing old there.
      await runtime.store.erase(scope);
      await runtime.buffer.erase(scope);
    }),
  );
}

/** Says whether the user has ever been erased from the group, now included. */
function eraseAuthor(runtime: Runtime, scope: Scope, author: string): Promise<boolean> {
  const { buffer, store } = runtime;
  return withScopeLock(runtime, scope, async () => {
    const records = await allItems((cursor) => store.list(scope, { author, limit: 1000, cursor }));
    const memoryIds = records.map(({ id }) => id);
    const ownJobs = async (): Promise<string[]> =>
      (await buffer.outbox.jobs(scope)).flatMap((job) => (job.author === author ? job.id : []));
    const tombstone = memberSubject(scope, author);
    // An erase visits every group, and leaves no mark in those that the user has nothing to do with.
    const isMember = memoryIds.length > 0 || (await ownJobs()).length > 0;
    if (isMember) await buffer.addTombstones(scope, [tombstone]);
    // Sessions go before the store, since a second call after a failure needs these ids again.
    await removeFromSessions(runtime, scope, { author, memoryIds });
    const jobIds = await ownJobs();
    if (jobIds.length > 0) await buffer.outbox.drop(scope, jobIds);
    if (memoryIds.length > 0) await store.delete(scope, memoryIds);
    return isMember || (await buffer.tombstones(scope)).includes(tombstone);
  });
}

async function eraseUser({ runtime, namespace, scope }: ApiContext, userId: string): Promise<void> {
  const own = scope({ userId });
  await runtime.buffer.postNotice(userSubject(namespace, userId));
  await eraseScope(runtime, own);
  const groups: Scope[] = [];
  for await (const group of everyScope(runtime, { namespace, type: "group" }))
    if (await eraseAuthor(runtime, group, userId)) groups.push(group);
  await finishErasing(runtime, [own, ...groups]);
}

/** Deletes one session, its episodes and handover, and the facts that only it supports. */
export function deleteSession(api: ApiContext, options: SessionOptions): Promise<void> {
  const { runtime } = api;
  return api.call(async () => {
    const { sessionId, ...ids } = parse(sessionSchema, options, "session options");
    const session = { scope: api.scope(ids), sessionId };
    await runtime.buffer.postNotice(sessionSubject(session));
    const { forgetAsQueuedIn } = await import("./facts/forget-on-request.ts");
    await forgetAsQueuedIn(runtime, session);
    await runtime.telemetry.deletion(session.scope, () =>
      withScopeLock(runtime, session.scope, () => removeSession(runtime, session)),
    );
    await finishErasing(runtime, session.scope);
  });
}

async function removeSession(runtime: Runtime, session: SessionRef): Promise<void> {
  const { buffer, store } = runtime;
  const { scope, sessionId } = session;
  const [sourced, own] = await Promise.all([
    allItems((cursor) => store.list(scope, { source: { sessionId }, limit: 1000, cursor })),
    allItems((cursor) =>
      store.list(scope, { kinds: ["episode", "handover"], sessionId, limit: 1000, cursor }),
    ),
  ]);
  const inSession = (source: Source): boolean => source.sessionId === sessionId;
  const sources = new Map(
    sourced.flatMap((record) => record.sources.filter(inSession)).map((source) => [source.messageId, source]),
  );
  const unsupported = sourced.filter((record) => record.sources.every(inSession));
  const memoryIds = [...new Set([...own, ...unsupported].map(({ id }) => id))];
  await buffer.addTombstones(scope, [sessionSubject(session)]);
  await buffer.deleteSession(session);
  // A turn that began since the first notice has still read the session.
  await buffer.postNotice(sessionSubject(session));
  await removeFromSessions(runtime, scope, { memoryIds });
  await retractMessages(runtime, scope, [...sources.values()]);
  if (memoryIds.length > 0) await store.delete(scope, memoryIds);
}

export function eraseCalls(api: ApiContext): EraseCalls {
  const { runtime, namespace } = api;
  return {
    erase: (options) =>
      api.call(async () => {
        const { userId, groupId } = parse(eraseSchema, options, "erase options");
        if (groupId === undefined) return eraseUser(api, userId as string);
        const group = api.scope({ groupId });
        if (userId === undefined) await eraseScope(runtime, group);
        else {
          await runtime.buffer.postNotice(memberSubject(group, userId));
          await eraseAuthor(runtime, group, userId);
        }
        await finishErasing(runtime, group);
      }),
    eraseNamespace: (name) =>
      api.call(async () => {
        parse(
          z.literal(namespace, `expected this namespace's name, ${JSON.stringify(namespace)}`),
          name,
          "confirmation",
        );
        await runtime.buffer.postNotice(namespaceSubject(namespace));
        // Listed first, since erasing would move the pages.
        const scopes: Scope[] = [];
        for await (const scope of everyScope(runtime, { namespace })) scopes.push(scope);
        for (const scope of scopes) await eraseScope(runtime, scope);
        await finishErasing(runtime, scopes);
      }),
    scopes: () => everyScope(runtime, { namespace }),
  };
}
