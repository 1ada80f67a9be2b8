import { percentile } from "../figures.ts";

export interface GateExample {
  /** The first is the bias. */
  inputs: number[];
  related: boolean;
  /** It passes whatever the model says. */
  certain: boolean;
  weight: number;
}

function gateOdds(weights: number[], inputs: number[]): number {
  return inputs.reduce((sum, input, place) => sum + input * (weights[place] as number), 0);
}

export function passingOdds(weights: number[], { inputs, certain }: GateExample): number {
  return certain ? Number.MAX_VALUE : gateOdds(weights, inputs);
}

/** Logistic regression, with its bias then moved so that `passing` of the `unrelated` inputs get through. */
export function fitGate(examples: GateExample[], unrelated: GateExample[], passing: number): number[] {
  const width = examples[0]?.inputs.length ?? 0;
  const total = examples.reduce((sum, { weight }) => sum + weight, 0);
  let weights = new Array<number>(width).fill(0);
  let velocity = weights;
  for (let step = 0; step < 1500; step++) {
    const slopes = weights.map((weight, place) => (place === 0 ? 0 : weight * 3e-4));
    for (const { inputs, related, weight } of examples) {
      const error = (1 / (1 + Math.exp(-gateOdds(weights, inputs))) - +related) * (weight / total);
      for (let place = 0; place < width; place++)
        (slopes[place] as number) += error * (inputs[place] as number);
    }
    velocity = velocity.map((speed, place) => 0.95 * speed - 0.5 * (slopes[place] as number));
    // Every input is a sign of relevance, and must not count against it on other data.
    weights = weights.map((weight, place) =>
      Math.max(place === 0 ? -Infinity : 0, weight + (velocity[place] as number)),
    );
  }
  const threshold = percentile(
    unrelated.map((example) => passingOdds(weights, example)),
    1 - passing,
  );
  return weights.with(0, (weights[0] as number) - threshold);
}
