import { trace } from "@opentelemetry/api";
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-node";
import pino from "pino";
import { beforeEach, expect, test } from "vitest";
import { said, scratchMemory } from "../support/scratch.ts";

const exporter = new InMemorySpanExporter();
new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register();
beforeEach(() => exporter.reset());

const named = (name) => exporter.getFinishedSpans().filter((span) => span.name === name);
const everything = () =>
  JSON.stringify(
    exporter
      .getFinishedSpans()
      .map(({ name, attributes, events, status }) => [name, attributes, events, status]),
  );
const userId = "ines@example.com";

async function converse(options = {}) {
  const memory = scratchMemory(options);
  await memory.record({ userId, sessionId: "one", messages: [said("I live in Porto.")] });
  await memory.flush();
  exporter.reset();
  const turn = await memory.turn({ userId, sessionId: "two", input: "I moved from Porto to Graz." }, () => {
    trace.getTracer("app").startSpan("chat").end();
    return "Congratulations!";
  });
  await memory.flush();
  return turn;
}

test("a turn has a span for each step, in order, and the model's own span inside", async () => {
  await converse();
  const [turn] = named("tidemark.turn");
  const steps = exporter
    .getFinishedSpans()
    .filter((span) => span.parentSpanContext?.spanId === turn.spanContext().spanId);
  expect(steps.slice(0, 4).map((span) => span.name)).toEqual([
    "read_buffer",
    "search_memory",
    "infer",
    "upsert_memory",
  ]);
  expect(named("chat")[0].parentSpanContext.spanId).toBe(named("infer")[0].spanContext().spanId);
  expect(turn.attributes["gen_ai.conversation.id"]).toBe("two");
});

test("the search span holds the ids and scores that the model got", async () => {
  const { recalled } = await converse();
  expect(recalled.length).toBeGreaterThan(0);
  expect(named("search_memory")).toHaveLength(1);
  expect(named("search_memory")[0].attributes).toMatchObject({
    "gen_ai.operation.name": "search_memory",
    "openinference.span.kind": "RETRIEVER",
    "gen_ai.memory.record.count": recalled.length,
    "retrieval.documents.0.document.id": recalled[0].id,
    "retrieval.documents.0.document.score": recalled[0].score,
  });
});

test("verdicts and decisions are in the trace of their turn", async () => {
  await converse();
  const { traceId } = named("tidemark.turn")[0].spanContext();
  for (const name of ["tidemark.job index", "tidemark.verdict", "tidemark.job distill", "update_memory"]) {
    expect(named(name)[0]?.spanContext().traceId, name).toBe(traceId);
  }
});

test("spans hold no content and no user id unless asked to", async () => {
  await converse();
  expect(everything()).not.toMatch(/Porto|Graz|Congratulations|ines/i);
  await converse({ captureContent: true });
  expect(named("search_memory")[0].attributes).toMatchObject({
    "gen_ai.memory.query.text": "I moved from Porto to Graz.",
    "retrieval.documents.0.document.content": "I live in Porto.",
  });
});

test("a model's error ends the trace as failed, without its message", async () => {
  const failing = scratchMemory().turn({ userId, sessionId: "s", input: "Hello" }, () => {
    throw new RangeError("secret prompt");
  });
  await expect(failing).rejects.toThrow("secret prompt");
  expect(named("tidemark.turn")[0].attributes["error.type"]).toBe("RangeError");
  expect(everything()).not.toContain("secret");
});

test("pino gets the same records as listeners, and a listener that throws is only logged", async () => {
  const lines = [];
  const logger = pino(
    { level: "debug", base: null, timestamp: false },
    { write: (line) => lines.push(JSON.parse(line)) },
  );
  const memory = scratchMemory({ logger });
  const events = [];
  memory.on("turn", () => {
    throw new Error("a broken listener");
  });
  for (const type of ["turn", "verdict", "decision"]) memory.on(type, (event) => events.push(event));
  await memory.turn({ userId, sessionId: "s", input: "I live in Porto." }, () => "Noted.");
  await memory.flush();
  expect(events.map((event) => event.type)).toEqual(["turn", "verdict", "verdict", "decision"]);
  const [turn, complaint, ...later] = lines.map(({ level, msg, ...record }) => record);
  expect([turn, ...later]).toEqual(JSON.parse(JSON.stringify(events)));
  expect(complaint).toEqual({ event: "turn", error: "a broken listener" });
  expect(JSON.stringify(lines)).not.toContain("Porto");
});

test("a logger that throws and a listener that rejects fail nothing", async () => {
  const broken = () => {
    throw new Error("a broken logger");
  };
  const memory = scratchMemory({ logger: { debug: broken, info: broken, warn: broken, error: broken } });
  memory.on("turn", () => Promise.reject(new Error("a broken listener")));
  const turn = await memory.turn({ userId, sessionId: "s", input: "I live in Porto." }, () => "Noted.");
  expect(turn).toMatchObject({ reply: "Noted.", degraded: [] });
  expect(await memory.flush()).toEqual({ pending: 0, parked: 0 });
});

test("a turn record marks a hit from an included scope, without naming that scope", async () => {
  const memory = scratchMemory();
  await memory.facts.add({ userId: "staff", groupId: "handbook", text: "Refunds take 30 days." });
  const session = { userId, sessionId: "s" };
  const include = [{ groupId: "handbook" }];
  await memory.turn({ ...session, include, input: "How long do refunds take?" }, () => "A month.");
  const turns = await memory.inspect.turns(session);
  expect(turns).toMatchObject([{ hits: [{ kind: "fact", shared: true }] }]);
  expect(JSON.stringify(turns)).not.toContain("handbook");
});

test("a window that passes 90% of its budget raises an alert", async () => {
  const memory = scratchMemory({ window: { maxTokens: 600 } });
  const alerts = [];
  memory.on("window_alert", (alert) => alerts.push(alert));
  for (let turn = 0; turn < 40; turn++) {
    await memory.turn(
      { userId, sessionId: "s", input: `Is shelf ${turn} painted yet?` },
      () => "It is not painted yet.",
    );
    if (turn === 0) expect(alerts).toEqual([]);
  }
  expect(alerts.length).toBeGreaterThan(0);
  for (const { tokens, budget } of alerts) expect(tokens / budget).toBeGreaterThan(0.9);
});
