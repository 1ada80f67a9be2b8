import { isStatement, longestEcho, termsBeyond } from "../rank/echoes.ts";
import type { Evidence } from "../rank/evidence.ts";
import { leastCosine, onScale, type SimilarityScale } from "../rank/gate.ts";
import type { KeywordMatch } from "../rank/keyword-evidence.ts";
import type { Entry } from "../rank/pool.ts";
import type { Ranked } from "../rank/rules.ts";
import { isLight } from "../text/light-terms.ts";
import { isBareQuestion, isQuestionToMemory } from "../text/wording.ts";

/**
 * On an embedder's scale. What people tell of themselves is worth a line sooner than a reply is, and
 * questions are alike for being questions.
 */
const leastSimilarity = { statement: 0.42, reply: 0.7, question: 1 };
const leastCloseness = 0.35;
const leastOfSentence = 0.25;

function matchesWords({ index, record }: Entry, { keywords, query }: Evidence): boolean {
  const { mask, coverage, sentence, speakerNamed } = keywords.matches[index] as KeywordMatch;
  if (speakerNamed) return true;
  // A long reply holds a word or two of most queries.
  if (record.role === "assistant" && record.analysis.terms.length > longestEcho && sentence < leastOfSentence)
    return false;
  if (keywords.telling !== 0) return (mask & keywords.telling) !== 0;
  // "What do I like?" has only light words, and so has "Sounds good".
  return mask !== 0 && (query.intents.asksOfMemory || keywords.known * coverage > 0.999);
}

function matchesMeaning(
  entry: Entry,
  { meaning, keywords }: Evidence,
  scale: SimilarityScale | undefined,
): boolean {
  const { record, index, similarity } = entry;
  if (!meaning || similarity === undefined || (meaning.closeness[index] as number) <= leastCloseness)
    return false;
  // Greetings and thanks are close to every other greeting.
  if (keywords.telling === 0) return false;
  const kind = record.role === "assistant" ? "reply" : isBareQuestion(record) ? "question" : "statement";
  return scale ? onScale(similarity, scale) > leastSimilarity[kind] : similarity > leastCosine;
}

/** Whether a hit has something to show for itself, and does not owe its score to its wording or its session. */
export function isSupported(
  { entry, rules }: Ranked,
  evidence: Evidence,
  scale: SimilarityScale | undefined,
): boolean {
  if (rules.exact || rules.period) return true;
  const matches = (one: Entry | undefined): boolean =>
    one !== undefined &&
    (matchesWords(one, evidence) ||
      (evidence.topics[one.index] as number) > 0 ||
      matchesMeaning(one, evidence, scale));
  if (matches(entry)) return true;
  const { before, after, record } = entry;
  // The reply often has the word that the person left out.
  if (isStatement(entry) && after?.record.role === "assistant" && matchesWords(after, evidence)) return true;
  if (!before) return false;
  if ((before.record.text.includes("?") || isBareQuestion(before.record)) && matches(before)) return true;
  // "The scarf it is" takes up a suggestion that was made on the matter.
  const takesUp = record.role === "user" && termsBeyond(entry, before).length < termsBeyond(entry).length;
  return takesUp && (matches(before) || matches(before.before));
}

/** An earlier question that tells nothing new. It is shown with its answer, if that is. */
export function isIdleQuestion({ entry: { record }, rules }: Ranked, { query }: Evidence): boolean {
  if (!isBareQuestion(record) || rules.exact || rules.period) return false;
  return (
    isQuestionToMemory(record) ||
    record.analysis.terms.every((term) => isLight(term) || query.terms.includes(term))
  );
}
