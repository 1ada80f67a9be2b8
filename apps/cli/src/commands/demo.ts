import { errorMessage, totalTokens, withDeadline } from "@tidemark/core";
import type { Command } from "commander";
import type { Embedder, EventOf, Memory } from "tidemark";
import type { GlobalOptions } from "../config.ts";
import { script } from "../demo/script.ts";
import { defaultEmbedder } from "../open-memory.ts";
import { oneLine, styled } from "../output.ts";
import { note, turnLines } from "../turn-lines.ts";
import { typedLines } from "../typed-lines.ts";

const userId = "demo";
const dayMs = 86_400_000;
const modelWaitMs = 45_000;
const meaningOf = {
  skip: "nothing (skip)",
  episode: "the message (episode)",
  fact: "the message, and looked for facts (fact)",
};
const unscripted = "(No model is connected. A real one would answer from what was recalled.)";

async function availableEmbedder(say: (line: string) => void): Promise<Embedder | false> {
  const embedder = await defaultEmbedder();
  try {
    await withDeadline("Loading", modelWaitMs, async () => embedder.load?.());
    return embedder;
  } catch (error) {
    await embedder.close?.();
    say(`This run searches by keywords only, for want of the embedding model. ${errorMessage(error)}`);
    return false;
  }
}

/** Plays one turn through the real pipeline, and reports from its events. */
async function play(
  memory: Memory,
  sessionId: string,
  input: string,
  reply: string,
  json: boolean,
): Promise<void> {
  const decisions: EventOf<"decision">[] = [];
  let size = 0;
  const listeners = [
    memory.on("decision", (decision) => decisions.push(decision)),
    memory.on("turn", (event) => {
      size = totalTokens(event.tokens);
    }),
  ];
  const turn = await memory.turn({ userId, sessionId, input }, () => reply);
  await memory.flush();
  for (const stop of listeners) stop();
  if (json) {
    console.log(JSON.stringify({ sessionId, input, ...turn, scripted: true, decisions, promptTokens: size }));
    return;
  }
  console.log(`  ${styled("bold", "user")}      ${oneLine(input, 300)}`);
  console.log([...turnLines(turn), note("prompt", `${size} tokens`)].join("\n"));
  console.log(`  ${styled("bold", "assistant")} ${reply} ${styled("dim", "[scripted]")}`);
  console.log(note("kept", meaningOf[turn.verdict]));
  for (const { action, reason } of decisions) console.log(note("", `${action}: ${reason}`));
  console.log();
}

export function addDemo(program: Command): void {
  program
    .command("demo")
    .description("run a scripted conversation through the real pipeline; needs no key or server")
    .argument("[question...]", "your own question, asked at the end")
    .option("--keywords", "do not load the embedding model")
    .action(async (question: string[], flags: { keywords?: boolean }, command: Command) => {
      const { json = false, path = ":memory:" } = command.optsWithGlobals<GlobalOptions>();
      const say = (line: string): void => (json ? console.error(line) : console.log(line));
      say("The assistant's lines are scripted: no LLM is called. Everything about memory is real.");
      const embedder = flags.keywords ? false : await availableEmbedder(say);
      let daysAgo = 0;
      const { createMemory } = await import("tidemark");
      const memory = createMemory({ path, embedder, now: () => new Date(Date.now() - daysAgo * dayMs) });
      try {
        for (const [index, session] of script.entries()) {
          daysAgo = session.daysAgo;
          say(styled("cyan", `\nSession ${index + 1}, ${daysAgo > 0 ? `${daysAgo} days ago` : "today"}`));
          for (const [input, reply] of session.turns)
            await play(memory, `session-${index + 1}`, input, reply, json);
        }
        if (question.length > 0) {
          say(styled("cyan", "Your question, in a new session"));
          await play(memory, "yours", question.join(" "), unscripted, json);
          return;
        }
        if (!process.stdin.isTTY) {
          say('To ask your own question: npm start -- "What am I allergic to?", or tidemark demo "..."');
          return;
        }
        say(
          styled(
            "cyan",
            "Your turn: ask or tell it something. Each line is a new session. End with /exit or Ctrl-D.",
          ),
        );
        let asked = 0;
        for await (const line of typedLines("you> "))
          await play(memory, `yours-${++asked}`, line, unscripted, json);
      } finally {
        await memory.close();
      }
    });
}
