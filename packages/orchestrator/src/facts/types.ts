import type {
  Duration,
  FactCategory,
  MemoryKind,
  Metadata,
  MetadataFilter,
  Page,
  ScopeOptions,
  Time,
} from "@tidemark/core";

/** One durable statement. */
export interface Fact {
  id: string;
  text: string;
  category: FactCategory;
  /** `past`: it was superseded, undone or has expired. */
  status: "current" | "past";
  /** Ids of the messages that it came from. */
  sources: string[];
  /** When it was first said. */
  at: Date;
  /** When it stopped, or will stop, being true. */
  validTo?: Date;
  /** The `userId` of its speaker. */
  author?: string;
  name?: string;
  /** The speaker's words, where a model wrote the text. */
  quote?: string;
  pinned: boolean;
  supersedes: string[];
  supersededBy?: string;
  conflictsWith: string[];
  /** Why it was added or retired. */
  reason?: string;
  metadata?: Metadata;
}

export interface FactRef extends ScopeOptions {
  id: string;
}

interface Paging {
  /** 100 by default, and at most 1,000. */
  limit?: number | undefined;
  cursor?: string | undefined;
}

export interface ListFactsOptions extends ScopeOptions, Paging {
  /** `current` by default. */
  status?: "current" | "past" | "all" | undefined;
  /** The facts that held at this time, in place of `status`. */
  asOf?: Time | undefined;
  category?: FactCategory | undefined;
  /** Only the profile: pinned facts and standing instructions. */
  profile?: true | undefined;
  filter?: MetadataFilter | undefined;
}

export interface FactInput {
  text: string;
  /** Read from the text by default. */
  category?: FactCategory | undefined;
  pinned?: boolean | undefined;
  expiresAt?: Time | undefined;
  metadata?: Metadata | undefined;
}

export interface AddFactOptions extends ScopeOptions, FactInput {
  name?: string | undefined;
  /** When it was said; now by default. */
  at?: Time | undefined;
  /** A session in which the user must have said `text`. The fact is then those sentences, and cites them. */
  saidIn?: string | undefined;
}

export interface Conflict {
  earlier: Fact;
  later: Fact;
}

export type ForgetOptions = ScopeOptions & { dryRun?: boolean } & (
    | { /** Memories of any kind. */ ids: string[] }
    | {
        /** Forgets the facts and messages that hold all of these words. */
        about: string;
        /** A session in which the user's latest message must ask for it. */
        askedIn?: string;
      }
  );

export interface PruneOptions extends ScopeOptions {
  /** Deletes what was last said longer ago than this. */
  maxAge?: Duration | undefined;
  /** Keeps only this many, the newest. */
  maxCount?: number | undefined;
  /** `["episode"]` by default. The profile is always kept. */
  kinds?: MemoryKind[] | undefined;
  dryRun?: boolean | undefined;
}

/** What was deleted, or would be in a dry run. */
export interface Removed {
  memories: { id: string; kind: MemoryKind; text: string; at: Date }[];
}

export interface Consolidation {
  /** Each fact that stays, with the duplicates whose sources it takes over. */
  merged: { kept: Fact; duplicates: Fact[] }[];
}

/** In a group, anyone's facts can be read, but only the speaker's own can be changed. */
export interface Facts {
  /** Oldest first. */
  list(options: ListFactsOptions): Promise<Page<Fact>>;
  /** Reconciles it as if it had been said, and gives the fact that stands for it. */
  add(options: AddFactOptions): Promise<Fact>;
  /** Supersedes the fact with a new one, which it gives. */
  update(options: FactRef & FactInput): Promise<Fact>;
  /** Forgets the fact and the messages that it came from. */
  delete(options: FactRef): Promise<void>;
  /** The fact with all that came before and after it, oldest first. */
  history(options: FactRef): Promise<Fact[]>;
  /**
   * Takes an update back, named by its old or its new fact, and gives the facts that hold again.
   * The new fact moves to history, unless `keepBoth`.
   */
  undo(options: FactRef & { keepBoth?: boolean }): Promise<Fact[]>;
  /** Keeps the fact in the profile; `pinned: false` lets it go. */
  pin(options: FactRef & { pinned?: boolean }): Promise<Fact>;
  /** Pairs of current facts that may not both be true. */
  conflicts(options: ScopeOptions & Paging): Promise<Page<Conflict>>;
  /** Settles the fact's conflicts: it supersedes the others, unless `keepBoth`. */
  resolve(options: FactRef & { keepBoth?: boolean }): Promise<Fact>;
  /** Merges current facts that say the same. */
  consolidate(options: ScopeOptions & { dryRun?: boolean }): Promise<Consolidation>;
}

export interface FactCalls {
  facts: Facts;
  /** Deletes memories, and takes their messages out of transcripts, windows, summaries and the outbox. */
  forget(options: ForgetOptions): Promise<Removed>;
  /** Deletes old memories from the long-term tier. Nothing ages out unless this is called. */
  prune(options: PruneOptions): Promise<Removed>;
}
