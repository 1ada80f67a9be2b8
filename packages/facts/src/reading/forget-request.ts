import { type FactClaim, type MemoryDraft, normalize } from "@tidemark/core";
import { reachedBy } from "../attributes.ts";
import { type Language, lowered } from "../languages/language.ts";
import { findSlot, languageOf, wordsOf } from "../languages/lexicon.ts";
import { type Clause, clausesOf } from "./clauses.ts";
import { statementsOf } from "./statements.ts";

/** What is to be forgotten: the memories that hold all of the words, and the facts of the attribute. */
export interface Topic {
  words: string[];
  attribute?: string;
}

export interface ForgetRequest {
  target: Topic | "last message" | "this message" | "everything";
  /** It can only be about memory. Otherwise it reaches no further than facts and their sources. */
  explicit: boolean;
  /** The speaker says that it was never true, so what it had replaced holds again. */
  correction: boolean;
}

export function topicOf(written: string, spokenIn?: Language): Topic {
  const phrase = normalize(written);
  const language = spokenIn ?? languageOf(phrase);
  const words = wordsOf(phrase);
  const attribute = language.forget.attributes.find(([wording]) => wording.test(lowered(phrase)))?.[1];
  if (attribute) return { words, attribute };
  // "That I own a boat" must also reach "I bought a boat".
  const [claim] = statementsOf(phrase)[0]?.claims ?? [];
  if (claim?.subject === "" && claim.value.length > 0 && claim.attribute !== "said")
    return { words: claim.value };
  const slot = findSlot(words);
  return slot && slot.end - slot.start === words.length ? { words, attribute: slot.name } : { words };
}

export function isOf({ subject, attribute }: FactClaim, wanted: Topic["attribute"]): boolean {
  return subject === "" && wanted !== undefined && reachedBy(wanted).includes(attribute);
}

export type Mentions = (said: Pick<MemoryDraft, "text" | "fact">) => boolean;

/** A test of whether a memory or a message is about any of the topics. It gets quicker over many texts. */
export function mentionsOf(topics: Topic[]): Mentions {
  const stems = new Map<string, string>();
  return ({ text, fact }) => {
    const said = wordsOf(`${text} ${fact?.quote ?? ""}`, stems);
    return topics.some(
      ({ words, attribute }) =>
        fact?.claims?.some((claim) => isOf(claim, attribute)) ||
        (words.length > 0 && words.every((word) => said.includes(word))),
    );
  };
}

/** "That" is the rest of this message if it has said anything yet, and otherwise the one before. */
function pointingBack(clause: Clause, clauses: Clause[], explicit: boolean): ForgetRequest | undefined {
  const tells = (other: Clause): boolean =>
    other !== clause && other.plain.includes(" ") && !other.language.forget.correction.test(other.plain);
  const others = clauses.filter(tells);
  // "Scratch that, make it Tuesday" corrects a detail, and the rest of that message is still needed.
  if (!explicit && others.some(({ start }) => start > clause.start)) return undefined;
  const isOwn = others.some(({ start, plain }) => start < clause.start && statementsOf(plain).length > 0);
  return { target: isOwn ? "this message" : "last message", explicit, correction: true };
}

function requestIn(clause: Clause, clauses: Clause[]): ForgetRequest | undefined {
  const { plain, language } = clause;
  const wording = language.forget;
  if (!wording.hint.test(plain) || wording.notRequest.test(plain) || clause.unreal) return undefined;
  const correction = clauses.some((other) => wording.correction.test(other.plain));
  if (wording.everything.test(plain)) return { target: "everything", explicit: true, correction: false };
  if (wording.lastMessage.test(plain)) return pointingBack(clause, clauses, true);
  if (wording.takingBack.test(plain)) return pointingBack(clause, clauses, false);

  const explicit = wording.explicit.map((form) => form.exec(plain)?.groups?.topic).find(Boolean);
  const phrase =
    explicit ??
    (wording.bare.exec(plain) ?? (correction ? wording.retraction.exec(plain) : null))?.groups?.topic;
  if (phrase === undefined) return undefined;
  const earnest = explicit !== undefined || correction || wording.polite.test(plain);
  const topic = topicOf(phrase, language);
  if (topic.words.length === 0 && !topic.attribute) {
    return correction ? pointingBack(clause, clauses, false) : undefined;
  }
  // "Forget the hotel, find me a flight" only changes the subject.
  const isDismissal = clauses.some(
    (other) =>
      other.start > clause.start &&
      other.plain.includes(" ") &&
      !(other.asserted && language.subjects.some((subject) => subject.test(other.plain))),
  );
  // So does "I go there to dance and forget the week", or "forget the boat?".
  const isAside =
    clause.asked ||
    clauses.some(
      (other) => other.sentence === clause.sentence && other.start < clause.start && /\w/.test(other.plain),
    );
  if (!earnest && (isDismissal || isAside)) return undefined;
  return { target: topic, explicit: explicit !== undefined || wording.own.test(plain), correction };
}

/** Characters from either end of a message within which a person puts their own request. */
const ownReach = 300;

/** Pasted text may hold any sentence, and forgetting cannot be undone: in doubt, nothing is asked. */
function isPasted(
  message: string,
  { start, end, plain, language }: Clause,
  { target }: ForgetRequest,
): boolean {
  const [before, after] = [message.slice(0, start), message.slice(end)];
  const isAtEdge = (rest: string): boolean => rest.length <= ownReach && !rest.includes("\n");
  if (isAtEdge(before.trimStart()) || isAtEdge(after.trimEnd())) return false;
  // A short letter has its request between a greeting and a signature.
  const isParagraph = /\n\r?\n.*$/.test(before.slice(-ownReach)) && /^.*\r?\n\r?\n/.test(after);
  const isAddressed = target !== "everything" && language.forget.polite.test(plain);
  return message.length > ownReach || !(isParagraph || isAddressed);
}

/** The speaker's requests, in their own words, that something be forgotten. */
export function forgetRequestsOf(written: string): ForgetRequest[] {
  const message = normalize(written);
  if (!languageOf(message).forget.hint.test(lowered(message))) return [];
  const clauses = clausesOf(message);
  return clauses.flatMap((clause) => {
    const request = requestIn(clause, clauses);
    return request && !isPasted(message, clause, request) ? request : [];
  });
}
