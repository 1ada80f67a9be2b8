import { writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { createMemory } from "tidemark";
import { type MemoryTool, type MemoryToolName, memoryTools } from "tidemark/tools";
import { standInHost } from "../../../../test/openclaw/stand-in.ts";
import { median, rounded, timed } from "../figures.ts";
import { scratchFolder } from "../scratch-folder.ts";
import { question } from "../wrappers/measure.ts";

type Times = Record<string, number>;
type Call = (name: MemoryToolName, input: Record<string, unknown>) => Promise<unknown>;

const warmUpCalls = 10;
const ids = { userId: "ana", sessionId: "timed" };

/** `prepare` is not timed. */
async function medianOf(
  calls: number,
  prepare: (index: number) => Promise<() => Promise<unknown>>,
): Promise<number> {
  const times: number[] = [];
  for (let index = 0; index < warmUpCalls + calls; index++) times.push(await timed(await prepare(index)));
  return rounded(median(times.slice(warmUpCalls)));
}

/** `say` makes the person's words known, where the tools can see them. */
async function timeTools(calls: number, call: Call, say: (text: string) => Promise<unknown>): Promise<Times> {
  const code = (index: number): string => `The code of locker ${index} is zx${index}q.`;
  const timeOf = (
    name: MemoryToolName,
    inputOf: (index: number) => Promise<Record<string, unknown>>,
  ): Promise<number> => medianOf(calls, (index) => inputOf(index).then((input) => () => call(name, input)));
  return {
    search: await timeOf("memory_search", async (index) => ({ query: question(index).content })),
    timeline: await timeOf("memory_timeline", async () => ({ when: "today" })),
    remember: await timeOf("memory_remember", (index) =>
      say(code(index)).then(() => ({ quote: code(index) })),
    ),
    forget: await timeOf("memory_forget", (index) =>
      say(`Please forget zx${index}q.`).then(() => ({ about: `zx${index}q` })),
    ),
    note_lesson: await timeOf("memory_note_lesson", async (index) => ({
      task: `Job ${index}`,
      lesson: "Start early.",
    })),
  };
}

async function timeInProcessAndOverMcp(folder: string, size: number, calls: number): Promise<[Times, Times]> {
  const options = { path: join(folder, "tools.db"), embedder: false } as const;
  const memory = createMemory(options);
  const messages = Array.from({ length: size }, (_, index) => question(index));
  for (const userId of [ids.userId, "mcp"]) await memory.record({ ...ids, userId, messages });
  await memory.flush();

  // As in a tool loop, the person's message belongs to a turn that is still open.
  let turn: Awaited<ReturnType<typeof memory.begin>> | undefined;
  const run: Call = (name, input) =>
    (memoryTools({ memory, ...ids }).find((tool) => tool.name === name) as MemoryTool).run(input);
  const own = await timeTools(calls, run, async (content) => {
    await turn?.abort();
    await memory.flush();
    turn = await memory.begin({ ...ids, history: "stored", messages: [{ role: "user", content }] });
  });
  await turn?.abort();
  await memory.close();

  const config = join(folder, "config.mjs");
  await writeFile(config, `export default ${JSON.stringify(options)};`);
  const cli = resolve(import.meta.dirname, "../../../../dist/cli/main.mjs");
  const client = new Client({ name: "bench", version: "1" });
  const args = [cli, "mcp", "--config", config, "--user", "mcp", "--trust-client"];
  await client.connect(new StdioClientTransport({ command: process.execPath, args }));
  const call: Call = async (name, input) => {
    const { isError, content } = await client.callTool({ name, arguments: input });
    if (isError) throw new Error(JSON.stringify(content));
  };
  return [own, await timeTools(calls, call, async () => {}).finally(() => client.close())];
}

async function timePlugin(folder: string, size: number, calls: number): Promise<number> {
  const host = standInHost(folder);
  await writeFile(join(host.workspaceDir, "MEMORY.md"), "- The garden has clay soil.\n");
  for (let index = 0; index < size / 2; index++) await host.turn(question(index).content);
  const time = await medianOf(calls, async (index) => {
    // As a model call would, the pause lets the background work of the turn before finish.
    await new Promise((resolve) => setTimeout(resolve, 50));
    return () => host.turn(question(size + index).content);
  });
  await host.stop();
  if (host.warnings.length > 0) throw new Error(host.warnings[0]);
  return time;
}

export async function measureHosts(calls: number): Promise<Record<string, Times>> {
  const table: Record<string, Times> = {};
  for (const size of [10, 2000]) {
    const folder = scratchFolder();
    const [own, mcp] = await timeInProcessAndOverMcp(folder, size, calls);
    const rows = { tool: own, MCP: mcp, OpenClaw: { turn: await timePlugin(folder, size, calls) } };
    for (const [host, times] of Object.entries(rows)) {
      for (const [name, ms] of Object.entries(times))
        table[`${host} ${name}`] = { ...table[`${host} ${name}`], [`ms at ${size} messages`]: ms };
    }
  }
  return table;
}
