import type { MemoryDraft } from "@tidemark/core";
import { englishTerm } from "./english.ts";
import { onFirstUse } from "./on-first-use.ts";
import { wordsWithHeads } from "./word-groups.ts";

// Topics link "What should I cook?" to "I'm allergic to peanuts" with no embedder, and in Korean through
// its glosses. They are stored as the last of a memory's terms. The lists are model-written.

const topicWords = `
  food eat food meal breakfast brunch lunch dinner supper snack menu restaurant takeaway takeout cook recipe bake hungry dish
    cuisine grocery picnic dessert cake pizza pasta noodle sushi burger soup salad curry steak barbecue bbq sandwich bread rice
    kimchi chicken beef pork meat seafood shrimp egg cheese vegetable fruit mushroom onion potato calorie protein ramen cilantro cucumber chocolate spicy;
  diet diet dietary allergy vegetarian vegan pescatarian halal kosher keto gluten celiac coeliac lactose intolerant dairy peanut nut
    shellfish diabetes diabetic gout cholesterol pregnant spicy;
  coffee coffee caffeine latte espresso cappuccino decaf cafe tea drink;
  alcohol alcohol beer wine whisky whiskey cocktail pub sober teetotal drink;
  health health doctor hospital medicine medication pill prescription painkiller aspirin ibuprofen antibiotic vitamin symptom sick ill
    diagnosed surgery checkup hurt pain ache headache migraine flu fever dizzy nausea hypertension diabetes asthma gout eczema
    rhinitis gastritis cancer thyroid cholesterol pregnant insulin warfarin dentist tooth stomach kidney
    numb disease dementia vaccine seasick;
  injury injury injured sprained fracture physio knee ankle wrist shoulder spine joint neck numb arthritis asthma pregnant;
  sleep sleep insomnia tired exhausted nap snore wake bedtime;
  mood stress anxiety anxious depression depressed lonely therapy burnout panic grief;
  exercise exercise workout gym fitness run jog marathon swim yoga pilates hike climb bike cycling tennis golf badminton boxing ski surf;
  sport sport soccer football baseball basketball hockey cricket rugby league fan;
  hobby hobby pastime boardgame fishing camping knit sew pottery draw paint photography chess gaming dance hike climb guitar piano choir;
  pet pet vet kibble breed dog puppy pup beagle labrador retriever poodle terrier corgi husky dachshund bulldog spaniel collie cat kitten
    kitty rabbit bunny hamster parrot turtle;
  plant plant garden flower seed soil lawn basil herb;
  child child son daughter teenager baby toddler twin daycare nursery kindergarten grandchild granddaughter grandson pregnant;
  partner partner wife husband spouse girlfriend boyfriend ex breakup fiance fiancee anniversary dating valentine;
  parent parent mother father inlaw grandmother grandfather grandma grandpa;
  sibling sibling sister brother;
  wedding wedding marry bride groom engaged honeymoon;
  job job work career occupation profession company employer office boss colleague coworker resign promotion planner chef police firefighter farmer salary resume interview
    intern parttime freelance startup developer engineer designer nurse pharmacist therapist teacher lawyer accountant;
  business business shop customer client hire employee staff cofounder supplier bakery product brand;
  school school university college campus gradschool phd professor supervisor advisor scholarship major degree student study exam homework thesis graduate lesson teach math;
  language language english japanese chinese korean german french spanish italian vocabulary grammar fluent kanji;
  code code coding programming api backend frontend framework database sql postgres mysql redis python java javascript typescript
    kotlin golang rust react docker kubernetes deploy repo server bug outage;
  computer computer laptop macbook thinkpad desktop pc linux ubuntu macos keyboard install;
  phone phone mobile smartphone iphone android pixel galaxy ringtone;
  home live home address apartment neighborhood neighbourhood move relocate;
  housing rent landlord lease mortgage roommate flatmate housemate tenant apartment move;
  furniture furniture sofa couch mattress desk table chair carpet rug curtain interior decor;
  religion religion religious church mosque synagogue temple pray christian catholic muslim jewish hindu buddhist;
  delivery delivery shipping parcel courier refund;
  repair repair broken plumber boiler heating leak dishwasher fridge washer oven aircon;
  car car vehicle drive tire tyre engine mechanic parking license suv sedan toyota honda subaru tesla hyundai kia ford bmw volkswagen;
  transport commute subway bus train taxi license;
  travel travel trip vacation holiday flight fly airport hotel hostel airbnb cottage passport visa luggage itinerary abroad airline honeymoon;
  money money budget afford expensive cheap savings stipend pension loan debt mortgage salary invest stock tax;
  music music song sing singer playlist album band concert jazz hiphop choir instrument guitar piano violin drum;
  film movie film series netflix cinema tv anime documentary sitcom thriller horror comedy;
  book novel read author fiction library kindle;
  clothes clothes outfit wear dress shirt jacket jeans shoe sneaker;
  local weather nearby local;
  origin hometown;
  name name nickname;
  age age birthday born`;

/** What a request on one topic has to take into account. */
const alsoNeeded: Record<string, string[] | undefined> = {
  _food: ["_diet"],
  _exercise: ["_injury"],
  _local: ["_home"],
  _hobby: ["_exercise"],
};

/** By a claim's attribute or kind: "간호사예요" is about a job, and does not say so. */
const claimTopics = new Map(
  wordsWithHeads(`_name name; _age age birthday; _home home; _origin origin; _job employer occupation;
    _school school major; _diet allergy diet; _car car; _phone phone; _computer computer`),
);

const topicsByTerm = onFirstUse(() => {
  const table = new Map<string | undefined, string[]>();
  for (const [word, topic] of wordsWithHeads(topicWords)) {
    const term = englishTerm(word);
    table.set(term, [...(table.get(term) ?? []), `_${topic}`]);
  }
  return table;
});

/** "나는 지우야" is too unsure to become a claim about a name, but likely enough to be found as one. */
const introduction = /^(?:나는?|난|저는?|전) [가-힣]{2,3}(?:이?야|예요|이에요|입니다)[.!~]?$/;
/** Whatever it is that someone cannot eat. */
const avoidedFood = /[못안] ?먹|\b(?:can['’]?t|cannot|don['’]?t|do not|never) eat\b/;

export function isTopic(term: string): boolean {
  return term.charCodeAt(0) === 95;
}

function topicsIn(terms: string[]): Set<string> {
  const topics = new Set<string>();
  for (const term of terms) for (const topic of topicsByTerm().get(term) ?? []) topics.add(topic);
  return topics;
}

/** What a statement is about. */
export function topicsTold(terms: string[], { text, fact }: MemoryDraft): string[] {
  const topics = topicsIn(terms);
  // Everything has a name, and only a claim says whose.
  topics.delete("_name");
  for (const { subject, attribute, kind = "" } of fact?.claims ?? []) {
    const topic = claimTopics.get(attribute) ?? claimTopics.get(kind);
    if (topic && (subject === "" || topic !== "_name")) topics.add(topic);
  }
  if (fact && topics.size === 0 && introduction.test(text)) topics.add("_name");
  if (avoidedFood.test(text)) topics.add("_diet");
  if (topics.has("_diet")) topics.add("_food");
  return [...topics];
}

/** What a query is about, and what an answer to it has to take into account. */
export function topicsAsked(terms: string[]): string[] {
  const topics = topicsIn(terms);
  for (const topic of topics) for (const other of alsoNeeded[topic] ?? []) topics.add(other);
  return [...topics];
}
