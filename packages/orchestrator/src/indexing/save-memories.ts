import { randomUUID } from "node:crypto";
import { redact, redactMetadata } from "@tidemark/classifier";
import type { MemoryDraft, MemoryRecord, Metadata, NewJob, Scope } from "@tidemark/core";
import { analyze } from "@tidemark/recall";
import type { Runtime } from "../runtime.ts";

const idsPerEmbedJob = 32;

/** For text that is about to leave the short-term tier. */
export function redacted<Said extends { text: string; metadata?: Metadata }>(said: Said): Said {
  return { ...said, text: redact(said.text), metadata: said.metadata && redactMetadata(said.metadata) };
}

export async function embedLater(
  runtime: Runtime,
  scope: Scope,
  ids: string[],
  trace?: NewJob["trace"],
): Promise<void> {
  if (!runtime.embeddings || ids.length === 0) return;
  const jobs: NewJob[] = [];
  for (let from = 0; from < ids.length; from += idsPerEmbedJob) {
    const payload = { ids: ids.slice(from, from + idsPerEmbedJob) };
    jobs.push({ id: `embed:${randomUUID()}`, lane: "embed", type: "embed", payload, trace });
  }
  await runtime.buffer.outbox.enqueue(scope, jobs);
  runtime.worker.wake("embed");
}

/** Redacts, analyses and stores memories, and has them embedded later. Call it inside the scope's lock. */
export async function saveMemories(
  runtime: Runtime,
  scope: Scope,
  drafts: MemoryDraft[],
): Promise<MemoryRecord[]> {
  if (drafts.length === 0) return [];
  const records = drafts.map((given) => {
    const draft = redacted({ timeZone: runtime.settings.timeZone, ...given });
    if (draft.fact?.quote) draft.fact = { ...draft.fact, quote: redact(draft.fact.quote) };
    return { ...draft, analysis: analyze(draft) };
  });
  await runtime.store.put(scope, records);
  await embedLater(
    runtime,
    scope,
    records.map(({ id }) => id),
  );
  return records;
}
