import { randomUUID } from "node:crypto";
import { digest, type Page, type Scope, type ScopeQuery, type SessionBuffer } from "@tidemark/core";
import { pageOf, parseCursor } from "../paging.ts";
import { type Connection, complete } from "./connection.ts";
import { listingPrefix, scopeListing } from "./keys.ts";
import {
  addTombstonesScript,
  eraseScript,
  lockScript,
  renewLockScript,
  scopesScript,
  tombstonesScript,
} from "./lua/scopes.ts";
import { borrowersScript, noticeScript } from "./lua/surveys.ts";
import { bounded } from "./wire.ts";

/** Sorts after every hash and every scope's name. */
const afterAll = "~";
const noticeTtlMs = 86_400_000;

async function pageOfScopes(
  { keys, run }: Connection,
  { namespace, type, limit, cursor }: ScopeQuery,
): Promise<Page<Scope>> {
  const [firstShard = 0, after] = parseCursor(cursor, ["number", "string"]);
  const prefix = namespace === undefined ? "" : listingPrefix(namespace, type);
  const rows: { shard: number; hashes: string; scope: Scope }[] = [];
  for (const [shard, { meta, scopes }] of keys.shards.entries()) {
    if (shard < firstShard || rows.length > limit) continue;
    const listings = await run(scopesScript, [meta, scopes], {
      min: shard === firstShard && after?.startsWith(prefix) ? `(${after}${afterAll}` : `[${prefix}`,
      max: `(${prefix}${afterAll}`,
      limit: bounded(limit + 1 - rows.length),
    });
    for (const listing of listings) {
      const nameAt = listing.indexOf("{");
      rows.push({ shard, hashes: listing.slice(0, nameAt), scope: JSON.parse(listing.slice(nameAt)) });
    }
  }
  return pageOf(rows, limit, { item: (row) => row.scope, cursor: (row) => [row.shard, row.hashes] });
}

export function scopeMethods(
  connection: Connection,
): Pick<
  SessionBuffer,
  "tombstones" | "addTombstones" | "postNotice" | "borrowers" | "tryLock" | "scopes" | "erase"
> {
  const { keys, run, survey } = connection;
  return {
    tombstones(scope) {
      const { shard, tombstones } = keys.of(scope);
      return run(tombstonesScript, [shard.meta, tombstones], {});
    },

    async addTombstones(scope, hashes) {
      if (hashes.length === 0) return;
      const { key, shard, tombstones } = keys.of(scope);
      await run(addTombstonesScript, [shard.meta, tombstones], {
        scope: key,
        hashes: hashes.map((hash) => JSON.stringify(hash)),
      });
    },

    async postNotice(subject) {
      complete(await survey(noticeScript, (shard) => [shard.notice(subject)], { ttlMs: noticeTtlMs }));
    },

    borrowers: async (lender) =>
      complete(await survey(borrowersScript, (shard) => [shard.scopes, shard.borrowers(lender)], {})),

    async tryLock(scope, { leaseMs, jobIds = [] }) {
      const { shard, lock, jobs } = keys.of(scope);
      const token = randomUUID();
      const live = await run(lockScript, [shard.meta, lock, jobs], {
        token,
        leaseMs: bounded(leaseMs),
        jobs: jobIds.map((id) => digest(id)),
      });
      if (!live) return undefined;
      const extend = (ms: number): Promise<boolean> =>
        run(renewLockScript, [shard.meta, lock], { token, leaseMs: bounded(ms) });
      return {
        liveJobs: live.map((place) => jobIds[place] as string),
        extend,
        release: async () => void (await extend(0)),
      };
    },

    scopes: (query) => pageOfScopes(connection, query),

    async erase(scope) {
      const { key, shard, queue, sessionIndex, tombstones, session } = keys.of(scope);
      const fixedKeys = [...shard.all, ...queue(), ...sessionIndex, tombstones];
      let next: { epoch?: number; sessions: string[] } | null = { sessions: [] };
      while (next) {
        next = await run(eraseScript, [...fixedKeys, ...next.sessions.map(session)], {
          scope: key,
          listing: scopeListing(scope, key),
          ...next,
        });
      }
    },
  };
}
