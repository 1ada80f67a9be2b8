import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { allItems, type SessionBuffer } from "@tidemark/core";
import { awkwardTexts, type Cases } from "../suite.ts";
import {
  ada,
  appending,
  bo,
  chat,
  commit,
  enqueue,
  entry,
  hour,
  ids,
  job,
  jobIds,
  now,
  numbered,
  read,
  tryCommit,
} from "./fixtures.ts";

export const sessionCases: Cases<SessionBuffer> = {
  async "reads from the window's start, or from what the caller knows"(buffer) {
    const window = { version: 0, start: 1, slots: {} };
    const { generation } = await commit(buffer, { ...appending("a", "b", "c", "d"), window });
    const since = async (known: { generation: string; length: number }): Promise<string[]> =>
      ids((await buffer.read(chat, { now, pendingLimit: 0, known })).entries);
    assert.deepEqual(await since({ generation, length: 3 }), ["d"]);
    assert.deepEqual(await since({ generation, length: 4 }), []);
    assert.deepEqual(await since({ generation, length: 0 }), ["b", "c", "d"]);
    assert.deepEqual(await since({ generation: "older", length: 3 }), ["b", "c", "d"]);
  },

  async "gives any part of a long transcript"(buffer) {
    const all = numbered(9000);
    await commit(buffer, { ...appending(...all), window: { version: 0, start: 8999, slots: {} } });
    const part = (from: number, limit: number): ReturnType<SessionBuffer["transcript"]> =>
      buffer.transcript(chat, { now, from, limit });
    assert.deepEqual(await part(5, 1), [{ ...entry("5"), seq: 5 }]);
    assert.deepEqual(ids(await part(8998, 10)), ["8998", "8999"]);
    assert.deepEqual(await part(9000, 10), []);
    assert.deepEqual(ids(await part(0, Number.POSITIVE_INFINITY)), all);
  },

  async "shows the scope's newest index jobs as pending"(buffer) {
    await enqueue(buffer, ada, "1", "2", "3");
    await buffer.outbox.enqueue(ada, [job("vector", { lane: "embed" })]);
    await enqueue(buffer, bo, "other");
    assert.deepEqual(ids((await buffer.read(chat, { now, pendingLimit: 2 })).pending), ["2", "3"]);
    assert.deepEqual(ids((await buffer.readScope(ada, { pendingLimit: 9 })).pending), ["1", "2", "3"]);
    assert.deepEqual(await buffer.readScope(ada, { pendingLimit: 0 }), { epoch: 0, pending: [] });
  },

  async "expires a session whole, but not its jobs"(buffer) {
    const change = {
      ...appending("a"),
      jobs: [job("j")],
      slots: { a: 1 },
      journal: { lines: [1], keep: 9, ttlMs: hour },
    };
    const first = await commit(buffer, { ...change, ttlMs: 20 });
    await sleep(40);
    const later = now + 40;
    assert.equal((await read(buffer, chat, later)).head, undefined);
    assert.deepEqual(await buffer.transcript(chat, { now: later, from: 0, limit: 9 }), []);
    assert.deepEqual((await buffer.sessions(ada, { now: later, limit: 9 })).items, []);
    assert.equal((await tryCommit(buffer, { now: later, ttlMs: undefined })).status, "conflict");
    assert.deepEqual(await jobIds(buffer), ["j"]);

    const second = await commit(buffer, { ...appending("a"), now: later });
    assert.notEqual(second.generation, first.generation);
    assert.deepEqual([second.length, second.appended], [1, 1]);
    assert.deepEqual((await read(buffer, chat, later)).head?.slots, {});
    assert.deepEqual(await buffer.journal(chat, later), []);
  },

  async "moves the expiry only with a TTL, which may be infinite"(buffer) {
    const names = ["renewed", "untouched", "endless"];
    const on = (sessionId: string): typeof chat => ({ scope: ada, sessionId });
    for (const name of names) await commit(buffer, { ttlMs: 500 }, on(name));
    await Promise.all([
      commit(buffer, { now: now + 2, ttlMs: hour }, on("renewed")),
      commit(buffer, { now: now + 3, ttlMs: undefined, slots: { a: 1 } }, on("untouched")),
      commit(buffer, { now: now + 1, ttlMs: Number.POSITIVE_INFINITY }, on("endless")),
    ]);
    await sleep(520);
    await buffer.sweep?.(now + 520);
    const { items } = await buffer.sessions(ada, { now: now + 520, limit: 9 });
    assert.deepEqual(
      items.map((item) => item.sessionId),
      ["renewed", "endless"],
    );
  },

  async "pages sessions, newest first, also when times are equal"(buffer) {
    for (const [at, sessionId] of awkwardTexts.entries()) {
      await commit(
        buffer,
        { ...appending("a", "b"), now: now + Math.floor(at / 7) },
        { scope: ada, sessionId },
      );
    }
    await commit(buffer, {}, { scope: bo, sessionId: "not ada's" });
    const found = await allItems((cursor) => buffer.sessions(ada, { now, limit: 3, cursor }));
    assert.deepEqual(found.map((item) => item.sessionId).sort(), awkwardTexts.toSorted());
    assert.deepEqual(
      found.map((item) => item.updatedAt),
      found
        .map((item) => item.updatedAt)
        .sort()
        .reverse(),
    );
    assert.ok(found.every((item) => item.length === 2));
    assert.equal((await buffer.sessions(ada, { now, limit: awkwardTexts.length })).nextCursor, undefined);
  },

  async "deletes one session with its journal and its jobs"(buffer) {
    const other = { scope: ada, sessionId: "other" };
    await commit(buffer, {
      ...appending("a"),
      jobs: [
        job("mine", { sessionId: "chat" }),
        job("later", { sessionId: "chat", lane: "distill" }),
        job("loose"),
      ],
      journal: { lines: [1], keep: 9, ttlMs: hour },
      onIdle: { dueAt: now, job: job("idle") },
    });
    await commit(buffer, { ...appending("a"), jobs: [job("theirs", { sessionId: "other" })] }, other);
    await buffer.deleteSession(chat);
    await buffer.deleteSession({ scope: bo, sessionId: "never" });
    assert.equal((await read(buffer)).head, undefined);
    assert.deepEqual(await buffer.journal(chat, now), []);
    assert.equal(await buffer.outbox.releaseIdle(now), 0);
    assert.deepEqual(await jobIds(buffer), ["loose", "theirs"]);
    assert.deepEqual((await buffer.sessions(ada, { now, limit: 9 })).items, [
      { sessionId: "other", length: 1, updatedAt: now },
    ]);
  },

  async "releases only a session's last idle job, once, when it is due"(buffer) {
    const quiet = { scope: bo, sessionId: "chat" };
    await commit(buffer, { onIdle: { dueAt: now + 10, job: job("first") } });
    await commit(buffer, { onIdle: { dueAt: now + 20, job: job("second", { lane: "distill" }) } });
    await commit(buffer, appending("leaves it"));
    await commit(buffer, { onIdle: { dueAt: now, job: job("cancelled") } }, quiet);
    await commit(buffer, { onIdle: null }, quiet);
    assert.equal(await buffer.outbox.releaseIdle(now + 19), 0);
    const counts = await Promise.all([
      buffer.outbox.releaseIdle(now + 20),
      buffer.outbox.releaseIdle(now + 20),
    ]);
    assert.deepEqual(counts.sort(), [0, 1]);
    assert.deepEqual(await jobIds(buffer), ["second"]);
    assert.deepEqual(await jobIds(buffer, bo), []);
  },
};
