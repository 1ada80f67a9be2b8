import assert from "node:assert/strict";
import type { Commit, Entry, SessionBuffer } from "@tidemark/core";
import { awkwardTexts, type Cases } from "../suite.ts";
import {
  appending,
  chat,
  commit,
  entry,
  head,
  hour,
  ids,
  job,
  jobIds,
  now,
  numbered,
  read,
  tryCommit,
} from "./fixtures.ts";

/** Values that a second JSON library tends to change. */
const delicate = {
  list: [],
  map: {},
  none: null,
  holes: [null, 1],
  exact: 0.1 + 0.2,
  big: 2 ** 53 - 1,
  texts: awkwardTexts,
};

export const commitCases: Cases<SessionBuffer> = {
  async "a new session reads as empty"(buffer) {
    const { head: found, ...view } = await read(buffer);
    assert.equal(found, undefined);
    assert.deepEqual(view, { epoch: 0, pending: [], entries: [], tombstoneVersion: 0, lastNotice: 0 });
    assert.deepEqual(await buffer.transcript(chat, { now, from: 0, limit: 10 }), []);
    assert.deepEqual(await buffer.journal(chat, now), []);
  },

  async "appends entries in order, with their jobs"(buffer) {
    const first = await commit(buffer, {
      append: [{ entry: entry("a"), jobs: [job("of a")] }, { entry: entry("b") }],
    });
    const second = await commit(buffer, { ...appending("c"), jobs: [job("loose")] });
    const { generation } = first;
    assert.deepEqual(second, { status: "ok", generation, length: 3, appended: 1, windowSet: false });
    const view = await read(buffer);
    assert.deepEqual(view.head, { generation, version: 0, windowStart: 0, length: 3, slots: {} });
    assert.deepEqual(
      view.entries,
      ["a", "b", "c"].map((id, seq) => ({ ...entry(id), seq })),
    );
    assert.deepEqual(ids(view.pending), ["of a", "loose"]);
  },

  async "keeps any JSON exactly"(buffer) {
    const odd: Entry = {
      ...entry("a"),
      message: { role: "user", content: "x".repeat(300_000), native: { delicate } },
    };
    await commit(buffer, {
      append: [{ entry: odd, jobs: [job("j", { payload: delicate })] }],
      slots: { delicate, "\0\ud800": [] },
      journal: { lines: [delicate, [], "text", null], keep: 10, ttlMs: hour },
    });
    const view = await read(buffer);
    assert.deepEqual(view.entries, [{ ...odd, seq: 0 }]);
    assert.deepEqual(view.head?.slots, { delicate, "\0\ud800": [] });
    assert.deepEqual(view.pending[0]?.payload, delicate);
    assert.deepEqual(await buffer.journal(chat, now), [delicate, [], "text", null]);
  },

  async "tells all entry ids apart"(buffer) {
    await commit(buffer, appending(...awkwardTexts));
    assert.deepEqual(ids((await read(buffer)).entries), awkwardTexts);
  },

  async "passes over an id that it has, and that entry's jobs"(buffer) {
    await commit(buffer, appending("a"));
    const again = { entry: entry("a", "changed"), jobs: [job("doubled")] };
    const result = await commit(buffer, {
      append: [again, { entry: entry("b") }, { entry: entry("b", "changed") }],
    });
    assert.equal(result.appended, 1);
    assert.deepEqual((await read(buffer)).entries, [
      { ...entry("a"), seq: 0 },
      { ...entry("b"), seq: 1 },
    ]);
    assert.deepEqual(await jobIds(buffer), []);
  },

  async "gives a resent commit its first result and applies it once"(buffer) {
    const { generation } = await commit(buffer, appending("a", "b"));
    const change: Partial<Commit> = {
      id: "resent",
      expect: { generation, length: 2 },
      truncate: 1,
      ...appending("c"),
      window: { version: 0, start: 1, slots: {} },
      journal: { lines: ["once"], keep: 10, ttlMs: hour },
    };
    const first = await commit(buffer, change);
    await commit(buffer, appending("d"));
    assert.deepEqual(await commit(buffer, change), first);
    assert.deepEqual(ids((await read(buffer)).entries), ["c", "d"]);
    assert.deepEqual(await buffer.journal(chat, now), ["once"]);
  },

  async "appends concurrent commits whole"(buffer) {
    await Promise.all(numbered(50).map((turn) => commit(buffer, appending(`ask ${turn}`, `answer ${turn}`))));
    const found = ids((await read(buffer)).entries);
    assert.equal(new Set(found).size, 100);
    for (let at = 0; at < 100; at += 2) assert.equal(found[at + 1], found[at]?.replace("ask", "answer"));
  },

  async "writes nothing when the session is not as expected"(buffer) {
    const change = { ...appending("late"), jobs: [job("late")], slots: { late: true } };
    const conflict = { status: "conflict" };
    assert.deepEqual(
      await tryCommit(buffer, { ...change, expect: { generation: "none", length: 0 } }),
      conflict,
    );
    const { generation } = await commit(buffer, appending("a"));
    const before = await read(buffer);
    assert.deepEqual(await tryCommit(buffer, { ...change, expect: { generation, length: 0 } }), conflict);
    assert.deepEqual(
      await tryCommit(buffer, { ...change, expect: { generation: "other", length: 1 } }),
      conflict,
    );
    assert.deepEqual(await read(buffer), before);
    await commit(buffer, { ...change, expect: { generation, length: 1 } });
  },

  async "does not create a session without a TTL"(buffer) {
    assert.deepEqual(await tryCommit(buffer, { ttlMs: undefined, jobs: [job("j")] }), { status: "conflict" });
    assert.equal((await read(buffer)).head, undefined);
    assert.deepEqual(await jobIds(buffer), []);
    assert.deepEqual((await buffer.scopes({ limit: 10 })).items, []);
  },

  async "truncates under a new generation, and frees the ids"(buffer) {
    const first = await commit(buffer, {
      ...appending("a", "b", "c"),
      window: { version: 0, start: 2, slots: {} },
    });
    const second = await commit(buffer, { truncate: 1, append: [{ entry: entry("c", "edited") }] });
    assert.notEqual(second.generation, first.generation);
    assert.deepEqual([second.length, second.appended], [2, 1]);
    assert.deepEqual((await read(buffer)).entries, [{ ...entry("c", "edited"), seq: 1 }]);
  },

  async "replaces entries in place under a new generation, keeping their ids"(buffer) {
    const first = await commit(buffer, appending("a", "b"));
    const blank = { at: now, fingerprint: "forgotten", seq: 0 };
    const second = await commit(buffer, {
      replace: [
        { ...blank, id: "other" },
        { ...entry("beyond"), seq: 7 },
      ],
    });
    assert.notEqual(second.generation, first.generation);
    assert.deepEqual((await read(buffer)).entries, [
      { ...blank, id: "a" },
      { ...entry("b"), seq: 1 },
    ]);
    assert.equal((await commit(buffer, appending("a"))).appended, 0);
  },

  async "lets one of two racing cuts set the window, and appends for both"(buffer) {
    await commit(buffer, appending("a", "b"));
    const cut = (name: string, start: number): ReturnType<typeof commit> =>
      commit(buffer, { ...appending(name), window: { version: 0, start, slots: { summary: name } } });
    const [one, two] = await Promise.all([cut("one", 1), cut("two", 2)]);
    assert.notEqual(one.windowSet, two.windowSet);
    const { version, windowStart, length, slots } = await head(buffer);
    assert.deepEqual([version, length], [1, 4]);
    assert.deepEqual([windowStart, slots], one.windowSet ? [1, { summary: "one" }] : [2, { summary: "two" }]);
  },

  async "merges slots, and removes those set to null"(buffer) {
    await commit(buffer, { slots: { kept: 0, changed: { a: 1 }, removed: "x" } });
    await commit(buffer, { slots: { kept: undefined, changed: { b: 2 }, removed: null, added: false } });
    assert.deepEqual((await head(buffer)).slots, { kept: 0, changed: { b: 2 }, added: false });
    await commit(buffer, {
      window: { version: 0, start: 0, slots: { kept: null, changed: null, added: null } },
    });
    assert.deepEqual((await head(buffer)).slots, {});
  },

  async "lets a commit expect a generation alone"(buffer) {
    const { generation } = await commit(buffer, appending("a"));
    await commit(buffer, appending("b"));
    await commit(buffer, { truncate: 1, expect: { generation } });
    assert.deepEqual(await tryCommit(buffer, { expect: { generation } }), { status: "conflict" });
  },

  async "lets each line of the journal expire by itself"(buffer) {
    await commit(buffer, { journal: { lines: ["early"], keep: 9, ttlMs: 100 } });
    await commit(buffer, { now: now + 50, journal: { lines: ["late"], keep: 9, ttlMs: 100 } });
    assert.deepEqual(await buffer.journal(chat, now + 100), ["late"]);
    await commit(buffer, { now: now + 100, journal: { lines: [], keep: 9, ttlMs: 100 } });
    assert.deepEqual(await buffer.journal(chat, now), ["late"]);
  },

  async "keeps the newest lines of the journal"(buffer) {
    await commit(buffer, { journal: { lines: [1, 2], keep: 3, ttlMs: hour } });
    await commit(buffer, { journal: { lines: [3, 4], keep: 3, ttlMs: hour } });
    assert.deepEqual(await buffer.journal(chat, now), [2, 3, 4]);
    await commit(buffer, { journal: { lines: [5, 6, 7], keep: 2, ttlMs: hour } });
    assert.deepEqual(await buffer.journal(chat, now), [6, 7]);
  },
};
