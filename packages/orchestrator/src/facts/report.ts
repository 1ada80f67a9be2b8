import type { Job, Scope, Utterance } from "@tidemark/core";
import type { Decision } from "@tidemark/facts";
import type { Runtime } from "../runtime.ts";
import type { DecisionEvent } from "../telemetry/events.ts";
import { queuedUtterance } from "./jobs.ts";

type Outcome = Pick<DecisionEvent, "action" | "factId" | "reason"> & Partial<Pick<Decision, "retired">>;

/** Reports a decision, linked to the message that caused it if there was one. */
export function report({ telemetry }: Runtime, scope: Scope, outcome: Outcome, job?: Job): void {
  const { action, factId, retired, reason } = outcome;
  const { sessionId, turnId, messageId }: Partial<Utterance> = (job && queuedUtterance(job)) ?? {};
  telemetry.emit(
    { type: "decision", scope, sessionId, turnId, messageId, action, factId, retiredIds: retired, reason },
    job,
  );
}
