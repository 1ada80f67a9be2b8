import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { postgresStore } from "tidemark/postgres";
import { postgresProgram, startPostgres } from "../postgres.ts";
import { type Backend, dumpedName, gated, running, type Space } from "./backend.ts";

/** The statements of `pg_dump` that make the tables and their rows. */
async function dumpSchema(url: string, schema: string): Promise<string> {
  const program = join(dirname(postgresProgram as string), "pg_dump");
  const flags = ["--inserts", "--no-owner", `--schema="${schema}"`, url];
  const { stdout } = await promisify(execFile)(program, flags, { maxBuffer: Infinity });
  return stdout.replace(/^(?:--|\\|SET |SELECT pg_catalog).*\n/gm, "");
}

export const postgres: Backend = {
  name: "PostgreSQL",
  needs: "PostgreSQL with pgvector (.ci/install/postgres.sh)",
  found: postgresProgram,
  async start() {
    const server = await startPostgres({ fsync: "off" });
    const pool = new pg.Pool({ connectionString: server.url });
    const space = async () => {
      const schema = randomUUID();
      const table = `"${schema}".tidemark_store`;
      const run = async (sql: string) => void (await pool.query(sql));
      return {
        open: async (gate) =>
          postgresStore(gate ? gated(pool, ["query"], gate, { code: "53300" }) : pool, { schema }),
        dump: async () => (await dumpSchema(server.url, schema)).replaceAll(schema, dumpedName),
        restore: (dump) =>
          run(`CREATE EXTENSION IF NOT EXISTS vector; ${dump.replaceAll(dumpedName, schema)}`),
        setFormat: (format) => run(`UPDATE ${table} SET format = ${format}`),
        occupy: () => run(`CREATE SCHEMA "${schema}"; CREATE TABLE ${table} AS SELECT 'theirs' AS name`),
      } satisfies Space;
    };
    return running(space, () => pool.end().finally(server.stop));
  },
};
