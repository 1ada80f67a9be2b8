import { pathToFileURL } from "node:url";
import { Command } from "commander";
import { startModelServer } from "tidemark/testing";
import { bundle } from "../bundle.ts";
import type { idleTelemetryMicroseconds } from "./idle-telemetry.ts";
import { makeProject } from "./project.ts";
import { timeCommands } from "./time-commands.ts";
import { timeInspector } from "./time-inspector.ts";

async function run(data: string, options: { messages: string[] }): Promise<void> {
  const model = await startModelServer({ script: () => "Noted." });
  const table: Record<string, Record<string, number>> = {};
  try {
    for (const size of options.messages) {
      const project = await makeProject(data, Number(size));
      for (const [name, ms] of [
        ...(await timeInspector(project)),
        ...(await timeCommands(project, model.url)),
      ])
        table[name] = { ...table[name], [`ms at ${size}`]: ms };
    }
  } finally {
    await model.close();
  }
  console.table(table);
  const built = pathToFileURL(await bundle("interfaces/idle-telemetry.ts"));
  const measure: typeof idleTelemetryMicroseconds = (await import(built.href)).idleTelemetryMicroseconds;
  console.log(`Telemetry with no SDK: ${await measure()} µs a turn`);
}

export const interfacesCommand: Command = new Command("interfaces")
  .description("time every CLI command as a process, and every request of the inspector (build first)")
  .argument("<data>", "the folder that holds classifier/")
  .option("--messages <counts...>", "the user's stored messages", ["100", "10000"])
  .action(run);
