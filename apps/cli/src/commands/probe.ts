import { randomInt, randomUUID } from "node:crypto";
import { allItems, type Finding, textOf } from "@tidemark/core";
import type { Command } from "commander";
import type { Memory, MemoryOptions } from "tidemark";
import { type Check, reportChecks, runCheck } from "../findings.ts";
import { loadModels, withOpenMemory } from "../open-memory.ts";

const cutsWanted = 3;
const question = "What is my probe marker?";

const judged = (passed: boolean, yes: string, no: string): Finding =>
  passed ? { level: "ok", message: yes } : { level: "problem", message: no };

async function probe(memory: Memory, { episodes = true }: MemoryOptions, userId: string): Promise<Check[]> {
  const marker = `TM-${randomInt(100_000, 1_000_000)}`;
  let cuts = 0;
  memory.on("turn", (turn) => {
    if (turn.cut) cuts++;
  });

  async function say(sessionId: string, input: string): Promise<string> {
    let prompt = "";
    const { degraded } = await memory.turn({ userId, sessionId, input }, ({ messages }) => {
      prompt = messages.map(({ content }) => textOf(content)).join("\n");
      return "Noted.";
    });
    const failure = degraded.find(({ step }) => step === "read" || step === "write");
    if (failure) throw new Error(failure.message);
    return prompt;
  }

  const written = await runCheck("written", async () => {
    await say("first", `My probe marker is ${marker}.`);
    for (let shelf = 1; cuts < cutsWanted && shelf <= 50; shelf++)
      await say("first", `Is shelf ${shelf} painted yet?`);
    return judged(
      cuts >= cutsWanted,
      `The marker was written, and the window cut ${cuts} times after it.`,
      "The window was not cut.",
    );
  });
  if (written[0]?.level === "problem") return written;

  return [
    ...written,
    ...(await runCheck("stored", async () => {
      if (!episodes) await memory.flush({ timeout: "1m" });
      const kept = episodes
        ? (await allItems((cursor) => memory.timeline({ userId, cursor }))).flatMap((item) => item.episodes)
        : (await memory.facts.list({ userId })).items;
      return judged(
        kept.some(({ text }) => text.includes(marker)),
        "It is in the long-term store.",
        "It did not reach the store. Does the classifier skip it?",
      );
    })),
    ...(await runCheck("found", async () => {
      const { hits, degraded } = await memory.recall({ userId, query: question });
      const rank = hits.findIndex(({ text }) => text.includes(marker)) + 1;
      const warnings = degraded.map(({ message }): Finding => ({ level: "warning", message }));
      return [
        judged(rank > 0, `A search finds it, at rank ${rank}.`, "A search does not find it."),
        ...warnings,
      ];
    })),
    ...(await runCheck("placed", async () => {
      // Leaves no handover that could carry the marker in place of recall.
      await say("between", "Is the last shelf painted yet?");
      const prompt = await say("second", question);
      return judged(
        prompt.includes(marker),
        "It is in the prompt of a new session.",
        "It is missing from the prompt of a new session.",
      );
    })),
  ];
}

export function addProbe(program: Command): void {
  program
    .command("probe")
    .description(
      "plant a marker in a scratch scope, force cuts, and check that it is stored, found and placed in a new session's prompt",
    )
    .action((_: unknown, command: Command) =>
      withOpenMemory(command, { overrides: { window: { maxMessages: 6 } } }, async (memory, options) => {
        const userId = `tidemark-probe-${randomUUID()}`;
        await loadModels(options);
        const checks = await probe(memory, options, userId);
        const cleaned = await runCheck("cleaned", async () => {
          await memory.erase({ userId });
          return { level: "ok", message: "The scratch scope is erased." };
        });
        reportChecks(command, [...checks, ...cleaned]);
      }),
    );
}
