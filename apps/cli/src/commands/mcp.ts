import { homedir } from "node:os";
import { finished } from "node:stream/promises";
import type { Command } from "commander";
import { machineZone } from "../config.ts";
import { type ScopeFlags, scopeIds, withScopeFlags } from "../flags.ts";
import { interrupted } from "../interrupted.ts";
import { defaultPath, withOpenMemory } from "../open-memory.ts";

interface Flags extends ScopeFlags {
  name?: string;
  timeZone?: string;
  readOnly?: boolean;
  trustClient?: boolean;
}

export function addMcp(program: Command): void {
  withScopeFlags(program.command("mcp"))
    .description(`serve the memory tools to an MCP client over stdio (default file: ~/${defaultPath})`)
    .option("--name <name>", "the user's name, in a group")
    .option("--time-zone <zone>", "the zone of dates (default: the config's, or else this machine's)")
    .option("--read-only", "offer only search and the timeline")
    .option("--trust-client", "do not ask before a change, because the client asks before every call")
    .action((flags: Flags, command: Command) => {
      // Clients start servers in any folder: one that cannot be written to, or a stranger's with a config file.
      return withOpenMemory(command, { creates: true, folder: homedir() }, async (memory, options) => {
        const { serveTools } = await import("../mcp/server.ts");
        const server = serveTools({
          memory,
          ...scopeIds(flags),
          name: flags.name,
          timeZone: flags.timeZone ?? options.timeZone ?? machineZone(),
          readOnly: flags.readOnly,
          confirm: flags.trustClient ? () => true : undefined,
        });
        await Promise.race([finished(process.stdin), interrupted()]);
        await server.close();
      });
    });
}
