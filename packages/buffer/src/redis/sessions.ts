import {
  digest,
  type Page,
  type Scope,
  type SessionBuffer,
  type SessionSummary,
  type SessionView,
} from "@tidemark/core";
import { pageOf, parseCursor } from "../paging.ts";
import { commit } from "./commit.ts";
import type { Connection } from "./connection.ts";
import type { ScopeKeys } from "./keys.ts";
import {
  deleteSessionScript,
  journalScript,
  readScript,
  type SessionPlace,
  sessionPlacesScript,
  summariesScript,
  transcriptScript,
  type WireView,
} from "./lua/sessions.ts";
import { bounded, decodeEntries, decodeJob } from "./wire.ts";

const summaryBatch = 500;

function viewKeys({ shard, jobs, stream, aside }: ScopeKeys): string[] {
  return [shard.meta, jobs, stream("index"), aside("index")];
}

function decodeView({ pending, session, ...counters }: WireView): SessionView {
  const view = { ...counters, pending: pending.map(decodeJob) };
  if (!session) return { ...view, entries: [] };
  const { generation, version, windowStart, length } = session.head;
  const slots = Object.fromEntries(
    Object.entries(session.slots).map(([name, value]) => [JSON.parse(name), JSON.parse(value)]),
  );
  const entries = decodeEntries(session.entries, session.from);
  return { ...view, head: { generation, version, windowStart, length, slots }, entries };
}

async function pageOfSessions(
  { keys, run }: Connection,
  scope: Scope,
  { now, limit, cursor }: { now: number; limit: number; cursor?: string },
): Promise<Page<SessionSummary>> {
  const { shard, sessionIndex, session } = keys.of(scope);
  const start = parseCursor(cursor, ["number", "string"]);
  let after = cursor === undefined ? undefined : (start as SessionPlace);
  const rows: { place: SessionPlace; summary: SessionSummary }[] = [];
  const batch = Math.min(limit + 1, summaryBatch);
  while (rows.length <= limit) {
    const places = await run(sessionPlacesScript, [shard.meta, sessionIndex[0]], { after, limit: batch });
    const summaries = await run(summariesScript, [shard.meta, ...places.map(([, hash]) => session(hash))], {
      now,
    });
    for (const [at, place] of places.entries()) {
      const summary = summaries[at];
      if (summary) rows.push({ place, summary: { ...summary, updatedAt: place[0] } });
    }
    if (places.length < batch) break;
    after = places.at(-1);
  }
  return pageOf(rows, limit, { item: (row) => row.summary, cursor: (row) => row.place });
}

export function sessionMethods(
  connection: Connection,
): Pick<
  SessionBuffer,
  "read" | "readScope" | "commit" | "transcript" | "journal" | "sessions" | "deleteSession"
> {
  const { keys, run } = connection;
  function sessionKeys(scope: Scope, sessionId: string): string[] {
    const { shard, session } = keys.of(scope);
    return [shard.meta, session(digest(sessionId))];
  }

  return {
    async read({ scope, sessionId }, { now, pendingLimit, known }) {
      const scopeKeys = keys.of(scope);
      const view = await run(readScript, [...viewKeys(scopeKeys), scopeKeys.session(digest(sessionId))], {
        scope: scopeKeys.key,
        pendingLimit: bounded(pendingLimit),
        now,
        known: known && { generation: known.generation, length: known.length },
      });
      return decodeView(view);
    },

    async readScope(scope, { pendingLimit }) {
      const scopeKeys = keys.of(scope);
      const input = { scope: scopeKeys.key, pendingLimit: bounded(pendingLimit) };
      const { epoch, pending } = decodeView(await run(readScript, viewKeys(scopeKeys), input));
      return { epoch, pending };
    },

    commit: async (session, change) => commit(connection, session, change),

    async transcript({ scope, sessionId }, { now, from, limit }) {
      const entries = await run(transcriptScript, sessionKeys(scope, sessionId), {
        now,
        from,
        limit: bounded(limit),
      });
      return decodeEntries(entries, from);
    },

    journal: async ({ scope, sessionId }, now) =>
      (await run(journalScript, sessionKeys(scope, sessionId), { now })).flatMap(([expiresAt, line]) =>
        expiresAt > now ? [line] : [],
      ),

    sessions: (scope, query) => pageOfSessions(connection, scope, query),

    async deleteSession({ scope, sessionId }) {
      const { key, shard, queue, sessionIndex, session } = keys.of(scope);
      const hash = digest(sessionId);
      await run(deleteSessionScript, [...shard.all, ...queue(), ...sessionIndex, session(hash)], {
        scope: key,
        session: hash,
      });
    },
  };
}
