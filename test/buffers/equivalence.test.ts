import { randomUUID } from "node:crypto";
import { sqliteBuffer } from "@tidemark/buffer/sqlite";
import type { SessionBuffer } from "@tidemark/core";
import { sqliteDatabase } from "@tidemark/sqlite";
import fc from "fast-check";
import { Redis } from "ioredis";
import { redisBuffer } from "tidemark/redis";
import { expect, it, onTestFinished } from "vitest";
import {
  ada,
  entry,
  hour,
  job,
  now,
  read,
  tryClaim,
  tryCommit,
} from "../../packages/testing/src/conformance/buffer/fixtures.ts";
import { missing } from "../support/programs.ts";
import { redisPrograms, startRedis } from "../support/redis.ts";

const id = fc.constantFrom("a", "b", "c", "d\0", "\ud800");
const small = fc.nat(4);
const sessionId = fc.constantFrom("one", "two");
const lane = fc.constantFrom("index", "distill");
const json = fc.jsonValue({ maxDepth: 2, stringUnit: "binary" });
const slots = fc.dictionary(id, json, { maxKeys: 2 });
const aJob = fc.tuple(id, lane, sessionId).map(([id, lane, sessionId]) => job(id, { lane, sessionId }));
const jobs = fc.array(aJob, { maxLength: 3 });

const change = fc.record(
  {
    epoch: fc.nat(1),
    truncate: small,
    replace: fc.array(
      fc.tuple(id, small).map(([id, seq]) => ({ ...entry(id, "replaced"), seq })),
      { maxLength: 2 },
    ),
    append: fc.array(fc.record({ entry: id.map((id) => entry(id)), jobs }), { maxLength: 4 }),
    window: fc.record({ version: fc.nat(2), start: small, slots }),
    slots,
    jobs,
    onIdle: fc.option(fc.record({ dueAt: fc.constant(now), job: aJob })),
    journal: fc.record({
      lines: fc.array(json, { maxLength: 3 }),
      keep: small,
      ttlMs: fc.constantFrom(0, hour),
    }),
  },
  { requiredKeys: [] },
);

type Step = (buffer: SessionBuffer) => Promise<unknown>;
const endings = [
  { done: [job("follow-up")] },
  { retryInMs: 0, error: "e" },
  { retryInMs: hour, error: "e" },
  { parked: true, error: "e" },
];

const step: fc.Arbitrary<Step> = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.tuple(sessionId, change).map(
      ([sessionId, change]) =>
        (buffer) =>
          tryCommit(buffer, change, { scope: ada, sessionId }),
    ),
  },
  {
    weight: 4,
    arbitrary: fc
      .tuple(lane, small, fc.array(fc.constantFrom(...endings)))
      .map(([lane, limit, outcomes]) => async (buffer) => {
        const held = await tryClaim(buffer, { lane, limit: limit + 1 });
        const ended = held?.jobs
          .slice(0, outcomes.length)
          .map(({ scope, id }, at) => ({ scope, id, ...outcomes[at] }));
        if (held) await buffer.outbox.settle(held, ended);
        return held?.jobs;
      }),
  },
  id.map((id) => (buffer) => buffer.outbox.drop(ada, [id])),
  id.map((id) => (buffer) => buffer.outbox.retry(ada, [id])),
  id.map((id) => (buffer) => buffer.outbox.checkpoint(ada, id, { id })),
  sessionId.map((sessionId) => (buffer) => buffer.deleteSession({ scope: ada, sessionId })),
  fc.constant((buffer) => buffer.erase(ada)),
);

/** All that a caller can see, without the values that each buffer chooses for itself. */
async function outcomeOf(buffer: SessionBuffer, steps: Step[]) {
  const seen = [];
  for (const run of steps) seen.push(await run(buffer), await buffer.outbox.backlog());
  for (const session of [
    { scope: ada, sessionId: "one" },
    { scope: ada, sessionId: "two" },
  ]) {
    seen.push(
      await read(buffer, session),
      await buffer.journal(session, now),
      await buffer.transcript(session, { now, from: 0, limit: 99 }),
    );
  }
  seen.push(await buffer.outbox.jobs(ada), await buffer.outbox.releaseIdle(now));
  return JSON.parse(
    JSON.stringify(seen, (key, value) =>
      /^(generation|(oldestE|e)nqueuedAt)$/.test(key) ? typeof value : value,
    ),
  );
}

it.skipIf(missing("SQLite and Redis alike", "redis-server", redisPrograms.redis7))(
  "SQLite and Redis answer any run of calls alike",
  async () => {
    const server = await startRedis();
    const client = new Redis(server.url);
    onTestFinished(() => client.quit().then(server.stop));
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 5, maxLength: 25 }), async (steps) => {
        const embedded = await outcomeOf(sqliteBuffer(sqliteDatabase(":memory:")), steps);
        expect(await outcomeOf(redisBuffer(client, { prefix: randomUUID() }), steps)).toEqual(embedded);
      }),
      { seed: 6, numRuns: 80 },
    );
  },
);
