import type { CommitResult } from "@tidemark/core";
import type { WireJob } from "../wire.ts";
import { queueWriting } from "./queue.ts";
import { type Script, script } from "./script.ts";

/** A slot's name and value as JSON; no value removes it. */
export type SlotChange = [name: string, value?: string];

export interface CommitInput {
  scope: string;
  listing: string;
  session: string;
  /** The session's id as JSON. */
  name: string;
  id: string;
  /** Taken if the session needs a new one. */
  generation: string;
  epoch?: number;
  /** As JSON. */
  unlessBuried: string[];
  /** How many keys are notices, and the number that none of them may be past. */
  notices: { count: number; after: number };
  expect?: { generation: string; length?: number };
  now: number;
  /** -1: for ever. */
  ttlMs?: number;
  truncate?: number;
  replace: { seq: number; body: string }[];
  append: { id: string; body: string; jobs?: WireJob[] }[];
  window?: { version: number; start: number; slots: SlotChange[] };
  slots: SlotChange[];
  jobs?: WireJob[];
  /** With no job, it cancels. */
  onIdle?: { dueAt?: number; job?: WireJob };
  /** A line is its expiry, a comma and its JSON. */
  journal?: { lines: string[]; keep: number };
}

/**
 * KEYS: the shard's, the scope's queue, its session index, the session, the scope's tombstones, notices,
 * and the borrowers of each lender.
 *
 * A session's hash holds `head`, `slots`, `name`, `applied` (the last commits' results), `onIdle`,
 * `entry:<seq>` (the id, a line break and the rest), `id:<id>` and `journal:<n>`.
 */
export const commitScript: Script<CommitInput, CommitResult> = script(
  queueWriting,
  `
local queue, byUpdate, byExpiry, session = queueAt(1, input.scope), KEYS[18], KEYS[19], KEYS[20]
local rememberedCommits = 32

local function result(applied)
  return '{"status":"ok","generation":"' .. string.gsub(applied, '^(%x+) (%d+) (%d+) (%a+)$',
    '%1","length":%2,"appended":%3,"windowSet":%4') .. '}'
end

if input.epoch and input.epoch ~= epochOf(input.scope) then return '{"status":"erased"}' end

local stored = redis.call('HMGET', session, 'head', 'applied')
local head = stored[1] and cjson.decode(stored[1])
if head and head.expiresAt and head.expiresAt <= input.now then head = nil end
local applied = head and stored[2] or ''
local _, idEnd = string.find(applied, input.id .. '=', 1, true)
if idEnd then return result(string.match(applied, '^[^;]+', idEnd + 1)) end

for _, hash in ipairs(input.unlessBuried) do
  if redis.call('SISMEMBER', KEYS[21], hash) == 1 then return '{"status":"erased"}' end
end
for at = 22, 21 + input.notices.count do
  if tonumber(redis.call('GET', KEYS[at]) or 0) > input.notices.after then return '{"status":"erased"}' end
end

local expect = input.expect
if not head and (expect or not input.ttlMs) then return '{"status":"conflict"}' end
if expect and (expect.generation ~= head.generation or (expect.length or head.length) ~= head.length) then
  return '{"status":"conflict"}'
end

-- A server that is out of memory refuses only a script's first write, and never a removal. So this
-- comes first: either it fails and nothing has changed, or all the rest succeeds.
listScope(input.listing)
for at = 22 + input.notices.count, #KEYS do redis.call('SADD', KEYS[at], string.match(input.listing, '^[^{]+')) end

if not head then
  redis.call('UNLINK', session)
  redis.call('HSET', session, 'name', input.name)
  head = { generation = input.generation, version = 0, windowStart = 0, length = 0, commits = 0,
    journalStart = 0, journalEnd = 0 }
  for _, expired in ipairs(redis.call('ZRANGEBYSCORE', byExpiry, '-inf', '(' .. int(now), 'LIMIT', '0', '100')) do
    redis.call('ZREM', byUpdate, expired)
    redis.call('ZREM', byExpiry, expired)
  end
end

local function entryId(seq) return string.match(redis.call('HGET', session, 'entry:' .. int(seq)), '^[^\\n]+') end

if input.truncate and input.truncate < head.length then
  for seq = input.truncate, head.length - 1 do
    redis.call('HDEL', session, 'id:' .. entryId(seq), 'entry:' .. int(seq))
  end
  head.length = input.truncate
  head.windowStart = math.min(head.windowStart, head.length)
  head.generation = input.generation
end

for _, entry in ipairs(input.replace) do
  if entry.seq < head.length then
    redis.call('HSET', session, 'entry:' .. int(entry.seq), entryId(entry.seq) .. '\\n' .. entry.body)
    head.generation = input.generation
  end
end

local lengthBefore = head.length
for _, entry in ipairs(input.append) do
  if redis.call('HSETNX', session, 'id:' .. entry.id, '') == 1 then
    redis.call('HSET', session, 'entry:' .. int(head.length), entry.id .. '\\n' .. entry.body)
    head.length = head.length + 1
    addJobs(queue, entry.jobs)
  end
end

local function setSlots(changes)
  if #changes == 0 then return end
  local slots = cjson.decode(redis.call('HGET', session, 'slots') or '{}')
  for _, change in ipairs(changes) do slots[change[1]] = change[2] end
  redis.call('HSET', session, 'slots', cjson.encode(slots))
end

local windowSet = input.window ~= nil and input.window.version == head.version
if windowSet then
  head.version = head.version + 1
  head.windowStart = math.min(input.window.start, head.length)
  setSlots(input.window.slots)
end
setSlots(input.slots)
addJobs(queue, input.jobs)

if input.onIdle and input.onIdle.job then
  redis.call('HSET', session, 'onIdle', cjson.encode(input.onIdle.job))
  redis.call('ZADD', idle, int(input.onIdle.dueAt), input.scope .. input.session)
elseif input.onIdle then
  redis.call('HDEL', session, 'onIdle')
  redis.call('ZREM', idle, input.scope .. input.session)
end

if input.journal then
  for _, line in ipairs(input.journal.lines) do
    redis.call('HSET', session, 'journal:' .. int(head.journalEnd), line)
    head.journalEnd = head.journalEnd + 1
  end
  while head.journalStart < head.journalEnd do
    local oldest = 'journal:' .. int(head.journalStart)
    if head.journalEnd - head.journalStart <= input.journal.keep
      and tonumber(string.match(redis.call('HGET', session, oldest), '^[^,]+')) > input.now then break end
    redis.call('HDEL', session, oldest)
    head.journalStart = head.journalStart + 1
  end
end

local function expire(key, at)
  if at == 'inf' then redis.call('PERSIST', key) else redis.call('PEXPIREAT', key, at) end
end

if input.ttlMs then head.expiresAt = input.ttlMs >= 0 and input.now + input.ttlMs or nil end
if head.commits == rememberedCommits then applied = string.match(applied, ';(.*)')
else head.commits = head.commits + 1 end
local outcome = table.concat({ head.generation, int(head.length), int(head.length - lengthBefore), tostring(windowSet) }, ' ')
redis.call('HSET', session, 'head', cjson.encode(head), 'applied', applied .. input.id .. '=' .. outcome .. ';')

if input.ttlMs then
  local expiresAt = input.ttlMs >= 0 and int(now + input.ttlMs) or 'inf'
  expire(session, expiresAt)
  redis.call('ZADD', byUpdate, int(input.now), input.session)
  redis.call('ZADD', byExpiry, expiresAt, input.session)
  local last = redis.call('ZRANGE', byExpiry, '-1', '-1', 'WITHSCORES')[2]
  if last ~= 'inf' then last = int(tonumber(last)) end
  expire(byUpdate, last)
  expire(byExpiry, last)
end

return result(outcome)`,
);
