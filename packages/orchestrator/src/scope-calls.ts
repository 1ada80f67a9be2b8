import { parse, type Scope, type ScopeOptions } from "@tidemark/core";
import type * as z from "zod";
import type { ApiContext } from "./api-context.ts";
import { finishErasing } from "./finish-erasing.ts";
import { withScopeLock } from "./scope-lock.ts";

type Definer = <Options extends ScopeOptions, Result>(
  name: string,
  schema: z.ZodType<Options>,
  work: (scope: Scope, options: Options) => Promise<Result>,
) => (options: unknown) => Promise<Result>;

/** Define public calls on one scope. `writing` holds its lock, and `forgetting` then clears all traces too. */
export function scopeCalls(api: ApiContext): Record<"reading" | "writing" | "forgetting", Definer> {
  const { runtime } = api;
  const reading: Definer = (name, schema, work) => (given) =>
    api.call(async () => {
      const options = parse(schema, given, `${name} options`);
      return work(api.scope(options), options);
    });
  const writing: Definer = (name, schema, work) =>
    reading(name, schema, (scope, options) => withScopeLock(runtime, scope, () => work(scope, options)));
  const forgetting: Definer = (name, schema, work) =>
    reading(name, schema, async (scope, options) => {
      const result = await withScopeLock(runtime, scope, () => work(scope, options));
      if (!("dryRun" in options && options.dryRun)) await finishErasing(runtime, scope);
      return result;
    });
  return { reading, writing, forgetting };
}
