import type { Job, MemoryRecord, Scope, Source } from "@tidemark/core";
import { sourceKey } from "@tidemark/facts";
import type { Runtime } from "../runtime.ts";
import { removeFromSessions } from "../sessions/remove.ts";
import { dropJobsOf } from "./jobs.ts";
import { deleteMemories } from "./retract.ts";
import { readBySource } from "./stored.ts";

/** What is to be forgotten. It holds ids only, so it can be saved with a job. */
export type Plan = {
  memoryIds: string[];
  /** Messages that leave transcripts, windows, summaries and the outbox. */
  sources: { sessionId: string; messageId: string }[];
  /** Whether what the forgotten facts had superseded becomes current again. */
  restore?: boolean;
};

export function planOf(records: MemoryRecord[], messages: Source[] = []): Plan {
  const sources = [...records.flatMap((record) => record.sources), ...messages].map(
    ({ sessionId, messageId }) => ({ sessionId, messageId }),
  );
  return {
    memoryIds: [...new Set(records.map(({ id }) => id))],
    sources: [...new Map(sources.map((source) => [sourceKey(source), source])).values()],
  };
}

export function isEmpty({ memoryIds, sources }: Plan): boolean {
  return memoryIds.length === 0 && sources.length === 0;
}

export function joinPlans(plans: Plan[]): Plan {
  const joined = planOf(
    [],
    plans.flatMap(({ sources }) => sources),
  );
  return { ...joined, memoryIds: [...new Set(plans.flatMap(({ memoryIds }) => memoryIds))] };
}

export async function withEpisodes(runtime: Runtime, scope: Scope, plan: Plan): Promise<Plan> {
  const episodes = await readBySource(runtime, scope, plan.sources, ["episode"]);
  return joinPlans([plan, planOf(episodes)]);
}

/** Carries a plan out, inside the scope's lock. Doing so again changes nothing. */
export async function carryOut(runtime: Runtime, scope: Scope, plan: Plan, job?: Job): Promise<void> {
  if (isEmpty(plan)) return;
  const { memoryIds, sources, restore = false } = plan;
  await dropJobsOf(runtime, scope, sources, job);
  await removeFromSessions(runtime, scope, { sources, memoryIds });
  await deleteMemories(runtime, scope, { records: await runtime.store.get(scope, memoryIds), restore });
}
