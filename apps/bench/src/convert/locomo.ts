import * as z from "zod";
import type { History, Said } from "../recall/sets.ts";
import { isoTime, readUtcTime } from "./times.ts";

const turnsSchema = z.array(
  z.object({
    speaker: z.string(),
    dia_id: z.string(),
    text: z.string(),
    blip_caption: z.string().optional(),
  }),
);
const fileSchema = z.array(
  z.object({
    sample_id: z.string(),
    conversation: z.record(z.string(), z.unknown()),
    qa: z.array(
      z.object({
        question: z.string(),
        answer: z.union([z.string(), z.number()]).optional(),
        evidence: z.array(z.string()).default([]),
        category: z.number(),
      }),
    ),
  }),
);

/** Its questions have no true answer in the conversation. */
const adversarialCategory = 5;
const secondsInDay = 86_400;

function messagesOf(conversation: Record<string, unknown>): Said[] {
  const sessions = Object.keys(conversation).filter((key) => /^session_\d+$/.test(key));
  sessions.sort(new Intl.Collator("en", { numeric: true }).compare);
  return sessions.flatMap((session) => {
    const start = readUtcTime(String(conversation[`${session}_date_time`]), "h:mm a 'on' d MMMM, yyyy");
    return turnsSchema.parse(conversation[session]).map(({ speaker, dia_id, text, blip_caption }, place) => ({
      id: dia_id,
      session,
      role: "user",
      name: speaker,
      content: blip_caption ? `${text} [photo: ${blip_caption}]` : text,
      at: isoTime(start, place),
    }));
  });
}

/** Reads locomo10.json. Both speakers are people, and the questions are asked a day after the last message. */
export function convertLocomo(file: unknown): History[] {
  return fileSchema.parse(file).map(({ sample_id, conversation, qa }) => {
    const messages = messagesOf(conversation);
    const ids = new Set(messages.map(({ id }) => id));
    const at = isoTime(Date.parse(messages.at(-1)?.at ?? ""), secondsInDay);
    const questions = qa
      .filter(({ category }) => category !== adversarialCategory)
      .map(({ question, answer, evidence, category }) => ({
        query: question,
        at,
        type: `category-${category}`,
        answer,
        // An entry may hold several ids, or one that names no message.
        evidence: evidence.flatMap((entry) => entry.split(/[;,\s]+/)).filter((id) => ids.has(id)),
      }));
    return { id: sample_id, messages, questions };
  });
}
