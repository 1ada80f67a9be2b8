import { createMemory, type Embedder, type MemoryOptions } from "tidemark";
import { onTestFinished } from "vitest";

export const userId = "ana";
/** A Friday. */
const now = "2024-03-15T12:00:00Z";

/** Keywords only, unless the options name an embedder. */
export function openMemory(options: MemoryOptions = {}) {
  const timeouts = { read: 30_000, search: 30_000 };
  const memory = createMemory({
    path: ":memory:",
    embedder: false,
    now: () => new Date(now),
    timeouts,
    ...options,
  });
  onTestFinished(() => memory.close());
  let sessions = 0;

  /** Records one session, and waits for it. A text that starts with "> " is the assistant's. */
  async function say(
    texts: string | string[],
    { at, ...rest }: Record<string, unknown> & { at?: string } = {},
  ) {
    const start = Date.parse(at ?? "2024-01-10T09:00:00Z");
    const messages = [texts].flat().map((text, place) => ({
      role: text.startsWith("> ") ? ("assistant" as const) : ("user" as const),
      content: text.replace(/^> /, ""),
      at: start + place * 1000,
    }));
    await memory.record({ userId, sessionId: `s${++sessions}`, messages, ...rest });
    await memory.flush();
  }

  const ask = (query: string, rest: object = {}) => memory.recall({ userId, query, ...rest });
  const best = async (query: string, rest: object = {}) => (await ask(query, rest)).hits[0]?.text;
  return { memory, say, ask, best };
}

const doings = ["repainted", "measured", "sold", "borrowed", "repaired", "cleaned", "sketched", "ordered"];
const things = [
  "fence",
  "kayak",
  "lantern",
  "piano",
  "carpet",
  "ladder",
  "telescope",
  "wardrobe",
  "tent",
  "clock",
];
const places = ["garage", "attic", "harbour", "market", "workshop", "cellar", "garden"];

/** Distinct everyday statements, to bury the one that a test looks for. */
export function chatter(count: number): string[] {
  return Array.from(
    { length: count },
    (_, n) => `I ${doings[n % 8]} the ${things[(n >> 3) % 10]} in the ${places[n % 7]}`,
  );
}

/** Texts on one topic are close; `cone` raises all similarities, as many real models do. */
export function topicEmbedder(topics: RegExp[], cone = 0): Embedder {
  const dimensions = 64;
  return {
    id: "topics",
    dimensions,
    embed: async (texts) =>
      texts.map((text) => {
        let state = [...text].reduce(
          (hash, character) => (hash * 31 + character.charCodeAt(0)) % 2_147_483_647,
          7,
        );
        return Float32Array.from({ length: dimensions }, (_, place) => {
          state = (state * 48_271) % 2_147_483_647;
          return (topics[place]?.test(text) ? 1 : 0) + (state / 2_147_483_647 - 0.5) * 0.2 + cone;
        });
      }),
  };
}
