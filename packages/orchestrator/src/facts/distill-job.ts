import {
  type Classification,
  type MemoryDraft,
  type NewJob,
  normalize,
  type Utterance,
} from "@tidemark/core";
import type { Statement } from "@tidemark/facts";
import { forgetRequestsOf, statementsOf } from "@tidemark/facts/reading";
import type { Runtime } from "../runtime.ts";
import type { DistillPayload } from "./jobs.ts";

export interface Classified {
  utterance: Utterance;
  /** The message before it in its session. */
  previous?: Pick<MemoryDraft, "role" | "author" | "text">;
  classification: Classification;
}

/** Sure wording overrules the built-in classifier. One that the user supplied has the last word. */
function acceptedStatements(
  { settings }: Runtime,
  { utterance, classification: { verdict, doubtful } }: Classified,
  before: string | undefined,
): Statement[] {
  if (verdict === "skip" || (verdict === "episode" && settings.classifier)) return [];
  const statements = statementsOf(utterance.text, before);
  return verdict === "fact" || doubtful || statements.some(({ sure }) => sure) ? statements : [];
}

/** The job that distils a message, unless it has nothing for the rules or for a model. */
export function distillJob(
  runtime: Runtime,
  message: Classified,
  trace: NewJob["trace"],
): NewJob | undefined {
  const { utterance, previous, classification } = message;
  const { id, sessionId, author, role, text } = utterance;
  if (role !== "user") return undefined;
  // A job is erased with its author, so it must hold no one else's words.
  const previousBy = (speaker: Utterance["role"]): string | undefined =>
    previous?.author === author && previous.role === speaker ? previous.text : undefined;

  const statements = acceptedStatements(runtime, message, previousBy("user"));
  const isForModel = runtime.llm && (classification.verdict === "fact" || classification.doubtful);
  if (statements.length === 0 && !isForModel && forgetRequestsOf(text).length === 0) return undefined;
  const payload: DistillPayload = {
    // The statements' offsets are into this form.
    utterance: { ...utterance, text: normalize(text) },
    statements,
    assistant: runtime.llm && previousBy("assistant"),
  };
  return { id: `distill:${id}`, lane: "distill", type: "distill", sessionId, author, payload, trace };
}
