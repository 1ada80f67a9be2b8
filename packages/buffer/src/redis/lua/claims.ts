import type { Lane } from "@tidemark/core";
import type { WireJob, WireStoredJob } from "../wire.ts";
import { queueWriting } from "./queue.ts";
import { type Script, script } from "./script.ts";

/** For all three scripts KEYS holds the shard's keys, then the queue of each of `scopes`. */
interface Lease {
  lane: Lane;
  token: string;
  scopes: string[];
}

/** Shares `limit` out as far as it goes. Gives each scope's jobs; none for one that another worker took first. */
export const claimScript: Script<
  Lease & { leaseMs: number; limit: number; leastShare: number },
  WireStoredJob[][]
> = script(
  queueWriting,
  `
local lane, claimed, left = input.lane, {}, input.limit
for nth, scope in ipairs(input.scopes) do
  if left == 0 then break end
  local queue = queueAt(nth, scope)
  local share = math.floor(math.min(left, math.max(1, input.leastShare, left / (#input.scopes - nth + 1))))
  local lease = leaseField(queue, lane)
  local readyAt = tonumber(redis.call('ZSCORE', ready[lane], scope) or '')
  if readyAt and (readyAt <= now or redis.call('HGET', meta, lease) == input.token) then
    -- Beginning with a removal lets workers drain a server that is out of memory.
    redis.call('HDEL', meta, lease)
    local tickets = redis.call('ZRANGEBYSCORE', queue.aside[lane], '-inf', int(now),
      'LIMIT', '0', int(math.max(share, asideWindow)))
    addTickets(tickets, redis.call('XRANGE', queue.stream[lane], '-', '+', 'COUNT', int(share)))
    for at = #tickets, share + 1, -1 do tickets[at] = nil end
    for _, ticket in ipairs(tickets) do
      local state = loadJob(queue, idOf(ticket))
      if state then
        state.claim = input.token
        saveJob(queue, idOf(ticket), state)
      else
        -- Only eviction or a stray DEL takes a job and leaves its ticket, which must not block the line.
        leaveLine(queue, idOf(ticket), { lane = lane, seq = tonumber(string.sub(ticket, 1, 15)) })
      end
    end
    local jobs = jobsJson(queue.jobs, tickets, 1)
    if jobs == '[]' then
      reschedule(queue, lane)
    else
      redis.call('HSET', meta, lease, input.token)
      redis.call('ZADD', ready[lane], int(now + input.leaseMs), scope)
      claimed[#claimed + 1] = jobs
      left = left - #tickets
    end
  end
end
return list(claimed)`,
);

/** Gives whether the token still held every scope. */
export const extendScript: Script<Lease & { leaseMs: number }, boolean> = script(
  queueWriting,
  `
local heldAll = true
for nth, scope in ipairs(input.scopes) do
  if redis.call('HGET', meta, leaseField(queueAt(nth, scope), input.lane)) == input.token then
    redis.call('ZREM', ready[input.lane], scope)
    redis.call('ZADD', ready[input.lane], int(now + input.leaseMs), scope)
  else
    heldAll = false
  end
end
return tostring(heldAll)`,
);

/** With neither `done` nor `retryInMs`, the job is parked. `error` is JSON. */
export interface WireOutcome {
  id: string;
  done?: WireJob[];
  retryInMs?: number;
  error?: string;
}

/** An outcome counts only for a job that still carries the token, so a resend changes nothing. */
export const settleScript: Script<Lease & { outcomes: WireOutcome[][] }, null> = script(
  queueWriting,
  `
for nth, scope in ipairs(input.scopes) do
  local queue = queueAt(nth, scope)
  for _, outcome in ipairs(input.outcomes[nth]) do
    local state = loadJob(queue, outcome.id)
    if state and state.claim == input.token then
      if outcome.done then
        removeJob(queue, outcome.id, state)
        addJobs(queue, outcome.done)
      else
        state.attempts = state.attempts + 1
        state.error = outcome.error
        stepAside(queue, outcome.id, state, outcome.retryInMs and now + outcome.retryInMs)
      end
    end
  end
  if redis.call('HGET', meta, leaseField(queue, input.lane)) == input.token then reschedule(queue, input.lane) end
end
return 'null'`,
);
