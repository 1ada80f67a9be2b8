import { type Script, script } from "./script.ts";
import { sessionRemoval } from "./sessions.ts";

/**
 * KEYS: those of `sessionRemoval`, the tombstones, the sessions named in the input.
 *
 * A script must be given its keys, so this one removes the sessions that it was told of and names the
 * next ones. Once none is left it erases the rest in the same step, and gives null. An epoch that has
 * moved since the first round means that an erase, perhaps this very one resent, has done the work.
 */
export const eraseScript: Script<
  { scope: string; listing: string; epoch?: number; sessions: string[] },
  { epoch: number; sessions: string[] } | null
> = script(
  sessionRemoval,
  `
local epoch = epochOf(input.scope)
if input.epoch and input.epoch ~= epoch then return 'null' end
for at, hash in ipairs(input.sessions) do removeSession(hash, KEYS[20 + at]) end
local left = redis.call('ZRANGE', byUpdate, '0', '499')
if #left > 0 or not input.epoch then return '{"epoch":' .. int(epoch) .. ',"sessions":' .. quoted(left) .. '}' end

redis.call('UNLINK', KEYS[20])
redis.call('HDEL', meta, 'tombstones:' .. input.scope)
redis.call('ZREM', scopes, input.listing)
removeJobs(queue, allIds(queue))
stampFormat()
redis.call('HINCRBY', meta, 'epoch:' .. input.scope, '1')
return 'null'`,
);

/** KEYS: meta, the shard's scopes. The bounds are ZRANGEBYLEX's. */
export const scopesScript: Script<{ min: string; max: string; limit: number }, string[]> = script(`
return quoted(redis.call('ZRANGEBYLEX', KEYS[2], input.min, input.max, 'LIMIT', '0', int(input.limit)))`);

/** KEYS: meta, the tombstones. */
export const tombstonesScript: Script<object, string[]> = script(`
return list(redis.call('SMEMBERS', KEYS[2]))`);

/** KEYS: meta, the tombstones. The version comes from a counter that no erase resets. */
export const addTombstonesScript: Script<{ scope: string; hashes: string[] }, null> = script(`
-- Beginning with a removal lets a server that is out of memory be erased from.
redis.call('SREM', KEYS[2], '')
stampFormat()
local added = 0
for _, hash in ipairs(input.hashes) do added = added + redis.call('SADD', KEYS[2], hash) end
if added > 0 then
  redis.call('HSET', meta, 'tombstones:' .. input.scope, int(redis.call('HINCRBY', meta, 'seq', '1')))
end
return 'null'`);

/** KEYS: meta, the lock, the scope's jobs. Gives the places of the jobs that are there, or null if it is held. */
export const lockScript: Script<{ token: string; leaseMs: number; jobs: string[] }, number[] | null> =
  script(`
local holder = redis.call('GET', KEYS[2])
if holder and holder ~= input.token then return 'null' end
-- Beginning with a removal lets workers drain a server that is out of memory.
redis.call('DEL', KEYS[2])
redis.call('SET', KEYS[2], input.token, 'PX', int(input.leaseMs))
local live = {}
for at, id in ipairs(input.jobs) do
  if redis.call('HEXISTS', KEYS[3], id) == 1 then live[#live + 1] = int(at - 1) end
end
return list(live)`);

/** KEYS: meta, the lock. A lease of 0 releases it. Gives whether the token still held it. */
export const renewLockScript: Script<{ token: string; leaseMs: number }, boolean> = script(`
if redis.call('GET', KEYS[2]) ~= input.token then return 'false' end
redis.call('PEXPIRE', KEYS[2], int(input.leaseMs))
return 'true'`);
