import { activation, type Network, scoreRow } from "@tidemark/recall/rank";
import { seededRandom, shuffled } from "./random.ts";

/** One query's candidates. */
export interface List {
  rows: Float32Array;
  /** By candidate: 1 for evidence, else 0. */
  gains: number[];
  weight: number;
}

export interface FitOptions {
  width: number;
  units: number;
  epochs: number;
  /** Pulls the units towards zero, which leaves the linear model. */
  decay: number;
  seed: number;
  /** Inputs in which the score may not fall. */
  rising: number[];
}

const batchSize = 16;
const rate = 0.02;

function zeroed({ linear, units }: Network): Network {
  return { linear: linear.map(() => 0), units: units.map((unit) => unit.map(() => 0)) };
}

/** Cross-entropy of each piece of evidence against the candidates that are none. */
function scoreGradients(scores: number[], gains: number[]): number[] {
  const top = Math.max(...scores.filter((_, row) => gains[row] !== 1));
  const odds = scores.map((score, row) => {
    if (gains[row] === 1) return Math.exp(Math.min(score - top, 30));
    return score < top - 6 ? 0 : Math.exp(score - top);
  });
  const rivals = odds.reduce((sum, value, row) => (gains[row] === 1 ? sum : sum + value), 1e-12);
  const wanted = gains.filter((gain) => gain === 1).length;
  let push = 0;
  const gradients = odds.map((value, row) => {
    if (gains[row] !== 1) return 0;
    // Evidence that is hopelessly far down counts for less: most of it cannot be told from the text.
    const chance = value / (value + rivals);
    const pull = ((1 - chance) * (chance + 1e-4) ** 0.1) / wanted ** 0.7;
    push += pull;
    return -pull;
  });
  return gradients.map((gradient, row) =>
    gains[row] === 1 ? gradient : (push * (odds[row] as number)) / rivals,
  );
}

function addGradient(network: Network, into: Network, { rows, gains, weight }: List): void {
  const width = network.linear.length;
  const scores = gains.map((_, row) => scoreRow(network, rows, row));
  scoreGradients(scores, gains).forEach((unweighted, row) => {
    if (unweighted === 0) return;
    const gradient = unweighted * weight;
    const from = row * width;
    const add = (target: number[], factor: number): void => {
      for (let input = 0; input < width; input++)
        (target[input] as number) += factor * (rows[from + input] as number);
    };
    add(into.linear, gradient);
    network.units.forEach((unit, place) => {
      const active = activation(unit, rows, row);
      if (active <= 0) return;
      const target = into.units[place] as number[];
      add(target, gradient * (unit[width + 1] as number));
      (target[width] as number) += gradient * (unit[width + 1] as number);
      (target[width + 1] as number) += gradient * active;
    });
  });
}

/** Adam, with a rate that falls to zero. */
export function fitNetwork(
  lists: List[],
  { width, units, epochs, decay, seed, rising }: FitOptions,
): Network {
  const random = seededRandom(seed);
  const network: Network = {
    linear: Array.from({ length: width }, () => 0),
    units: Array.from({ length: units }, (_, place) => [
      ...Array.from({ length: width + 1 }, () => (random() - 0.5) * 0.4),
      place % 2 === 0 ? 0.3 : -0.3,
    ]),
  };
  const vectors = (of: Network): number[][] => [of.linear, ...of.units];
  const [means, squares] = [vectors(zeroed(network)), vectors(zeroed(network))];
  const usable = lists.filter(({ gains }) => gains.includes(1) && gains.some((gain) => gain < 1));
  const steps = epochs * Math.ceil(usable.length / batchSize);
  let step = 0;
  for (let epoch = 0; epoch < epochs; epoch++) {
    const order = shuffled(usable, random);
    for (let from = 0; from < order.length; from += batchSize) {
      const gradient = zeroed(network);
      for (const list of order.slice(from, from + batchSize)) addGradient(network, gradient, list);
      const pace = (rate * (1 - step++ / steps) * Math.sqrt(1 - 0.99 ** step)) / (1 - 0.9 ** step);
      const gradients = vectors(gradient);
      vectors(network).forEach((weights, place) => {
        const [own, mean, square] = [gradients[place], means[place], squares[place]] as [
          number[],
          number[],
          number[],
        ];
        weights.forEach((weight, at) => {
          const slope = (own[at] as number) / batchSize + weight * (place === 0 ? decay / 4 : decay);
          mean[at] = 0.9 * (mean[at] as number) + 0.1 * slope;
          square[at] = 0.99 * (square[at] as number) + 0.01 * slope * slope;
          weights[at] = weight - (pace * mean[at]) / (Math.sqrt(square[at]) + 1e-8);
        });
        const sign = place === 0 ? 1 : Math.sign(weights[width + 1] as number);
        for (const input of rising) if ((weights[input] as number) * sign < 0) weights[input] = 0;
      });
    }
  }
  return { ...network, units: network.units.filter((unit) => Math.abs(unit[width + 1] as number) > 0.01) };
}
