import { type Attributes, type Context, context, type Span } from "@opentelemetry/api";
import { type Degradation, type Hit, type Scope, totalTokens } from "@tidemark/core";
import type { Step, TurnEvent } from "./events.ts";
import {
  type Carrier,
  carrierOf,
  contextOf,
  degradedAttributes,
  markFailed,
  retrievalAttributes,
  scopeAttributes,
  startSpan,
  within,
} from "./spans.ts";

export interface Found {
  hits: Hit[];
  degraded: Degradation[];
}

/** The spans and timings of one model call. */
export interface TurnTrace {
  /** For the `trace` of the turn's jobs. */
  carrier: Carrier | undefined;
  timings: TurnEvent["timings"];
  read<Result>(work: () => Promise<Result>): Promise<Result>;
  search<Result extends Found>(query: string, work: () => Promise<Result>): Promise<Result>;
  /** The step lasts until `write`, `end` or `fail`, since a stream outlives the call that opens it. */
  infer<Result>(call: () => Result): Result;
  write<Result>(work: () => Promise<Result>): Promise<Result>;
  /** Ends the trace and emits the `turn` event. */
  end(outcome: Omit<TurnEvent, "type" | "scope" | "sessionId" | "timings">): void;
  fail(error: unknown): void;
}

export interface TraceSubject {
  scope: Scope;
  sessionId?: string;
  captureContent: boolean;
}

const operations: Record<Step, [name: string, attributes: Attributes]> = {
  read: ["read_buffer", { "openinference.span.kind": "CHAIN" }],
  search: [
    "search_memory",
    { "gen_ai.operation.name": "search_memory", "openinference.span.kind": "RETRIEVER" },
  ],
  infer: ["infer", { "openinference.span.kind": "CHAIN" }],
  write: ["upsert_memory", { "gen_ai.operation.name": "upsert_memory", "openinference.span.kind": "CHAIN" }],
};

export function startStep(step: Step, { scope, sessionId }: TraceSubject, parent?: Context): Span {
  const [name, attributes] = operations[step];
  const span = startSpan(name, { attributes }, parent);
  return span.isRecording() ? span.setAttributes(scopeAttributes(scope, sessionId)) : span;
}

/** The span lists the hits that reached the block. */
export function traceSearch<Result extends Found>(
  subject: TraceSubject,
  query: string,
  work: () => Promise<Result>,
  parent?: Context,
): Promise<Result> {
  const span = startStep("search", subject, parent);
  return within(span, async () => {
    const found = await work();
    if (span.isRecording()) {
      const shown = found.hits.filter((hit) => hit.shown);
      span.setAttributes(degradedAttributes(found.degraded));
      span.setAttributes(retrievalAttributes(shown, subject.captureContent ? query : undefined));
    }
    return found;
  });
}

function turnAttributes({ turnId, tokens, budget, cut, usage, degraded }: TurnEvent): Attributes {
  return {
    "tidemark.turn.id": turnId,
    "tidemark.prompt.tokens": totalTokens(tokens),
    "tidemark.prompt.budget": budget,
    "tidemark.window.cut": cut,
    "gen_ai.usage.input_tokens": usage?.inputTokens,
    "gen_ai.usage.output_tokens": usage?.outputTokens,
    "gen_ai.usage.cache_read.input_tokens": usage?.cacheReadTokens,
    "gen_ai.usage.cache_creation.input_tokens": usage?.cacheWriteTokens,
    ...degradedAttributes(degraded),
  };
}

export function traceTurn(
  subject: TraceSubject & { sessionId: string },
  emit: (event: TurnEvent) => void,
): TurnTrace {
  const { scope, sessionId } = subject;
  const turn = startSpan("tidemark.turn", { attributes: { "openinference.span.kind": "CHAIN" } });
  if (turn.isRecording()) turn.setAttributes(scopeAttributes(scope, sessionId));
  const parent = contextOf(turn);
  const timings: TurnEvent["timings"] = {};
  let inferring: { span: Span; since: number } | undefined;

  async function timed<Result>(step: Step, work: () => Promise<Result>): Promise<Result> {
    const since = performance.now();
    try {
      return await work();
    } finally {
      timings[step] = (timings[step] ?? 0) + performance.now() - since;
    }
  }

  function endInfer(): void {
    if (!inferring) return;
    timings.infer = performance.now() - inferring.since;
    inferring.span.end();
    inferring = undefined;
  }

  return {
    carrier: carrierOf(turn),
    timings,
    read: (work) => timed("read", () => within(startStep("read", subject, parent), work)),
    search: (query, work) => timed("search", () => traceSearch(subject, query, work, parent)),
    infer(call) {
      inferring ??= { span: startStep("infer", subject, parent), since: performance.now() };
      return context.with(contextOf(inferring.span), call);
    },
    write(work) {
      endInfer();
      return timed("write", () => within(startStep("write", subject, parent), work));
    },
    end(outcome) {
      endInfer();
      const event: TurnEvent = { type: "turn", scope, sessionId, timings, ...outcome };
      if (turn.isRecording()) turn.setAttributes(turnAttributes(event));
      turn.end();
      emit(event);
    },
    fail(error) {
      if (inferring) markFailed(inferring.span, error);
      endInfer();
      markFailed(turn, error);
      turn.end();
    },
  };
}
