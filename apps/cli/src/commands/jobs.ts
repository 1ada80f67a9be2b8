import type { Command } from "commander";
import type { MemoryOptions } from "tidemark";
import { withBuffer, withOpenMemory } from "../open-memory.ts";
import { columns, oneLine, report } from "../output.ts";

const mostParked = 100_000;

/** `doctor` and the alerts count the parked jobs of every tenant, and a memory lists only its own. */
async function otherNamespacesWithParked(options: MemoryOptions): Promise<string[]> {
  const jobs = await withBuffer(options, ({ outbox }) => outbox.parked(mostParked));
  const names = new Set(jobs.map(({ scope }) => scope.namespace));
  names.delete(options.namespace ?? "default");
  return [...names].sort();
}

export function addJobs(program: Command): void {
  const jobs = program.command("jobs").description("see and retry background work");
  jobs
    .command("list", { isDefault: true })
    .description("show the backlog and the parked jobs")
    .action((_: unknown, command: Command) =>
      withOpenMemory(command, {}, async (memory, options) => {
        const [{ waiting }, parked] = await Promise.all([memory.jobs.backlog(), memory.jobs.parked()]);
        const otherNamespaces = await otherNamespacesWithParked(options);
        report(command, { waiting, parked, otherNamespaces }, () => [
          `Waiting: ${Object.entries(waiting)
            .map(([lane, count]) => `${count} ${lane}`)
            .join(", ")}. Parked: ${parked.length}.`,
          ...columns(
            parked.map(({ id, scope, error = "" }) => [
              id,
              `${scope.type} ${oneLine(scope.id, 30)}`,
              oneLine(error),
            ]),
          ),
          ...otherNamespaces.map((name) => `More are parked in --namespace ${oneLine(name)}`),
        ]);
      }),
    );
  jobs
    .command("retry")
    .description("give parked jobs a fresh start, for the next worker")
    .argument("[id...]", "the jobs (default: all)")
    .action((ids: string[], _: unknown, command: Command) =>
      withOpenMemory(command, {}, async (memory) => {
        const retried = await memory.jobs.retry(ids.length > 0 ? { ids } : {});
        report(command, { retried }, () => [`Jobs to be retried: ${retried}.`]);
      }),
    );
}
