import type { Command } from "commander";
import { wholeNumber } from "../flags.ts";
import { interrupted } from "../interrupted.ts";
import { loadModels, withOpenMemory } from "../open-memory.ts";
import { report } from "../output.ts";

export function addInspect(program: Command): void {
  program
    .command("inspect")
    .description("serve a local, read-only page that shows every memory decision")
    .option("--port <number>", "on 127.0.0.1 (default: a free one)", wholeNumber(65_535))
    .action(({ port = 0 }: { port?: number }, command: Command) =>
      withOpenMemory(command, { onlySearches: true }, async (memory, options) => {
        const stopped = interrupted();
        const { startInspector } = await import("@tidemark/inspector");
        const { url, close } = await startInspector(memory, {
          port,
          folder: new URL("../inspector/", import.meta.url),
        });
        // Until a model has loaded, a search goes by keywords and says so.
        void loadModels(options);
        report(command, { url }, () => [`Open ${url}`, "Stop with Ctrl-C."]);
        await stopped;
        await close();
      }),
    );
}
