import { createMemory, type Memory, type MemoryOptions } from "tidemark";
import { wordEmbedder } from "../support/stores/word-embedder.ts";

// Released fixtures hold this story. Add to it under new ids, and change nothing that it already says.
export const ines = { userId: "ines" };
export const monday = { ...ines, sessionId: "monday" };
export const room = { userId: "민준", groupId: "등산", sessionId: "room" };

export const storyOptions = {
  embedder: wordEmbedder(64, { canoe: "kayak" }),
  window: { maxMessages: 8 },
  now: () => new Date("2027-01-04T12:00:00Z"),
} satisfies MemoryOptions;

const said = (id: string, content: string, at?: string) => ({ id, role: "user" as const, content, at });

async function tell(memory: Memory) {
  await memory.record({
    ...ines,
    sessionId: "autumn",
    metadata: { app: "travel" },
    messages: [
      said("porto", "I live in Porto.", "2026-10-01T09:00:00Z"),
      said("kayak", "My kayak is green.", "2026-10-01T09:01:00Z"),
      said("boat", "I own a sailboat.", "2026-10-01T09:02:00Z"),
    ],
  });
  await memory.sessions.end({ ...ines, sessionId: "autumn" });
  await memory.flush();
  await memory.forget({ ...ines, about: "sailboat" });
  await memory.facts.add({ ...ines, text: "I am allergic to peanuts.", pinned: true });
  await memory.lessons.add({ ...ines, task: "Book a train", text: "Check the platform first." });
  await memory.notes.replace({
    ...ines,
    files: [{ file: "MEMORY.md", markdown: "- The garden has clay soil." }],
  });

  // Enough turns for a cut, so that the window has a summary.
  const inputs = ["I moved to Graz.", "Plan a walk.", "Make it shorter.", "Add a café.", "And a museum."];
  for (const [place, input] of [...inputs, "What colour is my kayak?"].entries()) {
    await memory.turn({ ...monday, id: `turn ${place}`, input }, () => `Answer ${place}.`);
    await memory.flush();
  }
  await memory.sessions.state.set({ ...monday, state: { step: 2 } });
  await memory
    .namespace("club")
    .record({ ...room, messages: [{ ...said("busan", "부산으로 이사했어."), name: "민준" }] });
  await memory.flush();
}

/** Leaves something of every stored kind, and one message that is still in the outbox. */
export async function storeStory(options: MemoryOptions) {
  const memory = createMemory({ ...storyOptions, ...options, worker: false });
  await tell(memory);
  await memory.record({ ...ines, sessionId: "late", messages: [said("bees", "I keep bees.")] });
  return memory;
}
