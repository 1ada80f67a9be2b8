import { randomUUID } from "node:crypto";
import type Anthropic from "@anthropic-ai/sdk";
import { errorMessage, TidemarkError } from "@tidemark/core";
import type { Command } from "commander";
import type { TurnResult } from "tidemark";
import { machineZone } from "../config.ts";
import { loadModels, withOpenMemory } from "../open-memory.ts";
import { plain, styled } from "../output.ts";
import { note, turnLines } from "../turn-lines.ts";
import { typedLines } from "../typed-lines.ts";

interface ChatFlags {
  user: string;
  session?: string;
  model: string;
  baseUrl?: string;
  system: string;
  verbose?: boolean;
}

async function connect(baseURL = process.env.ANTHROPIC_BASE_URL): Promise<Anthropic> {
  const { ANTHROPIC_API_KEY: apiKey, ANTHROPIC_AUTH_TOKEN: authToken } = process.env;
  if (!apiKey && !authToken && !baseURL) {
    throw new TidemarkError(
      "invalid_input",
      "Set ANTHROPIC_API_KEY, or give --base-url for a server with Anthropic's API. `tidemark demo` needs neither.",
    );
  }
  const { default: Client } = await import("@anthropic-ai/sdk");
  // The SDK insists on a key, which a local server ignores.
  return new Client({ baseURL, apiKey: apiKey || (authToken ? null : "none") });
}

export function addChat(program: Command): void {
  program
    .command("chat")
    .description("talk to a live Claude agent that remembers you")
    .option("-u, --user <id>", "who you are", "me")
    .option("-s, --session <id>", "a session to continue (default: a new one)")
    .option("-m, --model <id>", "the model", "claude-sonnet-5-6")
    .option("--base-url <url>", "a server with Anthropic's API (default: ANTHROPIC_BASE_URL)")
    .option("--system <text>", "the system prompt", "You are a helpful assistant with a long-term memory.")
    .option("-v, --verbose", "show what each turn recalled and kept")
    .action(async (flags: ChatFlags, command: Command) => {
      const [client, { withMemory }] = await Promise.all([
        connect(flags.baseUrl),
        import("tidemark/anthropic"),
      ]);
      await withOpenMemory(command, { creates: true }, async (memory, options) => {
        const { user: userId, session: sessionId = randomUUID(), model, system } = flags;
        let turn: Pick<TurnResult, "recalled" | "degraded" | "verdict"> | undefined;
        const timeZone = options.timeZone ?? machineZone();
        const claude = withMemory(client, {
          memory,
          userId,
          sessionId,
          timeZone,
          history: "stored",
          onTurn(result) {
            turn = result;
          },
        });
        await loadModels(options);
        console.error(styled("dim", `Session ${sessionId} as ${userId}. End with /exit or Ctrl-D.`));
        for await (const content of typedLines("you> ")) {
          try {
            await claude.messages
              .stream({ model, system, max_tokens: 4096, messages: [{ role: "user", content }] })
              .on("text", (text) => process.stdout.write(plain(text)))
              .done();
            console.log();
            const lost = turn?.degraded.some(({ step }) => step === "write");
            if (turn && (flags.verbose || lost))
              console.error(
                [...turnLines(turn, timeZone), note("kept", lost ? "nothing" : turn.verdict)].join("\n"),
              );
          } catch (error) {
            console.error(`tidemark: the model call failed: ${plain(errorMessage(error))}`);
            process.exitCode = 1;
          }
        }
      });
    });
}
