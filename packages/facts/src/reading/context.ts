import { oneOfSeveral } from "../attributes.ts";
import type { Cue, Language } from "../languages/language.ts";
import { isCommonWord, isGivenName } from "../languages/lexicon.ts";
import type { Clause } from "./clauses.ts";

/** What the earlier clauses of a message leave for the next to refer to. */
export interface Context {
  /** The last subject, and the sentence that it stood in. */
  subject?: { name?: string; sentence: number };
  person?: string;
  /** Where that person was last spoken of by a noun. */
  personStart?: number;
  /** The name last given to another person or a pet, and where. */
  called?: { name: string; start: number };
  value?: string;
  /** The attribute that "it" would mean in "it is Friday now". */
  slot?: string;
  /** Where the talk turned to someone else, whom a clause without a subject may be about. */
  another?: { start: number; onlyIntroduced: boolean; introduced?: string };
  previous?: { start: number; isStatement: boolean };
  changeAnnounced?: boolean;
  announced?: Cue[];
}

export interface Subject {
  /** Absent when the clause has none. */
  name?: string;
  /** `inherited` is that of the clause before, which may be nobody that the rules know. */
  from: "noun" | "pronoun" | "inherited" | "nowhere";
  rest: string;
}

export function isStated({ from }: Subject): boolean {
  return from === "noun" || from === "pronoun";
}

/** Nothing for a clause about a stranger. */
export function subjectOf(
  core: string,
  { language, sentence, start }: Clause,
  context: Context,
): Subject | undefined {
  for (const subject of language.subjects) {
    const match = subject.exec(core);
    if (!match) continue;
    const { person, pronoun, stranger, name: called, given } = match.groups ?? {};
    if (given !== undefined && !language.words(given).some(isGivenName)) continue;
    if (stranger !== undefined || (pronoun !== undefined && !context.person)) return undefined;
    if (person !== undefined) {
      context.person = language.words(person).join(" ") + (language.several.test(person) ? oneOfSeveral : "");
      context.personStart = start;
      if (called) context.called = { name: language.words(called).join(" "), start };
    }
    const name = (person ?? pronoun) === undefined ? "" : context.person;
    context.subject = { name, sentence };
    return { name, from: pronoun === undefined ? "noun" : "pronoun", rest: core.slice(match[0].length) };
  }
  if (context.subject?.sentence === sentence)
    return { name: context.subject.name, from: "inherited", rest: core };
  if (language.anothersVerb.test(core) && !context.subject?.name) return undefined;
  return {
    name: language.dropsSubject ? (context.subject?.name ?? "") : undefined,
    from: "nowhere",
    rest: core,
  };
}

function turnsToAnother(clause: string, language: Language): boolean {
  const match = language.turnsToAnother.exec(clause);
  const name = match?.groups?.name;
  return name === undefined ? match !== null : !language.words(name).every(isCommonWord);
}

function anotherAfter({ language, plain, start }: Clause, { another }: Context): Context["another"] {
  if (another && language.pronoun.test(plain)) return { ...another, onlyIntroduced: false };
  const person = language.introduces.exec(plain)?.groups?.person;
  const introduced = person && language.words(person).join(" ") + oneOfSeveral;
  if (turnsToAnother(plain, language)) return { start, onlyIntroduced: false, introduced };
  if (introduced) return { start, onlyIntroduced: true, introduced };
  return another && language.speakerActs.test(plain) ? undefined : another;
}

/** Notes what a clause leaves for the next ones. `found` says whether it was a statement. */
export function carryOver(clause: Clause, found: boolean, context: Context): void {
  const { language, plain, sentence } = clause;
  context.previous = { start: clause.start, isStatement: found };
  context.changeAnnounced = language.announcements.firm.test(plain) || (!found && context.changeAnnounced);
  context.another = anotherAfter(clause, context);
  context.value = language.raisesTopic.exec(plain)?.groups?.topic ?? context.value;
  // "Anna quit her job and moved to Paris": what follows a subject that the rules do not know is not the speaker's.
  if (!found && context.subject?.sentence !== sentence && language.mayNameSubject.test(plain))
    context.subject = { sentence };
}
