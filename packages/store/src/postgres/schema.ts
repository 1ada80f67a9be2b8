import { TidemarkError } from "@tidemark/core";
import { type Connection, sqlState } from "./connection.ts";

export const format = 1;

/**
 * One statement under one lock, since `IF NOT EXISTS` alone fails when two sessions race. Vectors have a
 * table of their own, so that adding one rewrites neither the record nor its index entries.
 */
function definition(schema: string): string {
  return `DO $$ BEGIN
    PERFORM pg_advisory_xact_lock(hashtext('tidemark'));
    CREATE EXTENSION IF NOT EXISTS vector;
    IF to_regnamespace('${schema}') IS NULL THEN CREATE SCHEMA IF NOT EXISTS ${schema}; END IF;
    BEGIN
      CREATE TABLE ${schema}.tidemark_store (format integer NOT NULL, embedder text);
    EXCEPTION WHEN duplicate_table THEN RETURN;
    END;
    INSERT INTO ${schema}.tidemark_store VALUES (${format});
    CREATE TABLE ${schema}.tidemark_scopes (
      key uuid PRIMARY KEY,
      namespace uuid NOT NULL,
      type text NOT NULL,
      name text NOT NULL
    );
    CREATE INDEX ON ${schema}.tidemark_scopes (namespace, type, key);
    CREATE TABLE ${schema}.tidemark_memories (
      key uuid PRIMARY KEY,
      scope uuid NOT NULL,
      session uuid,
      successor uuid,
      text_digest uuid NOT NULL,
      at float8 NOT NULL,
      about_from float8 NOT NULL,
      about_to float8 NOT NULL,
      position bigint NOT NULL,
      episode boolean NOT NULL,
      terms integer[] NOT NULL,
      weights real[] NOT NULL,
      tags text[] COLLATE "C" NOT NULL,
      record text NOT NULL
    );
    CREATE INDEX ON ${schema}.tidemark_memories (scope, at, position, key);
    CREATE INDEX ON ${schema}.tidemark_memories (session, position, key);
    CREATE INDEX ON ${schema}.tidemark_memories USING gin (terms) WITH (fastupdate = off);
    CREATE INDEX ON ${schema}.tidemark_memories USING gin (tags) WITH (fastupdate = off);
    CREATE TABLE ${schema}.tidemark_vectors (
      key uuid PRIMARY KEY REFERENCES ${schema}.tidemark_memories ON DELETE CASCADE,
      scope uuid NOT NULL,
      embedding halfvec NOT NULL
    );
    ALTER TABLE ${schema}.tidemark_vectors ALTER embedding SET STORAGE MAIN;
    CREATE INDEX ON ${schema}.tidemark_vectors (scope);
  END $$`;
}

/** No such extension, no such file, no such type, and no permission. */
const needsAdministrator = new Set<unknown>(["0A000", "58P01", "42704", "42501"]);

/** Gives the stored format. Where the tables exist it only reads, so the role needs no right to create. */
export async function setUp({ query }: Connection, schema: string, signal: AbortSignal): Promise<unknown> {
  const table = `${schema}.tidemark_store`;
  const [found] = await query<{ name: string | null }>(
    "SELECT to_regclass($1)::text AS name",
    [table],
    signal,
  );
  if (!found?.name) {
    await query(definition(schema), undefined, signal).catch((error: TidemarkError) => {
      if (!needsAdministrator.has(sqlState(error.cause))) throw error;
      const needs = `The first start needs pgvector 0.7 or later (CREATE EXTENSION vector) and the right to create tables in ${schema}.`;
      throw new TidemarkError("unavailable", `${error.message}. ${needs}`, { cause: error.cause });
    });
  }
  const [stored] = await query<{ format?: unknown }>(`SELECT * FROM ${table} LIMIT 1`, [], signal);
  // A pool may have been told to give numbers as text.
  return Number(stored?.format);
}
