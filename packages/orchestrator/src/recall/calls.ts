import {
  type Degradation,
  degradationOf,
  epochOf,
  filterSchema,
  type IncludedScope,
  idSchema,
  includeSchema,
  limits,
  type MemoryKind,
  type MetadataFilter,
  type Page,
  parse,
  type ScopeOptions,
  scopeOf,
  scopeShape,
  TidemarkError,
  type Time,
  timeSchema,
  timeZoneSchema,
  withDeadline,
} from "@tidemark/core";
import { parseQuery } from "@tidemark/recall";
import * as z from "zod";
import type { ApiContext } from "../api-context.ts";
import { type Explanation, explain } from "./explain.ts";
import { pendingLimit, retractedIds } from "./pending.ts";
import type { SearchRequest } from "./request.ts";
import { type RecallResult, searchMemories } from "./search.ts";
import { type TimelineItem, timeline } from "./timeline.ts";

export interface RecallOptions extends ScopeOptions {
  query: string;
  /** The most hits. By default, as many as the block may need: 40 for 1,000 tokens. */
  limit?: number | undefined;
  /** The block's budget. 1,000 by default. */
  maxTokens?: number | undefined;
  /** When the question is asked. Now by default. */
  at?: Time | undefined;
  timeZone?: string | undefined;
  filter?: MetadataFilter | undefined;
  include?: IncludedScope[] | undefined;
  /** All but `handover` by default. */
  kinds?: MemoryKind[] | undefined;
  /** The session in which it is asked, from which "our last conversation" counts back. */
  sessionId?: string | undefined;
  /** The last messages before the query, oldest first, for follow-ups such as "and her brother?". */
  recent?: string[] | undefined;
  /** The speaker, as in `turn`. It does not change the search. */
  name?: string | undefined;
}

export interface TimelineOptions extends ScopeOptions {
  from?: Time | undefined;
  /** Excluded. */
  to?: Time | undefined;
  /** A span in words, such as "last week" or "어제", in place of `from` and `to`. */
  when?: string | undefined;
  timeZone?: string | undefined;
  sessionId?: string | undefined;
  filter?: MetadataFilter | undefined;
  /** `newest` first by default. */
  order?: "newest" | "oldest" | undefined;
  /** Episodes on a page. 100 by default. */
  limit?: number | undefined;
  cursor?: string | undefined;
}

export interface RecallCalls {
  /** Searches long-term memory and gives the block for a prompt. An outage shows in `degraded`. */
  recall(options: RecallOptions): Promise<RecallResult>;
  /** Says why the memory `id` is, or is not, in the block that `recall` gives for the same options. */
  explain(options: RecallOptions & { id: string }): Promise<Explanation>;
  /** Sessions and their episodes, by date. */
  timeline(options: TimelineOptions): Promise<Page<TimelineItem>>;
}

const sharedShape = {
  ...scopeShape,
  timeZone: timeZoneSchema.optional(),
  sessionId: idSchema.optional(),
  filter: filterSchema.optional(),
};

const recallSchema = z.strictObject({
  ...sharedShape,
  query: z.string().max(limits.query),
  limit: z.int().min(1).max(1000).optional(),
  maxTokens: z.int().min(0).optional(),
  at: timeSchema.optional(),
  include: includeSchema.optional(),
  kinds: z.array(z.enum(["episode", "fact", "lesson", "handover", "note"])).optional(),
  recent: z.array(z.string()).optional(),
  name: z.string().max(limits.id).optional(),
});

const explainSchema = recallSchema.extend({ id: idSchema });

const timelineSchema = z
  .strictObject({
    ...sharedShape,
    from: timeSchema.optional(),
    to: timeSchema.optional(),
    when: z.string().max(200).optional(),
    order: z.enum(["newest", "oldest"]).default("newest"),
    limit: z.int().min(1).max(10_000).default(100),
    cursor: z.string().optional(),
  })
  .refine(({ when, from, to }) => when === undefined || (from ?? to) === undefined, {
    path: ["when"],
    error: "give either when, or from and to",
  });

export function recallCalls(api: ApiContext): RecallCalls {
  const { runtime } = api;
  const { settings } = runtime;

  async function requestOf(
    options: z.output<typeof recallSchema>,
    degraded: Degradation[],
  ): Promise<SearchRequest> {
    const { userId, groupId, name: _, include, at = runtime.now(), ...asked } = options;
    const scope = api.scope({ userId, groupId });
    const { pending } = await withDeadline("Reading the outbox", settings.timeouts.read, () =>
      runtime.buffer.readScope(scope, { pendingLimit }),
    ).catch((error: unknown) => {
      degraded.push(degradationOf("read", error));
      return { pending: [] };
    });
    return {
      ...asked,
      scope,
      at: epochOf(at, options.timeZone ?? settings.timeZone),
      include: include?.map((ids) => scopeOf(ids.namespace ?? api.namespace, ids)),
      author: userId,
      pending,
      exclude: new Set(retractedIds(pending)),
    };
  }

  return {
    recall: (given) =>
      api.call(() => {
        const options = parse(recallSchema, given, "recall options");
        return runtime.telemetry.recall(api.scope(options), options.query, async () => {
          const degraded: Degradation[] = [];
          const result = await searchMemories(runtime, await requestOf(options, degraded));
          runtime.embeddings?.throwIfMismatched();
          return {
            ...result,
            hits: result.hits.slice(0, options.limit),
            degraded: [...degraded, ...result.degraded],
          };
        });
      }),

    explain: (given) =>
      api.call(async () => {
        const { id, ...options } = parse(explainSchema, given, "explain options");
        const degraded: Degradation[] = [];
        const explanation = await explain(runtime, await requestOf(options, degraded), id);
        runtime.embeddings?.throwIfMismatched();
        explanation.recall.degraded.unshift(...degraded);
        return explanation;
      }),

    timeline: (given) =>
      api.call(async () => {
        const options = parse(timelineSchema, given, "timeline options");
        const {
          from,
          to,
          when,
          sessionId,
          filter,
          order,
          limit,
          cursor,
          timeZone = settings.timeZone,
        } = options;
        const range =
          when === undefined
            ? { from: epochOf(from, timeZone), to: epochOf(to, timeZone) }
            : parseQuery(when, { at: runtime.now(), timeZone }).range;
        if (!range) {
          const message =
            'Invalid timeline options. when: expected a time such as "yesterday" or "last March"';
          throw new TidemarkError("invalid_input", message, { value: when });
        }
        const scope = api.scope(options);
        return withDeadline("Listing the timeline", settings.timeouts.backend, async () => {
          await runtime.worker.settleIndex(scope);
          return timeline(runtime.store, scope, { range, sessionId, filter, order, limit, cursor }, timeZone);
        });
      }),
  };
}
