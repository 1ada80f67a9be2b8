import { type Network, scoreRow } from "@tidemark/recall/rank";
import { mean } from "../figures.ts";
import { type Scores, scoreSources } from "../recall/metrics.ts";
import { type Examples, folds, type Trial } from "./collect.ts";
import type { List } from "./fit-network.ts";

function score(network: Network, { rows, sources, question, messages }: Trial): Scores {
  const scored = sources.map((ids, row) => ({ ids, score: scoreRow(network, rows, row) }));
  const best = scored.sort((a, b) => b.score - a.score).slice(0, 40);
  return scoreSources(
    best.flatMap(({ ids }) => ids),
    question,
    messages,
  );
}

/** Scores each fold with a network that has not seen its histories. */
export function crossValidate(
  lists: Examples["lists"],
  fit: (lists: List[]) => Network,
): Record<string, Scores> {
  const groups = new Map<string, Scores[]>();
  for (let held = 0; held < folds; held++) {
    const network = fit(lists.filter(({ fold }) => fold !== held));
    for (const { trial } of lists.filter(({ fold }) => fold === held)) {
      groups.set(trial.group, [...(groups.get(trial.group) ?? []), score(network, trial)]);
    }
  }
  const averaged = (all: Scores[], name: keyof Scores): [string, number] => [
    name,
    +mean(all.map((one) => one[name])).toFixed(3),
  ];
  return Object.fromEntries(
    [...groups].map(([group, all]) => [
      group,
      Object.fromEntries((["R@1", "R@10", "sessions all@5"] as const).map((name) => averaged(all, name))),
    ]),
  ) as unknown as Record<string, Scores>;
}
