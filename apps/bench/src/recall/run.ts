import type { Memory, RecallOptions, RecallResult } from "@tidemark/orchestrator";
import { mean, percentile } from "../figures.ts";
import { messagesById, scoreBlock, scoreSources } from "./metrics.ts";
import type { History, Said } from "./sets.ts";

export interface RecallReport {
  questions: number;
  "R@1": number;
  "R@10": number;
  "in 1,000 tokens": number;
  "sessions all@5": number;
  "mean tokens": number;
  "p50 ms": number;
  "p95 ms": number;
}

/** Records a history as one user, a session at a time. Messages that are there already are passed over. */
export async function recordHistory(memory: Memory, { id: userId, messages }: History): Promise<void> {
  const sessions = new Map<string, Said[]>();
  for (const message of messages) {
    if (!sessions.get(message.session)?.push(message)) sessions.set(message.session, [message]);
  }
  for (const [sessionId, said] of sessions) {
    await memory.record({ userId, sessionId, messages: said.map(({ session: _, ...message }) => message) });
  }
  await memory.flush();
}

export async function isRecorded(memory: Memory, { id: userId }: History): Promise<boolean> {
  return (await memory.timeline({ userId, limit: 1 })).items.length > 0;
}

export async function recallWhole(memory: Memory, options: RecallOptions): Promise<RecallResult> {
  const result = await memory.recall(options);
  const [failure] = result.degraded;
  if (failure) throw new Error(`Recall was degraded, so its score would mislead: ${failure.message}`);
  return result;
}

/** Replays histories through the public API, asks their questions, and scores the answers. */
export async function runRecall(memory: Memory, histories: History[]): Promise<RecallReport> {
  const rows = [];
  for (const history of histories) {
    if (!(await isRecorded(memory, history))) await recordHistory(memory, history);
    const messages = messagesById(history);
    for (const question of history.questions) {
      const started = performance.now();
      const { hits, text, tokens } = await recallWhole(memory, {
        userId: history.id,
        query: question.query,
        at: question.at,
      });
      const ms = performance.now() - started;
      const shown = new Set(hits.flatMap((hit) => (hit.shown ? hit.sources : [])));
      const sources = hits.flatMap((hit) => hit.sources);
      rows.push({
        ...scoreSources(sources, question, messages),
        block: scoreBlock(text, shown, question, messages),
        tokens,
        ms,
      });
    }
  }
  const times = rows.map(({ ms }) => ms);
  return {
    questions: rows.length,
    "R@1": mean(rows.map((row) => row["R@1"])),
    "R@10": mean(rows.map((row) => row["R@10"])),
    "in 1,000 tokens": mean(rows.map(({ block }) => block)),
    "sessions all@5": mean(rows.map((row) => row["sessions all@5"])),
    "mean tokens": mean(rows.map(({ tokens }) => tokens)),
    "p50 ms": percentile(times, 0.5),
    "p95 ms": percentile(times, 0.95),
  };
}

/** The share of queries that add anything beyond the profile to the block. The histories must be recorded. */
export async function runUnrelated(memory: Memory, histories: History[], queries: string[]): Promise<number> {
  let added = 0;
  for (const [place, query] of queries.entries()) {
    const { id: userId, questions } = histories[place % histories.length] as History;
    const ask = { userId, at: questions[0]?.at };
    const [profile, answer] = [
      await memory.recall({ ...ask, query: "" }),
      await memory.recall({ ...ask, query }),
    ];
    added += +(answer.text !== profile.text);
  }
  return added / queries.length;
}
