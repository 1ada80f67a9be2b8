export interface Limits {
  /** Characters in a namespace, or in a user, group, session or message id. */
  id: number;
  /** Messages in one call. */
  batch: number;
  /** Characters of one message as JSON, its images and files included. */
  messageSize: number;
  /** Characters of all the messages of one `record`. */
  batchSize: number;
  /** Parts of one message or tool result. */
  parts: number;
  /** Levels of objects and lists, in a message or any other JSON. */
  nesting: number;
  /** Scopes in `include`. */
  includedScopes: number;
  /** Values that a filter allows for one key. */
  filterValues: number;
  /** Characters of a message that are indexed. The transcript keeps the rest. */
  indexedText: number;
  /** Characters in a query. A turn with a longer input searches with its beginning and end. */
  query: number;
  /** Characters in a fact that is added or updated by a call. */
  factText: number;
  /** Characters in a lesson's text, its task or one of its steps. */
  lessonText: number;
  lessonSteps: number;
  /** Size of one Markdown file. */
  markdownBytes: number;
  /** Size of an export or a chat log that is imported. */
  importBytes: number;
  /** Characters of a session's working state, as JSON. Every turn reads it. */
  workingState: number;
  metadataKeys: number;
  metadataValue: number;
}

export const limits: Limits = {
  id: 1024,
  batch: 100_000,
  messageSize: 32_000_000,
  batchSize: 100_000_000,
  parts: 100_000,
  nesting: 500,
  includedScopes: 1000,
  filterValues: 10_000,
  indexedText: 200_000,
  query: 20_000,
  factText: 4000,
  lessonText: 4000,
  lessonSteps: 50,
  markdownBytes: 5_000_000,
  importBytes: 500_000_000,
  workingState: 32_768,
  metadataKeys: 64,
  metadataValue: 4096,
};
