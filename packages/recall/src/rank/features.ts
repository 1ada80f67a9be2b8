import { isQuestionToMemory, type Wording, wordings } from "../text/wording.ts";
import { isStatement } from "./echoes.ts";
import { type Evidence, nearness, type SessionEvidence } from "./evidence.ts";
import type { KeywordMatch } from "./keyword-evidence.ts";
import type { Entry } from "./pool.ts";

/** The headings under which a score is broken down. */
export type Signal =
  "keywords" | "topic" | "meaning" | "context" | "session" | "speaker" | "wording" | "time" | "base";

/** The network's inputs, in the order in which `featureRows` writes them. */
export const features: Record<Signal, string[]> = {
  keywords: ["bm25", "coverage", "rarest", "adjacent", "partial", "keywordPlace", "firstMention", "sentence"],
  topic: ["topic", "topicAlone"],
  meaning: ["closeness", "meaningPlace", "contrast"],
  context: [
    "bm25Before",
    "bm25After",
    "bm25TwoBefore",
    "bm25TwoAfter",
    "answersMatch",
    "addedByBefore",
    "addedByNeighbours",
    "closenessBefore",
    "closenessAfter",
    "answersClose",
  ],
  session: [
    "sessionCoverage",
    "sessionBest",
    "sessionTotal",
    "sessionClosest",
    "sessionCloseness",
    "sessionOwnClosest",
    "early",
  ],
  speaker: ["assistant", "assistantAsked", "speakerNamed", "otherSpeaker"],
  wording: [
    ...wordings,
    "length",
    "statesFact",
    "answers",
    "recites",
    "timeAsked",
    "amountAsked",
    "tastesAsked",
  ],
  time: ["saidThen", "aboutThen", "dated"],
  base: [
    "asksAssistant",
    "asksAdvice",
    "asksOfSelf",
    "asksOfPast",
    "asksAmount",
    "known",
    "strength",
    "prominence",
    "agreement",
  ],
};

export const featureNames: string[] = Object.values(features).flat();

/** More of these must never lower a score. That keeps the network sane on inputs unlike its training data. */
export const risingFeatures: string[] = [
  ...features.keywords,
  ...features.topic,
  ...features.meaning,
  "speakerNamed",
  "saidThen",
  "aboutThen",
];

const counts = Array.from({ length: 10 }, (_, count) => Math.log1p(count) / Math.log(10));
const [questions, timeWords, numbers, tastes] = (
  ["questions", "timeWords", "numbers", "tastes"] satisfies Wording[]
).map((wording) => wordings.indexOf(wording)) as [number, number, number, number];

function worded(entry: Entry | undefined, wording: number): number {
  return counts[entry?.record.analysis.features[wording] ?? 0] ?? 0;
}

function byPlace(place: number): number {
  return 1 / Math.sqrt(1 + place / 2);
}

/** A row for each candidate. Every value is near the range from 0 to 1, whatever the store or embedder. */
export function featureRows(evidence: Evidence): Float32Array {
  const { query, pool, keywords, meaning, topSession } = evidence;
  const { intents, range } = query;
  const rows = new Float32Array(pool.entries.length * featureNames.length);
  const scoreOf = (entry: Entry | undefined): number =>
    entry ? (keywords.matches[entry.index] as KeywordMatch).score : 0;
  const maskOf = (entry: Entry | undefined): number =>
    entry ? (keywords.matches[entry.index] as KeywordMatch).mask : 0;
  const closenessOf = (entry: Entry | undefined): number =>
    entry && meaning ? Math.max(0, meaning.closeness[entry.index] as number) : 0;
  const ofQuery = [
    +intents.asksAssistant,
    +intents.asksAdvice,
    +intents.asksOfSelf,
    +intents.asksOfPast,
    +intents.asksAmount,
    keywords.known,
    Math.log1p(keywords.strength) / 2,
    meaning ? Math.min(meaning.prominence, 8) / 5 : 0,
    meaning?.agreement ?? 0,
  ];

  // "What should I cook tonight?" is not about what was said today.
  const saidIn = range && (range.to <= query.at || intents.asksOfPast || query.browses) ? range : undefined;

  // Topics matter as far as nothing that was told holds the query's own words.
  let unmet = 1;
  for (const entry of pool.entries) {
    if (isStatement(entry))
      unmet = Math.min(unmet, (1 - (keywords.matches[entry.index] as KeywordMatch).sentence) ** 2);
  }

  let at = 0;
  for (const entry of pool.entries) {
    const { record, before, after, index } = entry;
    const { about, terms } = record.analysis;
    const match = keywords.matches[index] as KeywordMatch;
    const session = evidence.sessions[entry.session] as SessionEvidence;
    const answers = +(worded(before, questions) > 0);
    const assistant = +(record.kind === "episode" && record.role !== "user");
    const around = maskOf(before) | maskOf(after) | maskOf(before?.before) | maskOf(after?.after);

    rows[at++] = match.score;
    rows[at++] = match.coverage;
    rows[at++] = match.rarest;
    rows[at++] = match.adjacent;
    rows[at++] = match.partial;
    rows[at++] = match.score > 0 ? byPlace(evidence.keywordPlaces[index] as number) : 0;
    rows[at++] = evidence.firstMentions[index] as number;
    rows[at++] = match.sentence;

    rows[at++] = evidence.topics[index] as number;
    rows[at++] = (evidence.topics[index] as number) * unmet;

    rows[at++] = meaning ? (meaning.closeness[index] as number) : 0;
    rows[at++] = meaning ? byPlace(meaning.places[index] as number) : 0;
    rows[at++] = meaning ? 2 * closenessOf(entry) * meaning.contrast : 0;

    rows[at++] = scoreOf(before);
    rows[at++] = scoreOf(after);
    rows[at++] = scoreOf(before?.before);
    rows[at++] = scoreOf(after?.after);
    rows[at++] = answers * scoreOf(before);
    rows[at++] = keywords.coverageOf(maskOf(before) & ~match.mask);
    rows[at++] = keywords.coverageOf(around & ~match.mask);
    rows[at++] = closenessOf(before);
    rows[at++] = closenessOf(after);
    rows[at++] = answers * closenessOf(before);

    rows[at++] = session.coverage;
    rows[at++] = session.bestScore;
    rows[at++] = Math.sqrt(session.totalScore / Math.max(topSession.totalScore, 1));
    rows[at++] = session.bestCloseness;
    rows[at++] = meaning ? Math.sqrt(session.totalCloseness / Math.max(topSession.totalCloseness, 1)) : 0;
    rows[at++] = session.ownCloseness;
    rows[at++] = byPlace(record.position ?? 4);

    rows[at++] = assistant;
    rows[at++] = assistant * +intents.asksAssistant;
    rows[at++] = +match.speakerNamed;
    rows[at++] = +(keywords.namesSpeaker && !match.speakerNamed);

    for (let wording = 0; wording < wordings.length; wording++) rows[at++] = worded(entry, wording);
    rows[at++] = Math.log1p(Math.min(terms.length, 400)) / 5;
    rows[at++] = +(record.kind === "fact" || entry.facts.length > 0);
    rows[at++] = answers;
    rows[at++] = +(before !== undefined && assistant === 1 && isQuestionToMemory(before.record));
    rows[at++] = +intents.asksWhen * worded(entry, timeWords);
    rows[at++] = +intents.asksAmount * worded(entry, numbers);
    rows[at++] = +intents.asksAdvice * worded(entry, tastes);

    rows[at++] = nearness(saidIn, record.at, record.at);
    rows[at++] = about ? nearness(range, about.from, about.to) : 0;
    rows[at++] = +(about !== undefined);

    for (const value of ofQuery) rows[at++] = value;
  }
  return rows;
}
