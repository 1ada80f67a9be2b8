import type { Embedder, Store } from "@tidemark/core";
import type { Found, Ranking } from "@tidemark/recall";
import {
  featureRows,
  fewRecords,
  type GateKind,
  gateInputs,
  gateKind,
  isCertain,
} from "@tidemark/recall/rank";
import { messagesById } from "../recall/metrics.ts";
import type { History, Question, Said } from "../recall/sets.ts";
import { ask, listOf } from "./examples.ts";
import type { GateExample } from "./fit-gate.ts";
import type { List } from "./fit-network.ts";
import type { SetPlan } from "./plans.ts";
import { seededRandom } from "./random.ts";
import { clueless, fewOf, isEvidence, keywordQuestion, sharpened, withoutStats } from "./variations.ts";

export const folds = 3;

/** A whole pool, for scoring a network that was fitted without its fold. */
export interface Trial {
  /** The set, or the variation. */
  group: string;
  question: Question;
  messages: Map<string, Said>;
  rows: Float32Array;
  sources: string[][];
}

export interface Examples {
  lists: (List & { hybrid: boolean; fold: number; set: string; trial: Trial })[];
  gates: (GateExample & { kind: GateKind; set: string })[];
}

/** Asks a recorded set's questions with and without vectors, and adds what the ranker saw to `examples`. */
export async function collect(
  examples: Examples,
  store: Store,
  embedder: Embedder,
  histories: History[],
  plan: SetPlan,
  unrelated: string[],
): Promise<void> {
  const { set, weight, gateWeight = weight } = plan;
  const random = seededRandom(histories.length);

  function addGates(ranking: Ranking, related: boolean, share: number): void {
    if (ranking.ranked.length === 0 || ranking.evidence.pool.records <= fewRecords) return;
    for (const scale of ranking.evidence.meaning ? [undefined, embedder.similarity] : [undefined]) {
      const kind = gateKind(ranking.evidence, scale);
      examples.gates.push({
        kind,
        set,
        related,
        certain: isCertain(ranking),
        weight: share,
        inputs: gateInputs(ranking, scale),
      });
    }
  }

  for (const [place, history] of histories.entries()) {
    const messages = new Map([...messagesById(history)].map(([id, said]) => [id, { ...said, content: "" }]));
    const share = <Item>(items: Item[]): Item[] => items.filter((_, at) => at % histories.length === place);
    const made = share(Array.from({ length: plan.keywordQuestions })).flatMap(
      () => keywordQuestion(history, random) ?? [],
    );

    for (const [number, question] of [...history.questions, ...made].entries()) {
      const fold = (histories.length < folds ? number : place) % folds;
      const add = (group: string, ranking: Ranking, listWeight: number): void => {
        const { evidence } = ranking;
        const sources = evidence.pool.entries.map(({ record }) =>
          record.sources.map(({ messageId }) => messageId),
        );
        const trial = { group, question, messages, rows: featureRows(evidence), sources };
        examples.lists.push({
          ...listOf(ranking, trial, listWeight),
          hybrid: !!evidence.meaning,
          fold,
          set,
          trial,
        });
      };
      for (const model of [embedder, false] as const) {
        const source = { store, embedder: model };
        const ranking = await ask(source, history, question);
        if (model && !ranking.evidence.meaning) continue;
        if (question.evidence.length === 0) {
          addGates(ranking, false, gateWeight);
          continue;
        }
        const isMade = made.includes(question);
        add(isMade ? "keyword queries" : set, ranking, isMade ? 0.6 : weight);
        const found = ranking.ranked.slice(0, 10).some(({ entry }) => isEvidence(entry.record, question));
        if (found) addGates(ranking, true, isMade ? 0.3 : gateWeight);
        if (model && random() < 0.15) {
          const alter = (all: Found): Found =>
            sharpened(random() < 0.5 ? fewOf(all, question, random) : all, question, random);
          add("sure embedder", await ask(source, history, question, alter), 1);
        }
        if (random() < 0.1) add("no statistics", await ask(source, history, question, withoutStats), weight);
        if (random() < 0.2)
          add(
            "few memories",
            await ask(source, history, question, (all) => fewOf(all, question, random)),
            weight,
          );
      }
      if (random() < 0.15 && question.evidence.length > 0)
        add(
          "clueless embedder",
          await ask({ store, embedder: clueless(embedder, random) }, history, question),
          weight,
        );
    }

    for (const query of share(unrelated)) {
      const question = { query, at: (history.questions[0] as Question).at };
      for (const model of [embedder, false] as const)
        addGates(await ask({ store, embedder: model }, history, question), false, 1);
    }
  }
}
