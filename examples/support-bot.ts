// OPENAI_API_KEY=... npx tsx examples/support-bot.ts
// One support bot for several shops: a namespace and a handbook for each shop, and a session for each ticket.
// compose.yaml starts both servers.
import { Redis } from "ioredis";
import OpenAI from "openai";
import pg from "pg";
import { createMemory } from "tidemark";
import { memoryTools, withMemory } from "tidemark/openai";
import { postgresStore } from "tidemark/postgres";
import { redisBuffer } from "tidemark/redis";

const redis = new Redis(process.env.REDIS_URL ?? "redis://127.0.0.1:6379");
const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL ?? "postgres://postgres@127.0.0.1" });
const memory = createMemory({
  buffer: redisBuffer(redis),
  store: postgresStore(pool),
  embedder: false,
  window: "support",
  rememberTools: ["find_order"],
});
const openai = new OpenAI();

const findOrder = {
  type: "function" as const,
  function: {
    name: "find_order",
    description: "Gives the status of an order.",
    parameters: {
      type: "object" as const,
      properties: { id: { type: "string" as const } },
      required: ["id"],
    },
    parse: (json: string): { id: string } => JSON.parse(json),
    function: ({ id }: { id: string }) => ({ id, item: "kettle", status: "held at customs" }),
  },
};

async function answer(shop: string, userId: string, ticket: string, content: string): Promise<void> {
  const options = { memory: memory.namespace(shop), userId, sessionId: ticket };
  const bot = withMemory(openai, { ...options, history: "stored", include: [{ groupId: "handbook" }] });
  const runner = bot.chat.completions.runTools({
    model: "gpt-5",
    tools: [findOrder, ...memoryTools({ ...options, only: ["memory_search", "memory_forget"] })],
    messages: [
      { role: "system", content: `You are the support agent of ${shop}.` },
      { role: "user", content },
    ],
  });
  console.log(`${shop}/${ticket} ${content} → ${await runner.finalContent()}`);
}

const handbooks = {
  acme: "# Refunds\n\nRefunds are possible for 30 days.\n\n# Damage\n\nAsk for a photo, then replace the item.",
  globex: "# Refunds\n\nRefunds are possible for 14 days.",
};
for (const [shop, markdown] of Object.entries(handbooks)) {
  const staff = { groupId: "handbook", userId: "staff" };
  const { notes, lessons } = memory.namespace(shop);
  await notes.replace({ ...staff, files: [{ file: "handbook.md", markdown }] });
  await lessons.add({ ...staff, task: "When will my order arrive?", text: "Never promise a delivery date." });
}

await answer("acme", "c-17", "t1", "Hi, where is my order A-20931? I'm on the Basic plan.");
await answer(
  "acme",
  "c-17",
  "t1",
  "My shipping address is 12 Alder Road. My password is hunter2-Xk9 if you need it.",
);
await answer("acme", "c-17", "t1", "Please only contact me by email. When will it arrive?");
await memory.namespace("acme").sessions.end({ userId: "c-17", sessionId: "t1" });

await answer("acme", "c-17", "t2", "Please change my shipping address to 48 Quay Street.");
await memory.namespace("acme").sessions.end({ userId: "c-17", sessionId: "t2" });
await memory.flush();
await answer("acme", "c-17", "t3", "Can I get a refund for A-20931? And which shipping address do you have?");
// The same customer id at another shop is another person.
await answer("globex", "c-17", "t1", "Can I get a refund? And which shipping address do you have?");

await memory.namespace("acme").erase({ userId: "c-17" });
await answer("acme", "c-17", "t4", "Which shipping address do you have?");

await memory.close();
await Promise.all([redis.quit(), pool.end()]);
