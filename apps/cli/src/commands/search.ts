import type { Command } from "commander";
import type { Explanation, Hit, RecallResult } from "tidemark";
import { type ScopeFlags, scopeIds, wholeNumber, withScopeFlags } from "../flags.ts";
import { loadModels, withOpenMemory } from "../open-memory.ts";
import { oneLine, plain, report, styled } from "../output.ts";
import { memoryLine } from "../turn-lines.ts";

interface SearchFlags extends ScopeFlags {
  explain?: boolean;
  why?: string;
  block?: boolean;
  limit: number;
  at?: string;
}

function breakdownLine({ breakdown }: Hit): string {
  const signals = Object.entries(breakdown)
    .filter(([, value]) => Math.abs(value) >= 0.005)
    .sort(([, a], [, b]) => Math.abs(b) - Math.abs(a));
  return signals.map(([name, value]) => `${name} ${value > 0 ? "+" : ""}${value.toFixed(2)}`).join(", ");
}

function hitLines(hit: Hit, explain: boolean, timeZone?: string): string[] {
  const { shown, score, id } = hit;
  const line = `${shown ? "*" : " "} ${score.toFixed(2).padStart(6)}  ${memoryLine(hit, timeZone)}`;
  const details = explain ? [id, breakdownLine(hit)] : [id];
  return [line, ...details.filter(Boolean).map((detail) => styled("dim", `          ${detail}`))];
}

function degradedLines({ degraded }: RecallResult): string[] {
  return degraded.map(({ step, message }) => `Degraded (${step}): ${oneLine(message, 300)}`);
}

function explanationLines(explanation: Explanation, timeZone?: string): string[] {
  const { reason, memory, rank, candidates, matchedTerms, missingTerms, similarity, recall } = explanation;
  return [
    ...hitLines(memory, true, timeZone),
    reason,
    ...(rank === undefined ? [] : [`Rank ${rank} of ${candidates} candidates.`]),
    `Query terms that it holds: ${matchedTerms.join(" ") || "none"}. That it lacks: ${missingTerms.join(" ") || "none"}.`,
    ...(similarity === undefined ? [] : [`Similarity: ${similarity.toFixed(2)}.`]),
    ...degradedLines(recall),
  ];
}

export function addSearch(program: Command): void {
  withScopeFlags(program.command("search"))
    .description("show what a query recalls; * marks what reaches the prompt")
    .argument("<query...>")
    .option("-e, --explain", "break each score down")
    .option("--why <id>", "say why this memory is, or is not, recalled")
    .option("--block", "print the block as the model would get it")
    .option("-l, --limit <count>", "the most hits to print", wholeNumber(1000), 10)
    .option("--at <time>", "ask as of this time")
    .action((words: string[], flags: SearchFlags, command: Command) =>
      withOpenMemory(command, { onlySearches: true }, async (memory, options) => {
        const request = { ...scopeIds(flags), query: words.join(" "), at: flags.at };
        await loadModels(options, request.query);
        if (flags.why !== undefined) {
          const explanation = await memory.explain({ ...request, id: flags.why });
          report(command, explanation, () => explanationLines(explanation, options.timeZone));
          return;
        }
        // The limit is applied afterwards, so that the block is the one that a turn would get.
        const found = await memory.recall(request);
        const hits = found.hits.slice(0, flags.limit);
        report(command, { ...found, hits }, () => [
          ...(flags.block
            ? [plain(found.text)]
            : hits.flatMap((hit) => hitLines(hit, flags.explain ?? false, options.timeZone))),
          `Hits: ${found.hits.length}. In the block: ${found.hits.filter((hit) => hit.shown).length}, in ${found.tokens} tokens.`,
          ...degradedLines(found),
        ]);
        if (found.degraded.some(({ step }) => step === "search")) process.exitCode = 1;
      }),
    );
}
