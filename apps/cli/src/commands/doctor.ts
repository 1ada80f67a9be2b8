import { type Finding, withDeadline } from "@tidemark/core";
import type { Command } from "commander";
import type { Memory, MemoryOptions, SessionBuffer, Store } from "tidemark";
import { reportChecks, runCheck } from "../findings.ts";
import { withBuffer, withOpenMemory, withStore } from "../open-memory.ts";

const answerMs = 10_000;
const staleBacklogMs = 5 * 60_000;

async function answers(name: string, call: () => Promise<unknown>): Promise<Finding> {
  // The first call connects, so the second is the one to time.
  await withDeadline(name, answerMs, call);
  const since = performance.now();
  await withDeadline(name, answerMs, call);
  return { level: "ok", message: `${name} answers in ${(performance.now() - since).toFixed(1)} ms.` };
}

async function checkEmbedder({ embedder }: MemoryOptions, store: Store): Promise<Finding> {
  const stored = await withDeadline("The store", answerMs, () => store.embedder());
  if (!embedder) {
    if (!stored) return { level: "ok", message: "There is none: recall goes by keywords." };
    return {
      level: "warning",
      message: `There is none, so the stored vectors of ${stored.id} are not used.`,
    };
  }
  const { id, dimensions } = embedder;
  if (stored && (stored.id !== id || stored.dimensions !== dimensions)) {
    return {
      level: "problem",
      message: `The store holds vectors of ${stored.id} (${stored.dimensions}), but the embedder is ${id} (${dimensions}).`,
      fix: "Run `tidemark reembed`, or configure the earlier embedder.",
    };
  }
  await withDeadline("Loading the embedder", 30 * answerMs, async () => embedder.load?.());
  const [vector] = await withDeadline("The embedder", answerMs, (signal) =>
    embedder.embed(["Hello."], "query", signal),
  );
  if (vector?.length !== dimensions) {
    return {
      level: "problem",
      message: `${id} declares ${dimensions} dimensions, but gives ${vector?.length ?? 0}.`,
    };
  }
  return {
    level: "ok",
    message: `${id} answers, and ${stored ? "matches the store" : "the store has no vectors yet"}.`,
  };
}

async function checkBacklog(memory: Memory): Promise<Finding[]> {
  const {
    waiting,
    parked,
    oldestEnqueuedAt = Date.now(),
  } = await withDeadline("The outbox", answerMs, () => memory.jobs.backlog());
  const count = Object.values(waiting).reduce((sum, lane) => sum + lane, 0);
  const ageMs = Date.now() - oldestEnqueuedAt;
  const message =
    count > 0
      ? `Jobs waiting: ${count}, the oldest for ${Math.round(ageMs / 1000)} s.`
      : "No job is waiting.";
  const findings: Finding[] = [
    ageMs > staleBacklogMs
      ? { level: "warning", message, fix: "Start the application, or run `tidemark worker --once`." }
      : { level: "ok", message },
  ];
  if (parked > 0)
    findings.push({
      level: "problem",
      message: `Jobs parked: ${parked}.`,
      fix: "See why with `tidemark jobs`, then `tidemark jobs retry`.",
    });
  return findings;
}

async function checkBuffer(buffer: SessionBuffer): Promise<Finding[]> {
  const connection = await answers(`The ${buffer.name} buffer`, () => buffer.outbox.backlog());
  const findings = await withDeadline("Checking the buffer", answerMs, async () => buffer.diagnose?.());
  return [connection, ...(findings ?? [])];
}

export function addDoctor(program: Command): void {
  program
    .command("doctor")
    .description(
      "check connections, the SQLite file or Redis's persistence and eviction, the embedder and the backlog",
    )
    .action((_: unknown, command: Command) =>
      withOpenMemory(command, {}, async (memory, options) => {
        // Together, so that backends that hang cost one deadline.
        const checks = await withStore(options, (store) =>
          Promise.all([
            runCheck("buffer", () => withBuffer(options, checkBuffer)),
            runCheck("store", () => answers(`The ${store.name} store`, () => store.scopes({ limit: 1 }))),
            runCheck("embedder", () => checkEmbedder(options, store)),
            runCheck("backlog", () => checkBacklog(memory)),
          ]),
        );
        reportChecks(command, checks.flat());
      }),
    );
}
