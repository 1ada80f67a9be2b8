import type { TimeRange } from "@tidemark/core";
import type { Query } from "../query.ts";
import { dayMs } from "../time/calendar.ts";
import { type KeywordEvidence, type KeywordMatch, keywordEvidence } from "./keyword-evidence.ts";
import { type MeaningEvidence, meaningEvidence, placeIn } from "./meaning-evidence.ts";
import type { Entry, Pool } from "./pool.ts";
import { topicEvidence } from "./topic-evidence.ts";

/** What the candidates of one session add up to. */
export class SessionEvidence {
  mask = 0;
  coverage = 0;
  bestScore = 0;
  totalScore = 1e-9;
  bestCloseness = 0;
  totalCloseness = 1e-9;
  /** Among what people said, which is where their own affairs are. */
  ownCloseness = 0;
}

/** All that is known about a query and its pool. */
export interface Evidence {
  query: Query;
  pool: Pool;
  keywords: KeywordEvidence;
  keywordPlaces: number[];
  /** By candidate. */
  topics: Float32Array;
  meaning: MeaningEvidence | undefined;
  sessions: SessionEvidence[];
  /** The highest of each figure over the sessions. */
  topSession: SessionEvidence;
  /** By candidate: the share of the query's weight that it is the first in its session to mention. */
  firstMentions: number[];
}

/** 1 where the spans overlap, falling with the gap; wide spans say less and allow more. */
export function nearness(asked: TimeRange | undefined, from: number, to: number): number {
  if (!asked) return 0;
  const gap = Math.max(0, from - asked.to, asked.from - to);
  const width = asked.to - asked.from;
  const precision = to - from > 4 * width + 7 * dayMs ? 0.3 : 1;
  return precision * Math.exp(-gap / (3 * dayMs + width / 8));
}

export function evidenceOf(pool: Pool, query: Query): Evidence {
  const keywords = keywordEvidence(pool, query);
  const scores = keywords.matches.map(({ score }) => score);
  const sorted = new Float64Array(scores).sort();
  const unmatched = placeIn(sorted, 0);
  const keywordPlaces = keywords.matches.map(({ score }) => (score > 0 ? placeIn(sorted, score) : unmatched));
  const topics = topicEvidence(pool, query.topics);
  const meaning = meaningEvidence(pool, keywords.matches, keywordPlaces);

  const sessions: SessionEvidence[] = [];
  while (sessions.length < pool.sessions) sessions.push(new SessionEvidence());
  const firstMentions = pool.entries.map((entry: Entry, index) => {
    const session = sessions[entry.session] as SessionEvidence;
    const { mask, score } = keywords.matches[index] as KeywordMatch;
    const closeness = Math.max(0, meaning?.closeness[index] ?? 0);
    const fresh = entry.record.kind === "episode" ? mask & ~session.mask : mask;
    session.mask |= mask;
    session.bestScore = Math.max(session.bestScore, score);
    session.totalScore += score * score;
    session.bestCloseness = Math.max(session.bestCloseness, closeness);
    session.totalCloseness += closeness * closeness;
    if (entry.record.role === "user") session.ownCloseness = Math.max(session.ownCloseness, closeness);
    return keywords.coverageOf(fresh);
  });
  const topSession = new SessionEvidence();
  for (const session of sessions) {
    session.coverage = keywords.coverageOf(session.mask);
    topSession.coverage = Math.max(topSession.coverage, session.coverage);
    topSession.totalScore = Math.max(topSession.totalScore, session.totalScore);
    topSession.totalCloseness = Math.max(topSession.totalCloseness, session.totalCloseness);
  }
  return { query, pool, keywords, keywordPlaces, topics, meaning, sessions, topSession, firstMentions };
}
