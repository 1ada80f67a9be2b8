import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { rm } from "node:fs/promises";
import { dirname } from "node:path";
import { bundle } from "../bundle.ts";
import type { Deployment } from "../deployment.ts";
import type { ScriptedTurn } from "./script.ts";
import type { Answer } from "./server-process.ts";

/** Application servers behind a balancer that knows nothing of sessions. */
export interface Fleet {
  /** Gives nothing when the server died before it answered. */
  send(turn: ScriptedTurn): Promise<Answer | undefined>;
  /** Kills one with SIGKILL, and resolves when its replacement is ready. */
  replace(place: number): Promise<void>;
  /** How many ended without being told to. */
  crashes(): number;
  stop(): Promise<unknown>;
}

interface Server {
  child: ChildProcess;
  ready: Promise<unknown>;
  isReady: boolean;
  waiting: Map<string, (answer?: Answer) => void>;
}

export async function startFleet(deployment: Deployment, size: number): Promise<Fleet> {
  const program = await bundle("faults/server-process.ts");
  let crashes = 0;
  let sent = 0;

  function start(place: number): Server {
    const child = fork(program, [JSON.stringify(deployment)], { execArgv: [] });
    const ready = new Promise((resolve, reject) => {
      child.once("message", resolve).once("exit", () => reject(new Error("A server did not start.")));
    });
    const server: Server = { child, ready, isReady: false, waiting: new Map() };
    child.on("message", (message: Answer | "ready") => {
      if (message === "ready") server.isReady = true;
      else server.waiting.get(message.id)?.(message);
    });
    child.on("close", () => {
      for (const resolve of server.waiting.values()) resolve();
      if (child.killed || !server.isReady) return;
      crashes++;
      servers[place] = start(place);
    });
    return server;
  }

  async function kill(server: Server): Promise<void> {
    server.isReady = false;
    if (server.child.kill("SIGKILL")) await once(server.child, "close");
  }

  const servers = Array.from({ length: size }, (_, place) => start(place));
  await Promise.all(servers.map((server) => server.ready));

  return {
    send(turn) {
      const up = servers.filter((server) => server.isReady);
      const server = up[sent++ % up.length];
      if (!server) return Promise.resolve(undefined);
      return new Promise<Answer | undefined>((resolve) => {
        server.waiting.set(turn.id, resolve);
        server.child.send(turn, (error) => error && resolve(undefined));
      }).finally(() => server.waiting.delete(turn.id));
    },
    async replace(place) {
      await kill(servers[place] as Server);
      servers[place] = start(place);
      await servers[place].ready;
    },
    crashes: () => crashes,
    stop: () => Promise.all(servers.map(kill)).then(() => rm(dirname(program), { recursive: true })),
  };
}
