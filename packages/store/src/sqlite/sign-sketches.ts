/** The query's strongest dimensions tell more than all of them do, each counting the same. A multiple of 8. */
const polled = 120;
/** Bits in a count of agreeing dimensions. */
const countBits = 7;

function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The carries of adding three bits, in each of 32 places. */
function carries(a: number, b: number, c: number): number {
  return (a & b) | ((a ^ b) & c);
}

/** Pairs of a dimension and the word that turns its bits into "agrees with the query". */
function strongest(query: Float32Array): Int32Array {
  const count = Math.min(polled, query.length & ~7);
  const sizes = new Float32Array(query.length);
  for (let i = 0; i < query.length; i++) sizes[i] = Math.abs(query[i] as number);
  const least = sizes.sort()[query.length - count] as number;
  const polls: number[] = [];
  for (let i = 0; i < query.length; i++) {
    const value = query[i] as number;
    if (Math.abs(value) > least) polls.push(i, value > 0 ? 0 : -1);
  }
  for (let i = 0; polls.length < 2 * count; i++) {
    const value = query[i] as number;
    if (Math.abs(value) === least) polls.push(i, value > 0 ? 0 : -1);
  }
  return new Int32Array(polls);
}

/**
 * The sign of each dimension of each vector. A word holds one dimension of 32 slots, so that one
 * operation on it works on 32 vectors.
 */
export class SignSketches {
  readonly #dimensions: number;
  #signs = new Int32Array(0);
  /** A bit for each slot that has a sketch. */
  readonly #filled: number[] = [];
  /** For each group of 32 slots, a word for each bit of their counts. */
  #counts = new Int32Array(0);

  constructor(dimensions: number) {
    this.#dimensions = dimensions;
  }

  /** Records on which side of `centre` the vector at `slot` lies. */
  set(slot: number, levels: Int8Array, from: number, scale: number, centre: Float32Array): void {
    const dimensions = this.#dimensions;
    const group = slot >> 5;
    if ((group + 1) * dimensions > this.#signs.length) {
      const groups = Math.ceil(1.5 * (group + 1));
      const larger = new Int32Array(groups * dimensions);
      larger.set(this.#signs);
      this.#signs = larger;
      this.#counts = new Int32Array(groups * countBits);
    }
    while (this.#filled.length <= group) this.#filled.push(0);
    (this.#filled[group] as number) |= 1 << slot;
    const signs = this.#signs;
    const others = ~(1 << slot);
    for (let i = 0, at = group * dimensions; i < dimensions; i++, at++) {
      const above = +((levels[from + i] as number) * scale > (centre[i] as number));
      signs[at] = ((signs[at] as number) & others) | (above << slot);
    }
  }

  remove(slot: number): void {
    if (slot >> 5 < this.#filled.length) (this.#filled[slot >> 5] as number) &= ~(1 << slot);
  }

  /**
   * At least the `size` slots that agree most with the signs of `query`, from which the centre was taken.
   * With `suspects`, `allowed` is asked about those slots alone.
   */
  shortlist(
    query: Float32Array,
    size: number,
    allowed?: (slot: number) => boolean,
    suspects?: number[],
  ): number[] {
    this.#countAgreements(strongest(query));
    const counts = this.#counts;
    const tied = new Int32Array(this.#filled);
    for (const slot of allowed ? (suspects ?? slotsIn(tied)) : []) {
      if (slot >> 5 < tied.length && !allowed?.(slot)) (tied[slot >> 5] as number) &= ~(1 << slot);
    }
    const chosen = new Int32Array(tied.length);
    // From the counts' highest bit down: those that have it either all get in, or shut out the rest.
    for (let bit = countBits - 1, wanted = size; bit >= 0; bit--) {
      let higher = 0;
      for (let group = 0; group < tied.length; group++) {
        higher += bitCount((tied[group] as number) & (counts[group * countBits + bit] as number));
      }
      const allGetIn = higher < wanted;
      if (allGetIn) wanted -= higher;
      for (let group = 0; group < tied.length; group++) {
        const have = (tied[group] as number) & (counts[group * countBits + bit] as number);
        if (allGetIn) (chosen[group] as number) |= have;
        tied[group] = allGetIn ? (tied[group] as number) ^ have : have;
      }
    }
    return slotsIn(chosen).concat(slotsIn(tied));
  }

  /** A tree of adders takes eight dimensions at a time. */
  #countAgreements(polls: Int32Array): void {
    const signs = this.#signs;
    const counts = this.#counts.fill(0);
    for (let group = 0; group < this.#filled.length; group++) {
      const from = group * this.#dimensions;
      const into = group * countBits;
      let ones = 0;
      let twos = 0;
      let fours = 0;
      for (let poll = 0; poll < polls.length; ) {
        let eights = 0;
        for (let half = 0; half < 2; half++, poll += 8) {
          const a = (signs[from + (polls[poll] as number)] as number) ^ (polls[poll + 1] as number);
          const b = (signs[from + (polls[poll + 2] as number)] as number) ^ (polls[poll + 3] as number);
          const c = (signs[from + (polls[poll + 4] as number)] as number) ^ (polls[poll + 5] as number);
          const d = (signs[from + (polls[poll + 6] as number)] as number) ^ (polls[poll + 7] as number);
          const first = carries(ones, a, b);
          const second = carries(ones ^ a ^ b, c, d);
          ones ^= a ^ b ^ c ^ d;
          const four = carries(twos, first, second);
          twos ^= first ^ second;
          eights |= fours & four;
          fours ^= four;
        }
        for (let at = into + 3; at < into + countBits; at++) {
          const word = counts[at] as number;
          counts[at] = word ^ eights;
          eights &= word;
        }
      }
      counts[into] = ones;
      counts[into + 1] = twos;
      counts[into + 2] = fours;
    }
  }
}

function slotsIn(words: Int32Array): number[] {
  const slots: number[] = [];
  for (let group = 0; group < words.length; group++) {
    for (let rest = words[group] as number; rest !== 0; rest &= rest - 1) {
      slots.push(group * 32 + 31 - Math.clz32(rest & -rest));
    }
  }
  return slots;
}
