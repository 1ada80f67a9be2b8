import type { FactCategory, FactClaim } from "@tidemark/core";

/**
 * One way of stating something, matched against a plain clause after its subject.
 *
 * Each named group is a claim: the group's name is the attribute and its text the value. Four names
 * are reserved: `slot` and `value` for an attribute that the clause names itself ("my X is Y"; without a slot, the last one),
 * `about` for what the choice applies to, and `old` for the value that it replaces.
 */
export interface Frame {
  /** A message that it reads. A test holds it to that. */
  example: string;
  pattern: RegExp;
  category?: FactCategory;
  change?: FactClaim["change"];
  /** The wording itself is negative, as "hate" or "sold" is. */
  denied?: true;
  /** An attribute that has no value while this holds: who is single has no partner. */
  excludes?: string;
  kind?: string;
  /**
   * `none`: it is an order or names its own subject. `optional`: people often leave the subject out.
   * `stated`: one that is only understood is not enough.
   */
  subject?: "none" | "optional" | "stated";
  /** It counts only in a clause with one of these cues. */
  needs?: Cue[];
  /** It counts only if its value is a thing that the lexicon knows: "I'm on Linux", but not "on holiday". */
  knownThing?: true;
  /** Tested on the whole clause. Without a match the value may be a common word or a person, and retires nothing. */
  sureWith?: RegExp;
  /** Also fits passing remarks, so it needs the classifier's backing and no `passing` word. */
  loose?: true;
}

/** Words that say how a clause is meant. They are noted and then taken out, in this order. */
export interface Cues {
  /** "From now on", "always". */
  standing: RegExp;
  /** "Every day", in a language whose present tense does not tell a habit from an errand. */
  habitual?: RegExp;
  /** "Until Friday", "this week": the statement has an end. */
  bounded: RegExp;
  /** "Also", "on the side", "ten years ago": it displaces nothing. */
  beside: RegExp;
  /** "Instead of X", with the group `old`. */
  replacing: RegExp;
  firm: RegExp;
  soft: RegExp;
  /** "Can't", "am not using": a denial that may pass. */
  unable?: RegExp;
  /** "No longer", "used to". */
  ended: RegExp;
  denied: RegExp;
  filler: RegExp;
}

/** A change that one clause tells of and another spells out: "I changed jobs. I'm at Globex." */
export interface Announcements {
  /** "I changed my mind". It holds for the next statement. */
  firm: RegExp;
  /** These two hold for the whole message. */
  moved: RegExp;
  newJob: RegExp;
}

export type Cue = keyof Cues | keyof Announcements;

export interface ForgetWording {
  /** Found in every request, to pass over other messages quickly. */
  hint: RegExp;
  /** "Don't forget", "I always forget", "forget it". */
  notRequest: RegExp;
  everything: RegExp;
  /** "Forget what I just said". */
  lastMessage: RegExp;
  /** A bare request for something of the speaker's own: "forget my salary". */
  own: RegExp;
  /** "Scratch that". */
  takingBack: RegExp;
  /** Unmistakably about memory, with the group `topic`. */
  explicit: RegExp[];
  /** "Forget X", which may also mean "never mind X"; with the group `topic`. */
  bare: RegExp;
  /** "Delete X", which is about memory only beside a correction; with the group `topic`. */
  retraction: RegExp;
  /** "That was wrong". */
  correction: RegExp;
  polite: RegExp;
  /** Topics that name an attribute in place of its value, such as "where I live". */
  attributes: [RegExp, string][];
}

/** All that the rules know of a language. Every pattern sees lower-case text. The logic in `reading/` holds no words. */
export interface Language {
  /** Stretches that are not the speaker's own statements: text to translate, a role to play. */
  material: RegExp[];
  /** Stretches that may be so. Their statements are kept, and retire nothing. */
  maybeMaterial: RegExp;
  /** What parts two clauses of a sentence. */
  clauseBreaks: RegExp[];
  /** Turn a lower-case clause into the plain form that everything below is matched against. */
  rewrites: [RegExp, string][];
  /** A supposition or someone else's report, which reaches to the end of its sentence. */
  unreal: RegExp;
  /** A question in form only: "could you always…?". */
  rhetorical: RegExp;
  /** A question, a wish or a doubt. */
  unasserted: RegExp;
  /** A clause that may not hold of the speaker, or not yet. It retires nothing either. */
  doubting: RegExp;
  announcements: Announcements;
  cues: Cues;
  /**
   * Match a clause's start, with one of the groups `speaker`, `person`, `pronoun` and `stranger`.
   * Within `person`, `name` is the Mia of "my daughter Mia", and `given` must be a known first name.
   */
  subjects: RegExp[];
  /** A verb form that the speaker does not use of themselves: "works at Acme". */
  anothersVerb: RegExp;
  /** A clause that may have a subject of its own, though none of `subjects`. */
  mayNameSubject: RegExp;
  /**
   * A clause about another person, who may then be the subject that later clauses leave out.
   * The group `name` counts only if it is no ordinary word.
   */
  turnsToAnother: RegExp;
  /** "I have a puppy", after which a bare name or age is not the speaker's. It has the group `person`. */
  introduces: RegExp;
  /** A clause that goes on about the same person: "she…". */
  pronoun: RegExp;
  /** A clause with the speaker as a subject, which ends all that. */
  speakerActs: RegExp;
  /** Whether a clause with no subject is, as a rule, about the speaker. */
  dropsSubject: boolean;
  /** People of whom one may have several, so that "my friend" need not be the same one twice. */
  several: RegExp;
  /** The first that matches is taken. */
  frames: Frame[];
  /** A value that points back, as "them" does. */
  pointsBack: RegExp;
  /** A message that may lean on the one before it. */
  refersBack: RegExp;
  /** "As for olives", with the group `topic`. */
  raisesTopic: RegExp;
  /** Words of moods, errands and the conversation itself. */
  passing: RegExp;
  /** A value that describes a thing without saying which it is: "my name is hard to spell". */
  describes: RegExp;
  /** Where a value ends and the rest of the phrase begins. */
  detailStart: RegExp;
  /** A rest that limits the value to certain times: "in summer". */
  partTime: RegExp;
  /** Where a slot's value ends and what it is for begins: "$40 for this gift". */
  purposeStart: RegExp;
  listSeparator: RegExp;
  /** In a clause, shows that its home is a place though no list has it: "-ville", "relocated". */
  placeSign: RegExp;
  /** In a clause, shows that its employer is no person: "at", "Ltd". */
  companySign: RegExp;
  /** A home that begins so is a part of some city. */
  district?: RegExp;
  /**
   * The stems of a text's content words. Numbers, days and months come as digits or with a leading `@`.
   * `known` keeps each word's stem, for a caller with many texts.
   */
  words(text: string, known?: Map<string, string>): string[];
  /** Turn a note about the user into their own words. */
  asOwnWords: [RegExp, string][];
  /** Any mention of another person. */
  others: RegExp;
  /** Any word of negation or dislike, in unprepared text. */
  negative: RegExp;
  /** Any word that makes an order a standing one, in unprepared text. */
  lasting: RegExp;
  /** "Yes, that's right". */
  confirmation: RegExp;
  forget: ForgetWording;
}

/** Lowers Latin capitals and nothing else, so that every offset stays. */
export function lowered(text: string): string {
  return text.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase()).replaceAll("’", "'");
}

/** A regular expression from a template in which line breaks and the indents after them mean nothing. */
export function pattern(parts: TemplateStringsArray, ...inserts: string[]): RegExp {
  return new RegExp(String.raw(parts, ...inserts).replace(/\n\s*/g, ""));
}

/** The same, to find every match. */
export function everywhere(parts: TemplateStringsArray, ...inserts: string[]): RegExp {
  return new RegExp(pattern(parts, ...inserts), "g");
}

/** Splits a word list at white space. An underscore stands for a space within an entry. */
export function entries(list: string): string[] {
  return list
    .trim()
    .split(/\s+/)
    .map((entry) => entry.replaceAll("_", " "));
}

export function oneOf(list: string): string {
  return `(?:${entries(list).join("|")})`;
}
