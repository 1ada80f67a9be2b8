import { type FactClaim, normalize } from "@tidemark/core";
import { introducingAttributes, oneOfSeveral } from "../attributes.ts";
import type { Statement } from "../finding.ts";
import { type Frame, type Language, lowered } from "../languages/language.ts";
import { languageOf } from "../languages/lexicon.ts";
import { type BareClaim, claimsOfMatch, type Groups, suits, withSpelling } from "./claims.ts";
import { type Clause, clausesOf } from "./clauses.ts";
import { type Context, carryOver, isStated, type Subject, subjectOf } from "./context.ts";
import { type Marked, takeCues } from "./cues.ts";
import { mayBeNoName, unlessPlaceless } from "./doubt.ts";

/** A clause, taken apart. */
interface Parsed extends Marked {
  clause: Clause;
  subject: Subject;
}

interface Match {
  frame: Frame;
  groups: Groups;
  /** The slot that the clause itself names. */
  slot?: string;
  bare: BareClaim[];
}

/** A message refers back within this many characters, and a clause to its subject. */
const referringLength = 200;

function parse(clause: Clause, context: Context): Parsed | undefined {
  const marked = takeCues(clause.plain, clause.language);
  if (context.changeAnnounced) marked.found.add("firm");
  for (const cue of context.announced ?? []) marked.found.add(cue);
  const subject = subjectOf(marked.core, clause, context);
  return subject && { ...marked, clause, subject };
}

function fits(frame: Frame, { subject, core, found }: Parsed): boolean {
  if (frame.needs && !frame.needs.some((cue) => found.has(cue))) return false;
  if (frame.subject === "none") return subject.rest === core;
  if (frame.subject === "stated") return isStated(subject);
  return subject.name !== undefined || (frame.subject === "optional" && subject.from !== "inherited");
}

/** "Not the 5th but the 15th" corrects the last slot only if the 5th was its value. */
function slotMeant({ old }: Groups, language: Language, { slot, value = "" }: Context): string | undefined {
  const held = language.words(value);
  return language.words(old ?? "").every((word) => held.includes(word)) ? slot : undefined;
}

function resolved(groups: Groups, language: Language, context: Context): Groups {
  const pointsBack = groups.likes !== undefined && language.pointsBack.test(groups.likes);
  return {
    slot: slotMeant(groups, language, context),
    ...groups,
    ...(pointsBack && { likes: context.value }),
  };
}

function firstMatch(parsed: Parsed, context: Context): Match | undefined {
  const { language } = parsed.clause;
  for (const frame of language.frames) {
    const match = fits(frame, parsed) && frame.pattern.exec(parsed.subject.rest);
    if (!match) continue;
    const groups = resolved({ ...match.groups, old: match.groups?.old ?? parsed.old }, language, context);
    const bare = claimsOfMatch(groups, frame, language);
    if (suits(bare, frame)) return { frame, groups, slot: match.groups?.slot, bare };
  }
  return undefined;
}

function isLasting({ frame, groups }: Match, { clause, subject, found }: Parsed, context: Context): boolean {
  if (frame.loose && (found.has("bounded") || clause.language.passing.test(subject.rest))) return false;
  // In "I value your help and support", the second half only looks like a habit.
  if (subject.from === "inherited" && !context.previous?.isStatement && (frame.loose || groups.does))
    return false;
  // "I don't hate it" and "I haven't moved" say nothing firm about how things stand.
  return !(found.has("denied") && !found.has("ended") && (frame.denied || frame.change));
}

function manner(frame: Frame, { found }: Marked): Partial<FactClaim> {
  const negated = found.has("denied") || found.has("ended");
  const firm = frame.change === "firm" || found.has("firm") || found.has("replacing");
  const soft = frame.change === "soft" || found.has("soft") || found.has("standing") || found.has("ended");
  const beside =
    found.has("bounded") ||
    (found.has("unable") && !firm && !soft) ||
    (found.has("beside") && !negated && !frame.denied);
  return {
    ...(negated !== (frame.denied ?? false) && { denied: true }),
    ...((firm || soft) && { change: firm ? "firm" : "soft" }),
    ...(beside && { beside: true }),
  };
}

/** Whose statement it is. `leans` if its words do not say so without the clause that brought that person up. */
function ownerOf(
  { frame, bare }: Match,
  { subject }: Parsed,
  { another }: Context,
): { subject: string; doubtful?: boolean; leans?: boolean } {
  if (frame.subject === "none") return { subject: "" };
  if (subject.name) return { subject: subject.name, leans: subject.from !== "noun" };
  if (!another || isStated(subject)) return { subject: "" };
  // "I have a puppy. Name is Rex."
  if (bare.some(({ attribute }) => introducingAttributes.has(attribute)))
    return { subject: another.introduced ?? oneOfSeveral, leans: true };
  return { subject: "", doubtful: !another.onlyIntroduced, leans: !another.onlyIntroduced };
}

function hasDoubtfulValue(claim: FactClaim, frame: Frame, { plain, language }: Clause): boolean {
  // These name the value that they end, so they cannot hit another.
  if (claim.denied || claim.replaces) return false;
  return frame.sureWith?.test(plain) === false || mayBeNoName(claim, plain, language);
}

/** Where the clause before begins, if this one means little without it: "My number changed. It's 555 9876." */
function previousNeededBy(
  { frame, groups, slot }: Match,
  { previous, changeAnnounced }: Context,
): number | undefined {
  const leans = (groups.value !== undefined && slot === undefined) || (frame.needs && changeAnnounced);
  return leans ? previous?.start : undefined;
}

/** "My daughter Mia is six" must also be found by "Mia turned seven", though not by "my friend Mia". */
function withNamedAge(claims: FactClaim[], start: number, { called }: Context): FactClaim[] {
  const age = claims.find(({ attribute, subject }) => attribute === "age" && subject !== "");
  if (!age || !called || called.start < start) return claims;
  return [...claims, { ...age, subject: called.name, about: [age.subject] }];
}

function statementOf(clause: Clause, message: string, context: Context): Statement | undefined {
  const parsed = parse(clause, context);
  const match = parsed && firstMatch(parsed, context);
  if (!match || !isLasting(match, parsed, context)) return undefined;
  const { frame, groups, bare } = match;
  context.value =
    Object.entries(groups).find(([name, phrase]) => phrase && name !== "slot")?.[1] ?? context.value;
  context.slot = match.slot;
  if (bare.length === 0) return undefined;

  const { subject, doubtful, leans } = ownerOf(match, parsed, context);
  const { end, language } = clause;
  const shared = { subject, ...manner(frame, parsed) };
  const excluded: BareClaim[] =
    frame.excludes && !shared.denied ? [{ attribute: frame.excludes, value: [], denied: true }] : [];
  const claims = [...bare, ...excluded].map((one): FactClaim => {
    const meant = unlessPlaceless(one, clause.plain, language);
    const claim = { ...withSpelling(meant, message.slice(clause.start, end), language), ...shared };
    return doubtful || clause.doubtful || hasDoubtfulValue(claim, frame, clause)
      ? { ...claim, doubtful: true }
      : claim;
  });
  const from =
    (leans ? (context.another?.start ?? context.personStart) : previousNeededBy(match, context)) ??
    clause.start;
  const start = clause.start - from <= referringLength ? from : clause.start;
  const name = claims.find((claim) => claim.attribute === "name" && (claim.subject || claim.about));
  if (name) context.called = { name: name.value.join(" "), start: clause.start };
  const category = frame.category ?? "fact";
  const until = parsed.found.has("bounded") || category === "plan" ? clause.plain : undefined;
  return {
    text: message.slice(start, end).trim(),
    start,
    end,
    category,
    claims: withNamedAge(claims, start, context),
    until,
    sure: !frame.loose,
  };
}

/**
 * "I have a puppy. Name is Rex." is one fact. An age or a job stays a fact of its own,
 * since it changes while the rest holds.
 */
function append(statements: Statement[], next: Statement): void {
  const last = statements.at(-1);
  const namesLast =
    last?.start === next.start &&
    last.claims.every(({ attribute }) => attribute === "has") &&
    next.claims.every(({ attribute }) => attribute === "name");
  if (namesLast) statements.splice(-1, 1, { ...next, claims: [...last.claims, ...next.claims] });
  else statements.push(next);
}

function read(message: string, context: Context, { followed }: { followed: boolean }): Statement[] {
  const statements: Statement[] = [];
  const clauses = clausesOf(message, { questions: false });
  if (clauses.length > 1) {
    context.announced = (["moved", "newJob"] as const).filter((cue) =>
      clauses.some(({ asserted, language, plain }) => asserted && language.announcements[cue].test(plain)),
    );
  }
  for (const clause of clauses) {
    if (!clause.asserted) {
      context.subject = undefined;
      continue;
    }
    const statement = statementOf(clause, message, context);
    if (statement) append(statements, statement);
    if (followed || clause !== clauses.at(-1)) carryOver(clause, statement !== undefined, context);
  }
  return statements;
}

/**
 * The durable statements of a person's message, found by rule. `before` is their own message just before it.
 * Texts and offsets are those of the normalized message.
 */
export function statementsOf(written: string, before?: string): Statement[] {
  const message = normalize(written);
  const earlier: Context = {};
  if (before !== undefined && languageOf(message).refersBack.test(lowered(message.slice(0, referringLength))))
    read(normalize(before), earlier, { followed: true });
  const { person, slot, value } = earlier;
  return read(message, { person, slot, value }, { followed: false });
}
