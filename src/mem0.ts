import { redact, redactMetadata } from "@tidemark/classifier";
import type { MemoryRecord, Store } from "@tidemark/core";
import { newFact } from "@tidemark/facts";
import { readNote } from "@tidemark/facts/reading";
import { analyze } from "@tidemark/recall";
import {
  createMem0Store,
  type ForeignMemory,
  type Mem0Client,
  type Mem0StoreOptions,
} from "@tidemark/store/mem0";

export type { Mem0StoreOptions };

/** Read as if `facts.add` had written it, so that a later statement can supersede it. */
function adopt({ id, text: given, expiresAt, metadata, ...origin }: ForeignMemory): MemoryRecord {
  const text = redact(given);
  const fact = newFact(
    id,
    { text, ...readNote(text), expiresAt },
    { ...origin, metadata: metadata && redactMetadata(metadata), sources: [] },
  );
  return { ...fact, analysis: analyze(fact) };
}

/** Long-term memory in Mem0, open-source or hosted. What a user already has there is recalled too. */
export function mem0Store(client: Mem0Client, options: Mem0StoreOptions = {}): Store {
  return createMem0Store(client, options, { analyze, adopt });
}
