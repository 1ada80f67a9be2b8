import { idSchema, parse, scopeOf } from "@tidemark/core";
import type { ApiContext } from "./api-context.ts";
import { type EraseCalls, eraseCalls } from "./erase.ts";
import { type FactCalls, factCalls } from "./facts/fact-calls.ts";
import { type InspectionCalls, inspectionCalls } from "./inspection/inspection-calls.ts";
import { type LessonCalls, lessonCalls } from "./lessons/lesson-calls.ts";
import { type LifecycleCalls, lifecycle } from "./lifecycle.ts";
import { type NoteCalls, noteCalls } from "./notes/note-calls.ts";
import { openRuntime } from "./open-runtime.ts";
import { type MemoryOptions, optionsSchema } from "./options.ts";
import { type RecallCalls, recallCalls } from "./recall/calls.ts";
import { type RecordCalls, recordCalls } from "./record.ts";
import { type SessionCalls, sessionCalls } from "./sessions/session-calls.ts";
import type { Telemetry } from "./telemetry/telemetry.ts";
import { type TransferCalls, transferCalls } from "./transfer/transfer-calls.ts";
import { type TurnCalls, turnCalls } from "./turn/turn-calls.ts";
import { type ReembedCalls, reembedCalls } from "./vectors/reembed.ts";
import { type JobCalls, jobCalls } from "./worker/job-calls.ts";

export interface Memory
  extends TurnCalls,
    RecordCalls,
    RecallCalls,
    FactCalls,
    LessonCalls,
    NoteCalls,
    TransferCalls,
    EraseCalls,
    ReembedCalls,
    LifecycleCalls {
  sessions: SessionCalls;
  jobs: JobCalls;
  /** What happened in past turns. It changes nothing. */
  inspect: InspectionCalls;
  /** Listens to the events of every namespace. Gives the function that removes the listener. */
  on: Telemetry["on"];
  /** The same calls for another tenant, on the same connections. */
  namespace(name: string): Memory;
}

/** Checks its options at once, and connects on first use. */
export function createMemory(options: MemoryOptions = {}): Memory {
  const opened = openRuntime(parse(optionsSchema, options, "memory options"));
  const { runtime } = opened;
  const { call, hold, flush, close } = lifecycle(opened);

  function inNamespace(namespace: string): Memory {
    const api: ApiContext = { runtime, namespace, call, hold, scope: (ids) => scopeOf(namespace, ids) };
    return {
      ...turnCalls(api),
      ...recordCalls(api),
      ...recallCalls(api),
      ...factCalls(api),
      ...lessonCalls(api),
      ...noteCalls(api),
      ...transferCalls(api),
      ...eraseCalls(api),
      ...reembedCalls(api),
      sessions: sessionCalls(api),
      jobs: jobCalls(api),
      inspect: inspectionCalls(api),
      on: runtime.telemetry.on,
      namespace: (name) => inNamespace(parse(idSchema, name, "namespace")),
      flush,
      close,
    };
  }

  return inNamespace(runtime.settings.namespace);
}
