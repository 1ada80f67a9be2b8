// ANTHROPIC_API_KEY=... npx tsx examples/group-chat.ts
// A bot that listens in a channel, answers when it is mentioned, and keeps direct messages private.
import Anthropic from "@anthropic-ai/sdk";
import { createMemory } from "tidemark";
import { withMemory } from "tidemark/anthropic";

interface ChatEvent {
  id: string;
  at: string;
  /** Undefined in a direct message. */
  channel: string | undefined;
  userId: string;
  name: string;
  text: string;
}

let clock = new Date(0);
const memory = createMemory({
  path: ":memory:",
  embedder: false,
  window: { channelOverrides: { group: 15 } },
  now: () => clock,
});
const anthropic = new Anthropic();

async function onMessage({ id, at, channel, userId, name, text }: ChatEvent): Promise<void> {
  const where = { userId, groupId: channel, sessionId: at.slice(0, 10) };
  if (channel && !text.includes("@pip")) {
    await memory.record({ ...where, messages: [{ id, at, name, role: "user", content: text }] });
    return;
  }
  const reply = await withMemory(anthropic, {
    memory,
    ...where,
    id,
    at,
    name,
    history: "stored",
  }).messages.create({
    model: "claude-sonnet-5-6",
    max_tokens: 1024,
    system: "You are Pip, the hiking club's bot.",
    messages: [{ role: "user", content: text }],
  });
  for (const block of reply.content)
    if (block.type === "text") console.log(`${name}: ${text} → ${block.text}`);
}

const ana = { userId: "u1", name: "Ana", channel: "hikers" };
const ben = { userId: "u2", name: "Ben", channel: "hikers" };
const minsu = { userId: "u3", name: "민수", channel: "hikers" };

async function replay(day: string, lines: Omit<ChatEvent, "id" | "at">[]): Promise<void> {
  for (const [minute, line] of lines.entries()) {
    clock = new Date(Date.parse(`${day}T18:00:00Z`) + minute * 60_000);
    await onMessage({ ...line, id: `${day}/${minute}`, at: clock.toISOString() });
  }
  await memory.flush();
}

await replay("2026-05-04", [
  { ...ana, text: "I'm vegetarian btw, and I live in Porto" },
  { ...ben, text: "I live in Braga. I have a van with 7 seats" },
  { ...minsu, text: "저는 새우 알레르기가 있어요" },
  { ...ben, text: "lol ok" },
  { ...ana, text: "We decided to do the Gerês hike on May 23." },
  { ...ana, text: "@pip always give distances in kilometres" },
  { ...ben, text: "@pip what should we pack?" },
  { ...ana, channel: undefined, text: "I'm planning a surprise party for Ben after the hike." },
]);
await replay("2026-05-11", [
  { ...ben, text: "I moved to Aveiro last weekend" },
  { ...ana, text: "The Gerês hike moved to May 30." },
]);
await replay("2026-05-18", [
  { ...ben, text: "@pip when is the hike, and is anything planned after it?" },
  { ...ana, text: "@pip where do I live, and where does Ben live?" },
  { ...ben, text: "@pip any allergies to mind for the picnic?" },
]);

// Ben leaves the club, and takes his words with him.
await memory.erase({ userId: ben.userId, groupId: ben.channel });
await replay("2026-05-25", [{ ...ana, text: "@pip who has a van?" }]);
await memory.close();
