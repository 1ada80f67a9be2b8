import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { allItems, type Scope, type SessionBuffer } from "@tidemark/core";
import { awkwardTexts, type Cases } from "../suite.ts";
import {
  ada,
  appending,
  bo,
  chat,
  claim,
  commit,
  enqueue,
  hour,
  ids,
  job,
  jobIds,
  now,
  numbered,
  read,
  tryCommit,
  user,
} from "./fixtures.ts";

async function listed(buffer: SessionBuffer, namespace?: string): Promise<string[]> {
  return names(await allItems((cursor) => buffer.scopes({ namespace, limit: 4, cursor })));
}

function names(scopes: Scope[]): string[] {
  return scopes.map(({ namespace, type, id }) => JSON.stringify([namespace, type, id])).sort();
}

export const scopeCases: Cases<SessionBuffer> = {
  async "keeps scopes apart and lists them, whatever their ids"(buffer) {
    const scopes: Scope[] = [
      ...awkwardTexts.map((id) => user(id)),
      ...awkwardTexts.map((namespace) => user("a", namespace)),
      user("b:c", "a"),
      user("c", "a:b"),
      { namespace: "app", type: "group", id: "a" },
    ];
    for (const [at, scope] of scopes.entries()) {
      await commit(buffer, { ...appending(`${at}`), jobs: [job(`${at}`)] }, { scope, sessionId: "same" });
    }
    for (const [at, scope] of scopes.entries()) {
      const { entries, pending } = await read(buffer, { scope, sessionId: "same" });
      assert.deepEqual([ids(entries), ids(pending), pending[0]?.scope], [[`${at}`], [`${at}`], scope]);
    }
    assert.deepEqual(await listed(buffer), names(scopes));
    const groups = await allItems((cursor) =>
      buffer.scopes({ namespace: "app", type: "group", limit: 4, cursor }),
    );
    assert.ok(groups.some((scope) => scope.type === "group"));
    for (const namespace of ["app", "a", "*", "\ud800", "unused"]) {
      assert.deepEqual(
        await listed(buffer, namespace),
        names(scopes.filter((scope) => scope.namespace === namespace)),
      );
    }
  },

  async "lists a scope after a write, and not after a read or a tombstone"(buffer) {
    await enqueue(buffer, ada, "j");
    await commit(buffer, {}, { scope: bo, sessionId: "chat" });
    await buffer.addTombstones(user("buried"), ["hash"]);
    await read(buffer, { scope: user("reader"), sessionId: "chat" });
    assert.deepEqual(await listed(buffer), names([ada, bo]));
  },

  async "keeps tombstones, under a version that changes with them"(buffer) {
    await buffer.addTombstones(ada, ["a", "b"]);
    const first = (await read(buffer)).tombstoneVersion;
    await buffer.addTombstones(ada, ["b", "c"]);
    assert.equal(new Set([0, first, (await read(buffer)).tombstoneVersion]).size, 3);
    assert.deepEqual((await buffer.tombstones(ada)).sort(), ["a", "b", "c"]);
    assert.deepEqual(await buffer.tombstones(bo), []);
    await buffer.erase(ada);
    await buffer.addTombstones(ada, ["d"]);
    assert.notEqual((await read(buffer)).tombstoneVersion, first);
  },

  async "erases all of one scope and nothing of another"(buffer) {
    for (const scope of [ada, bo]) {
      const jobs = [job("parked"), job("vector", { lane: "embed" })];
      const onIdle = { dueAt: now, job: job("idle", { lane: "distill" }) };
      await commit(
        buffer,
        { ...appending("a"), jobs, onIdle, journal: { lines: [1], keep: 9, ttlMs: hour } },
        { scope, sessionId: "chat" },
      );
      await buffer.addTombstones(scope, ["hash"]);
      await buffer.outbox.settle(await claim(buffer), [{ scope, id: "parked", parked: true, error: "no" }]);
    }
    await Promise.all(
      numbered(600).map((sessionId) => commit(buffer, appending("a"), { scope: ada, sessionId })),
    );
    await buffer.erase(ada);
    await buffer.scrub?.();

    const { head, ...view } = await read(buffer);
    assert.deepEqual(
      [head, view],
      [undefined, { epoch: 1, pending: [], entries: [], tombstoneVersion: 0, lastNotice: 0 }],
    );
    assert.deepEqual((await buffer.sessions(ada, { now, limit: 9 })).items, []);
    assert.deepEqual([await buffer.tombstones(ada), await buffer.journal(chat, now)], [[], []]);
    assert.equal(await buffer.outbox.releaseIdle(now), 1);
    assert.deepEqual([await jobIds(buffer), await jobIds(buffer, bo)], [[], ["parked", "vector", "idle"]]);
    const { waiting, parked } = await buffer.outbox.backlog();
    assert.deepEqual([waiting, parked], [{ index: 0, embed: 1, distill: 1 }, 1]);
    assert.deepEqual(await listed(buffer), names([bo]));
    assert.deepEqual(ids((await read(buffer, { scope: bo, sessionId: "chat" })).entries), ["a"]);
  },

  async "refuses work from before an erase"(buffer) {
    await buffer.erase(ada);
    await buffer.erase(ada);
    assert.deepEqual(await tryCommit(buffer, { ...appending("old"), jobs: [job("old")], epoch: 1 }), {
      status: "erased",
    });
    assert.deepEqual([await jobIds(buffer), await listed(buffer)], [[], []]);
    await commit(buffer, { ...appending("new"), epoch: 2 });
    assert.deepEqual([(await read(buffer)).epoch, await listed(buffer)], [2, names([ada])]);
  },

  async "refuses a commit that names one of the scope's tombstones"(buffer) {
    await buffer.addTombstones(ada, ["buried"]);
    await buffer.addTombstones(bo, ["elsewhere"]);
    const refused = await tryCommit(buffer, { ...appending("old"), unlessBuried: ["absent", "buried"] });
    assert.deepEqual(refused, { status: "erased" });
    await commit(buffer, { ...appending("new"), unlessBuried: ["absent", "elsewhere"] });
    assert.deepEqual(ids((await read(buffer)).entries), ["new"]);
  },

  async "refuses a commit in any scope for a notice that came after its read"(buffer) {
    await buffer.postNotice("aa");
    const sessions = numbered(20).map((id) => ({ scope: user(id), sessionId: "chat" }));
    const views = await Promise.all(sessions.map((session) => read(buffer, session)));
    await buffer.postNotice("bb");
    for (const [at, session] of sessions.entries()) {
      const after = views[at]?.lastNotice ?? 0;
      const refused = await tryCommit(buffer, { unlessNoticed: { subjects: ["cc", "bb"], after } }, session);
      assert.deepEqual(refused, { status: "erased" });
      await commit(buffer, { unlessNoticed: { subjects: ["aa", "cc"], after } }, session);
    }
    const after = (await read(buffer)).lastNotice;
    await commit(buffer, { unlessNoticed: { subjects: ["bb"], after } });
    await buffer.postNotice("bb");
    assert.equal((await tryCommit(buffer, { unlessNoticed: { subjects: ["bb"], after } })).status, "erased");
  },

  async "names the scopes that borrowed from one, until they are erased"(buffer) {
    const borrowers = awkwardTexts.map((id) => user(id, id));
    for (const scope of [ada, ...borrowers])
      await commit(buffer, { lenders: ["aa", "bb"] }, { scope, sessionId: "chat" });
    await commit(buffer, { lenders: ["bb"] }, { scope: bo, sessionId: "chat" });
    await buffer.erase(ada);
    assert.deepEqual(names(await buffer.borrowers("aa")), names(borrowers));
    assert.deepEqual(await buffer.borrowers("cc"), []);
  },

  async "lets one holder at a time lock a scope"(buffer) {
    const locks = await Promise.all(numbered(5).map(() => buffer.tryLock(ada, { leaseMs: hour })));
    const held = locks.filter((lock) => lock !== undefined);
    assert.equal(held.length, 1);
    assert.ok(await buffer.tryLock(bo, { leaseMs: hour }));
    await buffer.erase(ada);
    assert.equal(await buffer.tryLock(ada, { leaseMs: hour }), undefined);
    assert.equal(await held[0]?.extend(hour), true);
    await held[0]?.release();
    assert.ok(await buffer.tryLock(ada, { leaseMs: hour }));
  },

  async "hands a lock on when its lease ends, and ignores the old holder"(buffer) {
    const old = await buffer.tryLock(ada, { leaseMs: 1 });
    await sleep(20);
    assert.ok(await buffer.tryLock(ada, { leaseMs: hour }));
    assert.equal(await old?.extend(hour), false);
    await old?.release();
    assert.equal(await buffer.tryLock(ada, { leaseMs: hour }), undefined);
  },

  async "tells a lock's holder which jobs are still there"(buffer) {
    await enqueue(buffer, ada, ...awkwardTexts, "dropped");
    await enqueue(buffer, bo, "theirs");
    await buffer.outbox.drop(ada, ["dropped"]);
    const lock = await buffer.tryLock(ada, { leaseMs: hour, jobIds: ["dropped", ...awkwardTexts, "theirs"] });
    assert.deepEqual(lock?.liveJobs.toSorted(), awkwardTexts.toSorted());
  },
};
