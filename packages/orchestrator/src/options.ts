import { type WindowOptions, type WindowPreset, windowSchema } from "@tidemark/buffer";
import {
  type Classifier,
  type Duration,
  durationSchema,
  type Embedder,
  functionSchema,
  idSchema,
  type Llm,
  portSchema,
  type Reranker,
  type SessionBuffer,
  type Store,
  timeZoneSchema,
} from "@tidemark/core";
import * as z from "zod";
import type { Logger } from "./telemetry/log.ts";

export interface Timeouts<Length> {
  /** Reading the buffer in a turn. 1.5 s by default. */
  read: Length;
  /** Searching. 1.5 s by default. */
  search: Length;
  /** Writing a turn back. 3 s by default. */
  write: Length;
  /** Any other call to a backend. 15 s by default. */
  backend: Length;
  /** One batch of background work, its model calls included. 2 minutes by default. */
  job: Length;
}

export interface MemoryOptions {
  /** The SQLite file, or `":memory:"`. `.tidemark/memory.db` by default. */
  path?: string | undefined;
  /** `"full"` syncs the file at each write, so that a power cut loses nothing either. */
  synchronous?: "normal" | "full" | undefined;
  /** An app, agent or tenant. `"default"` by default. */
  namespace?: string | undefined;
  buffer?: SessionBuffer | undefined;
  store?: Store | undefined;
  /** A local model by default; `false` means keywords only. */
  embedder?: Embedder | false | undefined;
  reranker?: Reranker | undefined;
  /** Improves facts and summaries, in the background. */
  llm?: Llm | undefined;
  /** Lets the LLM retire a fact on its own word. By default such a pair is only listed as a conflict. */
  trustLlm?: boolean | undefined;
  classifier?: Classifier | undefined;
  window?: WindowPreset | WindowOptions | undefined;
  /** How long the buffer keeps a session after its last message. 30 days by default. */
  sessionTtl?: Duration | undefined;
  /** `false` keeps facts only. */
  episodes?: boolean | undefined;
  /** Tools whose results become episodes. */
  rememberTools?: string[] | undefined;
  /** For calls that name none. `"UTC"` by default. */
  timeZone?: string | undefined;
  timeouts?: Partial<Timeouts<Duration>> | undefined;
  /** `false` leaves background work to other processes, and to `flush`. */
  worker?: boolean | undefined;
  /** On a serverless host: gets a promise for the background work that a call leaves. */
  waitUntil?: ((work: Promise<unknown>) => void) | undefined;
  /** Turn records, verdicts and decisions kept for each session. 1,000 by default; 0 keeps none. */
  journalLines?: number | undefined;
  /** Puts redacted queries and memories in spans. */
  captureContent?: boolean | undefined;
  logger?: Logger | undefined;
  /** The clock. */
  now?: (() => Date) | undefined;
}

type Defaulted =
  "path" | "namespace" | "episodes" | "rememberTools" | "timeZone" | "worker" | "journalLines" | "now";

/** The options with their defaults; durations are milliseconds. */
export interface Settings
  extends Omit<MemoryOptions, Defaulted | "window" | "sessionTtl" | "timeouts">,
    Required<Pick<MemoryOptions, Defaulted>> {
  window: z.output<typeof windowSchema>;
  sessionTtl: number;
  timeouts: Timeouts<number>;
}

export const optionsSchema: z.ZodType<Settings> = z
  .strictObject({
    path: z.string().min(1, "must not be empty").default(".tidemark/memory.db"),
    synchronous: z.enum(["normal", "full"]).optional(),
    namespace: idSchema.default("default"),
    buffer: portSchema<SessionBuffer>("a buffer such as redisBuffer(client)", "commit").optional(),
    store: portSchema<Store>("a store such as qdrantStore(client)", "putVectors").optional(),
    embedder: z
      .union([z.literal(false), portSchema<Embedder>("an embedder", "embed")], {
        error: "expected false or an embedder: { id, dimensions, embed }",
      })
      .refine(
        (embedder) =>
          !embedder ||
          (Boolean(embedder.id) && Number.isInteger(embedder.dimensions) && embedder.dimensions > 0),
        "an embedder needs an id and a positive whole number of dimensions",
      )
      .optional(),
    reranker: portSchema<Reranker>("a reranker", "rerank").optional(),
    llm: portSchema<Llm>("an LLM such as anthropicLlm(client, { model })", "generate").optional(),
    trustLlm: z.boolean().optional(),
    classifier: portSchema<Classifier>("a classifier", "classify").optional(),
    window: windowSchema,
    sessionTtl: durationSchema.refine(Number.isFinite, "must be finite").prefault("30d"),
    episodes: z.boolean().default(true),
    rememberTools: z.array(z.string()).default([]),
    timeZone: timeZoneSchema.default("UTC"),
    timeouts: z
      .strictObject({
        read: durationSchema.prefault(1500),
        search: durationSchema.prefault(1500),
        write: durationSchema.prefault("3s"),
        backend: durationSchema.prefault("15s"),
        job: durationSchema.prefault("2m"),
      })
      .prefault({}),
    worker: z.boolean().default(true),
    waitUntil: functionSchema<(work: Promise<unknown>) => void>().optional(),
    journalLines: z.int().min(0).default(1000),
    captureContent: z.boolean().optional(),
    logger: portSchema<Logger>("a logger such as pino's", "warn").optional(),
    now: functionSchema<() => Date>().default(() => () => new Date()),
  })
  .refine(({ buffer, store }) => !buffer?.shared || store, {
    path: ["store"],
    error:
      "a shared buffer needs an explicit store, or each machine would keep a different part of the memory. " +
      'On one machine, pass sqliteStore(path) from "tidemark"',
  })
  .refine(({ store, embedder }) => !store?.shared || store.embeds || embedder !== undefined, {
    path: ["embedder"],
    error:
      "a shared store needs an explicit embedder, the same in every process: localEmbedder(), another, or false",
  });
