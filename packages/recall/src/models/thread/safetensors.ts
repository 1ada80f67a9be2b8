import * as z from "zod";

export interface Weights {
  dims: number[];
  values: Float32Array;
}

const count = z.int().min(0);
const entrySchema = z.object({
  dtype: z.string(),
  shape: z.array(count),
  data_offsets: z.tuple([count, count]),
});

function headerOf(file: Buffer): { entries: Record<string, unknown>; dataStart: number } {
  try {
    const dataStart = 8 + Number(file.readBigUInt64LE(0));
    return { entries: { ...JSON.parse(file.toString("utf8", 8, dataStart)) }, dataStart };
  } catch (cause) {
    throw new Error("the weights are not a safetensors file", { cause });
  }
}

/** Looks tensors up by name. The format is an 8-byte length, a JSON header of that length, then the data. */
export function readSafetensors(file: Buffer): (name: string) => Weights | undefined {
  const { entries, dataStart } = headerOf(file);
  return (name) => {
    if (!entries[name]) return undefined;
    const { data: entry } = entrySchema.safeParse(entries[name]);
    if (!entry) throw new Error(`the weights are damaged at ${name}`);
    if (entry.dtype !== "F32") throw new Error(`${name} is ${entry.dtype}; only F32 weights can be read`);
    const [from, to] = entry.data_offsets;
    // A copy, because the data need not be aligned.
    const { buffer } = new Uint8Array(file.subarray(dataStart + from, dataStart + to));
    if (buffer.byteLength !== entry.shape.reduce((bytes, size) => bytes * size, 4))
      throw new Error(`the weights are damaged or cut short at ${name}`);
    return { dims: entry.shape, values: new Float32Array(buffer) };
  };
}
