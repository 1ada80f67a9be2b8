import { rm } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startPostgres } from "../../../../test/support/postgres.ts";
import { startRedis } from "../../../../test/support/redis.ts";
import { type Deployment, deploy } from "../deployment.ts";
import { scratchFolder } from "../scratch-folder.ts";
import { audit, type Violations } from "./audit.ts";
import { type Fleet, startFleet } from "./fleet.ts";
import { scriptedTurn, type Workload } from "./script.ts";

export interface FaultOptions extends Workload {
  /** `redis` has PostgreSQL as its store. On `sqlite` all processes share one file, and only they are killed. */
  backend: "redis" | "sqlite";
  processes: number;
  kills: number;
  /** How long the store is away. */
  outageSeconds: number;
  log?(line: string): void;
}

export interface FaultReport {
  violations: Violations;
  /** What was done to the system, in order. */
  faults: string[];
  /** Turns that were sent again under the same id, because their server died or reported a failed write. */
  redelivered: number;
  /** Turns by the step that they went without. */
  degraded: Record<string, number>;
  slowestReplyMs: number;
  /** Processes that ended by themselves, and jobs that were left at the end. */
  crashes: number;
  left: { pending: number; parked: number };
  seconds: number;
}

interface Fault {
  /** The share of the turns after which it begins. */
  after: number;
  /** Faults of one target follow one another, and those of different targets overlap. */
  target: string;
  name: string;
  strike(): Promise<void>;
}

type Restartable = { kill(): Promise<void>; start(): Promise<void> };

const turnsInFlight = 32;
const redeliverMs = 200;

function outage(after: number, name: string, server: Restartable, seconds: number): Fault {
  const strike = async (): Promise<void> => {
    await server.kill();
    await sleep(1000 * seconds);
    await server.start();
  };
  return { after, target: name, name: `${name} is away for ${seconds} s`, strike };
}

function killings(fleet: Fleet, { kills, processes }: FaultOptions): Fault[] {
  return Array.from({ length: kills }, (_, kill) => ({
    after: (kill + 1) / (kills + 2),
    target: "fleet",
    name: `process ${kill % processes} gets SIGKILL`,
    strike: () => fleet.replace(kill % processes),
  }));
}

/** Sends every turn until it is acknowledged, while the faults strike. */
async function drive(
  fleet: Fleet,
  faults: Fault[],
  options: FaultOptions,
  report: FaultReport,
): Promise<void> {
  const { users, turns, log } = options;
  const due = faults.toSorted((a, b) => a.after - b.after);
  const striking = new Map<string, Promise<void>>();
  let next = 0;

  async function deliver(number: number): Promise<void> {
    const turn = scriptedTurn(number, users);
    for (; ; report.redelivered++) {
      const sentAt = performance.now();
      const answer = await fleet.send(turn);
      if (answer)
        report.slowestReplyMs = Math.max(report.slowestReplyMs, Math.round(performance.now() - sentAt));
      for (const step of answer?.degraded ?? []) report.degraded[step] = (report.degraded[step] ?? 0) + 1;
      if (answer?.crossed) report.violations.crossed.push(`The prompt of ${turn.id} named another user`);
      if (answer?.failure) report.violations.failedReplies.push(`${turn.id}: ${answer.failure}`);
      if (answer && !answer.degraded.includes("write")) return;
      await sleep(redeliverMs);
    }
  }

  async function client(): Promise<void> {
    while (next < turns) {
      const number = next++;
      if (due[0] && number >= due[0].after * turns) {
        const { target, name, strike } = due.shift() as Fault;
        report.faults.push(name);
        log?.(`turn ${number}: ${name}`);
        striking.set(target, (striking.get(target) ?? Promise.resolve()).then(strike));
      }
      await deliver(number);
    }
  }

  await Promise.all(Array.from({ length: turnsInFlight }, client));
  await Promise.all(striking.values());
}

export async function faultRun(options: FaultOptions): Promise<FaultReport> {
  const report: FaultReport = {
    violations: { lost: [], doubled: [], crossed: [], disordered: [], failedReplies: [] },
    faults: [],
    redelivered: 0,
    degraded: {},
    slowestReplyMs: 0,
    crashes: 0,
    left: { pending: 0, parked: 0 },
    seconds: 0,
  };
  const folder = scratchFolder();
  // A test runs this too, in a worker that is ended without an exit event.
  const cleanUps: (() => unknown)[] = [() => rm(folder, { recursive: true })];
  try {
    const deployment: Deployment = { path: join(folder, "memory.db") };
    const outages: Fault[] = [];
    if (options.backend === "redis") {
      const redis = await startRedis({ config: { appendonly: "yes", appendfsync: "always" } });
      cleanUps.push(redis.stop);
      const postgres = await startPostgres();
      cleanUps.push(postgres.stop);
      Object.assign(deployment, { redisUrl: redis.url, postgresUrl: postgres.url });
      // Redis stays away for longer than a write's deadline, so that some writes fail and are then applied late.
      outages.push(
        outage(0.3, "Redis", redis, 4),
        outage(0.6, "PostgreSQL", postgres, options.outageSeconds),
      );
    }
    const fleet = await startFleet(deployment, options.processes);
    cleanUps.push(fleet.stop);
    const startedAt = performance.now();
    await drive(fleet, [...outages, ...killings(fleet, options)], options, report);

    options.log?.("every turn is acknowledged; waiting for the outbox");
    const auditor = deploy(deployment, { worker: false });
    cleanUps.push(auditor.close);
    report.left = await auditor.memory.flush();
    report.seconds = Math.round((performance.now() - startedAt) / 1000);
    report.crashes = fleet.crashes();
    await audit(auditor, options, report.violations);
    return report;
  } finally {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  }
}
