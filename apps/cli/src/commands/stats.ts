import type { Command } from "commander";
import { withOpenMemory } from "../open-memory.ts";
import { columns, report } from "../output.ts";
import { statsRows } from "../turn-stats.ts";

export function addStats(program: Command): void {
  program
    .command("stats")
    .description("show active sessions, context tokens, compactions and the cache-hit rate")
    .option("--since <duration>", "how far back to look, such as 1h, 7d or inf", "24h")
    .action(({ since }: { since: string }, command: Command) =>
      withOpenMemory(command, {}, async (memory, { now = () => new Date() }) => {
        const { memoryStats } = await import("../memory-stats.ts");
        const stats = await memoryStats(memory, since, now());
        report(command, { since, ...stats }, () =>
          columns([
            ["Users and groups", String(stats.scopes)],
            ["Active sessions", `${stats.activeSessions} (within ${since})`],
            ...statsRows(stats),
          ]),
        );
      }),
    );
}
