/**
 * How many values an attribute holds at a time.
 *
 * - `one`: another value replaces it.
 * - `usually one`: another value replaces it if it is said to be a change, and is a conflict if not.
 * - `many`: values add up, except for things of one kind that are said to replace each other.
 */
export type Cardinality = "one" | "usually one" | "many";

const singleValued = new Set(
  `home employer name nickname age birth_year diet address email phone_number time_zone birthday anniversary pronouns
  deadline budget salary rent weight height blood_type size manager title username postcode subscription`.split(
    /\s+/,
  ),
);

const manyValued = new Set(
  `did likes prefers allergy condition has is does handles uses chose successor speaks said plan instruction
  replies`.split(/\s+/),
);

export function cardinalityOf(attribute: string): Cardinality {
  if (singleValued.has(attribute) || attribute.startsWith("favourite")) return "one";
  return manyValued.has(attribute) ? "many" : "usually one";
}

/** The attributes that a denial reaches beyond its own: who gave up coffee may still like it. */
const reaches: Record<string, string[]> = {
  likes: ["prefers", "favourite"],
  home: ["address", "whereabouts"],
  student: ["school"],
  prefers: ["likes"],
  does: ["uses", "chose", "has", "is", "diet", "speaks", "employer", "occupation", "school", "dwelling"],
  uses: ["does", "chose", "successor"],
  chose: ["uses"],
  has: ["uses", "condition", "allergy"],
  is: ["does", "condition", "occupation"],
  condition: ["has", "is"],
  occupation: ["is"],
  plan: ["chose"],
  instruction: ["replies"],
  replies: ["instruction"],
  // These occur only in denials.
  lost: ["has", "uses", "handles"],
  // A gadget that "died" is still in use.
  departed: ["has"],
  left: ["employer", "home", "school", "occupation", "does", "is", "uses", "has", "chose", "successor"],
  work: ["employer", "occupation", "field", "title"],
  couple: ["partner", "relationship"],
  studies: ["school", "major", "student"],
};

export function reachedBy(denial: string): string[] {
  return [denial, ...(reaches[denial] ?? [])];
}

/** Denials that tell of one particular thing or being as gone. */
export const losses: ReadonlySet<string> = new Set(["lost", "departed"]);

/** Attributes whose values stand in for each other when they are of one kind: a car driven, owned or chosen. */
export const thingsInUse: ReadonlySet<string> = new Set(["uses", "chose", "has", "does"]);

/** Kinds of which people have one at a time, so that a plain "now" means a switch. */
export const exclusiveKinds: ReadonlySet<string> = new Set(
  "editor browser system phone computer car commute bank carrier theme indentation units length tone".split(
    " ",
  ),
);

/** Kinds that are options or everyday things, so that "I got an email" names no possession. */
export const commonKinds: ReadonlySet<string> = new Set([
  ..."indentation units length tone language drink milk seat contact".split(" "),
  "time of day",
  "api style",
]);

/** The kind of a medicine says what it is for, and people may take several of one kind. */
export function isMedicine(kind: string | undefined): boolean {
  return kind?.endsWith(" medicine") ?? false;
}

/** Attributes whose value is, as a rule, a name. */
export const namingAttributes: ReadonlySet<string> = new Set(
  "home employer school name nickname manager".split(" "),
);

/** What people tell first of someone whom they have brought up. */
export const introducingAttributes: ReadonlySet<string> = new Set(["name", "age"]);

/** Attributes whose value has a number or a date in it. */
export const quantities: ReadonlySet<string> = new Set(
  "age birthday anniversary budget salary rent weight height phone_number".split(" "),
);

/** Denying these holds whatever follows: "I don't work at X on account of the hours". */
export function isConditional(attribute: string): boolean {
  return manyValued.has(attribute) && attribute !== "has";
}

/** Marks a subject, such as "my friend", that two statements need not mean the same person by. */
export const oneOfSeveral = "?";
