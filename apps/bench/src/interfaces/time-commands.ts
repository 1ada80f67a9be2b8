import { runCli } from "../../../../test/support/run-program.ts";
import { median, rounded, timed } from "../figures.ts";
import type { Project } from "./project.ts";

const samples = 3;
/** A slow command runs once. */
const msForEachCommand = 1000;

/** Each command's arguments for its nth run. Those that change the memory come last. */
function repeatable(project: Project, modelUrl: string): Record<string, (run: number) => string[]> {
  const { userId, sessionId, factId, question } = project;
  const line =
    (words: string, ...rest: string[]) =>
    (run: number) => [...words.replaceAll("#", String(run)).split(" "), ...rest];
  const user = `--user ${userId}`;
  return {
    "--help": line("--help"),
    "demo --keywords": line("demo --keywords"),
    search: line(`search ${user} --explain`, question),
    "search --why": line(`search ${user} --why ${factId}`, question),
    "context --prompt": line(`context ${user} --session ${sessionId} --prompt`),
    stats: line("stats"),
    "facts list": line(`facts list ${user}`),
    "facts history": line(`facts history ${user} ${factId}`),
    doctor: line("doctor"),
    "jobs list": line("jobs list"),
    "jobs retry": line("jobs retry"),
    "worker --once": line("worker --once"),
    "reembed, with nothing to do": line("reembed"),
    "mcp, to start and stop": line(`mcp ${user} --config tidemark.config.mjs`),
    "forget, to list": line(`forget ${user} locker`),
    export: line(`export ${user} --output export-#.jsonl`),
    migrate: line("migrate --to copy-#.db"),
    "chat, one message": line(`chat ${user} --base-url ${modelUrl}`),
    probe: line("probe"),
    "facts pin": line(`facts pin ${user} ${factId}`),
    "facts resolve": line(`facts resolve ${user} ${factId}`),
    "facts add": line(`facts add ${user} The code of gate # is gate#q.`),
    sync: line("sync workspace --user notes-#"),
    "import, a chat log": line("import log.json --user log-#"),
    "import, an export": line("import export-0.jsonl --user copy-# --path imported-#.db"),
  };
}

function unrepeatable({ userId, factId }: Project): Record<string, string> {
  return {
    "facts undo": `facts undo --user ${userId} ${factId} --keep-both`,
    "facts edit": `facts edit --user ${userId} ${factId} My locker is zx3q.`,
    "forget --yes": `forget --user ${userId} --yes zx3q`,
    erase: `erase --user ${userId} --yes`,
  };
}

/** The milliseconds from each command's start to its exit. */
export async function timeCommands(project: Project, modelUrl: string): Promise<[string, number][]> {
  async function run(args: string[]): Promise<void> {
    const input = args[0] === "chat" ? project.question : "";
    const env = { ANTHROPIC_API_KEY: "", ANTHROPIC_AUTH_TOKEN: "" };
    const { code, stdout, stderr } = await runCli(args, { cwd: project.folder, input, env });
    if (code !== 0) throw new Error(`tidemark ${args.join(" ")} failed: ${stderr || stdout}`);
  }

  const rows: [string, number][] = [];
  for (const [name, argsOf] of Object.entries(repeatable(project, modelUrl))) {
    const times: number[] = [];
    const until = performance.now() + msForEachCommand;
    while (times.length < samples && performance.now() < until)
      times.push(await timed(() => run(argsOf(times.length))));
    rows.push([name, rounded(median(times))]);
  }
  for (const [name, line] of Object.entries(unrepeatable(project)))
    rows.push([name, rounded(await timed(() => run(line.split(" "))))]);
  return rows;
}
