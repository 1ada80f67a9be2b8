import { TidemarkError } from "@tidemark/core";
import type { Command } from "commander";
import type { Memory } from "tidemark";
import { withOpenMemory } from "../open-memory.ts";
import { report } from "../output.ts";

interface EraseFlags {
  user?: string;
  group?: string;
  session?: string;
  yes?: boolean;
}

function plan({ user, group, session }: EraseFlags): { what: string; run(memory: Memory): Promise<void> } {
  const named = JSON.stringify;
  if (user === undefined) {
    if (group === undefined || session !== undefined)
      throw new TidemarkError("invalid_input", "Give --user, or --group alone.");
    return { what: `the group ${named(group)}`, run: (memory) => memory.erase({ groupId: group }) };
  }
  const ids = { userId: user, groupId: group };
  if (session !== undefined) {
    return {
      what: `the session ${named(session)}`,
      run: (memory) => memory.sessions.delete({ ...ids, sessionId: session }),
    };
  }
  const what =
    group === undefined
      ? `the user ${named(user)}, and what they wrote in groups`
      : `what ${named(user)} wrote in ${named(group)}`;
  return { what, run: (memory) => memory.erase(ids) };
}

export function addErase(program: Command): void {
  program
    .command("erase")
    .description("remove a user, a group or a session from both tiers, for good")
    .option("-u, --user <id>", "the user")
    .option("-g, --group <id>", "the group; with --user, only what that user wrote there")
    .option("-s, --session <id>", "only this session")
    .option("-y, --yes", "confirm: it cannot be undone")
    .action(async (flags: EraseFlags, command: Command) => {
      const { what, run } = plan(flags);
      await withOpenMemory(command, {}, async (memory, { namespace = "default" }) => {
        // Erasing what does not exist succeeds, so a forgotten --namespace has to show.
        const where = `In the namespace ${JSON.stringify(namespace)}`;
        if (!flags.yes)
          throw new TidemarkError(
            "invalid_input",
            `${where}, this would erase ${what}, for good. Add --yes.`,
          );
        await run(memory);
        const erased = { namespace, userId: flags.user, groupId: flags.group, sessionId: flags.session };
        report(command, { erased }, () => [`${where}, erased ${what}.`]);
      });
    });
}
