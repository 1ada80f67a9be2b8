import type { TimeRange } from "@tidemark/core";
import { isLight } from "./text/light-terms.ts";
import { asksOfMemory, isAsking, sentencesIn } from "./text/sentences.ts";
import { foldText, termsOfFolded } from "./text/terms.ts";
import { topicsAsked } from "./text/topics.ts";
import { countOf, countPattern, type TimeSpan, timeSpansIn } from "./time/time-spans.ts";

export type Intent =
  "asksWhen" | "asksAmount" | "asksAssistant" | "asksAdvice" | "asksOfSelf" | "asksOfPast" | "asksLatest";

/** What kind of thing a query asks for. Each pattern is tested on the folded text. */
const intents: Record<Intent, RegExp> = {
  asksWhen:
    /\bwhen\b|\bhow long\b|\b(?:what|which) (?:date|day|month|year|time)\b|\bhow many (?:days|weeks|months|years)\b|언제|며칠|얼마 ?만|いつ|什么时候/,
  asksAmount: /\bhow (?:many|much|old|often)\b|\btotal\b|몇|얼마|いくつ|いくら|多少/,
  asksAssistant:
    /\byou (?:\w+ )?(?:said|told|gave|wrote|made|mentioned|suggested|recommended|provided|listed|created|explained|shared)\b|\b(?:did|have) you\b|\bremind me (?:what|of|about|which|who|how)\b|\b(?:our|the) (?:previous|last|earlier) (?:chat|conversation|discussion)\b|[네니너]가 |(?:추천|말|설명)해 ?[준줬]|알려 ?[준줬]|你(?:说|推荐)/,
  asksAdvice:
    /\b(?:recommend|suggest|suggestions?|recommendations?|advice|tips|ideas?|best|should i|can i|help me)\b|추천|좋을까|[을할갈볼살킬될]까|어때|어떡|おすすめ|推荐|建议/,
  asksOfSelf: /\b(?:i|my|me|we|our)\b|(?<![가-힣])(?:내가?|나[는의]?|제가?|우리)(?![가-힣])|[我私僕]/,
  asksOfPast:
    /\b(?:did|was|were|had|have i|remember|recall|ago)\b|[았었했였랬샀갔봤]|더라|기억|でした|ました|记得/,
  asksLatest:
    /\b(?:now|currently|current|latest|these days|most recent(?:ly)?|still)\b|지금|현재|요즘|現在|现在/,
};

export interface Query {
  text: string;
  /** What the embedder gets: a follow-up comes with what it follows. */
  meaning: string;
  at: number;
  timeZone?: string;
  /** Distinct, in the order of the text. */
  terms: string[];
  /** How many of the last `terms` are glosses of its Korean words, or come from the window. They count for less. */
  borrowed: number;
  /** The terms of each sentence. */
  sentences: string[][];
  /** Terms for what it is about. */
  topics: string[];
  /** Folded text that was in quotes, or looks like an id. */
  exact: string[];
  intents: Record<Intent | "asksOfMemory", boolean>;
  range?: TimeRange;
  /** A conversation named by its place: 1 is the first, -1 the one before this. */
  conversation?: number;
  /** It names a time or a conversation and no subject, as "What did we discuss yesterday?" does. */
  browses: boolean;
}

const maxTerms = 96;
const maxBorrowed = 10;
const maxGlosses = 16;
const maxSentences = 8;
const maxTopics = 8;

const talk = "(?:conversation|chat|session|talk|discussion|대화|세션)s?";
const conversations: [RegExp, (count: string | undefined) => number][] = [
  [
    new RegExp(`(?<![a-z가-힣])${countPattern} ?(?:${talk} ?(?:ago|back|전)|(?:번|번째|개) ?전의? ?${talk})`),
    (n) => -countOf(n),
  ],
  [new RegExp(`(?:${talk}|time) before last|(?:지지난|저저) ?번|前々回|上上次`), () => -2],
  [new RegExp(`(?<!my )(?:first|첫|첫 ?번째|처음) ?${talk}|最初の会話|第一次(?:对话|聊天)`), () => 1],
  [
    new RegExp(
      `(?<!my )(?:last|previous|latest|지난|이전|마지막) ?${talk}|(?<!the )last time|leave off|left off|(?:지난|저) ?번|前回|上次`,
    ),
    () => -1,
  ],
];

/** Words about talking, and about asking, which are no subject of their own. */
const aboutTalking = new Set(
  termsOfFolded(
    `discuss talk chat conversation say tell ask mention speak happen remind remember recall summarize summarise
    summary recap cover work go topic thing please earlier back 얘기 이야기 대화 말 말했 말한 얘기한 이야기한 논의 요약 정리 내용
    나눴 나눈 있었 일 뭐였 기억 기억나 알려 알려줘 해줘  요약해줘`,
  ),
);
const aboutTalkingInHan = /^[\u3041-\u3096我们們你了的什么麼些哪何話话聊说說讨论谈做事内容]+$/;

/** A short message that leans on what came before. */
const followUp =
  /^(?:and|but|also|what about|how about|why)\b|\b(?:he|she|him|her|his|they|them|their|it|its|that one|those)\b|^(?:그럼|그러면|그리고|근데)|(?<![가-힣])(?:걔|그 ?사람|그 ?분|그녀|그거|그건|거기|그 )|彼|それ|[他她它]|呢/;

function withoutSpans(text: string, spans: { start: number; end: number }[]): string {
  return spans.reduce(
    (rest, { start, end }) => rest.slice(0, start) + "·".repeat(end - start) + rest.slice(end),
    text,
  );
}

function exactParts(folded: string): string[] {
  const quoted = [
    ...folded.matchAll(/["“「]([^"“”「」]{2,200})["”」]|(?<![a-z0-9])'([^']{2,200})'(?![a-z0-9])/g),
  ];
  const ids = (folded.match(/[a-z0-9]+(?:[-_./@:][a-z0-9]+)*/g) ?? []).filter(
    (word) =>
      word.length > 4 &&
      /\d{3}|[_@]|\d[a-z]+\d/.test(word) &&
      !/^\d{4}(?:s|[-./]\d\d?[-./]\d\d?)$/.test(word),
  );
  return [...new Set([...quoted.map((match) => (match[1] ?? match[2]) as string), ...ids])].slice(0, 8);
}

/**
 * Leaves out the dates of small talk before a question on something else, as in "I went to the gym
 * yesterday. When is the wedding?". In "I cooked for Ana on Friday. What did I cook?" the date counts.
 */
function askedSpans(folded: string, spans: TimeSpan[]): TimeSpan[] {
  if (spans.length === 0) return spans;
  const sentences = sentencesIn(folded);
  const asking = sentences.filter(isAsking);
  const subject = new Set(termsOfFolded(asking.join(" ")).filter((term) => !isLight(term)));
  if (subject.size === 0) return spans;
  return spans.filter(({ start, end }) => {
    const sentence = sentences.find((one) => one.includes(folded.slice(start, end))) ?? folded;
    return asking.includes(sentence) || termsOfFolded(sentence).some((term) => subject.has(term));
  });
}

function glossesAmong(terms: string[], folded: string): string[] {
  const withoutKorean = folded.replace(/[가-힣]+/g, " ");
  if (withoutKorean === folded) return [];
  const written = new Set(termsOfFolded(withoutKorean));
  return [...new Set(terms.filter((term) => /^[a-z]+$/.test(term) && !written.has(term)))].slice(-maxGlosses);
}

export interface QueryContext {
  at: number;
  timeZone?: string;
  /** The last few texts of the window, oldest first. */
  recent?: string[];
}

export function parseQuery(text: string, { at, timeZone, recent = [] }: QueryContext): Query {
  const folded = foldText(text);
  const spans = timeSpansIn(folded, at, timeZone, "past");
  const named: { start: number; end: number }[] = [...spans];
  let conversation: number | undefined;
  for (const [pattern, place] of conversations) {
    const match = pattern.exec(folded);
    if (!match) continue;
    conversation = place(match[1]);
    named.push({ start: match.index, end: match.index + match[0].length });
    break;
  }

  // "Yesterday" in an old message is another day, but "March 3" is the same.
  const relative = named.filter(({ start, end }) => !/\d{4}|\d ?[월月]/.test(folded.slice(start, end)));
  const subject =
    named.length > 0 ? termsOfFolded(withoutSpans(folded, named).replace(/·[가-힣]+/g, " ")) : [];
  const browses =
    named.length > 0 && subject.every((term) => aboutTalking.has(term) || aboutTalkingInHan.test(term));
  const exact = exactParts(folded);
  const sentences = browses
    ? []
    : sentencesIn(withoutSpans(folded, relative)).map((one) => termsOfFolded(one));
  const own = sentences.flat();
  for (const phrase of own.length > 0 || browses ? exact : [folded]) termsOfFolded(phrase, own);
  const glosses = glossesAmong(own, folded);
  let terms = [...new Set(own)].filter((term) => !glosses.includes(term));
  if (terms.length > maxTerms) terms = [...terms.slice(0, maxTerms / 2), ...terms.slice(-maxTerms / 2)];

  const before = !browses && terms.length <= 5 && followUp.test(folded) ? recent.slice(-2) : [];
  const context = before.map((message) => message.slice(0, 300)).join(" ");
  const borrowed = [...new Set([...glosses, ...termsOfFolded(foldText(context))])]
    .filter((term) => !terms.includes(term))
    .slice(0, glosses.length + maxBorrowed);

  const dates = askedSpans(folded, spans);
  const asked = { asksOfMemory: sentencesIn(folded).some(asksOfMemory) } as Query["intents"];
  for (const intent in intents) asked[intent as Intent] = intents[intent as Intent].test(folded);
  return {
    text,
    meaning: context ? `${context} ${text}` : text,
    at,
    timeZone,
    terms: [...terms, ...borrowed],
    borrowed: borrowed.length,
    sentences: sentences.slice(-maxSentences),
    topics: topicsAsked([...terms, ...glosses]).slice(-maxTopics),
    exact,
    intents: asked,
    range: dates[0] && {
      from: Math.min(...dates.map(({ from }) => from)),
      to: Math.max(...dates.map(({ to }) => to)),
    },
    conversation,
    browses,
  };
}
