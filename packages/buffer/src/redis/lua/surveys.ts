import type { Scope } from "@tidemark/core";
import { type Script, script } from "./script.ts";

/** Surveys work on the same few keys of one shard or of all: KEYS holds each shard's meta, then those keys. */

/** One sorted set a shard. Gives the lowest members of each, up to `max` or else the server's time. */
export const dueScript: Script<{ max?: number; limit: number }, [member: string, score: number][]> = script(`
local max, due = int(input.max or serverTime()), {}
for first = 1, #KEYS, 2 do
  local found = redis.call('ZRANGEBYSCORE', KEYS[first + 1], '-inf', max, 'WITHSCORES', 'LIMIT', '0', int(input.limit))
  for at = 1, #found, 2 do due[#due + 1] = '["' .. found[at] .. '",' .. found[at + 1] .. ']' end
end
return list(due)`);

/** Each shard's waiting jobs of the three lanes, and its parked jobs. Gives a row for each set that is not empty. */
export const backlogScript: Script<object, [set: number, count: number, oldest: number][]> = script(`
local rows = {}
for first = 1, #KEYS, 5 do
  if redis.call('EXISTS', unpack(KEYS, first + 1, first + 4)) > 0 then
    checkFormat(KEYS[first])
    for set = 0, 3 do
      local key = KEYS[first + 1 + set]
      local oldest = redis.call('ZRANGE', key, '0', '0', 'WITHSCORES')[2]
      if oldest then rows[#rows + 1] = list({ int(set), int(redis.call('ZCARD', key)), oldest }) end
    end
  end
end
return list(rows)`);

/** One notice a shard. */
export const noticeScript: Script<{ ttlMs: number }, never[]> = script(`
for first = 1, #KEYS, 2 do
  -- Beginning with a removal lets a server that is out of memory be erased from.
  redis.call('DEL', KEYS[first + 1])
  redis.call('SET', KEYS[first + 1], int(redis.call('HINCRBY', KEYS[first], 'notices', '1')), 'PX', int(input.ttlMs))
end
return '[]'`);

/** Each shard's scopes, and its borrowers from one lender. Those that were erased since leave the set. */
export const borrowersScript: Script<object, Scope[]> = script(`
local found = {}
for first = 1, #KEYS, 3 do
  for _, hashes in ipairs(redis.call('SMEMBERS', KEYS[first + 2])) do
    local listing = redis.call('ZRANGEBYLEX', KEYS[first + 1], '[' .. hashes, '(' .. hashes .. '~')[1]
    if listing then found[#found + 1] = string.sub(listing, #hashes + 1)
    else redis.call('SREM', KEYS[first + 2], hashes) end
  end
end
return list(found)`);
