import { prepend } from "@tidemark/buffer";
import { type Degradation, limits, type StoredEntry } from "@tidemark/core";
import type { Call } from "./call.ts";
import type { Draft } from "./draft.ts";
import type { OpenTurn } from "./types.ts";
import type { Window } from "./window-step.ts";

type Request = Pick<OpenTurn, "messages" | "origins">;

export const oversized: Degradation = {
  step: "window",
  reason: "limit_exceeded",
  message: `A message is larger than ${limits.messageSize} characters. The session keeps only its first and last words.`,
};

export function hasOversized({ given, preamble, list }: Call): boolean {
  return list.messages.some((message, index) => message !== given[preamble.messages.length + index]);
}

function windowRequest({ given, preamble }: Call, { places }: Draft, { prompt }: Window): Request {
  const head = given.slice(0, preamble.messages.length);
  const originOf = (entry: StoredEntry | undefined): number => {
    const place = entry && places.get(entry.id);
    return place === undefined ? -1 : head.length + place;
  };
  return {
    messages: [...head, ...prompt.messages],
    origins: [...head.keys(), ...prompt.entries.map(originOf)],
  };
}

/** What goes to the model: the window, or else the caller's list with the recalled block. */
export function requestOf(call: Call, draft: Draft, window: Window): Request {
  const { given, preamble, list, history } = call;
  const opener = list.turns.at(-1)?.opener;
  const asked = opener === undefined ? -1 : preamble.messages.length + opener;
  // A question goes out whole, however large, and the window has only a stand-in for it.
  const hasQuestion = opener === undefined || list.messages[opener] === given[asked];
  if (history !== "provider" && window.prompt.messages.length > 0 && hasQuestion)
    return windowRequest(call, draft, window);
  const block = window.prompt.entries.find((entry) => entry?.id === draft.questionId)?.recalled?.text;
  const messages = given.map((message, index) =>
    block && index === asked ? { ...message, content: prepend(block, message.content) } : message,
  );
  return { messages, origins: [...messages.keys()] };
}
