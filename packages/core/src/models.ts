import type { JsonSchema } from "./json-schema.ts";

/** A model that may have to be downloaded or loaded before its first use. */
export interface Loadable {
  /**
   * Starts loading if need be, and resolves when the model answers quickly. With `background`, the wait
   * does not hold the process open. After a failure a later call tries again.
   */
  load?(options?: { background?: boolean }): Promise<void>;
  /** Lets go of the model. It can be loaded again. */
  close?(): Promise<void>;
}

export interface Embedder extends Loadable {
  /** Names the model. Vectors of different ids are never mixed. */
  readonly id: string;
  readonly dimensions: number;
  /** The cosine that a query typically has with an unrelated text, and with one that answers it. */
  readonly similarity?: { unrelated: number; related: number };
  /** False for a query that it cannot read, which is then searched by keywords without waiting for it. */
  reads?(query: string): boolean;
  /** One vector for each text; they need not be normalised. All zeros leaves a text to keywords alone. */
  embed(texts: string[], purpose: "query" | "document", signal?: AbortSignal): Promise<Float32Array[]>;
}

export interface Reranker extends Loadable {
  readonly id: string;
  /** One score for each text; higher is more relevant. */
  rerank(query: string, texts: string[], signal?: AbortSignal): Promise<number[]>;
}

export interface LlmRequest {
  system: string;
  prompt: string;
  maxTokens: number;
  /** Asks for JSON of this shape. It suits strict modes: every property is required, and no other allowed. */
  schema?: JsonSchema;
  signal?: AbortSignal;
}

/** A model for background work. It may throw; the job is then retried. */
export interface Llm {
  readonly id: string;
  generate(request: LlmRequest): Promise<string>;
}

/** `skip`: never indexed. `episode`: indexed. `fact`: indexed and distilled. */
export type Verdict = "skip" | "episode" | "fact";

export interface Classification {
  verdict: Verdict;
  /** How likely the text is to hold a durable fact, from 0 to 1. */
  score: number;
  reason: string;
  /** The classifier is unsure, or does not know the language. With an LLM, an `episode` is then distilled too. */
  doubtful?: true;
}

export interface ClassifierInput {
  text: string;
  /** The message that it replies to. */
  previous?: string;
  /** The person's by default. */
  role?: "user" | "assistant" | "tool";
}

export interface Classifier {
  classify(input: ClassifierInput): Classification | Promise<Classification>;
}

/** What a provider reports for one call. */
export interface Usage {
  /** The whole prompt, cached parts included. */
  inputTokens: number;
  outputTokens?: number;
  cacheReadTokens?: number;
  cacheWriteTokens?: number;
}
