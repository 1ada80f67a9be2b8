import type { Memory } from "tidemark";
import { cpuMs, percentile } from "../figures.ts";
import { userIdOf } from "./fill.ts";

export interface Load {
  users: number;
  turns: number;
  /** Conversations that go on at the same time. */
  atOnce: number;
  texts: string[];
}

export interface Timing {
  /** Until their background work is done too. */
  turnsPerSecond: number;
  p50: number;
  p99: number;
  /** Of this process alone, background work included. */
  cpuMsPerTurn: number;
  degraded: number;
}

const turnsPerConversation = 10;

/** Each conversation is a new session of the next user, with a model that answers at once. */
export async function converse(memory: Memory, { users, turns, atOnce, texts }: Load): Promise<Timing> {
  const times: number[] = [];
  const firstUser = Math.floor(Math.random() * users);
  const firstText = Math.floor(Math.random() * texts.length);
  let conversations = 0;
  let said = 0;
  let degraded = 0;
  const nextText = (): string => texts[(firstText + said++) % texts.length] as string;

  async function talk(): Promise<void> {
    while (conversations * turnsPerConversation < turns) {
      const session = {
        userId: userIdOf((firstUser + conversations++) % users),
        sessionId: crypto.randomUUID(),
      };
      for (let turn = 0; turn < turnsPerConversation; turn++) {
        const before = performance.now();
        const result = await memory.turn({ ...session, input: nextText() }, nextText);
        times.push(performance.now() - before);
        if (result.degraded.length > 0) degraded++;
      }
    }
  }

  const [startedAt, cpuBefore] = [performance.now(), cpuMs()];
  await Promise.all(Array.from({ length: atOnce }, talk));
  await memory.flush();
  return {
    turnsPerSecond: (1000 * times.length) / (performance.now() - startedAt),
    p50: percentile(times, 0.5),
    p99: percentile(times, 0.99),
    cpuMsPerTurn: (cpuMs() - cpuBefore) / times.length,
    degraded,
  };
}
