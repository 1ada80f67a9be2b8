import { sqliteDatabase } from "@tidemark/sqlite";
import { bufferConformance } from "@tidemark/testing";
import { describe, expect, it } from "vitest";
import { sqliteBuffer } from "./index.ts";

bufferConformance({ describe, it, open: () => sqliteBuffer(sqliteDatabase(":memory:")) });

const scope = { namespace: "app", type: "user", id: "ada" } as const;

it("sweeps every row of a session at its last expiry, whether that was moved out or in", async () => {
  const database = sqliteDatabase(":memory:");
  const buffer = sqliteBuffer(database);
  const touch = (sessionId: string, ttlMs: number) =>
    buffer.commit(
      { scope, sessionId },
      {
        id: String(ttlMs),
        now: 0,
        ttlMs,
        append: [{ entry: { id: "a", at: 0, fingerprint: "" } }],
        slots: { a: 1 },
        journal: { lines: [1], keep: 1, ttlMs: 9999 },
        onIdle: { dueAt: 9999, job: { id: "j", lane: "distill", type: "test", payload: 1 } },
      },
    );
  async function rowsAfterSweep(now: number) {
    await buffer.sweep(now);
    const tables = ["sessions", "entries", "slots", "journal", "idle_jobs"];
    return database.read(
      (sql) => new Set(tables.map((table) => sql.get(`SELECT count(*) FROM buffer_${table}`)[0])),
    );
  }
  for (let session = 0; session < 120; session++) await touch(String(session), 100);
  expect(await rowsAfterSweep(1)).toEqual(new Set([120]));
  await touch("0", 10);
  await touch("1", 1000);
  expect(await rowsAfterSweep(10)).toEqual(new Set([119]));
  expect(await rowsAfterSweep(100)).toEqual(new Set([1]));
  expect(await rowsAfterSweep(1000)).toEqual(new Set([0]));
});

it("refuses a cursor that it did not give", async () => {
  const buffer = sqliteBuffer(sqliteDatabase(":memory:"));
  for (const cursor of ["", "x", "1_", "1_2_3"]) {
    await expect(buffer.sessions(scope, { now: 0, limit: 1, cursor })).rejects.toMatchObject({
      code: "invalid_input",
    });
  }
});

it("gives many busy scopes whole batches in turn, not a job or two each", async () => {
  const { outbox } = sqliteBuffer(sqliteDatabase(":memory:"));
  const jobs = Array.from(
    { length: 20 },
    (_, at) => ({ id: `j${at}`, lane: "index", type: "test", payload: at }) as const,
  );
  const users = Array.from({ length: 16 }, (_, at) => `user${at}`);
  for (const id of users) await outbox.enqueue({ ...scope, id }, jobs);

  for (const expected of [users.slice(0, 8), users.slice(8)]) {
    const claim = await outbox.claim("index", { limit: 32, leaseMs: 60_000 });
    expect(claim?.jobs.map((job) => job.scope.id)).toEqual(expected.flatMap((id) => [id, id, id, id]));
    if (!claim) return;
    expect(await outbox.extend(claim, 60_000)).toBe(true);
    await outbox.settle(claim, []);
  }
});
