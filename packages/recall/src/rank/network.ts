/** A linear model plus one small layer of rectified units, which corrects it. */
export interface Network {
  linear: number[];
  /** For each unit: a weight for each input, then its bias, then its weight in the score. */
  units: number[][];
}

/** In four sums, which the processor can work on at once. */
function dot(weights: number[], rows: Float32Array, from: number, width: number): number {
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  let input = 0;
  for (; input + 3 < width; input += 4) {
    a += (weights[input] as number) * (rows[from + input] as number);
    b += (weights[input + 1] as number) * (rows[from + input + 1] as number);
    c += (weights[input + 2] as number) * (rows[from + input + 2] as number);
    d += (weights[input + 3] as number) * (rows[from + input + 3] as number);
  }
  for (; input < width; input++) a += (weights[input] as number) * (rows[from + input] as number);
  return a + b + c + d;
}

export function activation(unit: number[], rows: Float32Array, row: number): number {
  const width = unit.length - 2;
  return dot(unit, rows, row * width, width) + (unit[width] as number);
}

export function scoreRow({ linear, units }: Network, rows: Float32Array, row: number): number {
  const width = linear.length;
  let score = dot(linear, rows, row * width, width);
  for (const unit of units) score += Math.max(0, activation(unit, rows, row)) * (unit[width + 1] as number);
  return score;
}

/**
 * Writes into `parts` what each input adds to a row's score, and last the rest. Around any one input
 * the network is linear, so these add up to the score exactly.
 */
export function contributions(
  { linear, units }: Network,
  rows: Float32Array,
  row: number,
  parts: Float64Array,
): void {
  const width = linear.length;
  parts.fill(0, width).set(linear);
  for (const unit of units) {
    if (activation(unit, rows, row) <= 0) continue;
    const weight = unit[width + 1] as number;
    for (let input = 0; input <= width; input++) (parts[input] as number) += weight * (unit[input] as number);
  }
  for (let input = 0; input < width; input++) (parts[input] as number) *= rows[row * width + input] as number;
}
