import type { Query } from "../query.ts";
import { type Evidence, evidenceOf } from "./evidence.ts";
import { featureRows, features } from "./features.ts";
import { contributions, scoreRow } from "./network.ts";
import { type Found, poolOf } from "./pool.ts";
import {
  applyRules,
  creditSessions,
  putCurrentFirst,
  putSourcesFirst,
  Ranked,
  type RankOptions,
  type RuleParts,
} from "./rules.ts";
import { hybridNetwork, keywordNetwork } from "./weights.generated.ts";

export interface Ranking {
  /** Best first. */
  ranked: Ranked[];
  evidence: Evidence;
  /** What each signal added to a score. */
  breakdown(ranked: Ranked): Record<string, number>;
}

const signals = Object.entries(features).map(([signal, { length }]) => ({ signal, length }));

function breakdownOf(parts: Float64Array, rules: RuleParts): Record<string, number> {
  const breakdown: Record<string, number> = {};
  let input = 0;
  for (const { signal, length } of signals) {
    let sum = signal === "base" ? (parts[parts.length - 1] as number) : 0;
    for (const end = input + length; input < end; input++) sum += parts[input] as number;
    if (sum !== 0) breakdown[signal] = sum;
  }
  for (const rule in rules) {
    const part = rules[rule as keyof RuleParts];
    if (part) breakdown[rule] = (breakdown[rule] ?? 0) + part;
  }
  return breakdown;
}

export function rank(found: Found[], query: Query, options: RankOptions = {}): Ranking {
  const evidence = evidenceOf(poolOf(found, query.at), query);
  const network = evidence.meaning ? hybridNetwork : keywordNetwork;
  const rows = featureRows(evidence);
  const ranked = evidence.pool.entries.map((entry, row): Ranked => {
    const one = new Ranked(entry, scoreRow(network, rows, row));
    applyRules(one, evidence, options);
    return one;
  });
  if (!query.intents.asksAssistant) putSourcesFirst(ranked);
  creditSessions(ranked, evidence.pool.sessions);
  const parts = new Float64Array(network.linear.length + 1);
  return {
    ranked: putCurrentFirst(ranked),
    evidence,
    breakdown({ entry, rules }) {
      contributions(network, rows, entry.index, parts);
      return breakdownOf(parts, rules);
    },
  };
}
