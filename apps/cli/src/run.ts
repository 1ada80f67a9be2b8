import { errorMessage, isTidemarkError } from "@tidemark/core";
import { Command, CommanderError } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { commands } from "./commands/index.ts";
import { plain } from "./output.ts";

const exitCodes = `
Exit codes:
  0  done
  1  it failed, or a check found a problem
  2  wrong arguments or configuration`;

function describe(error: unknown): { code: string; message: string } {
  if (!(error instanceof CommanderError))
    return { code: isTidemarkError(error) ? error.code : "failed", message: errorMessage(error) };
  const message = `${error.message.replace(/^error: /, "")}\nAdd --help to see the options.`;
  return { code: "invalid_input", message };
}

/** Gives the exit code. */
export async function runCli(args: string[]): Promise<number> {
  const program = new Command("tidemark")
    .description("Memory for LLM agents: try it, look inside it and look after it.")
    .version(manifest.version)
    .option(
      "-c, --config <file>",
      "a module whose default export is createMemory's options (default: tidemark.config.mjs)",
    )
    .option("-p, --path <file>", "the SQLite file (default: .tidemark/memory.db)")
    .option("-n, --namespace <name>", "the namespace (default: default)")
    .option("--json", "print JSON")
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: () => {} })
    .addHelpText("after", exitCodes)
    .exitOverride();
  for (const add of commands) add(program);

  try {
    await program.parseAsync(args, { from: "user" });
    return Number(process.exitCode ?? 0);
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return 0;
    // With no command, the help has been printed.
    if (error instanceof CommanderError && error.code === "commander.help") return 2;
    const { code, message } = describe(error);
    console.error(
      args.includes("--json") ? JSON.stringify({ error: { code, message } }) : `tidemark: ${plain(message)}`,
    );
    return code === "invalid_input" || code === "limit_exceeded" ? 2 : 1;
  }
}
