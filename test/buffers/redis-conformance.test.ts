import { randomUUID } from "node:crypto";
import { Cluster, Redis } from "ioredis";
import { redisBuffer } from "tidemark/redis";
import { bufferConformance } from "tidemark/testing";
import { beforeAll, describe, it } from "vitest";
import { missing } from "../support/programs.ts";
import { redisPrograms, startRedis, startRedisCluster } from "../support/redis.ts";

const { redis7, redis8, valkey } = redisPrograms;

/** Dragonfly refuses a key that a script was not given. Redis does not, so this guard goes before each script. */
const onlyDeclaredKeys = `
local declared, server = {}, redis
for _, key in ipairs(KEYS) do declared[key] = true end
local redis = { call = function(command, ...)
  local keys = (command == 'EXISTS' or command == 'DEL' or command == 'UNLINK') and { ... } or { (...) }
  for _, key in ipairs(keys) do assert(declared[key], 'undeclared key ' .. key) end
  return server.call(command, ...)
end }
`;

type RedisClient = Parameters<typeof redisBuffer>[0];

function guarded(client: Redis): RedisClient {
  return {
    call: client.call.bind(client),
    eval: (source, ...rest) => client.eval(onlyDeclaredKeys + source, ...rest),
    evalsha: client.evalsha.bind(client),
  };
}

type Started = { client: RedisClient; stop(): Promise<void> };

async function single(
  program: string | undefined,
  options = {},
  wrap = (client: Redis): RedisClient => client,
) {
  const server = await startRedis({ program });
  const client = new Redis(server.url, options);
  return { client: wrap(client), stop: () => client.quit().then(server.stop) };
}

async function cluster() {
  const servers = await startRedisCluster(3);
  const client = new Cluster(servers.nodes, { keyPrefix: "app:" });
  return { client, stop: () => client.quit().then(servers.stop) };
}

const backends: [name: string, program: string | undefined, start: () => Promise<Started>][] = [
  ["Redis 7, with Dragonfly's rule on keys", redis7, () => single(redis7, {}, guarded)],
  ["Redis 8, with a key prefix", redis8, () => single(redis8, { keyPrefix: "app:", stringNumbers: true })],
  [
    "Valkey, on RESP2 with auto-pipelining",
    valkey,
    () => single(valkey, { protocol: 2, enableAutoPipelining: true }),
  ],
  ["a three-node cluster", redis7, cluster],
];

for (const [name, program, start] of backends) {
  describe.skipIf(missing(`The buffer on ${name}`, "its server", program))(name, () => {
    let started: Started;
    beforeAll(async () => {
      started = await start();
      return started.stop;
    });
    bufferConformance({ describe, it, open: () => redisBuffer(started.client, { prefix: randomUUID() }) });
  });
}
