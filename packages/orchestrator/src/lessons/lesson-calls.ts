import {
  epochOf,
  filterSchema,
  idSchema,
  type Json,
  limits,
  type MemoryDraft,
  type Metadata,
  type MetadataFilter,
  metadataSchema,
  type Page,
  type ScopeOptions,
  scopeShape,
  TidemarkError,
  type Time,
  timeSchema,
} from "@tidemark/core";
import * as z from "zod";
import type { ApiContext } from "../api-context.ts";
import { paging } from "../facts/schemas.ts";
import { redacted, saveMemories } from "../indexing/save-memories.ts";
import { scopeCalls } from "../scope-calls.ts";
import { removeFromSessions } from "../sessions/remove.ts";
import { type Lesson, type LessonContent, lessonId, lessonText, toLesson } from "./lesson.ts";

export interface AddLessonOptions extends ScopeOptions, LessonContent {
  at?: Time | undefined;
  metadata?: Metadata | undefined;
}

export interface LessonCalls {
  lessons: {
    /** Stores a rule, a tool sequence or both. It can be recalled when this resolves. */
    add(options: AddLessonOptions): Promise<Lesson>;
    /** Newest first. */
    list(
      options: ScopeOptions & {
        filter?: MetadataFilter | undefined;
        limit?: number | undefined;
        cursor?: string | undefined;
      },
    ): Promise<Page<Lesson>>;
    delete(options: ScopeOptions & { id: string }): Promise<void>;
  };
}

const words = z.string().trim().min(1, "must not be empty").max(limits.lessonText);
const step = z.union([words, z.object({ name: idSchema, input: z.custom<Json>().optional() })], {
  error: "expected text or { name, input? }",
});
const addSchema = z
  .strictObject({
    ...scopeShape,
    text: words.optional(),
    task: words.optional(),
    steps: z.array(step).min(1).max(limits.lessonSteps).optional(),
    outcome: z.enum(["success", "failure"]).optional(),
    at: timeSchema.optional(),
    metadata: metadataSchema.optional(),
  })
  .refine(({ text, steps }) => text !== undefined || steps !== undefined, "give text, steps or both");
const listSchema = z.strictObject({ ...scopeShape, ...paging, filter: filterSchema.optional() });
const deleteSchema = z.strictObject({ ...scopeShape, id: idSchema });

export function lessonCalls(api: ApiContext): LessonCalls {
  const { runtime } = api;
  const { reading, writing, forgetting } = scopeCalls(api);
  return {
    lessons: {
      add: writing("lessons.add", addSchema, async (scope, { at = runtime.now(), metadata, ...given }) => {
        const said = redacted({ text: lessonText(given), author: given.userId, metadata });
        const draft: MemoryDraft = {
          ...said,
          id: lessonId(scope, said),
          kind: "lesson",
          status: "current",
          at: epochOf(at, runtime.settings.timeZone),
          sources: [],
        };
        await saveMemories(runtime, scope, [draft]);
        return toLesson(draft);
      }),
      list: reading("lessons.list", listSchema, async (scope, { filter, limit, cursor }) => {
        const page = await runtime.store.list(scope, {
          kinds: ["lesson"],
          order: "newest",
          filter,
          limit,
          cursor,
        });
        return { ...page, items: page.items.map(toLesson) };
      }),
      delete: forgetting("lessons.delete", deleteSchema, async (scope, { id }) => {
        const [found] = await runtime.store.get(scope, [id]);
        if (found?.kind !== "lesson")
          throw new TidemarkError("not_found", `There is no lesson with the id "${id}".`, { value: id });
        await removeFromSessions(runtime, scope, { memoryIds: [id] });
        await runtime.store.delete(scope, [id]);
      }),
    },
  };
}
