import type { Job, MemoryKind, MetadataFilter, Scope } from "@tidemark/core";

/** A handover repeats its session's messages, and a turn attaches it when a session starts. */
const defaultKinds: MemoryKind[] = ["episode", "fact", "lesson", "note"];

export function kindsOf({ kinds = defaultKinds }: SearchRequest): MemoryKind[] {
  return kinds;
}

export interface SearchRequest {
  scope: Scope;
  query: string;
  /** When the question is asked. */
  at: number;
  timeZone?: string;
  filter?: MetadataFilter;
  include?: Scope[];
  /** The most hits, besides the profile. By default, as many as the block may need. */
  limit?: number;
  maxTokens?: number;
  kinds?: MemoryKind[];
  /** The session in which it is asked, from which "two conversations ago" counts. */
  sessionId?: string;
  /** Who asks. */
  author?: string;
  /** The scope's jobs that are still in the outbox. */
  pending: Job[];
  /** The window's last few texts, oldest first, for follow-ups. */
  recent?: string[];
  /** Ids of memories that the window shows already. */
  exclude?: ReadonlySet<string>;
}
