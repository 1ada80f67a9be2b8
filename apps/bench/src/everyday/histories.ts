import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type History, readTextLines, type Said, unrelatedQueries } from "../recall/sets.ts";

// The files in people/ are model-labelled. Each line starts with a mark:
//   # a person    @ a session, so many days ago    u their message    a the assistant's
//   ? a query => words of a message that it needs ; words of another (none if it needs nothing)

export const sizes = ["few", "own", "crowded"] as const;
export type Size = (typeof sizes)[number];

const askedAt = Date.parse("2025-04-16T18:00:00Z");
const dayMs = 86_400_000;
const crowd = 250;

function said(session: string, daysAgo: number, place: number, role: Said["role"], content: string): Said {
  const at = new Date(askedAt - (daysAgo + 0.2) * dayMs + place * 30_000).toISOString();
  return { id: `${session}:${place}`, session, role, content, at };
}

function personOf(text: string): History {
  const [id = "", ...lines] = text.trim().split("\n");
  const person: History = { id, messages: [], questions: [] };
  const idOf = (words: string): string => {
    const message = person.messages.find(({ content }) => content.includes(words.trim()));
    if (!message) throw new Error(`No message of ${id} holds "${words}".`);
    return message.id;
  };
  let daysAgo = 0;
  for (const [place, line] of lines.entries()) {
    const [mark, rest] = [line[0], line.slice(2)];
    if (mark === "@") daysAgo = Number(rest);
    else if (mark === "?") {
      const [query = "", needs] = rest.split(" =>");
      const evidence = needs ? needs.split(" ; ").map(idOf) : [];
      person.questions.push({ query, at: new Date(askedAt).toISOString(), type: "everyday", evidence });
    } else
      person.messages.push(said(`d${daysAgo}`, daysAgo, place, mark === "u" ? "user" : "assistant", rest));
  }
  return person;
}

/** A history for each question: the sessions that it needs, and the last one. */
function shrunk({ id, messages, questions }: History): History[] {
  return questions.map((question, number) => {
    const needed = messages.filter((message) => question.evidence.includes(message.id));
    const others = [messages.at(-1), needed.length === 0 ? messages[0] : undefined];
    const sessions = [...needed, ...others].map((message) => message?.session);
    const kept = messages.filter(({ session }) => sessions.includes(session));
    return { id: `${id} ${number}`, messages: kept, questions: [question] };
  });
}

/** Sessions of requests and small talk from public sets, in the person's languages. */
function smallTalk(data: string, { messages }: History, seed: number): Said[] {
  const koreanShare = messages.filter(({ content }) => /[가-힣]/.test(content)).length / messages.length;
  const korean = readTextLines(join(data, "classifier", "ko-chatbot.csv.br"))
    .filter((line, place) => place % 37 === seed && line.trim().endsWith(",0") && !line.includes('"'))
    .slice(0, Math.round((crowd * koreanShare) / 2))
    .map((line) => line.split(",").slice(0, 2));
  const english = unrelatedQueries(data, crowd, 20 + seed).slice(2 * korean.length);
  return [...korean, ...english.map((text) => [text])].flatMap((exchange, number) =>
    exchange.map((content, reply) => {
      const session = number % 30;
      return said(
        `t${session}`,
        3 * session + 1.5,
        2 * number + reply,
        reply ? "assistant" : "user",
        content,
      );
    }),
  );
}

/** `few`: two or three sessions. `own`: all of a person's, 12 to 45. `crowded`: those among 250 others. */
export function everydayHistories(data: string, file: string, size: Size): History[] {
  const text = readFileSync(join(import.meta.dirname, "people", `${file}.txt`), "utf8");
  const people = text.split(/^# /m).slice(1).map(personOf);
  if (size === "few") return people.flatMap(shrunk);
  if (size === "own") return people;
  return people.map((person, seed) => ({
    ...person,
    id: `${person.id} crowded`,
    messages: [...person.messages, ...smallTalk(data, person, seed)].sort((a, b) => a.at.localeCompare(b.at)),
  }));
}
