import { type AttachedBlock, type Hit, sameScope, scopeKey } from "@tidemark/core";
import { isBlind, type Session } from "../sessions/read-session.ts";
import type { Call } from "./call.ts";

/**
 * A new tombstone will show if this hit is removed. None can for another scope's, for one that has its
 * tombstone already and may be just about to go, or if the turn could not read the tombstones.
 */
export function isWatched({ ref }: Call, session: Session, { id, scope }: Hit): boolean {
  return !isBlind(session) && !session.tombstones.has(id) && sameScope(scope, ref.scope);
}

export function blockOf(call: Call, session: Session, text: string, hits: Hit[]): AttachedBlock {
  const block: AttachedBlock = {
    text,
    ids: hits.map(({ id }) => id),
    tombstoneVersion: session.tombstoneVersion || undefined,
  };
  for (const hit of hits) {
    if (isWatched(call, session, hit)) continue;
    const lender = scopeKey(hit.scope);
    block.borrowed = { ...block.borrowed, [lender]: [...(block.borrowed?.[lender] ?? []), hit.id] };
  }
  return block;
}
