import { TidemarkError, totalTokens } from "@tidemark/core";
import type { Command } from "commander";
import { type ScopeFlags, scopeIds, withScopeFlags } from "../flags.ts";
import { withOpenMemory } from "../open-memory.ts";
import { columns, oneLine, plain, report } from "../output.ts";
import { statsRows, turnTally } from "../turn-stats.ts";

const barWidth = 30;

export function addContext(program: Command): void {
  withScopeFlags(program.command("context"))
    .description("show where the tokens of a session's last prompt went")
    .option("-s, --session <id>", "the session (default: the user's latest)")
    .option("--prompt", "print that prompt too")
    .action((flags: ScopeFlags & { session?: string; prompt?: boolean }, command: Command) =>
      withOpenMemory(command, {}, async (memory) => {
        const ids = scopeIds(flags);
        const sessionId =
          flags.session ?? (await memory.sessions.list({ ...ids, limit: 1 })).items[0]?.sessionId;
        const turns = sessionId === undefined ? [] : await memory.inspect.turns({ ...ids, sessionId });
        const last = turns.at(-1);
        if (sessionId === undefined || !last)
          throw new TidemarkError("not_found", "No model call is recorded for that session.");
        const { turnId, at, tokens, budget, messages } = last;
        const total = totalTokens(tokens);
        const tally = turnTally();
        for (const turn of turns) tally.add(turn);
        const prompt = flags.prompt ? await memory.inspect.prompt({ ...ids, sessionId, turnId }) : undefined;
        report(
          command,
          { sessionId, turnId, at, tokens, total, budget, messages, session: tally.stats(), prompt },
          () => [
            `Session ${oneLine(sessionId)}, ${at.toISOString()}: ${total} of ${budget} tokens, in ${messages} messages.`,
            ...columns(
              Object.entries(tokens).map(([part, count]) => [
                `  ${part}`,
                String(count).padStart(7),
                "█".repeat(Math.ceil((barWidth * count) / (total || 1))),
              ]),
            ),
            "",
            ...columns(statsRows(tally.stats())),
            ...(prompt ? ["", plain(JSON.stringify(prompt, null, 2))] : []),
          ],
        );
      }),
    );
}
