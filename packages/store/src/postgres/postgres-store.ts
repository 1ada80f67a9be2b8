import { type EmbedderIdentity, parse, portSchema, type Store, scopeKey, toUnitLength } from "@tidemark/core";
import * as z from "zod";
import { linksOf, sessionKey } from "../remote/links.ts";
import { mapPage, pageOf, placeByKey, placeOf } from "../remote/order.ts";
import { remoteStore } from "../remote/remote-store.ts";
import { idsByKey, type Row, recordOf, rowKey, rowKeys, rowOf, termWeights } from "../remote/row.ts";
import { namespaceDigest, type ScopeRow, scopeOfRow, scopeRowOf } from "../remote/scope-row.ts";
import { connect, type PostgresClient } from "./connection.ts";
import { listStatement } from "./list.ts";
import { format, setUp } from "./schema.ts";
import { search } from "./search.ts";
import { vectorLiteral } from "./statement.ts";

export interface PostgresStoreOptions {
  /** Where its tables are; it is made if need be. `"tidemark"` by default. */
  schema?: string;
}

const optionsSchema = z.strictObject({
  schema: z
    .string()
    .regex(/^[\w-]{1,63}$/, "expected up to 63 letters, digits, _ or -")
    .default("tidemark"),
});

const columns = [
  "session",
  "successor",
  "text_digest",
  "at",
  "about_from",
  "about_to",
  "position",
  "episode",
  "terms",
  "weights",
  "tags",
  "record",
];

/** Long-term memory in PostgreSQL with pgvector. */
export function postgresStore(client: PostgresClient, options: PostgresStoreOptions = {}): Store {
  parse(portSchema<PostgresClient>("a Pool of pg", "query"), client, "PostgreSQL client");
  const schema = `"${parse(optionsSchema, options, "postgresStore options").schema}"`;
  const [settings, scopes, memories, vectors] = ["store", "scopes", "memories", "vectors"].map(
    (table) => `${schema}.tidemark_${table}`,
  );
  const connection = connect(client);
  const { query } = connection;

  async function embedder(claim?: EmbedderIdentity): Promise<EmbedderIdentity | undefined> {
    const [stored] = await query<{ embedder: string | null }>(`SELECT embedder FROM ${settings}`);
    if (stored?.embedder) return JSON.parse(stored.embedder) as EmbedderIdentity;
    if (!claim) return undefined;
    await query(`UPDATE ${settings} SET embedder = $1 WHERE embedder IS NULL`, [JSON.stringify(claim)]);
    return embedder();
  }

  return remoteStore({
    name: "postgres",
    place: {
      name: `The PostgreSQL table ${settings}`,
      advice: "Name another schema with the `schema` option.",
    },
    format,
    batchSize: 500,
    setUp: (signal) => setUp(connection, schema, signal),

    async put(scope, records, signal) {
      const salt = scopeKey(scope);
      const rows = records.map((record) => {
        const { aboutFrom, aboutTo, textDigest, ...row } = rowOf(scope, record);
        const { seat, successor } = linksOf(scope, record);
        const { indices, values } = termWeights(salt, record.analysis.terms);
        return {
          ...row,
          about_from: aboutFrom,
          about_to: aboutTo,
          text_digest: textDigest,
          session: record.sessionId === undefined ? null : sessionKey(scope, record.sessionId),
          successor: successor || null,
          episode: seat !== "",
          terms: indices,
          weights: values,
        };
      });
      const { key, namespace, type, name } = scopeRowOf(scope);
      await query(
        `WITH given AS (SELECT * FROM json_populate_recordset(NULL::${memories}, $1)),
         listed AS (INSERT INTO ${scopes} VALUES ($3, $4, $5, $6) ON CONFLICT DO NOTHING),
         reworded AS (DELETE FROM ${vectors} WHERE key = ANY(ARRAY(
           SELECT key FROM given g WHERE text_digest <> (SELECT text_digest FROM ${memories} WHERE key = g.key))))
         INSERT INTO ${memories} (key, scope, ${columns}) SELECT key, $2, ${columns} FROM given
         ON CONFLICT (key) DO UPDATE SET ${columns.map((column) => `${column} = excluded.${column}`)}`,
        [JSON.stringify(rows), salt, key, namespace, type, name],
        signal,
      );
    },

    async putVectors(scope, given, signal) {
      const rows = given.map(({ id, vector }) => ({
        key: rowKey(scope, id),
        embedding: vectorLiteral(vector),
      }));
      await query(
        `INSERT INTO ${vectors} SELECT key, m.scope, embedding
         FROM json_populate_recordset(NULL::${vectors}, $1) g, LATERAL (SELECT scope FROM ${memories} WHERE key = g.key OFFSET 0) m
         ON CONFLICT (key) DO UPDATE SET embedding = excluded.embedding`,
        [JSON.stringify(rows)],
        signal,
      );
    },

    async getVectors(scope, ids) {
      const idOf = idsByKey(scope, ids);
      const rows = await query<{ key: string; embedding: string }>(
        `SELECT key, embedding::text FROM ${vectors} WHERE key = ANY($1)`,
        [[...idOf.keys()]],
      );
      return rows.map(({ key, embedding }) => ({
        id: idOf.get(key) as string,
        vector: toUnitLength(JSON.parse(embedding)),
      }));
    },

    async get(scope, ids, signal) {
      const keys = rowKeys(scope, ids);
      const rows = await query<Row>(`SELECT record FROM ${memories} WHERE key = ANY($1)`, [keys], signal);
      return rows.map(recordOf);
    },

    async list(scope, listQuery, signal) {
      const { text, values } = listStatement(schema, scope, listQuery);
      return mapPage(pageOf(await query<Row>(text, values, signal), listQuery.limit), recordOf);
    },

    search: (scope, searchQuery) => search(connection, schema, scope, searchQuery),

    async delete(scope, ids, signal) {
      await query(`DELETE FROM ${memories} WHERE key = ANY($1)`, [rowKeys(scope, ids)], signal);
    },

    async erase(scope) {
      await query(
        `WITH unlisted AS (DELETE FROM ${scopes} WHERE key = $2) DELETE FROM ${memories} WHERE scope = $1`,
        [scopeKey(scope), scopeRowOf(scope).key],
      );
    },

    async scopes({ namespace, type, limit, cursor }) {
      const rows = await query<ScopeRow>(
        `SELECT key, name FROM ${scopes} WHERE ($1::uuid IS NULL OR namespace = $1) AND ($2::text IS NULL OR type = $2)
         AND ($3::uuid IS NULL OR key > $3) ORDER BY key LIMIT $4`,
        [namespace === undefined ? null : namespaceDigest(namespace), type, placeOf(cursor)?.key, limit + 1],
      );
      const placed = rows.map((row) => ({ ...row, ...placeByKey(row.key) }));
      return mapPage(pageOf(placed, limit), scopeOfRow);
    },

    embedder,

    async resetVectors(identity) {
      await query(`WITH dropped AS (DELETE FROM ${vectors}) UPDATE ${settings} SET embedder = $1`, [
        JSON.stringify(identity),
      ]);
    },

    close: connection.close,
  });
}
