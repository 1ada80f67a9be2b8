import { join } from "node:path";
import { Command } from "commander";
import { startPostgres } from "../../../../test/support/postgres.ts";
import { startRedis } from "../../../../test/support/redis.ts";
import { builtDeployment } from "../bundle.ts";
import { readSet } from "../recall/sets.ts";
import { scratchFolder } from "../scratch-folder.ts";
import { fill, measureCalls } from "./measure.ts";

async function run(data: string, options: { messages: string[]; servers?: true }): Promise<void> {
  const histories = readSet(data, "longmemeval");
  const { deploy } = await builtDeployment();
  const table: Record<string, Record<string, number>> = {};
  for (const size of options.messages) {
    const [redis, postgres] = options.servers ? await Promise.all([startRedis(), startPostgres()]) : [];
    const path = join(scratchFolder(), "memory.db");
    const { memory, close } = deploy({ path, redisUrl: redis?.url, postgresUrl: postgres?.url });
    try {
      for (const [call, ms] of await measureCalls(await fill(memory, histories, Number(size)))) {
        table[call] = { ...table[call], [`ms at ${size}`]: ms };
      }
    } finally {
      await close();
      await Promise.all([redis?.stop(), postgres?.stop()]);
    }
  }
  console.table(table);
}

export const callsCommand: Command = new Command("calls")
  .description("time every public call, for a user with few messages and for one with many")
  .argument("<data>", "the folder that holds recall/")
  .option("--messages <counts...>", "the user's stored messages", ["100", "10000"])
  .option("--servers", "on Redis and PostgreSQL, in place of SQLite")
  .action(run);
