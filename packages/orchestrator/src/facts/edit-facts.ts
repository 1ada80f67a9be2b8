import { randomUUID } from "node:crypto";
import { redact } from "@tidemark/classifier";
import { deriveId, epochOf, type Scope, TidemarkError } from "@tidemark/core";
import {
  candidateOf,
  type FactRecord,
  isStanding,
  type Ledger,
  newFact,
  type Origin,
  relinked,
  restored,
} from "@tidemark/facts";
import { readNote } from "@tidemark/facts/reading";
import type { Runtime } from "../runtime.ts";
import { applyCandidates } from "./apply.ts";
import { findQuote } from "./own-words.ts";
import { findFact } from "./read-facts.ts";
import { report } from "./report.ts";
import type { UpdateFact } from "./schemas.ts";
import { ledgerAround, writeLedger } from "./stored.ts";
import type { AddFactOptions, FactRef } from "./types.ts";

// Every function here runs inside the scope's lock.

function written(
  runtime: Runtime,
  scope: Scope,
  input: AddFactOptions | UpdateFact,
  origin: Origin,
): FactRecord {
  const text = redact(input.text);
  const { category, claims } = readNote(text);
  const wording = {
    text,
    claims,
    category: input.category ?? category,
    expiresAt: epochOf(input.expiresAt, runtime.settings.timeZone),
    pinned: input.pinned || undefined,
  };
  return newFact(deriveId(scope, "fact", randomUUID()), wording, origin);
}

async function currentFact(runtime: Runtime, scope: Scope, { id, userId }: FactRef): Promise<FactRecord> {
  const record = await findFact(runtime, scope, id, userId);
  if (record.status === "current") return record;
  throw new TidemarkError(
    "invalid_input",
    `The fact "${id}" is past. Change the one that replaced it, or undo that.`,
    { value: id },
  );
}

/** Changes a fact and those that it links to. */
async function edit(
  runtime: Runtime,
  scope: Scope,
  record: FactRecord,
  change: (ledger: Ledger) => void,
): Promise<Ledger> {
  const ledger = await ledgerAround(runtime, scope, [record]);
  change(ledger);
  await writeLedger(runtime, scope, ledger);
  return ledger;
}

export async function addFact(runtime: Runtime, scope: Scope, input: AddFactOptions): Promise<FactRecord> {
  const { userId: author, name, metadata, saidIn } = input;
  const { text, at, sources } =
    saidIn === undefined
      ? { text: input.text, at: epochOf(input.at ?? runtime.now(), runtime.settings.timeZone), sources: [] }
      : await findQuote(runtime, { scope, sessionId: saidIn }, author, input.text);
  const decisions = await applyCandidates(runtime, scope, [
    candidateOf(written(runtime, scope, { ...input, text }, { sources, at, author, name, metadata }), {
      undated: input.at === undefined,
    }),
  ]);
  for (const decision of decisions) report(runtime, scope, decision);
  return findFact(runtime, scope, decisions[0]?.factId as string);
}

export async function updateFact(runtime: Runtime, scope: Scope, input: UpdateFact): Promise<FactRecord> {
  const old = await currentFact(runtime, scope, input);
  const { author, name, timeZone, fact } = old;
  const at = Math.max(runtime.now(), old.at);
  const origin = { sources: [], at, author, name, timeZone, metadata: input.metadata ?? old.metadata };
  const record = written(runtime, scope, { ...input, category: input.category ?? fact.category }, origin);
  const reason = "updated by request";
  const ledger = await edit(runtime, scope, old, (ledger) => {
    ledger.add({ ...record, fact: { ...record.fact, reason } });
    ledger.supersede(old.id, record.id, at, reason);
    if (input.pinned === false) ledger.update(record.id, (next) => withPin(next, false));
  });
  report(runtime, scope, { action: "UPDATE", factId: record.id, retired: [old.id], reason });
  return ledger.get(record.id) as FactRecord;
}

function withPin(record: FactRecord, pinned: boolean): FactRecord {
  const fact = { ...record.fact, pinned: pinned || undefined };
  return { ...record, fact, profile: isStanding(fact) || undefined };
}

export async function pinFact(
  runtime: Runtime,
  scope: Scope,
  { pinned = true, ...ref }: FactRef & { pinned?: boolean },
): Promise<FactRecord> {
  const record = await currentFact(runtime, scope, ref);
  const ledger = await edit(runtime, scope, record, (ledger) =>
    ledger.update(ref.id, (held) => withPin(held, pinned)),
  );
  return ledger.get(ref.id) as FactRecord;
}

export async function resolveFact(
  runtime: Runtime,
  scope: Scope,
  { keepBoth, ...ref }: FactRef & { keepBoth?: boolean },
): Promise<FactRecord> {
  const record = await currentFact(runtime, scope, ref);
  const rivals = record.fact.conflictsWith ?? [];
  const reason = "a conflict was resolved by request";
  const ledger = await edit(runtime, scope, record, (ledger) => {
    ledger.update(record.id, (held) => relinked(held, "conflictsWith", { remove: rivals }));
    for (const id of rivals) {
      const rival = ledger.get(id);
      if (keepBoth) ledger.update(id, (held) => relinked(held, "conflictsWith", { remove: [record.id] }));
      else if (rival?.status === "current")
        ledger.supersede(id, record.id, Math.max(record.at, rival.at), reason);
    }
  });
  if (!keepBoth && rivals.length > 0)
    report(runtime, scope, { action: "UPDATE", factId: record.id, retired: rivals, reason });
  return ledger.get(record.id) as FactRecord;
}

export async function undoUpdate(
  runtime: Runtime,
  scope: Scope,
  { id, userId, keepBoth }: FactRef & { keepBoth?: boolean },
): Promise<FactRecord[]> {
  const named = await findFact(runtime, scope, id, userId);
  const { supersededBy } = named.fact;
  const update = supersededBy === undefined ? named : await findFact(runtime, scope, supersededBy, userId);
  const ids = update === named ? (update.fact.supersedes ?? []) : [id];
  const [first] = ids;
  if (first === undefined || update.status === "past") {
    const cause =
      first === undefined
        ? "replaced no other, and none replaced it"
        : "was followed by a later update. Undo that first";
    throw new TidemarkError("invalid_input", `There is nothing to undo: the fact "${id}" ${cause}.`, {
      value: id,
    });
  }
  const reason = "an update was undone";
  const ledger = await edit(runtime, scope, update, (ledger) => {
    ledger.update(update.id, (held) => relinked(held, "supersedes", { remove: ids }));
    for (const old of ids) ledger.update(old, (held) => restored(held, reason));
    // It ends where it began, so that no `asOf` query finds it.
    if (!keepBoth) ledger.supersede(update.id, first, update.at, reason);
  });
  report(runtime, scope, { action: "UPDATE", factId: first, retired: keepBoth ? [] : [update.id], reason });
  return ids.flatMap((old) => ledger.get(old) ?? []);
}
