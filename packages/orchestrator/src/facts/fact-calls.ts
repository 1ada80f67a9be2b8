import { parse, type Scope, type ScopeOptions } from "@tidemark/core";
import type { FactRecord } from "@tidemark/facts";
import type * as z from "zod";
import type { ApiContext } from "../api-context.ts";
import { finishErasing } from "../finish-erasing.ts";
import { withScopeLock } from "../scope-lock.ts";
import { findFact, historyOf, listConflicts, listFacts, toFact } from "./read-facts.ts";
import * as schemas from "./schemas.ts";
import type { Fact, FactCalls } from "./types.ts";

export type { FactCalls };

// These need the rules, whose tables are large.
const edits = () => import("./edit-facts.ts");
const tidying = () => import("./tidy.ts");

export function factCalls(api: ApiContext): FactCalls {
  const { runtime } = api;
  const shown = (record: FactRecord): Fact => toFact(record, runtime.now());

  function reading<Options extends ScopeOptions, Result>(
    name: string,
    schema: z.ZodType<Options>,
    work: (scope: Scope, options: Options) => Promise<Result>,
  ): (options: unknown) => Promise<Result> {
    return (given) =>
      api.call(async () => {
        const options = parse(schema, given, `${name} options`);
        return work(api.scope(options), options);
      });
  }

  const writing: typeof reading = (name, schema, work) =>
    reading(name, schema, (scope, options) => withScopeLock(runtime, scope, () => work(scope, options)));

  const forgetting: typeof reading = (name, schema, work) =>
    reading(name, schema, async (scope, options) => {
      const result = await withScopeLock(runtime, scope, () => work(scope, options));
      if (!("dryRun" in options && options.dryRun)) await finishErasing(runtime, scope);
      return result;
    });

  return {
    facts: {
      list: reading("facts.list", schemas.listSchema, (scope, options) => listFacts(runtime, scope, options)),
      history: reading("facts.history", schemas.refSchema, (scope, { id }) => historyOf(runtime, scope, id)),
      conflicts: reading("facts.conflicts", schemas.conflictsSchema, (scope, options) =>
        listConflicts(runtime, scope, options),
      ),
      add: writing("facts.add", schemas.addSchema, async (scope, options) =>
        shown(await (await edits()).addFact(runtime, scope, options)),
      ),
      update: writing("facts.update", schemas.updateSchema, async (scope, options) =>
        shown(await (await edits()).updateFact(runtime, scope, options)),
      ),
      pin: writing("facts.pin", schemas.pinSchema, async (scope, options) =>
        shown(await (await edits()).pinFact(runtime, scope, options)),
      ),
      resolve: writing("facts.resolve", schemas.settleSchema, async (scope, options) =>
        shown(await (await edits()).resolveFact(runtime, scope, options)),
      ),
      undo: writing("facts.undo", schemas.settleSchema, async (scope, options) =>
        (await (await edits()).undoUpdate(runtime, scope, options)).map(shown),
      ),
      consolidate: writing("facts.consolidate", schemas.consolidateSchema, async (scope, options) =>
        (await tidying()).consolidate(runtime, scope, options),
      ),
      delete: forgetting("facts.delete", schemas.refSchema, async (scope, { id, userId }) => {
        await findFact(runtime, scope, id, userId);
        await (await tidying()).forget(runtime, scope, { userId, ids: [id] });
      }),
    },
    forget: forgetting("forget", schemas.forgetSchema, async (scope, options) =>
      (await tidying()).forget(runtime, scope, options),
    ),
    prune: writing("prune", schemas.pruneSchema, async (scope, options) =>
      (await tidying()).prune(runtime, scope, options),
    ),
  };
}
