import { allItems } from "@tidemark/core";
import type { Command } from "commander";
import type { Fact, Memory } from "tidemark";
import { type ScopeFlags, scopeIds, withScopeFlags } from "../flags.ts";
import { withOpenMemory } from "../open-memory.ts";
import { columns, day, oneLine, report } from "../output.ts";

type Ids = ReturnType<typeof scopeIds>;

interface FactFlags extends ScopeFlags {
  all?: boolean;
  asOf?: string;
  off?: boolean;
  keepBoth?: boolean;
}

function factLines(facts: Fact[], timeZone?: string): string[] {
  if (facts.length === 0) return ["No facts."];
  return columns(
    facts.map(({ id, at, status, pinned, conflictsWith, name, text }) => [
      id,
      day(at, timeZone),
      [status, pinned && "pinned", status === "current" && conflictsWith.length > 0 && "in conflict"]
        .filter(Boolean)
        .join(", "),
      oneLine(name ? `${name}: ${text}` : text, 200),
    ]),
  );
}

export function addFacts(program: Command): void {
  const facts = program.command("facts").description("list and correct a user's facts");

  function subcommand(
    usage: string,
    description: string,
    work: (memory: Memory, ids: Ids, args: string[], flags: FactFlags) => Promise<Fact | Fact[]>,
  ): Command {
    const command = withScopeFlags(facts.command(usage, { isDefault: usage === "list" })).description(
      description,
    );
    return command.action(() =>
      withOpenMemory(command, {}, async (memory, { timeZone }) => {
        const flags = command.opts<FactFlags>();
        const result = await work(memory, scopeIds(flags), command.args, flags);
        report(command, result, () => factLines([result].flat(), timeZone));
      }),
    );
  }

  subcommand("list", "show the current facts", (memory, ids, _, { all, asOf }) =>
    allItems((cursor) =>
      memory.facts.list({ ...ids, status: all ? "all" : undefined, asOf, limit: 1000, cursor }),
    ),
  )
    .option("-a, --all", "past facts too")
    .option("--as-of <time>", "the facts that held at this time");
  subcommand("add <text...>", "add a fact, as if the user had said it", (memory, ids, words) =>
    memory.facts.add({ ...ids, text: words.join(" ") }),
  );
  subcommand("edit <id> <text...>", "supersede a fact with a new text", (memory, ids, [id = "", ...words]) =>
    memory.facts.update({ ...ids, id, text: words.join(" ") }),
  );
  subcommand(
    "pin <id>",
    "keep a fact in the profile, which every prompt shows",
    (memory, ids, [id = ""], { off }) => memory.facts.pin({ ...ids, id, pinned: !off }),
  ).option("--off", "unpin it");
  subcommand(
    "undo <id>",
    "take an update back, and show what holds again",
    (memory, ids, [id = ""], { keepBoth }) => memory.facts.undo({ ...ids, id, keepBoth }),
  ).option("--keep-both", "the newer fact stays current too");
  subcommand(
    "resolve <id>",
    "settle a conflict in this fact's favour",
    (memory, ids, [id = ""], { keepBoth }) => memory.facts.resolve({ ...ids, id, keepBoth }),
  ).option("--keep-both", "both are true");
  subcommand("history <id>", "show what came before and after a fact", (memory, ids, [id = ""]) =>
    memory.facts.history({ ...ids, id }),
  );
}
