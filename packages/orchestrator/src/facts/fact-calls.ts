import type { FactRecord } from "@tidemark/facts";
import type { ApiContext } from "../api-context.ts";
import { scopeCalls } from "../scope-calls.ts";
import { prune } from "./prune.ts";
import { findFact, historyOf, listConflicts, listFacts, toFact } from "./read-facts.ts";
import * as schemas from "./schemas.ts";
import type { Fact, FactCalls } from "./types.ts";

export type { FactCalls };

// These need the rules, whose tables are large.
const edits = () => import("./edit-facts.ts");
const forgets = () => import("./forget-by-call.ts");

export function factCalls(api: ApiContext): FactCalls {
  const { runtime } = api;
  const shown = (record: FactRecord): Fact => toFact(record, runtime.now());

  const { reading, writing, forgetting } = scopeCalls(api);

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
        (await import("./consolidate.ts")).consolidate(runtime, scope, options),
      ),
      delete: forgetting("facts.delete", schemas.refSchema, async (scope, { id, userId }) => {
        await findFact(runtime, scope, id, userId);
        await (await forgets()).forget(runtime, scope, { userId, ids: [id] });
      }),
    },
    forget: forgetting("forget", schemas.forgetSchema, async (scope, options) =>
      (await forgets()).forget(runtime, scope, options),
    ),
    prune: writing("prune", schemas.pruneSchema, (scope, options) => prune(runtime, scope, options)),
  };
}
