import { stem } from "porter2";
import { entries, type Language, oneOf } from "../language.ts";

/** Relatives, friends and pets of whom one usually has one. */
export const closePeople: string =
  oneOf(`wife husband partner spouse girlfriend boyfriend fianc[eé]e? mother mom mum father
  dad parents family grandma grandmother grandpa grandfather grandparents best_friend roommate flatmate ex baby
  (?:mother|father)-in-law in-laws`);

export const otherPeople: string =
  oneOf(`sisters? brothers? siblings? sons? daughters? kids? child(?:ren)? twins? aunts? uncles?
  cousins? nieces? nephews? grand(?:son|daughter|kid)s? friends? buddy colleagues? co-?workers? neighbou?rs? clients?
  dogs? cats? pupp(?:y|ies) kittens? pets? horses? rabbits? hamsters? parrots?`);

/** People who are also the value of an attribute: "my manager is Priya". */
export const officePeople: string = oneOf("manager boss landlord doctor dentist therapist teacher");

export const occupations: string =
  oneOf(`engineer developer dev programmer designer analyst scientist hygienist machinist dispatcher surveyor actuary optometrist physio(?:therapist)? caregiver carer guard sailor
  butcher gardener painter musician dancer model pastor priest diplomat politician entrepreneur executive associate chemist physicist economist buyer planner strategist tester researcher manager
  director consultant accountant auditor lawyer attorney paralegal judge doctor physician surgeon nurse midwife dentist
  pharmacist vet veterinarian paramedic therapist \\w+ologist \\w+iatrist \\w+ician teacher professor lecturer tutor principal
  librarian student intern chef cook baker barista bartender waiter waitress cashier clerk receptionist secretary assistant
  salesman salesperson rep recruiter marketer banker teller trader realtor agent broker architect electrician plumber
  carpenter mechanic welder builder contractor farmer driver pilot attendant officer firefighter soldier writer author
  editor journalist reporter translator photographer artist illustrator actor actress singer producer coach trainer
  instructor founder cofounder ceo cto cfo coo vp pm lead supervisor administrator admin coordinator specialist worker
  janitor cleaner hairdresser stylist florist tailor nanny counsell?or freelancer (?:business|shop|restaurant|cafe)_owner`);

export const diets: string = oneOf(
  "vegetarian vegan pesc[ae]tarian veggie plant-based flexitarian carnivore omnivore",
);

export const traits: string =
  oneOf(`gluten.free dairy.free lactose.intolerant keto paleo kosher halal teetotal sober diabetic
  c(?:o)?eliac asthmatic dyslexic autistic deaf blind colou?r.?blind (?:left|right).handed pregnant bilingual muslim
  jewish christian catholic hindu buddhist atheist gay lesbian bisexual trans non.?binary introvert(?:ed)? extrovert(?:ed)?
  smoker (?:\\w+_)?drinker runner swimmer cyclist gamer morning_person night_owl early_bird`);

export const belongings: string =
  oneOf(`dogs? cats? pupp(?:y|ies) kittens? pets? horses? rabbits? hamsters? parrots? birds?
  fish chickens? bees kids? child(?:ren)? sons? daughters? boys? girls? twins baby sisters? brothers? siblings? grand\\w+
  nieces? nephews? wife husband partner girlfriend boyfriend roommates? cars? trucks? vans? bikes? bicycles? motor(?:cycle|bike)s?
  boats? house apartment flat cabin garden tattoos? degree phd mba licen[cs]e mortgage subscription membership employees
  diabetes asthma adhd arthritis epilepsy migraines? anxiety depression insomnia eczema disease pressure`);

/** Verbs whose simple present tells of a habit. */
export const habits: string = `smoke vape drink eat play run jog swim cycle hike climb ski surf lift train practi[sc]e meditate
  volunteer teach coach study learn collect keep grow cook bake paint draw knit sew sing dance wear wake sleep commute
  travel code manage lead ride take attend subscribe follow support listen watch write go work exercise walk
  avoid earn shop`;

/** What "I am" is followed by in a passing remark. */
export const fleeting: string = `${oneOf(`good great fine well ok okay alright sorry sure back here there home in out off up down on ready done late
  early busy free hungry thirsty sleepy cold hot sick ill sad happy glad angry mad upset nervous anxious curious lost stuck wrong right serious
  awake alive full drunk broke new aware afraid unsure grateful thankful better worse fat ugly stupid dumb lazy lonely jealous`)}\\b`;

/** Verbs after "I" that tell of the conversation, a wish or the past, not of a habit. */
export const notHabit: string = `${oneOf(`be have had was were will can must shall did think know guess suppose mean see say tell ask agree disagree
  understand get got need want wish hope feel believe bet doubt promise swear appreciate apologi[sz]e thank forgot forget remember recall hear
  heard said told thought knew saw went came made took gave found left lost bought sold ate drank ran sent paid spent met read wrote put let
  felt kept broke woke slept won fell drove flew caught brought sat stood began meant seem look like love hate use request require demand order and wait log find access open reach sign
  accept confirm insist mind care admit assume expect imagine miss keep try gotta last first then drew held grew threw wore chose taught sang swam rode built lit hit cut set`)}\\b`;

/** The present forms of regular verbs, as a pattern: "live", "lives", "living". */
export function present(verbs: string): string {
  const forms = entries(verbs).map((verb) =>
    verb.endsWith("e")
      ? `${verb.slice(0, -1)}(?:es?|ing)`
      : verb.endsWith("y") && !/[aeo]y$/.test(verb)
        ? `${verb.slice(0, -1)}(?:y|ies|ying)`
        : `${verb}(?:e?s|${verb.at(-1)}?ing)?`,
  );
  return `(?:${forms.join("|")})`;
}

const stopWords = new Set(
  entries(`a an the my our your his her their its i we you he she it they me us him them this that these those some any
  be am is are was were been being have has had do does did to of in on at for with by from as and or but so up out about
  into very really quite too much lot lots all every each own new current s now there here thing stuff please go going
  goes went o clock habit kindly oclock per day daily`),
);

const months = "january february march april may june july august september october november december";
const days = "monday tuesday wednesday thursday friday saturday sunday";
const numbers = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen twenty`;

const tens = "twenty thirty forty fifty sixty seventy eighty ninety";

export const month: string = oneOf(months);
export const monthOrDay: string = oneOf(`${months} ${days}`);
export const number: string = `(?:\\d+|(?:${oneOf(tens)}(?:[ -]${oneOf(numbers)})?)|${oneOf(numbers)})`;

const sameAs = new Map<string, string>([
  ...entries(numbers).map((word, value): [string, string] => [word, String(value)]),
  ...entries(tens).map((word, at): [string, string] => [word, `${at + 2}0`]),
  ...entries(months).flatMap((name) =>
    [name, name.slice(0, 3)].map((word): [string, string] => [word, `@${name}`]),
  ),
  ...entries(days).flatMap((day) => [day, `${day}s`].map((word): [string, string] => [word, `@${day}`])),
  ...entries(`once:1 twice:2 noon:12 midnight:0 tomorrow:@tomorrow smoker:smoke cigarette:smoke cigarettes:smoke drinker:drink
    booze:alcohol writer:author allergic:allergi runner:run swimmer:swim cyclist:cycl gamer:game kid:child kids:child children:child mom:mother mum:mother
    dad:father puppy:dog kitten:cat bicycle:bike veggie:vegetarian postgresql:postgr nyc:york teams:teams`).map(
    (pair) => pair.split(":") as [string, string],
  ),
]);

/** An address, a version or a name such as "c++" is one word. */
const token = /[\p{L}\p{N}]+(?:[.@_+&:/][\p{L}\p{N}]+)*[+#]*/gu;

export function englishWord(word: string): string | undefined {
  if (stopWords.has(word)) return undefined;
  if (/^\d/.test(word)) return word.replace(/(?<=\d)(?:st|nd|rd|th|[ap]m|:00(?:[ap]m)?)$/, "");
  return sameAs.get(word) ?? (/^[a-z]+$/.test(word) ? stem(word) : word);
}

const tensAndUnits = new RegExp(`\\b(${oneOf(tens)})[ -](${oneOf(numbers)})\\b`, "g");

/** "Twenty-two" as "22". */
export function joinNumbers(text: string): string {
  return text.replace(tensAndUnits, (_, ten: string, unit: string) =>
    String(Number(sameAs.get(ten)) + Number(sameAs.get(unit))),
  );
}

/** Anything longer is left whole, since finding its ending would take quadratic time. */
const longestWord = 64;

export function wordsBy(read: (word: string) => string | undefined): Language["words"] {
  return (text, known) => {
    const stems: string[] = [];
    for (const word of text.match(token) ?? []) {
      let found = known?.get(word);
      if (found === undefined) {
        found = word.length > longestWord ? word : (read(word) ?? "");
        known?.set(word, found);
      }
      if (found !== "") stems.push(found);
    }
    return stems;
  };
}
