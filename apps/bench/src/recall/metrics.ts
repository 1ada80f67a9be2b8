import { mean } from "../figures.ts";
import type { History, Question, Said } from "./sets.ts";

export interface Scores {
  "R@1": number;
  "R@10": number;
  "sessions all@5": number;
}

export function messagesById({ messages }: History): Map<string, Said> {
  return new Map(messages.map((message) => [message.id, message]));
}

/** `sources` are the hits' message ids, best first. */
export function scoreSources(sources: string[], question: Question, messages: Map<string, Said>): Scores {
  const { evidence } = question;
  const distinct = [...new Set(sources)];
  const recallAt = (count: number): number =>
    mean(evidence.map((id) => +distinct.slice(0, count).includes(id)));
  const sessionOf = (id: string): string | undefined => messages.get(id)?.session;
  const sessions = [...new Set(distinct.map(sessionOf))].slice(0, 5);
  const wanted = question.evidenceSessions ?? evidence.map(sessionOf);
  return {
    "R@1": recallAt(1),
    "R@10": recallAt(10),
    "sessions all@5": +wanted.every((session) => sessions.includes(session)),
  };
}

function words(text: string): string {
  return ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()} `;
}

/**
 * The share of the evidence that the block shows whole, or by a passage that holds the answer. Where
 * the answer is not in the message word for word, the passage must hold every word that the two share.
 */
export function scoreBlock(
  block: string,
  shown: Set<string>,
  question: Question,
  messages: Map<string, Said>,
): number {
  const text = words(block);
  const answer = words(String(question.answer ?? ""));
  return mean(
    question.evidence.map((id) => {
      const content = words(messages.get(id)?.content ?? "");
      if (text.includes(content)) return 1;
      if (!shown.has(id) || answer.trim() === "") return 0;
      if (content.includes(answer)) return +text.includes(answer);
      const shared = answer.split(" ").filter((word) => word.length > 3 && content.includes(` ${word} `));
      return +(shared.length > 0 && shared.every((word) => text.includes(` ${word} `)));
    }),
  );
}
