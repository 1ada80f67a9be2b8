import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { root } from "../../../../test/support/run-program.ts";
import type { Answers } from "../../../inspector/src/queries.ts";
import { median, rounded, timed } from "../figures.ts";
import type { Project } from "./project.ts";

const samples = 7;

/** The table has to name every request of the page, or it does not compile. */
function requests(project: Project): Record<keyof Answers, Record<string, string>> {
  const { userId: user, sessionId: session, turnId: turn, factId: id, question: query } = project;
  return {
    scopes: { query: user },
    sessions: { user },
    turns: { user, session },
    turn: { user, session, turn },
    transcript: { user, session },
    facts: { user },
    conflicts: { user },
    history: { user, id },
    search: { user, query },
    explain: { user, query, id },
    jobs: {},
  };
}

/** In milliseconds: the start of `tidemark inspect`, each request's median, and the first search. */
export async function timeInspector(project: Project): Promise<[string, number][]> {
  const since = performance.now();
  const server = spawn(process.execPath, [join(root, "dist/cli/main.mjs"), "inspect", "--json"], {
    cwd: project.folder,
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const { origin, hash } = new URL(JSON.parse((await once(server.stdout, "data"))[0]).url);
    const rows: [string, number][] = [["inspect, to start", rounded(performance.now() - since)]];
    const headers = { authorization: hash.replace("#token=", "Bearer ") };
    for (const [name, params] of Object.entries(requests(project))) {
      async function ask(): Promise<void> {
        const response = await fetch(`${origin}/api/${name}?${new URLSearchParams(params)}`, { headers });
        const body = await response.text();
        if (!response.ok) throw new Error(`The inspector's ${name} failed: ${body}`);
      }
      const first = await timed(ask);
      if (name === "search") rows.push(["inspector: first search", rounded(first)]);
      const times: number[] = [];
      while (times.length < samples) times.push(await timed(ask));
      rows.push([`inspector: ${name}`, rounded(median(times))]);
    }
    return rows;
  } finally {
    server.kill();
    await once(server, "exit");
  }
}
