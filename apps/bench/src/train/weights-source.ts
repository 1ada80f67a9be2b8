import { featureNames, type GateKind, type Network, risingFeatures } from "@tidemark/recall/rank";
import { mean } from "../figures.ts";
import type { Examples } from "./collect.ts";
import { fitGate, passingOdds } from "./fit-gate.ts";
import { fitNetwork, type List } from "./fit-network.ts";
import { plans } from "./plans.ts";

/** The share of unrelated requests that a gate lets through on LoCoMo. */
const passing = 0.12;

export function fit(lists: List[]): Network {
  return fitNetwork(lists, {
    width: featureNames.length,
    units: 10,
    epochs: 16,
    decay: 0.002,
    seed: 1,
    rising: risingFeatures.map((name) => featureNames.indexOf(name)),
  });
}

function gateOf(examples: Examples, kind: GateKind): number[] {
  const own = examples.gates.filter((example) => example.kind === kind);
  const unrelated = own.filter(({ related, set }) => !related && set === "locomo");
  const weights = fitGate(own, unrelated, passing);
  const shares = plans.flatMap(({ set }) => {
    const related = own.filter((example) => example.related && example.set === set);
    return related.length > 0
      ? `${set} ${mean(related.map((example) => +(passingOdds(weights, example) > 0))).toFixed(3)}`
      : [];
  });
  console.log(`Related questions that pass the ${kind} gate: ${shares.join(", ")}`);
  return weights;
}

/** Fits everything, and gives the module that holds it. */
export function weightsSource(examples: Examples): string {
  const json = (value: unknown): string =>
    JSON.stringify(value, (_, one: unknown) => (typeof one === "number" ? Number(one.toFixed(3)) : one));
  const network = (hybrid: boolean): string =>
    json(fit(examples.lists.filter((list) => list.hybrid === hybrid)));
  const gates = Object.fromEntries(
    (["keywords", "hybrid", "scaled"] as const).map((kind) => [kind, gateOf(examples, kind)]),
  );
  return `// Written by the bench's train-ranker command. It holds numbers only, and no vocabulary.
// Fitted on LoCoMo and PrefEval (CC BY-NC 4.0), LongMemEval-S (MIT), KorQuAD 1.0 (CC BY-ND 2.0 KR), CLINC150 (CC BY 3.0),
// songys/Chatbot_data (MIT) and the bench's own model-labelled everyday histories.
import type { Network } from "./network.ts";

export const fittedFeatures: string[] = ${json(featureNames)};
export const keywordNetwork: Network = ${network(false)};
export const hybridNetwork: Network = ${network(true)};
export const gates: Record<"keywords" | "hybrid" | "scaled", number[]> = ${json(gates)};
`;
}
