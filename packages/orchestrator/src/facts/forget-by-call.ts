import { type Scope, TidemarkError } from "@tidemark/core";
import { topicOf } from "@tidemark/facts/reading";
import type { Runtime } from "../runtime.ts";
import { carryOut, isEmpty, type Plan } from "./forget-plan.ts";
import { planForMemories, planForTopic } from "./forget-search.ts";
import { topicAskedFor } from "./own-words.ts";
import { toRemoved } from "./read-facts.ts";
import { report } from "./report.ts";
import type { Forget } from "./schemas.ts";
import type { Removed } from "./types.ts";

async function planForIds(runtime: Runtime, scope: Scope, author: string, ids: string[]): Promise<Plan> {
  const records = await runtime.store.get(scope, ids);
  const own = records.filter((record) => scope.type === "user" || record.author === author);
  return planForMemories(runtime, scope, own, { author });
}

async function planFor(runtime: Runtime, scope: Scope, options: Forget): Promise<Plan> {
  const { userId: author, ids = [], about, askedIn } = options;
  if (about === undefined) return planForIds(runtime, scope, author, ids);
  const given = topicOf(about);
  if (given.words.length === 0 && !given.attribute) {
    const message = `Invalid forget options. about: "${about}" has no word to look for.`;
    throw new TidemarkError("invalid_input", message, { value: about });
  }
  const topic =
    askedIn === undefined
      ? given
      : await topicAskedFor(runtime, { scope, sessionId: askedIn }, author, given);
  const plan = await planForTopic(runtime, scope, topic ?? given, { author });
  // The request may have been carried out in the background already, and gone with the rest.
  if (topic || isEmpty(plan)) return plan;
  throw new TidemarkError("not_found", "The user's latest message does not ask to forget this.");
}

/** Call it inside the scope's lock. */
export async function forget(runtime: Runtime, scope: Scope, options: Forget): Promise<Removed> {
  const plan = await planFor(runtime, scope, options);
  const records = await runtime.store.get(scope, plan.memoryIds);
  if (!options.dryRun) {
    await carryOut(runtime, scope, plan);
    if (records.length > 0)
      report(runtime, scope, { action: "DELETE", retired: plan.memoryIds, reason: "forgotten on request" });
  }
  return toRemoved(records);
}
