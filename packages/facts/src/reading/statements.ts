import type { FactClaim } from "@tidemark/core";
import { oneOfSeveral } from "../attributes.ts";
import type { Span, Statement } from "../finding.ts";
import { type Cue, type Frame, type Language, lowered } from "../languages/language.ts";
import { languageOf } from "../languages/lexicon.ts";
import { claimsOfMatch, type Groups, suits, withSpelling } from "./claims.ts";
import { type Clause, clausesOf } from "./clauses.ts";
import { type Marked, takeCues } from "./cues.ts";
import { mayBeNoName, turnsToAnother } from "./doubt.ts";

/** What the earlier clauses of a message leave for the next to refer to. */
interface Context {
  /** The last subject, and the sentence that it stood in. */
  subject?: { name?: string; sentence: number };
  person?: string;
  value?: string;
  /** The attribute that "it" would mean in "it is Friday now". */
  slot?: string;
  /** The talk has turned to someone else, whom a clause without a subject may be about. */
  ofAnother?: boolean;
  /** The clause before was a statement. */
  afterStatement?: boolean;
  changeAnnounced?: boolean;
  announced?: Cue[];
}

interface Subject {
  /** Absent when the clause has none. */
  name?: string;
  /** It stands in this very clause. */
  stated?: true;
  /** It is that of the clause before, which may be nobody that the rules know. */
  inherited?: true;
  rest: string;
}

/** A message refers back within this many characters. */
const openingLength = 200;

function subjectOf(core: string, { language, sentence }: Clause, context: Context): Subject | undefined {
  for (const subject of language.subjects) {
    const match = subject.exec(core);
    if (!match) continue;
    const { person, pronoun, stranger } = match.groups ?? {};
    const rest = core.slice(match[0].length);
    if (stranger !== undefined) return undefined;
    if (pronoun !== undefined)
      return context.person ? { name: context.person, stated: true, rest } : undefined;
    if (person === undefined) return { name: "", stated: true, rest };
    context.person = language.words(person).join(" ") + (language.several.test(person) ? oneOfSeveral : "");
    return { name: context.person, stated: true, rest };
  }
  if (context.subject?.sentence === sentence)
    return { name: context.subject.name, inherited: true, rest: core };
  return language.dropsSubject ? { name: context.subject?.name ?? "", rest: core } : { rest: core };
}

function fits(frame: Frame, subject: Subject, { core, found }: Marked): boolean {
  if (frame.needs && !frame.needs.some((cue) => found.has(cue))) return false;
  if (frame.subject === "none") return subject.rest === core;
  if (frame.subject === "stated") return subject.stated === true;
  return subject.name !== undefined || (frame.subject === "optional" && !subject.inherited);
}

function resolved(groups: Groups, language: Language, context: Context): Groups {
  const phrases = Object.entries(groups).map(([name, phrase]) => [
    name,
    phrase !== undefined && language.pointsBack.test(phrase) && name === "likes" ? context.value : phrase,
  ]);
  return { slot: context.slot, ...Object.fromEntries(phrases) };
}

function manner(frame: Frame, { found }: Marked): Partial<FactClaim> {
  const negated = found.has("denied") || found.has("ended");
  const firm = frame.change === "firm" || found.has("firm") || found.has("replacing");
  const soft = frame.change === "soft" || found.has("soft") || found.has("standing") || found.has("ended");
  return {
    ...(negated !== (frame.denied ?? false) && { denied: true }),
    ...((firm || soft) && { change: firm ? "firm" : "soft" }),
    ...((found.has("bounded") ||
      (found.has("unable") && !firm && !soft) ||
      (found.has("beside") && !negated && !frame.denied)) && { beside: true }),
  };
}

function hasDoubtfulValue(claim: FactClaim, frame: Frame, { plain, language }: Clause): boolean {
  // These name the value that they end, so they cannot hit another.
  if (claim.denied || claim.replaces) return false;
  return frame.sureWith?.test(plain) === false || mayBeNoName(claim, plain, language);
}

function statementOf(
  clause: Clause,
  written: string,
  context: Context,
): Omit<Statement, keyof Span | "text"> | undefined {
  const { language } = clause;
  const marked = takeCues(clause.plain, language);
  if (context.changeAnnounced) marked.found.add("firm");
  for (const cue of context.announced ?? []) marked.found.add(cue);
  const subject = subjectOf(marked.core, clause, context);
  if (!subject) return undefined;
  if (subject.stated && subject.name !== undefined)
    context.subject = { name: subject.name, sentence: clause.sentence };
  const negated = marked.found.has("denied") || marked.found.has("ended");
  for (const frame of language.frames) {
    const match = fits(frame, subject, marked) && frame.pattern.exec(subject.rest);
    if (!match) continue;
    const groups = resolved({ ...match.groups, old: match.groups?.old ?? marked.old }, language, context);
    const bare = claimsOfMatch(groups, frame, language);
    if (!suits(bare, frame)) continue;
    if (frame.loose && (marked.found.has("bounded") || language.passing.test(subject.rest))) return undefined;
    // In "I value your help and support", the second half only looks like a habit.
    if (subject.inherited && !context.afterStatement && (frame.loose || groups.does)) return undefined;
    // "I don't hate it" and "I haven't moved" say nothing firm about how things stand.
    if (negated && (frame.denied || frame.change) && !marked.found.has("ended")) return undefined;
    const shared = {
      subject: frame.subject === "none" ? "" : (subject.name ?? ""),
      ...manner(frame, marked),
    };
    const mayBeAnothers = context.ofAnother && !subject.stated && frame.subject !== "none" && !shared.subject;
    const claims = bare.map((one): FactClaim => {
      const claim = { ...withSpelling(one, written, language), ...shared };
      return clause.doubtful || mayBeAnothers || hasDoubtfulValue(claim, frame, clause)
        ? { ...claim, doubtful: true }
        : claim;
    });
    context.value =
      Object.entries(groups).find(([name, phrase]) => phrase && name !== "slot")?.[1] ?? context.value;
    context.slot = match.groups?.slot;
    if (claims.length === 0) return undefined;
    const category = frame.category ?? "fact";
    const hasEnd = marked.found.has("bounded") || category === "plan";
    return { category, claims, sure: !frame.loose, ...(hasEnd && { until: clause.plain }) };
  }
  return undefined;
}

/** Notes what a clause leaves for the next ones. */
function carryOver({ language, plain, sentence }: Clause, found: boolean, context: Context): void {
  context.afterStatement = found;
  context.changeAnnounced = language.announcements.firm.test(plain) || (!found && context.changeAnnounced);
  context.ofAnother =
    turnsToAnother(plain, language) || (context.ofAnother && !language.speakerActs.test(plain));
  context.value = language.raisesTopic.exec(plain)?.groups?.topic ?? context.value;
  // "Anna quit her job and moved to Paris": what follows a subject that the rules do not know is not the speaker's.
  if (!found && context.subject?.sentence !== sentence && language.mayNameSubject.test(plain)) {
    context.subject = { sentence };
  }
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
    const { start, end } = clause;
    const text = message.slice(start, end).trim();
    const found = statementOf(clause, text, context);
    if (found) statements.push({ ...found, start, end, text });
    if (followed || clause !== clauses.at(-1)) carryOver(clause, found !== undefined, context);
  }
  return statements;
}

/**
 * The durable statements of a person's message, found by rule. `before` is their own message just before it.
 * Texts and offsets are those of the message in NFC.
 */
export function statementsOf(written: string, before?: string): Statement[] {
  const message = written.normalize();
  const earlier: Context = {};
  if (before !== undefined && languageOf(message).refersBack.test(lowered(message.slice(0, openingLength))))
    read(before.normalize(), earlier, { followed: true });
  const { person, slot, value } = earlier;
  return read(message, { person, slot, value }, { followed: false });
}
