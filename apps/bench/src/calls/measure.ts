import type { Memory } from "tidemark";
import { median, rounded, timed } from "../figures.ts";
import type { History } from "../recall/sets.ts";
import { type Filled, type Prepare, timedCalls } from "./timed-calls.ts";

const messagesInSession = 20;
/** This share of the messages is one session of whole turns. */
const longSessionShare = 0.1;
const samples = 21;
/** A slow call gets fewer samples. */
const msForEachCall = 1500;

/** One user says what many histories hold, which makes long messages on many topics. */
export async function fill(memory: Memory, histories: History[], size: number): Promise<Filled> {
  const filled = { memory, userId: "timed", sessionId: "long" };
  const { userId, sessionId } = filled;
  const distinct = new Map(
    histories.flatMap(({ messages }) => messages.map((one) => [one.content, one.role])),
  );
  const messages = [...distinct].slice(0, size).map(([content, role]) => ({ role, content }));
  const inTurns = messages.splice(0, size * longSessionShare);
  for (let at = 0; at < messages.length; at += messagesInSession) {
    await memory.record({
      userId,
      sessionId: `s${at}`,
      messages: messages.slice(at, at + messagesInSession),
    });
  }
  for (let at = 0; at < inTurns.length; at += 2) {
    const [input = "", reply = ""] = inTurns.slice(at, at + 2).map(({ content }) => content);
    await memory.turn({ userId, sessionId, input }, () => reply);
  }
  return { ...filled, questions: histories.flatMap(({ questions }) => questions.map(({ query }) => query)) };
}

async function medianOf(memory: Memory, prepare: Prepare): Promise<number> {
  const times: number[] = [];
  const until = performance.now() + msForEachCall;
  while (times.length < samples && performance.now() < until) {
    const call = await prepare();
    await memory.flush();
    times.push(await timed(call));
  }
  return rounded(median(times));
}

/** Each call's median, in milliseconds. */
export async function measureCalls(filled: Filled): Promise<[string, number][]> {
  await filled.memory.flush();
  const rows: [string, number][] = [];
  for (const [name, prepare] of Object.entries(timedCalls(filled))) {
    rows.push([name, await medianOf(filled.memory, prepare)]);
  }
  return rows;
}
