import { stem } from "porter2";
import { wordsWithHeads } from "./word-groups.ts";

/** Negations are not here: they tell "I like it" from "I do not like it". */
const stopWords = new Set(
  `a about after again all also am an and any are as at be because been before being both but by can could
  did do does doing each for from had has have having he her here hers herself him himself his how i if in
  into is it its itself just me mine more most my myself of on or other our ours ourselves out over own
  she should so some such than that the their theirs them themselves then there these they this those
  through to too up us very was we were what when where which while who whom whose why will with would you
  your yours yourself im ive youre youve thats whats theyre weve`.split(/\s+/),
);

/** Forms that no suffix rule reaches, after the form that they stand for. */
const irregularForms = new Map(
  wordsWithHeads(`become became; begin began begun; break broke broken; bring brought; build built; buy bought;
  catch caught; child children; choose chose chosen; come came; draw drew drawn; drink drank drunk;
  drive drove driven; eat ate eaten; fall fell fallen; feed fed; feel felt; fight fought; find found;
  fly flew flown; foot feet; forget forgot forgotten; get got gotten; give gave given; go went gone goes;
  grow grew grown; hear heard; hold held; keep kept; know knew known; lead led; leave left; lend lent;
  lose lost; make made; man men; meet met; mouse mice; not never cannot dont doesnt didnt cant isnt;
  pay paid; person people; ride rode ridden; run ran; say said; see saw seen; seek sought; sell sold;
  send sent; shoot shot; sing sang sung; sit sat; sleep slept; speak spoke spoken; spend spent;
  steal stole stolen; swim swam swum; take took taken; teach taught; tell told; think thought;
  throw threw thrown; tooth teeth; wake woke; wear wore worn; wife wives; win won; woman women;
  write wrote written; fail failure failures; favorite favourite favourites fave fav; color colour colours;
  mother mom mum mommy; father dad daddy; child kid kids; photo pic pics photos; allergy allergic`),
);

/** The term for a lower-case word, or nothing for a stop word. */
export function englishTerm(word: string): string | undefined {
  if (stopWords.has(word)) return undefined;
  return stem(irregularForms.get(word) ?? word);
}
