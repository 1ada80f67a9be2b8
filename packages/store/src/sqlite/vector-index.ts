import { Best } from "./best.ts";
import { SignSketches } from "./sign-sketches.ts";

const scaleBytes = 4;
/** Signs tell little about a query that uses so few dimensions, and an exact scan of those is quick. */
const fewDimensions = 48;

/** A byte for each dimension, after the factor that brings those bytes back to unit length. */
export function quantise(vector: Float32Array): Uint8Array {
  let largest = 0;
  for (let i = 0; i < vector.length; i++) largest = Math.max(largest, Math.abs(vector[i] as number));
  const packed = new Int8Array(scaleBytes + vector.length);
  const factor = largest > 0 ? 127 / largest : 0;
  let squares = 0;
  for (let i = 0; i < vector.length; i++) {
    const level = Math.floor((vector[i] as number) * factor + 0.5);
    packed[scaleBytes + i] = level;
    squares += level * level;
  }
  new DataView(packed.buffer).setFloat32(0, squares > 0 ? 1 / Math.sqrt(squares) : 0, true);
  return new Uint8Array(packed.buffer);
}

export function dequantise(packed: Buffer): Float32Array {
  const scale = packed.readFloatLE(0);
  return new Float32Array(new Int8Array(packed.subarray(scaleBytes))).map((level) => level * scale);
}

/** Cosine similarity to one query, by slot. Nothing for a slot with no vector. */
export type Similarity = (slot: number) => number | undefined;

export interface Nearest {
  /** Slots with their similarities, nearest first. */
  best: Map<number, number>;
  similarity: Similarity;
}

/** The query is rounded too, as products of integers are quicker. Their sums stay within 32 bits. */
const queryLevels = 2 ** 15;

/** Takes the four bytes of each word in turn. */
function dot(query: Int32Array, words: Int32Array, from: number): number {
  let a = 0;
  let b = 0;
  for (let i = 0, at = from; i < query.length; i += 4, at++) {
    const word = words[at] as number;
    a =
      (a +
        Math.imul(query[i] as number, (word << 24) >> 24) +
        Math.imul(query[i + 1] as number, (word << 16) >> 24)) |
      0;
    b =
      (b +
        Math.imul(query[i + 2] as number, (word << 8) >> 24) +
        Math.imul(query[i + 3] as number, word >> 24)) |
      0;
  }
  return a + b;
}

/**
 * Nearest vectors in two steps: signs pick a shortlist, and the bytes order it. The signs say on which
 * side of the scope's mean a value lies, as many models put all vectors in a narrow cone.
 */
export class VectorIndex {
  readonly dimensions: number;
  /** Bytes from one vector to the next: whole words. */
  readonly #stride: number;
  #levels = new Int8Array(0);
  /** 0 for a slot with no vector. */
  #scales = new Float32Array(0);
  #slots = 0;
  readonly #sketches: SignSketches;
  readonly #centre: Float32Array;
  #centredAt = 0;
  #unsketched: number[] = [];

  constructor(packedLength: number) {
    this.dimensions = packedLength - scaleBytes;
    this.#stride = Math.ceil(this.dimensions / 4) * 4;
    this.#sketches = new SignSketches(this.dimensions);
    this.#centre = new Float32Array(this.dimensions);
  }

  get bytes(): number {
    return Math.ceil(this.#levels.byteLength * 1.2);
  }

  reserve(slots: number): void {
    if (slots <= this.#scales.length) return;
    const capacity = Math.max(slots, Math.ceil(this.#scales.length * 1.5));
    const [levels, scales] = [new Int8Array(capacity * this.#stride), new Float32Array(capacity)];
    levels.set(this.#levels);
    scales.set(this.#scales);
    this.#levels = levels;
    this.#scales = scales;
  }

  set(slot: number, packed: Buffer): void {
    this.reserve(slot + 1);
    this.#slots = Math.max(this.#slots, slot + 1);
    this.#scales[slot] = packed.readFloatLE(0);
    this.#levels.set(
      new Int8Array(packed.buffer, packed.byteOffset + scaleBytes, this.dimensions),
      slot * this.#stride,
    );
    this.#unsketched.push(slot);
  }

  remove(slot: number): void {
    if (slot < this.#slots) this.#scales[slot] = 0;
    this.#sketches.remove(slot);
  }

  /** `query` has unit length. `suspects` are the only slots that `allowed` may refuse, if that is known. */
  nearest(
    query: Float32Array,
    limit: number,
    allowed?: (slot: number) => boolean,
    suspects?: number[],
  ): Nearest {
    const rounded = new Int32Array(this.#stride);
    const used: number[] = [];
    for (let i = 0; i < query.length; i++) {
      rounded[i] = Math.floor((query[i] as number) * queryLevels + 0.5);
      if (query[i] !== 0 && used.length <= fewDimensions) used.push(i);
    }
    const words = new Int32Array(this.#levels.buffer);
    const similarity: Similarity = (slot) => {
      const scale = this.#scales[slot];
      return scale ? (dot(rounded, words, (slot * this.#stride) / 4) * scale) / queryLevels : undefined;
    };
    const best = new Best(limit);
    if (used.length <= fewDimensions) this.#scan(query, used, best, allowed);
    else {
      this.#updateSketches();
      const centred = query.slice();
      for (let i = 0; i < centred.length; i++) (centred[i] as number) -= this.#centre[i] as number;
      for (const slot of this.#sketches.shortlist(
        centred,
        Math.max(limit * 3, this.#slots >> 7),
        allowed,
        suspects,
      )) {
        best.offer(slot, similarity(slot) as number);
      }
    }
    return {
      best: new Map(best.slots.map((slot, place) => [slot, best.scores[place] as number])),
      similarity,
    };
  }

  #scan(query: Float32Array, used: number[], best: Best, allowed?: (slot: number) => boolean): void {
    const levels = this.#levels;
    for (let slot = 0, from = 0; slot < this.#slots; slot++, from += this.#stride) {
      const scale = this.#scales[slot] as number;
      if (scale === 0 || (allowed && !allowed(slot))) continue;
      let sum = 0;
      for (let place = 0; place < used.length; place++) {
        const i = used[place] as number;
        sum += (query[i] as number) * (levels[from + i] as number);
      }
      best.offer(slot, sum * scale);
    }
  }

  #updateSketches(): void {
    if (this.#slots > this.#centredAt * 2) this.#recentre();
    for (const slot of this.#unsketched) {
      const scale = this.#scales[slot] as number;
      if (scale === 0) this.#sketches.remove(slot);
      else this.#sketches.set(slot, this.#levels, slot * this.#stride, scale, this.#centre);
    }
    this.#unsketched = [];
  }

  #recentre(): void {
    const centre = this.#centre.fill(0);
    const slots = Array.from({ length: this.#slots }, (_, slot) => slot);
    const filled = slots.filter((slot) => this.#scales[slot]);
    const sample = filled.filter((_, place) => place % Math.ceil(filled.length / 1000) === 0);
    for (const slot of sample) {
      const share = (this.#scales[slot] as number) / sample.length;
      for (let i = 0, at = slot * this.#stride; i < centre.length; i++, at++) {
        centre[i] = (centre[i] as number) + (this.#levels[at] as number) * share;
      }
    }
    this.#unsketched = slots;
    this.#centredAt = this.#slots;
  }
}
