import { redact } from "@tidemark/classifier";
import {
  checkJsonSize,
  deriveId,
  type Json,
  type MemoryDraft,
  type Metadata,
  type Scope,
} from "@tidemark/core";

export interface LessonContent {
  /** The rule that was learned. */
  text?: string | undefined;
  /** What was being done. Recall brings the lesson before a task that resembles it. */
  task?: string | undefined;
  /** In order: descriptions, or tool calls such as a message's `tool_call` parts. */
  steps?: (string | { name: string; input?: Json })[] | undefined;
  outcome?: "success" | "failure" | undefined;
}

export interface Lesson {
  id: string;
  /** As the model sees it. */
  text: string;
  at: Date;
  /** The `userId` that added it. */
  author?: string;
  metadata?: Metadata;
}

const shownInput = 200;
const stepsLabel = { success: "Steps that worked", failure: "Steps that failed" };

function stepText(step: NonNullable<LessonContent["steps"]>[number]): string {
  if (typeof step === "string") return step;
  if (step.input === undefined) return step.name;
  checkJsonSize(step.input, `The input of the step "${step.name}"`);
  // Redacted first, as a key that is cut short would no longer be recognised.
  const input = redact(JSON.stringify(step.input) ?? "");
  return `${step.name}(${input.length > shownInput ? `${input.slice(0, shownInput)}…` : input})`;
}

export function lessonText({ text, task, steps, outcome }: LessonContent): string {
  const how = steps
    ? `${outcome ? stepsLabel[outcome] : "Steps"}: ${steps.map(stepText).join(" → ")}`
    : outcome && `Outcome: ${outcome}`;
  return [task && `Task: ${task}`, text, how].filter(Boolean).join("\n");
}

/** The same lesson learned again is stored once. Each author keeps their own, so that an erase takes only theirs. */
export function lessonId(
  scope: Scope,
  { text, author, metadata = {} }: Pick<MemoryDraft, "text" | "author" | "metadata">,
): string {
  return deriveId(scope, "lesson", author, text, Object.entries(metadata).sort());
}

export function toLesson({ id, text, at, author, metadata }: MemoryDraft): Lesson {
  return { id, text, at: new Date(at), author, ...(metadata && { metadata }) };
}
