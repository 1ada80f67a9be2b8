import { sqliteBuffer } from "tidemark";
import { optionsSchema } from "../../../../packages/orchestrator/src/options.ts";
import { createTelemetry } from "../../../../packages/orchestrator/src/telemetry/telemetry.ts";
import { cpuMs, rounded, timed } from "../figures.ts";

const turns = 100_000;

/**
 * The CPU microseconds that one turn spends on spans, metrics and events with no SDK registered. No option
 * turns them off, so this makes a turn's calls to telemetry with nothing between them.
 */
export async function idleTelemetryMicroseconds(): Promise<number> {
  const settings = optionsSchema.parse({ journalLines: 0 });
  const telemetry = createTelemetry(settings, sqliteBuffer(":memory:"), Date.now);
  const session = { scope: { namespace: "default", type: "user", id: "u" }, sessionId: "s" } as const;
  const found = { hits: [], degraded: [] };
  const tokens = { system: 0, tools: 0, summary: 0, window: 100, recall: 0 };
  const about = { ...session, turnId: "t", messageId: "m", reason: "" };

  async function turn(): Promise<void> {
    const trace = telemetry.startTurn(session);
    await trace.read(async () => {});
    await trace.search("", async () => found);
    trace.infer(() => {});
    await trace.write(async () => {});
    trace.end({ ...found, turnId: "t", tokens, demand: 100, budget: 1000 });
    for (const role of ["user", "assistant"] as const)
      telemetry.emit({ ...about, type: "verdict", role, verdict: "episode", score: 0 });
    telemetry.emit({ ...about, type: "decision", action: "ADD" });
  }

  const ms = await timed(async () => {
    for (let done = 0; done < turns; done++) await turn();
  }, cpuMs);
  return rounded((1000 * ms) / turns);
}
