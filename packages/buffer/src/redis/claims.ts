import { randomUUID } from "node:crypto";
import { type Claim, digest, type JobOutcome, type Lane, scopeKey } from "@tidemark/core";
import { sharesPerClaim } from "../claim-shares.ts";
import { type Connection, complete, gather } from "./connection.ts";
import { groupByShard, type ScopeKeys, type ShardKeys } from "./keys.ts";
import { claimScript, extendScript, settleScript, type WireOutcome } from "./lua/claims.ts";
import { dueScript } from "./lua/surveys.ts";
import { bounded, decodeJob, encodeJob } from "./wire.ts";

/** Leaves some scopes for other workers, and keeps a script's list of keys short. */
const mostScopes = 64;
/** Workers that look at the same moment choose the same scopes, and the slower one looks again. */
const mostLooks = 4;

function leaseKeys(shard: ShardKeys, scopes: ScopeKeys[]): string[] {
  return [...shard.all, ...scopes.flatMap((scope) => scope.queue())];
}

export async function claim(
  { keys, run, survey }: Connection,
  lane: Lane,
  options: { limit: number; leaseMs: number },
): Promise<Claim | undefined> {
  const limit = bounded(options.limit);
  const scopeLimit = Math.min(limit, mostScopes);
  const token = randomUUID().slice(-12);
  for (let looks = 0; looks < mostLooks; looks++) {
    const due = await survey(dueScript, (shard) => [shard.ready[lane]], { limit: scopeLimit });
    // While one node of a cluster is away, the others' work goes on.
    const ready = due.rows.length > 0 ? due.rows : complete(due);
    if (ready.length === 0) return undefined;
    const longestWaiting = ready
      .sort((a, b) => a[1] - b[1])
      .slice(0, scopeLimit)
      .map(([key]) => keys.ofKey(key));
    const shards = groupByShard(longestWaiting, (scope) => scope.shard).slice(0, sharesPerClaim);
    const taken = await gather(
      shards.map(([shard, scopes], place) =>
        run(claimScript, leaseKeys(shard, scopes), {
          lane,
          token,
          leaseMs: bounded(options.leaseMs),
          scopes: scopes.map((scope) => scope.key),
          limit: Math.ceil((limit - place) / shards.length),
          leastShare: limit / sharesPerClaim,
        }),
      ),
    );
    if (taken.rows.length > 0) return { lane, token, jobs: taken.rows.flat().map(decodeJob) };
    complete(taken);
  }
  return undefined;
}

function leasedScopes({ keys }: Connection, { jobs }: Claim): [ShardKeys, ScopeKeys[]][] {
  const scopes = [...new Set(jobs.map((job) => scopeKey(job.scope)))].map(keys.ofKey);
  return groupByShard(scopes, (scope) => scope.shard);
}

export async function extend(connection: Connection, held: Claim, leaseMs: number): Promise<boolean> {
  const { lane, token } = held;
  const results = await Promise.all(
    leasedScopes(connection, held).map(([shard, scopes]) =>
      connection.run(extendScript, leaseKeys(shard, scopes), {
        lane,
        token,
        leaseMs: bounded(leaseMs),
        scopes: scopes.map((scope) => scope.key),
      }),
    ),
  );
  return results.every(Boolean);
}

function encodeOutcome(outcome: JobOutcome): WireOutcome {
  const id = digest(outcome.id);
  if ("done" in outcome) return { id, done: outcome.done.map((job) => encodeJob(outcome.scope, job)) };
  const error = JSON.stringify(outcome.error);
  return "retryInMs" in outcome ? { id, error, retryInMs: bounded(outcome.retryInMs) } : { id, error };
}

export async function settle(connection: Connection, held: Claim, outcomes: JobOutcome[]): Promise<void> {
  const { lane, token } = held;
  const keyed = outcomes.map((outcome) => ({
    key: scopeKey(outcome.scope),
    outcome: encodeOutcome(outcome),
  }));
  await Promise.all(
    leasedScopes(connection, held).map(([shard, scopes]) =>
      connection.run(settleScript, leaseKeys(shard, scopes), {
        lane,
        token,
        scopes: scopes.map((scope) => scope.key),
        outcomes: scopes.map((scope) =>
          keyed.filter(({ key }) => key === scope.key).map(({ outcome }) => outcome),
        ),
      }),
    ),
  );
}
