import * as z from "zod";
import type { History } from "../recall/sets.ts";
import { isoTime, readUtcTime } from "./times.ts";

const turnSchema = z.object({
  role: z.enum(["user", "assistant"]),
  content: z.string(),
  has_answer: z.boolean().optional(),
});
const fileSchema = z.array(
  z.object({
    question_id: z.string(),
    question_type: z.string(),
    question: z.string(),
    answer: z.union([z.string(), z.number()]),
    question_date: z.string(),
    haystack_session_ids: z.array(z.string()),
    haystack_dates: z.array(z.string()),
    haystack_sessions: z.array(z.array(turnSchema)),
    answer_session_ids: z.array(z.string()),
  }),
);

const timeOf = (text = ""): number => readUtcTime(text, "yyyy/MM/dd (EEE) HH:mm");

/** Reads longmemeval_s.json, without the abstention questions. Each question has a history of its own. */
export function convertLongMemEval(file: unknown): History[] {
  const items = fileSchema.parse(file).filter(({ question_id }) => !question_id.endsWith("_abs"));
  return items.map((item) => {
    // The published ids give the evidence sessions away by their names.
    const turns = item.haystack_sessions.flatMap((session, number) => {
      const start = timeOf(item.haystack_dates[number]);
      return session.map((turn, place) => ({
        ...turn,
        id: `s${number}:${place}`,
        session: `s${number}`,
        at: isoTime(start, place),
      }));
    });
    const question = {
      query: item.question,
      at: isoTime(timeOf(item.question_date)),
      type: item.question_type,
      answer: item.answer,
      evidence: turns.filter((turn) => turn.has_answer).map(({ id }) => id),
      evidenceSessions: item.answer_session_ids.map((id) => `s${item.haystack_session_ids.indexOf(id)}`),
    };
    return {
      id: item.question_id,
      messages: turns.map(({ has_answer: _, ...message }) => message),
      questions: [question],
    };
  });
}
