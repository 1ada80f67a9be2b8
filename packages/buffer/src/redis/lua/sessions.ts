import type { Json, SessionHead, SessionSummary } from "@tidemark/core";
import type { WireEntry, WireStoredJob } from "../wire.ts";
import { jobReading, queueWriting } from "./queue.ts";
import { type Script, script } from "./script.ts";

const sessionReading = `
local function liveHead(session)
  local stored = redis.call('HGET', session, 'head')
  local head = stored and cjson.decode(stored)
  if head and not (head.expiresAt and head.expiresAt <= input.now) then return head, stored end
end

-- The fields <name><from> up to, but not including, <name><to>.
local function numberedFields(session, name, from, to)
  local chunks = {}
  for first = from, to - 1, 500 do
    local fields = {}
    for number = first, math.min(first + 500, to) - 1 do fields[#fields + 1] = name .. int(number) end
    chunks[#chunks + 1] = table.concat(redis.call('HMGET', session, unpack(fields)), '],[')
  end
  return #chunks == 0 and '[]' or '[[' .. table.concat(chunks, '],[') .. ']]'
end

local function entriesJson(session, from, to)
  return (string.gsub(numberedFields(session, 'entry:', from, to), '\\n', ','))
end
`;

export interface WireView {
  epoch: number;
  tombstoneVersion: number;
  lastNotice: number;
  pending: WireStoredJob[];
  session?: {
    head: Omit<SessionHead, "slots">;
    slots: Record<string, string>;
    from: number;
    entries: WireEntry[];
  };
}

/** KEYS: meta; the scope's jobs, index stream and index aside; optionally a session. */
export const readScript: Script<
  { scope: string; pendingLimit: number; now?: number; known?: { generation: string; length: number } },
  WireView
> = script(
  jobReading,
  sessionReading,
  `
local jobs, stream, aside, session = KEYS[2], KEYS[3], KEYS[4], KEYS[5]
local tickets = {}
if input.pendingLimit > 0 then
  tickets = redis.call('ZRANGE', aside, int(-math.max(asideWindow, input.pendingLimit)), '-1')
  addTickets(tickets, redis.call('XREVRANGE', stream, '+', '-', 'COUNT', int(input.pendingLimit)))
end
local view = '{"epoch":' .. int(epochOf(input.scope))
  .. ',"tombstoneVersion":' .. (redis.call('HGET', meta, 'tombstones:' .. input.scope) or '0')
  .. ',"lastNotice":' .. (redis.call('HGET', meta, 'notices') or '0')
  .. ',"pending":' .. jobsJson(jobs, tickets, #tickets - input.pendingLimit + 1)

local head, headJson
if session then head, headJson = liveHead(session) end
if not head then return view .. '}' end
local from = head.windowStart
if input.known and input.known.generation == head.generation then from = math.max(from, input.known.length) end
return view .. ',"session":{"head":' .. headJson .. ',"slots":' .. (redis.call('HGET', session, 'slots') or '{}')
  .. ',"from":' .. int(from) .. ',"entries":' .. entriesJson(session, from, head.length) .. '}}'`,
);

/** KEYS: meta, the session. */
export const transcriptScript: Script<{ now: number; from: number; limit: number }, WireEntry[]> = script(
  sessionReading,
  `
local head = liveHead(KEYS[2])
return head and entriesJson(KEYS[2], input.from, math.min(head.length, input.from + input.limit)) or '[]'`,
);

/** KEYS: meta, the session. */
export const journalScript: Script<{ now: number }, [expiresAt: number, line: Json][]> = script(
  sessionReading,
  `
local head = liveHead(KEYS[2])
return head and numberedFields(KEYS[2], 'journal:', head.journalStart, head.journalEnd) or '[]'`,
);

export type SessionPlace = [updatedAt: number, hash: string];

/** KEYS: meta, the sessions by update. Gives the newest that come after a place, expired ones among them. */
export const sessionPlacesScript: Script<{ after?: SessionPlace; limit: number }, SessionPlace[]> = script(`
local after, places, skipped = input.after, {}, 0
repeat
  local found = redis.call('ZREVRANGEBYSCORE', KEYS[2], after and int(after[1]) or '+inf', '-inf',
    'WITHSCORES', 'LIMIT', int(skipped), int(input.limit))
  for at = 1, #found, 2 do
    local updatedAt = tonumber(found[at + 1])
    if #places < input.limit and (not after or updatedAt < after[1] or found[at] < after[2]) then
      places[#places + 1] = '[' .. int(updatedAt) .. ',"' .. found[at] .. '"]'
    end
  end
  skipped = skipped + input.limit
until #found == 0 or #places == input.limit
return list(places)`);

/** KEYS: meta, sessions. Gives null for one that has expired. */
export const summariesScript: Script<{ now: number }, (Omit<SessionSummary, "updatedAt"> | null)[]> = script(
  sessionReading,
  `
local summaries = {}
for at = 2, #KEYS do
  local head = liveHead(KEYS[at])
  summaries[at - 1] = head
    and '{"sessionId":' .. redis.call('HGET', KEYS[at], 'name') .. ',"length":' .. int(head.length) .. '}' or 'null'
end
return list(summaries)`,
);

/** KEYS: the shard's, the scope's queue, its session index. */
export const sessionRemoval: string = `${queueWriting}
local queue, byUpdate, byExpiry = queueAt(1, input.scope), KEYS[18], KEYS[19]

local function removeSession(hash, key)
  redis.call('UNLINK', key)
  redis.call('ZREM', byUpdate, hash)
  redis.call('ZREM', byExpiry, hash)
  redis.call('ZREM', idle, input.scope .. hash)
end
`;

/** KEYS: those of `sessionRemoval`, the session. */
export const deleteSessionScript: Script<{ scope: string; session: string }, null> = script(
  sessionRemoval,
  `
removeSession(input.session, KEYS[20])
removeJobs(queue, allIds(queue), function(state) return state.session == input.session end)
return 'null'`,
);
