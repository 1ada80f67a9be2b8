import type { Command } from "commander";
import { withOpenMemory } from "../open-memory.ts";
import { progressLine, report } from "../output.ts";

export function addReembed(program: Command): void {
  program
    .command("reembed")
    .description("give every memory a vector from the configured embedder; run it again to resume")
    .action((_: unknown, command: Command) =>
      withOpenMemory(command, { works: true }, async (memory) => {
        const show = progressLine();
        const result = await memory.reembed({
          onProgress: ({ done, total }) => show("Embedding", done, total),
        });
        report(command, result, () => [`Memories embedded: ${result.embedded}.`]);
      }),
    );
}
