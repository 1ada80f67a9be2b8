import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { inspect } from "node:util";
import { Cluster, Redis } from "ioredis";
import { redisBuffer } from "tidemark/redis";
import { beforeAll, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import {
  ada,
  appending,
  chat,
  claim,
  commit,
  enqueue,
  entry,
  finish,
  hour,
  ids,
  job,
  now,
  numbered,
  read,
  tryClaim,
  user,
} from "../../packages/testing/src/conformance/buffer/fixtures.ts";
import { missing } from "../support/programs.ts";
import { type RedisServer, redisPrograms, startRedis, startRedisCluster } from "../support/redis.ts";

const absent = missing("The Redis buffer", "redis-server", redisPrograms.redis7);

function closedAfterTest<Client extends Redis | Cluster>(client: Client) {
  onTestFinished(() => client.disconnect());
  return client.on("error", () => {}) as Client;
}

async function ownServer(config?: Record<string, string>) {
  const server = await startRedis({ config });
  onTestFinished(server.stop);
  return { server, client: closedAfterTest(new Redis(server.url)) };
}

describe("options", () => {
  const idle = () => new Redis({ lazyConnect: true });

  it("are checked at once, with no connection", () => {
    const client = idle();
    redisBuffer(client);
    expect(client.status).toBe("wait");
    expect(() => redisBuffer("redis://127.0.0.1")).toThrow("expected an ioredis client");
    expect(() => redisBuffer(idle(), { prefix: "a{b}" })).toThrow("prefix: must not be empty or hold braces");
    expect(() => redisBuffer(idle(), { shards: 4 })).toThrow("shards");
  });
});

describe.skipIf(absent)("on one server", () => {
  let server: RedisServer;
  let client: Redis;
  beforeAll(async () => {
    server = await startRedis({ config: { rdbcompression: "no" } });
    client = new Redis(server.url);
    return () => client.quit().then(server.stop);
  });
  beforeEach(() => client.flushall());

  it("reads, commits, polls and counts in one round trip each, the first time too", async () => {
    await client.script("FLUSH");
    const buffer = redisBuffer(client);
    const sent = vi.spyOn(client, "sendCommand");
    onTestFinished(() => sent.mockRestore());
    for (const id of ["a", "b"]) {
      await read(buffer);
      await commit(buffer, {
        ...appending(id),
        jobs: [job(id)],
        journal: { lines: [1], keep: 5, ttlMs: hour },
      });
      await tryClaim(buffer, { lane: "embed" });
      await buffer.outbox.backlog();
      await buffer.outbox.releaseIdle(now);
    }
    expect(sent).toHaveBeenCalledTimes(10);
  });

  it("goes on after the server has forgotten its scripts", async () => {
    const buffer = redisBuffer(client);
    await commit(buffer, appending("a"));
    await client.script("FLUSH");
    expect((await commit(buffer, appending("b"))).length).toBe(2);
  });

  it("keeps every key under the prefixes, with no id in its name, and leaves the client open", async () => {
    const buffer = redisBuffer(closedAfterTest(new Redis(server.url, { keyPrefix: "app:" })), {
      prefix: "mem",
    });
    await commit(buffer, { ...appending("a"), jobs: [job("j")] });
    await buffer.close();
    const keys = await client.keys("*");
    expect(keys.filter((key) => !key.startsWith("app:mem:{") || /:(ada|chat)\b/.test(key))).toEqual([]);
    expect(await Promise.all(keys.map((key) => client.type(key)))).toContain("stream");
    expect((await read(buffer)).entries).toHaveLength(1);
    expect((await read(redisBuffer(client))).entries).toEqual([]);
  });

  it("gives many busy scopes whole batches in turn, not a job or two each", async () => {
    const buffer = redisBuffer(client, { prefix: "busy" });
    const jobs = Array.from({ length: 20 }, (_, at) => job(`j${at}`));
    for (let at = 0; at < 64; at++) await buffer.outbox.enqueue({ ...ada, id: `user${at}` }, jobs);
    const served = new Set();
    for (let claims = 0; claims < 4; claims++) {
      const held = await claim(buffer, { limit: 32 });
      for (const { scope } of held.jobs) served.add(scope.id);
      expect([held.jobs.length, served.size]).toEqual([32, 8 * (claims + 1)]);
      await buffer.outbox.settle(held, []);
    }
  });

  it("keeps nothing of a finished job, and prunes its list of expired sessions", async () => {
    const buffer = redisBuffer(client);
    await commit(buffer, { jobs: [job("j")] });
    await commit(buffer, { ttlMs: 1 }, { scope: ada, sessionId: "brief" });
    await finish(buffer, await claim(buffer));
    await new Promise((resolve) => setTimeout(resolve, 10));
    await commit(buffer, {}, { scope: ada, sessionId: "next" });
    const keys = await client.keys("*");
    expect(keys.filter((key) => !/:(meta|scopes|sessions?:\w+)$/.test(key))).toEqual([]);
    expect(await client.zcard(keys.find((key) => key.endsWith("sessions:updated")))).toBe(2);
  });

  it("leaves no erased or dropped words in a snapshot, although a stream lives on", async () => {
    const buffer = redisBuffer(client);
    const scope = user("secret user");
    const words = (id: string) => job(id, { payload: "secret words", sessionId: "secret chat" });
    await commit(
      buffer,
      {
        append: [{ entry: entry("a", "secret words"), jobs: [words("a"), words("b")] }],
        onIdle: { dueAt: now, job: words("c") },
      },
      { scope, sessionId: "secret chat" },
    );
    await buffer.outbox.settle(await claim(buffer), [
      { scope, id: "a", parked: true, error: "secret error" },
    ]);
    await buffer.outbox.enqueue(ada, [job("before"), words("dropped"), job("after")]);
    const snapshot = () => client.save().then(() => readFileSync(join(server.folder, "dump.rdb"), "latin1"));
    expect(await snapshot()).toContain("secret");
    await buffer.erase(scope);
    await buffer.outbox.drop(ada, ["dropped"]);
    expect(await snapshot()).not.toContain("secret");
  });

  it("refuses a newer format, and changes nothing", async () => {
    const buffer = redisBuffer(client);
    await commit(buffer, { jobs: [job("j")] });
    const [meta] = await client.keys("*:meta");
    await client.hset(meta, "format", 2);
    for (const call of [
      () => read(buffer),
      () => commit(buffer, appending("a")),
      () => tryClaim(buffer),
      buffer.outbox.backlog,
    ]) {
      await expect(call()).rejects.toMatchObject({ code: "newer_format" });
    }
    await client.hset(meta, "format", 1);
    expect((await read(buffer)).entries).toEqual([]);
  });

  it("gives up on a frozen server at its timeout", async () => {
    const buffer = redisBuffer(client, { timeout: 50 });
    server.pause();
    await expect(read(buffer).finally(server.resume)).rejects.toMatchObject({ code: "timeout" });
  });

  it("works on after a scope's jobs were evicted, and stops counting them", async () => {
    const buffer = redisBuffer(client);
    await enqueue(buffer, ada, "lost", "gone");
    await client.del(await client.keys("*:jobs"));
    await enqueue(buffer, ada, "new");
    const held = await claim(buffer);
    expect(ids(held.jobs)).toEqual(["new"]);
    await finish(buffer, held);
    expect((await buffer.outbox.backlog()).waiting.index).toBe(0);

    await enqueue(buffer, ada, "lost with its stream");
    await client.del(await client.keys("*:outbox:index"));
    expect(await tryClaim(buffer)).toBeUndefined();
    expect((await buffer.outbox.backlog()).waiting.index).toBe(0);
  });

  it("applies each script once when ioredis resends it after a lost answer", async () => {
    let loseNextAnswer = false;
    let lost = 0;
    const proxy = createServer((near) => {
      const far = connect(server.port, "127.0.0.1");
      near
        .on("error", () => {})
        .on("close", () => far.destroy())
        .pipe(far);
      far.on("data", (answer) => {
        if (!loseNextAnswer) return near.write(answer);
        loseNextAnswer = false;
        lost++;
        near.destroy();
      });
    }).listen(0, "127.0.0.1");
    await once(proxy, "listening");
    onTestFinished(() => void proxy.close());
    const flaky = closedAfterTest(
      new Redis({ host: "127.0.0.1", port: proxy.address().port, retryStrategy: () => 1 }),
    );
    await flaky.ping();
    const twice =
      (send) =>
      (...args) => {
        loseNextAnswer = true;
        return send.apply(flaky, args);
      };
    const buffer = redisBuffer({ eval: twice(flaky.eval), evalsha: twice(flaky.evalsha), call: flaky.call });

    const window = { version: 0, start: 0, slots: {} };
    const change = {
      ...appending("a"),
      jobs: [job("j")],
      window,
      journal: { lines: [1], keep: 5, ttlMs: hour },
    };
    expect(await commit(buffer, change)).toMatchObject({ appended: 1, windowSet: true });
    expect(await buffer.journal(chat, now)).toEqual([1]);
    await buffer.outbox.settle(await claim(buffer), [
      { scope: ada, id: "j", retryInMs: hour, error: "once" },
    ]);
    expect((await buffer.outbox.jobs(ada))[0].attempts).toBe(1);
    expect(await buffer.tryLock(ada, { leaseMs: hour })).toBeDefined();
    await buffer.erase(ada);
    expect((await read(buffer)).epoch).toBe(1);
    expect(lost).toBeGreaterThan(9);
  });
});

describe.skipIf(absent)("a server", () => {
  it("that is out of memory refuses a commit whole, without quoting it, and can still be drained and erased", async () => {
    const { client } = await ownServer();
    const buffer = redisBuffer(client);
    await commit(buffer, { ...appending("a"), jobs: [job("j")] });
    await client.config("SET", "maxmemory", "1");

    const refusal = await commit(buffer, { truncate: 0, append: [{ entry: entry("b", "secret") }] }).catch(
      (error) => error,
    );
    expect(refusal.message).toContain("OOM");
    expect(inspect(refusal, { depth: 9 })).not.toContain("secret");
    expect(ids((await read(buffer)).entries)).toEqual(["a"]);

    const held = await claim(buffer);
    expect(await buffer.outbox.extend(held, hour)).toBe(true);
    await (await buffer.tryLock(ada, { leaseMs: hour })).release();
    await buffer.outbox.settle(held, [{ scope: ada, id: "j", done: [job("next", { lane: "distill" })] }]);
    expect((await buffer.outbox.backlog()).waiting).toEqual({ index: 0, embed: 0, distill: 1 });
    await buffer.erase(ada);
    expect((await read(buffer)).epoch).toBe(1);
  });

  it("that is killed keeps sessions, jobs and leases with appendfsync always", async () => {
    const { server, client } = await ownServer({ appendonly: "yes", appendfsync: "always" });
    const buffer = redisBuffer(client);
    await commit(buffer, { ...appending("a"), jobs: [job("j")] });
    const held = await claim(buffer);
    await server.kill();
    const during = commit(buffer, appending("b"));
    await server.start();
    await during;
    expect(ids((await read(buffer)).entries)).toEqual(["a", "b"]);
    expect(await tryClaim(buffer)).toBeUndefined();
    await finish(buffer, held);
    expect(await buffer.outbox.jobs(ada)).toEqual([]);
  });

  it("is diagnosed by its persistence and eviction", async () => {
    const { client } = await ownServer();
    const diagnosis = async (...config: string[]) => {
      await client.config("SET", ...config);
      return (await redisBuffer(client).diagnose()).map(({ level, message }) => `${level} ${message}`);
    };
    expect(await diagnosis("maxmemory", "1gb", "maxmemory-policy", "allkeys-lru")).toEqual([
      expect.stringMatching(/^problem .*appendonly is off/),
      expect.stringMatching(/^problem .*allkeys-lru.*not indexed yet/),
    ]);
    expect(await diagnosis("appendonly", "yes", "maxmemory-policy", "noeviction")).toEqual([
      expect.stringMatching(/^warning .*everysec/),
      expect.stringMatching(/^ok/),
    ]);
    expect(await diagnosis("appendfsync", "always", "maxmemory", "1")).toEqual([
      expect.stringMatching(/^ok/),
      expect.stringMatching(/^ok/),
      expect.stringMatching(/^problem .*of maxmemory/),
    ]);
    await client.acl("SETUSER", "default", "-config");
    expect((await redisBuffer(client).diagnose())[0]).toMatchObject({
      level: "warning",
      message: expect.stringContaining("does not show"),
    });
  });
});

describe.skipIf(absent)("a cluster", () => {
  const users = numbered(60).map((id) => user(id));

  it("spreads scopes over its nodes, is diagnosed node by node, and is worked while one is frozen", async () => {
    const cluster = await startRedisCluster(3);
    onTestFinished(cluster.stop);
    const client = closedAfterTest(new Cluster(cluster.nodes));
    const buffer = redisBuffer(client);
    expect((await buffer.diagnose()).filter(({ level }) => level === "problem")).toHaveLength(3);
    for (const scope of users) await enqueue(buffer, scope, "j");
    const shards = await Promise.all(client.nodes("master").map((node) => node.keys("*:meta")));
    expect(shards.map((metas) => metas.length >= 4)).toEqual([true, true, true]);

    cluster.servers[0].pause();
    const { jobs } = await claim(redisBuffer(client, { timeout: 1000 }));
    expect(jobs.length).toBeGreaterThan(20);
    expect(jobs.length).toBeLessThan(60);
  });

  it("behind one address is asked shard by shard", async () => {
    const cluster = await startRedisCluster(1);
    onTestFinished(cluster.stop);
    const buffer = redisBuffer(closedAfterTest(new Redis(cluster.servers[0].url)));
    for (const scope of users) await enqueue(buffer, scope, "j");
    const claims = [await claim(buffer), await claim(buffer)];
    expect(claims.flatMap(({ jobs }) => jobs)).toHaveLength(60);
  });
});
