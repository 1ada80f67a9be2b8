import type {
  Content,
  Degradation,
  Hit,
  IncludedScope,
  Message,
  MessageInput,
  Metadata,
  MetadataFilter,
  SessionOptions,
  Time,
  Usage,
  Verdict,
} from "@tidemark/core";

/** What `turn` and every wrapper take. */
export interface TurnContext extends SessionOptions {
  /** The speaker. */
  name?: string | undefined;
  timeZone?: string | undefined;
  /** The id of the person's message, so that a redelivery differs from a repeated "yes". */
  id?: string | undefined;
  at?: Time | undefined;
  metadata?: Metadata | undefined;
  filter?: MetadataFilter | undefined;
  include?: IncludedScope[] | undefined;
  /** Recall without recording. */
  readOnly?: boolean | undefined;
}

export interface TurnOptions extends TurnContext {
  input: Content;
}

export type Reply = string | MessageInput | MessageInput[];

/** Calls the model. What it throws reaches the caller, and nothing is recorded. */
export type Infer = (request: { messages: Message[] }) => Reply | Promise<Reply>;

export interface TurnResult<Given = Reply> {
  turnId: string;
  reply: Given;
  /** The memories in the block that the model got. */
  recalled: Hit[];
  /** The classifier's answer for the person's message. */
  verdict: Verdict;
  /** Empty when nothing went wrong. */
  degraded: Degradation[];
}

/** One model call of a loop that keeps its own history. */
export interface BeginOptions extends TurnContext {
  /** The caller's list, without cache markers. It is never changed. */
  messages: Message[];
  /**
   * `caller` (the default): the list is the history, to be aligned with the session. `stored`: it holds
   * only what is new. `provider`: the same, and the provider keeps the history, so the list goes out
   * as it is, with the recalled block.
   */
  history?: "caller" | "stored" | "provider" | undefined;
  /** The person's own words, when their message holds more. */
  input?: string | undefined;
  model?: string | undefined;
  /** What the request holds besides messages, as plain JSON. It counts against the budget. */
  system?: unknown | undefined;
  tools?: unknown | undefined;
}

/** A turn between its search and its write. Call `finish`, or `abort`, or neither if the model failed. */
export interface OpenTurn {
  turnId: string;
  /** What to send in place of the caller's list. Read-only. */
  messages: Message[];
  /** For each of `messages`, its index in the caller's list, or -1: cache markers are put back by it. */
  origins: number[];
  /** Runs the model call within the turn's trace. */
  infer<Result>(call: () => Result): Result;
  /** Records the call. It never rejects: a failed write is in `degraded`. */
  finish(reply: Message[], usage?: Usage): Promise<TurnResult<Message[]>>;
  /** Records the caller's new messages without a reply. It never rejects. */
  abort(): Promise<TurnResult<Message[]>>;
  /** Records nothing, and ends the turn's trace. */
  fail(error: unknown): void;
}
