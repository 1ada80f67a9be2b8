import { redact } from "@tidemark/classifier";
import {
  errorMessage,
  type Job,
  type Scope,
  type SessionBuffer,
  type SessionRef,
  withDeadline,
} from "@tidemark/core";
import type { Settings } from "../options.ts";
import { traceEvent } from "./background-spans.ts";
import type { EventOf, MemoryEvent } from "./events.ts";
import { createJournal, type Journal } from "./journal.ts";
import { logEvent } from "./log.ts";
import { createMetrics, type Metrics } from "./metrics.ts";
import { type Carrier, carrierOf, scopeAttributes, startSpan, within } from "./spans.ts";
import { type Found, startStep, type TurnTrace, traceSearch, traceTurn } from "./trace.ts";

export interface Telemetry {
  startTurn(session: SessionRef): TurnTrace;
  /** Traces and reports a search outside a turn. */
  recall<Result extends Found & { tokens: number }>(
    scope: Scope,
    query: string,
    work: () => Promise<Result>,
  ): Promise<Result>;
  /** Traces a write outside a turn. `work` gets the `trace` for its jobs. */
  record<Result>(
    session: SessionRef,
    count: number,
    work: (trace?: Carrier) => Promise<Result>,
  ): Promise<Result>;
  /** Traces a deletion. */
  deletion<Result>(scope: Scope, work: () => Promise<Result>): Promise<Result>;
  /** Sends one record to listeners, the logger, metrics and spans. `cause` links it to its turn. Never throws. */
  emit(event: MemoryEvent, cause?: Job): void;
  /** Gives the function that removes the listener. What a listener throws goes to the logger. */
  on<Type extends MemoryEvent["type"]>(type: Type, listener: (event: EventOf<Type>) => void): () => void;
  journal: Journal;
  metrics: Metrics;
}

const alertShare = 0.9;

/** A backend's error can quote a connection string or a key. */
function withoutCredentials(event: MemoryEvent): MemoryEvent {
  if ("error" in event) return { ...event, error: redact(event.error) };
  if (!("degraded" in event) || event.degraded.length === 0) return event;
  return { ...event, degraded: event.degraded.map((one) => ({ ...one, message: redact(one.message) })) };
}

/** An observer must not fail the reply that it observes, nor the process by rejecting. */
function contain(observe: () => unknown, onError: (error: unknown) => void): void {
  try {
    const result = observe();
    if (result instanceof Promise) result.catch(onError);
  } catch (error) {
    onError(error);
  }
}

export function createTelemetry(settings: Settings, buffer: SessionBuffer, now: () => number): Telemetry {
  const { logger } = settings;
  const captureContent =
    settings.captureContent ??
    /^(true|span_only|span_and_event)$/i.test(
      process.env.OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT ?? "",
    );
  const journal = createJournal(buffer, settings, now);
  const metrics = createMetrics(() =>
    withDeadline("Reading the backlog", settings.timeouts.read, () => buffer.outbox.backlog()),
  );
  const sinks = new Set<(event: MemoryEvent, cause?: Job) => unknown>([
    metrics.record,
    traceEvent,
    journal.add,
  ]);
  if (logger) sinks.add((event) => logEvent(logger, event));

  function emit(given: MemoryEvent, cause?: Job): void {
    const event = withoutCredentials(given);
    const complain = (error: unknown): void =>
      logger?.error({ event: event.type, error: redact(errorMessage(error)) }, "tidemark listener failed");
    // When the logger is what fails, nobody is left to tell.
    for (const sink of sinks)
      contain(
        () => sink(event, cause),
        (error) =>
          contain(
            () => complain(error),
            () => {},
          ),
      );
    if (event.type !== "turn") return;
    const { scope, sessionId, turnId, demand: tokens, budget } = event;
    if (tokens > budget * alertShare)
      emit({ type: "window_alert", scope, sessionId, turnId, tokens, budget });
  }

  return {
    journal,
    metrics,
    emit,
    startTurn: (session) => traceTurn({ ...session, captureContent }, emit),
    async recall(scope, query, work) {
      const found = await traceSearch({ scope, captureContent }, query, work);
      const hits = found.hits.filter((hit) => hit.shown).map(({ id, score }) => ({ id, score }));
      emit({ type: "recall", scope, hits, tokens: found.tokens, degraded: found.degraded });
      return found;
    },
    record(session, count, work) {
      const span = startStep("write", { ...session, captureContent }).setAttribute(
        "gen_ai.memory.record.count",
        count,
      );
      return within(span, () => work(carrierOf(span)));
    },
    deletion(scope, work) {
      const attributes = { ...scopeAttributes(scope), "gen_ai.operation.name": "delete_memory" };
      return within(startSpan("delete_memory", { attributes }), work);
    },
    on(type, listener) {
      const sink = (event: MemoryEvent): unknown =>
        event.type === type && listener(event as EventOf<typeof type>);
      sinks.add(sink);
      return () => void sinks.delete(sink);
    },
  };
}
