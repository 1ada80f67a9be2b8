import { join } from "node:path";
import { createMemory, type Memory } from "tidemark";
import { cpuMs, median, rounded, timed } from "../figures.ts";
import { scratchFolder } from "../scratch-folder.ts";
import { type Caller, createCallers, type Line } from "./callers.ts";
import { instantModel } from "./instant-model.ts";

const historySizes = [10, 2000];
const callsPerSession = 5;
const warmUpSessions = 2;
const earlierMessages = 200;
const reply = "That sounds like a good plan, and I would start with the part that takes longest.";
const topics = ["garden", "cello", "invoice", "bicycle", "sourdough", "passport", "marathon", "telescope"];

export function question(index: number): Line {
  const topic = topics[index % topics.length];
  return {
    role: "user",
    content: `Step ${index} of my ${topic} project is done. What should I do about the ${topic} next?`,
  };
}

export interface MeasureOptions {
  sessions: number;
  only?: string;
  cpuTime?: boolean;
}

/** A session's first call brings its history in and is not timed. Bare and wrapped calls alternate. */
async function measure(
  call: Caller,
  memory: Memory,
  size: number,
  { sessions, cpuTime }: MeasureOptions,
): Promise<[number, number]> {
  const clock = cpuTime ? cpuMs : undefined;
  const bare: number[] = [];
  const wrapped: number[] = [];
  for (let session = -warmUpSessions; session < sessions; session++) {
    const userId = `user ${session}`;
    await memory.record({
      userId,
      sessionId: "earlier",
      messages: Array.from({ length: earlierMessages }, (_, index) => question(size + 100 + index)),
    });
    const options = { memory, userId, sessionId: "timed" };
    const answer: Line = { role: "assistant", content: reply };
    const history = Array.from({ length: size / 2 - 1 }, (_, index) => [question(index), answer]).flat();
    for (let turn = 0; turn <= callsPerSession; turn++) {
      history.push(question(history.length / 2));
      await memory.flush();
      const times = [
        await timed(() => call(history), clock),
        await timed(() => call(history, options), clock),
      ] as const;
      history.push(answer);
      if (session < 0 || turn === 0) continue;
      bare.push(times[0]);
      wrapped.push(times[1]);
    }
  }
  return [median(bare), median(wrapped)];
}

export async function measureWrappers(options: MeasureOptions): Promise<object[]> {
  const memory = createMemory({ path: join(scratchFolder(), "memory.db"), embedder: false });
  const rows: object[] = [];
  for (const [wrapper, call] of Object.entries(createCallers(instantModel(reply)))) {
    if (!wrapper.toLowerCase().includes(options.only?.toLowerCase() ?? "")) continue;
    for (const messages of historySizes) {
      const [bare, wrapped] = await measure(
        call,
        memory.namespace(`${wrapper} ${messages}`),
        messages,
        options,
      );
      rows.push({
        wrapper,
        messages,
        "bare ms": rounded(bare),
        "wrapped ms": rounded(wrapped),
        "added ms": rounded(wrapped - bare),
      });
    }
  }
  await memory.close();
  return rows;
}
