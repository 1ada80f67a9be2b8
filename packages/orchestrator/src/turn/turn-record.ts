import { buildPrompt, createRenderer, type Layout, namesSpeakers, type Prompt } from "@tidemark/buffer";
import {
  assertReadableFormat,
  type Degradation,
  digest,
  type Hit,
  type Json,
  type Message,
  type PromptTokens,
  type Scope,
  type StoredEntry,
  type Usage,
} from "@tidemark/core";
import type { LastCall } from "../sessions/slots.ts";
import type { TurnEvent } from "../telemetry/events.ts";
import type { Call, Preamble } from "./call.ts";
import type { Window } from "./window-step.ts";

type Lead = Pick<Layout, "lead" | "progress">;

/** How to build a call's prompt again from the transcript. */
export interface Recipe extends Omit<Layout, "question" | keyof Lead> {
  /** The prompt's entries: those before `kept`, then `added` of them from the one with the id `firstAdded`. */
  kept: number;
  added: number;
  firstAdded?: string;
  questionId?: string;
  pinnedId?: string;
  seed: string;
  /** Tells whether the entries are still the ones that were sent. */
  check: string;
  preambleKey: string;
  leadKey: string;
  /** Copied only when they change, and now and then, since old records leave the journal. */
  preamble?: Preamble;
  lead?: Lead;
}

/** One model call, as a line of the session's journal. */
export interface TurnRecord {
  type: "turn";
  format: number;
  turnId: string;
  at: number;
  model?: string;
  /** The memories that the model got with this turn's question. */
  hits: (Pick<Hit, "id" | "kind" | "score" | "breakdown"> & {
    /** It came through `include`. Its scope is not named, as erasing that scope does not reach this record. */
    shared?: true;
  })[];
  /** The search ran in this call, and not in an earlier one of its tool loop. */
  searched: boolean;
  tokens: PromptTokens;
  budget: number;
  /** The number of messages in the window. */
  messages: number;
  usage?: Usage;
  /** Why the window was cut, if it was. */
  cut?: string;
  aborted?: true;
  degraded: Degradation[];
  /** The write is not among them, as the record is part of it. */
  timings: TurnEvent["timings"];
  /** Absent when the provider keeps the history. */
  recipe?: Recipe;
}

export interface SentPrompt {
  system?: unknown;
  tools?: unknown;
  messages: Message[];
  /** False when a part has since been forgotten, edited or let go by the journal, or was never stored. */
  exact: boolean;
}

export const recordFormat = 1;
const recordsPerCopy = 25;

/** An edit changes the last entry, and a removal the absent ones or the blocks. */
function checkOf({ entries }: Prompt): string {
  let absent = 0;
  let recalled = 0;
  for (const entry of entries) {
    if (entry?.absent) absent++;
    recalled += entry?.recalled?.text.length ?? 0;
  }
  const last = entries.at(-1);
  return digest(entries.length, last?.id, last?.fingerprint, absent, recalled);
}

export function recipeOf(
  call: Call,
  window: Window,
  added: { kept: number; entries: StoredEntry[] },
  recentCopy: LastCall["copied"],
  now: number,
): { recipe: Recipe; copied: LastCall["copied"] } {
  const { question, lead, progress, ...layout } = window.layout;
  const { preambleKey, preamble } = call;
  const leadKey = lead || progress ? digest(lead, progress) : "";
  const recent = recentCopy && recentCopy.age < recordsPerCopy ? recentCopy : undefined;
  const recipe: Recipe = {
    ...layout,
    kept: added.kept,
    added: added.entries.length,
    firstAdded: added.entries[0]?.id,
    questionId: window.view.questionId,
    pinnedId: question?.id,
    seed: window.view.seed,
    check: checkOf(window.prompt),
    preambleKey,
    leadKey,
    preamble: recent?.preamble === preambleKey ? undefined : preamble,
    lead: recent?.lead === leadKey || !leadKey ? undefined : { lead, progress },
  };
  return {
    recipe,
    copied: { preamble: preambleKey, lead: leadKey, age: (recent?.age ?? 0) + 1, at: recent?.at ?? now },
  };
}

function isTurnRecord(line: Json): line is Json & TurnRecord {
  return (line as { type?: unknown } | null)?.type === "turn";
}

/** The turn records among a journal's lines, oldest first. */
export function turnRecordsIn(journal: Json[]): TurnRecord[] {
  const records = journal.filter(isTurnRecord);
  for (const { format } of records) assertReadableFormat("This turn record", format, recordFormat);
  return records;
}

/** The journal with no copy of a summary in it; nothing if it has none. */
export function withoutSummaries(journal: Json[]): Json[] | undefined {
  if (!journal.some((line) => isTurnRecord(line) && line.recipe?.lead)) return undefined;
  return journal.map((line) =>
    isTurnRecord(line) && line.recipe?.lead
      ? ({ ...(line as object), recipe: { ...line.recipe, lead: undefined } } as unknown as Json)
      : line,
  );
}

/** Builds the prompt that a record's call sent, from the session's turn records and its transcript from the window on. */
export function rebuildPrompt(
  scope: Scope,
  { recipe }: TurnRecord,
  records: TurnRecord[],
  transcript: StoredEntry[],
): SentPrompt | undefined {
  if (!recipe) return undefined;
  const { kept, start, freshFrom, trimBefore, caps, questionId, seed } = recipe;
  const recipes = records.flatMap((record) => record.recipe ?? []);
  const preamble = recipes.find(
    (other) => other.preamble && other.preambleKey === recipe.preambleKey,
  )?.preamble;
  const lead = recipes.find((other) => other.lead && other.leadKey === recipe.leadKey)?.lead;

  // Other turns may have been committed between this one's read and its write.
  const first = transcript.findIndex(({ id }) => id === recipe.firstAdded);
  const added = first === -1 ? [] : transcript.slice(first, first + recipe.added);
  const entries = [
    ...transcript.filter(({ seq }) => seq < kept),
    ...added.map((entry, offset) => ({ ...entry, seq: kept + offset })),
  ];
  const question = entries.find(({ id }) => id === recipe.pinnedId);
  const layout = { start, freshFrom, trimBefore, caps, question, ...lead };
  const prompt = buildPrompt(
    createRenderer(() => 0),
    entries,
    layout,
    { questionId, seed, labelled: namesSpeakers(scope) },
  );
  return {
    system: preamble?.system,
    tools: preamble?.tools,
    messages: [...(preamble?.messages ?? []), ...prompt.messages],
    exact:
      preamble !== undefined && (lead !== undefined || !recipe.leadKey) && checkOf(prompt) === recipe.check,
  };
}
