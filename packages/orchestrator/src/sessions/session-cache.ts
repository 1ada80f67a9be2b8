import { createRenderer, type Renderer, type WindowSettings } from "@tidemark/buffer";
import { estimateTokens, type SessionRef, type StoredEntry, type TokenCounter } from "@tidemark/core";
import { LRUCache } from "lru-cache";
import type { Session } from "./read-session.ts";

export interface CachedWindow {
  generation: string;
  length: number;
  entries: StoredEntry[];
  /** About the characters that the entries hold. */
  size: number;
}

/** The memories that a window's first `count` entries show. */
export interface ShownIds {
  version: string;
  count: number;
  last?: StoredEntry;
  ids: Set<string>;
}

/** What one process remembers between turns. The buffer vouches for it on every read. */
export interface SessionCache {
  renderer: Renderer;
  windows: LRUCache<string, CachedWindow>;
  /** By scope. */
  tombstones: LRUCache<string, { version: string; hashes: ReadonlySet<string> }>;
  /** Tool loops that are not being recorded, as the session would be if they were. */
  unrecorded: LRUCache<string, Session>;
  /** Tokens of system prompts and tools, by their digest. */
  preambles: LRUCache<string, { system: number; tools: number }>;
  /** The question of each turn that is waiting for its model, by session and author. */
  openQuestions: LRUCache<string, StoredEntry>;
  /** By a window's first entry. */
  shownIds: WeakMap<StoredEntry, ShownIds>;
}

// A window that is not kept costs one longer read. One that is takes several times its characters.
const windows = 300;
const windowChars = 12_000_000;
const hour = 3_600_000;

export function sessionKey({ scope, sessionId }: SessionRef, ...more: string[]): string {
  return JSON.stringify([scope.namespace, scope.type, scope.id, sessionId, ...more]);
}

/** A tokenizer may refuse a text, such as one that spells a special token, and a reply must not fail for it. */
function tolerant(count: TokenCounter): TokenCounter {
  return (text) => {
    try {
      const tokens = count(text);
      if (Number.isFinite(tokens) && tokens >= 0) return tokens;
    } catch {}
    return estimateTokens(text);
  };
}

export function createSessionCache({ countTokens }: WindowSettings): SessionCache {
  return {
    renderer: createRenderer(countTokens ? tolerant(countTokens) : estimateTokens),
    windows: new LRUCache({ max: windows, maxSize: windowChars, sizeCalculation: ({ size }) => size + 1 }),
    tombstones: new LRUCache({
      max: windows,
      maxSize: 200_000,
      sizeCalculation: ({ hashes }) => hashes.size + 1,
    }),
    unrecorded: new LRUCache({ max: 200, ttl: hour }),
    preambles: new LRUCache({ max: 200 }),
    openQuestions: new LRUCache({ max: 1000, ttl: hour }),
    shownIds: new WeakMap(),
  };
}
