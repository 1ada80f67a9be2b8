import {
  copyFileSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "libsql";
import { beforeEach, describe, expect, it, onTestFinished } from "vitest";
import { migrate, type SqliteDatabase, type SqliteOptions, sqliteDatabase } from "./index.ts";

let folder: string;
let path: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "tidemark-sqlite-"));
  path = join(folder, "memory.db");
  return () => rmSync(folder, { recursive: true, force: true });
});

const steps = ["CREATE TABLE notes (id INTEGER PRIMARY KEY, text)"];

async function open(at = path, options?: SqliteOptions) {
  const database = sqliteDatabase(at, options);
  onTestFinished(() => database.close());
  await migrate(database, "notes", steps);
  return database;
}
const add = (database: SqliteDatabase, text: string | Uint8Array) =>
  database.write((sql) => sql.run("INSERT INTO notes (text) VALUES (?)", text));
const texts = (database: SqliteDatabase) => database.read((sql) => sql.all("SELECT text FROM notes").flat());

function holdLock(begin = "BEGIN IMMEDIATE") {
  const other = new Database(path);
  other.exec(begin);
  return () => other.close();
}

describe("statements", () => {
  it("use their new values after `all` and after an error", async () => {
    const database = await open();
    await database.read((sql) => {
      const query = "SELECT json(?)";
      expect(sql.all(query, "1")).toEqual([["1"]]);
      expect(sql.get(query, "2")).toEqual(["2"]);
      expect(() => sql.get(query, "not json")).toThrow("malformed");
      expect(sql.get(query, "3")).toEqual(["3"]);
    });
  });

  it("keep blobs, also views into a larger buffer, and NUL inside JSON", async () => {
    const database = await open();
    await add(database, Uint8Array.of(9, 0, 1, 9).subarray(1, 3));
    await add(database, JSON.stringify("a\0b\ud800"));
    const [blob, json] = await texts(database);
    expect([[...blob], JSON.parse(json)]).toEqual([[0, 1], "a\0b\ud800"]);
  });

  it("are rolled back when the work throws", async () => {
    const database = await open();
    const failing = database.write((sql) => {
      sql.run("INSERT INTO notes (text) VALUES ('half')");
      sql.run("INSERT INTO notes (id) VALUES (1)");
    });
    await expect(failing).rejects.toMatchObject({ code: "unavailable" });
    await add(database, "whole");
    expect(await texts(database)).toEqual(["whole"]);
  });

  it("are shared by writes that wait together, of which only one that throws fails", async () => {
    const database = sqliteDatabase(":memory:");
    await database.write((sql) => sql.exec("CREATE TABLE numbers (value CHECK (value % 10 != 7))"));
    const values = Array.from({ length: 40 }, (_, at) => at);
    const results = await Promise.allSettled(
      values.map((value) => database.write((sql) => sql.run("INSERT INTO numbers VALUES (?)", value))),
    );
    const written = values.filter((value) => results[value].status === "fulfilled");
    expect(written).toEqual(values.filter((value) => value % 10 !== 7));
    expect((await database.read((sql) => sql.all("SELECT value FROM numbers"))).flat()).toEqual(written);
  });

  it("let the event loop run, and free native memory, in an unbroken loop of calls", async () => {
    const database = await open();
    let ticked = false;
    setTimeout(() => {
      ticked = true;
    });
    const query = async (times: number) => {
      for (let call = 0; call < times; call++) {
        await database.read((sql) => Array.from({ length: 10 }, () => sql.all("SELECT 1")));
      }
    };
    await query(5000);
    const before = process.memoryUsage.rss();
    await query(15_000);
    expect(ticked).toBe(true);
    // Without the event loop, libsql keeps 135 MB for these queries.
    expect(process.memoryUsage.rss() - before).toBeLessThan(60e6);
  });
});

describe("another writer's lock", () => {
  it("holds up writes, in order, but neither reads, opening nor timers", async () => {
    const database = await open();
    const release = holdLock();
    const writes = Promise.all(["a", "b", "c"].map((text) => add(database, text)));
    await sleep(30);
    expect(await texts(await open())).toEqual([]);
    release();
    await writes;
    expect(await texts(database)).toEqual(["a", "b", "c"]);
  });

  it("fails every waiting write at the same deadline, and leaves the connection usable", async () => {
    const database = await open(path, { lockWaitMs: 200 });
    const release = holdLock();
    const results = await Promise.allSettled(Array.from({ length: 500 }, () => add(database, "late")));
    expect(results.filter((result) => /kept locked/.test(result.reason?.message))).toHaveLength(500);
    release();
    await add(database, "after");
    await database.scrub();
    expect(await texts(database)).toEqual(["after"]);
  });
});

describe("the file", () => {
  it.skipIf(process.platform === "win32")("is private, and so are its log and its new folder", async () => {
    const nested = join(folder, "a", "b", "memory.db");
    await add(await open(nested), "secret");
    const modes = [dirname(nested), nested, `${nested}-wal`, `${nested}-shm`].map(
      (file) => statSync(file).mode & 0o777,
    );
    expect(modes).toEqual([0o700, 0o600, 0o600, 0o600]);
  });

  it.each(["기억 메모.db", "a?mode=memory#b%20.db", 'it\'s "x";.db', "file:x.db"])(
    "may be named %s",
    async (name) => {
      const database = await open(join(folder, name));
      await add(database, "kept");
      await database.close();
      expect(readdirSync(folder)).toEqual([name]);
    },
  );

  it("is never taken for a URL", () => {
    expect(sqliteDatabase("libsql://127.0.0.1/db").path).toBe(join(process.cwd(), "libsql:/127.0.0.1/db"));
  });

  it("is complete, alone and unlocked after close, which waits for started writes", async () => {
    const database = await open();
    const started = add(database, "last");
    await database.close();
    await started;
    expect(readdirSync(folder)).toEqual(["memory.db"]);
    holdLock("BEGIN EXCLUSIVE")();
    copyFileSync(path, `${path}.copy`);
    expect(await texts(await open(`${path}.copy`))).toEqual(["last"]);
    await expect(texts(database)).rejects.toMatchObject({ code: "closed" });
    await expect(add(database, "late")).rejects.toMatchObject({ code: "closed" });
  });

  it("stays usable when another connection closes", async () => {
    const [staying, leaving] = [await open(), await open()];
    await add(leaving, "a");
    await leaving.close();
    await add(staying, "b");
    expect(await texts(await open())).toEqual(["a", "b"]);
    expect(await staying.read((sql) => sql.get("PRAGMA journal_mode"))).toEqual(["wal"]);
  });

  it("is not created by closing an unused database", async () => {
    await sqliteDatabase(path).close();
    expect(existsSync(path)).toBe(false);
  });

  it("is synced at each commit only on request", async () => {
    const level = async (options?: SqliteOptions) =>
      (await open(path, options)).read((sql) => sql.get("PRAGMA synchronous"));
    expect([await level(), await level({ synchronous: "full" })]).toEqual([[1], [2]]);
  });

  it("is refused when a newer release wrote it", async () => {
    await migrate(await open(), "notes", [...steps, "ALTER TABLE notes ADD COLUMN more"]);
    await expect(open()).rejects.toMatchObject({ code: "newer_format" });
  });

  it("is left untouched when it is not a database, and opened once it is gone", async () => {
    const letter = "Dear diary. ".repeat(50);
    writeFileSync(path, letter);
    const database = sqliteDatabase(path);
    await expect(texts(database)).rejects.toThrow(`${path} is not a SQLite database`);
    expect(readFileSync(path, "utf8")).toBe(letter);
    rmSync(path);
    await migrate(database, "notes", steps);
    await database.close();
  });

  it("is reported as damaged when it was cut short", async () => {
    const database = await open();
    await add(database, "x".repeat(100_000));
    await database.close();
    writeFileSync(path, readFileSync(path).subarray(0, 20_000));
    await expect(open().then(texts)).rejects.toThrow("is damaged");
  });

  it("is reported when it is a folder, or lies under a file", async () => {
    await expect(open(folder)).rejects.toThrow("is a folder");
    writeFileSync(path, "");
    await expect(open(join(path, "below.db"))).rejects.toThrow("has a file where its folder should be");
  });

  it("keeps what it had when it cannot grow, and goes on once it can", async () => {
    const database = await open();
    await add(database, "before");
    await database.read((sql) => sql.exec("PRAGMA max_page_count = 10"));
    await expect(add(database, "x".repeat(100_000))).rejects.toThrow("the disk is full");
    await database.read((sql) => sql.exec("PRAGMA max_page_count = 1000"));
    await add(database, "after");
    expect(await texts(database)).toEqual(["before", "after"]);
  });
});

describe("scrub", () => {
  const traces = () =>
    readdirSync(folder).flatMap((file) => readFileSync(join(folder, file), "latin1").match(/secret/g) ?? [])
      .length;

  it("wipes the copies that rebalancing left of deleted rows, and no living row", async () => {
    const database = await open();
    await database.write((sql) => {
      sql.exec("CREATE INDEX by_text ON notes (text)");
      for (let row = 1; row <= 20_000; row++) {
        const id = (row * 7919) % 20_011;
        const words = `${id % 997} ${row % 9 ? "public" : "secret"} `.repeat(
          row % 500 ? 1 + (row % 23) : 900,
        );
        sql.run("INSERT INTO notes VALUES (?, ?)", id, words);
      }
      sql.run("DELETE FROM notes WHERE text LIKE '%secret%'");
    });
    const living = await texts(database);
    const other = new Database(path);
    other.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    other.close();
    expect(traces()).toBeGreaterThan(0);

    await database.scrub();
    expect(traces()).toBe(0);
    expect(await database.read((sql) => sql.all("PRAGMA integrity_check"))).toEqual([["ok"]]);
    expect((await texts(database)).join() === living.join()).toBe(true);
  });

  it("shares a pass between callers, but never one that has begun", async () => {
    const database = await open();
    const first = database.scrub();
    expect(database.scrub()).toBe(first);
    await Promise.resolve();
    const second = database.scrub();
    expect(second).not.toBe(first);
    await Promise.all([first, second]);
  });

  it("waits for a reader that still sees the rows, without holding up writes", async () => {
    const database = await open();
    await add(database, "secret");
    const release = holdLock("BEGIN; SELECT * FROM notes");
    await database.write((sql) => sql.run("DELETE FROM notes"));
    const scrubbed = database.scrub();
    await sleep(20);
    await add(database, "meanwhile");
    release();
    await scrubbed;
    expect(traces()).toBe(0);
  });
});
