import { allItems, idSchema, parse, type Scope } from "@tidemark/core";
import * as z from "zod";
import type { ApiContext } from "./api-context.ts";
import { finishErasing } from "./finish-erasing.ts";
import type { Runtime } from "./runtime.ts";
import { withScopeLock } from "./scope-lock.ts";
import { everyScope } from "./scopes.ts";
import { memberSubject, namespaceSubject, userSubject } from "./sessions/erasures.ts";
import { removeFromSessions } from "./sessions/remove.ts";
import { orphanedIds } from "./sessions/stale-blocks.ts";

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

// A `userId` that is present but undefined is a bug in the caller, and would widen what is erased.
const eraseSchema = z
  .strictObject({ userId: idSchema.exactOptional(), groupId: idSchema.optional() })
  .refine(
    ({ userId, groupId }) => userId !== undefined || groupId !== undefined,
    "needs a userId or a groupId",
  );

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
    const orphans = await orphanedIds(runtime, scope);
    // Sessions go before the store, since a second call after a failure needs these ids again.
    await removeFromSessions(runtime, scope, { author, memoryIds: [...memoryIds, ...orphans] });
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
