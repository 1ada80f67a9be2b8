import { elementTypes, OnnxGraph } from "./onnx-graph.ts";
import { readSafetensors, type Weights } from "./safetensors.ts";

/** What is read of a model's `config.json`. */
export interface BertConfig {
  model_type: string;
  hidden_act: string;
  num_hidden_layers: number;
  num_attention_heads: number;
  layer_norm_eps: number;
}

/**
 * Turns a BERT model's safetensors into an 8-bit ONNX model of one unpadded sequence, so that models
 * run from their publishers' own weights. It gives a classifier's logits, or else the token vectors.
 * The converters that exist need Python, and JavaScript runtimes read only ONNX.
 */
export function bertToOnnx(file: Buffer, config: BertConfig): Uint8Array {
  if (config.model_type !== "bert" || config.hidden_act !== "gelu") {
    throw new Error(
      `only BERT models run from safetensors, and this is ${config.model_type}; name an ONNX file`,
    );
  }
  const find = readSafetensors(file);
  const graph = new OnnxGraph();
  const integers = (...values: number[]) => graph.constant(BigInt64Array.from(values, BigInt));
  const weights = (name: string): Weights => {
    const found = find(name) ?? find(`bert.${name}`);
    if (!found) throw new Error(`the weights lack ${name}`);
    return found;
  };
  const floats = (name: string) => {
    const { values, dims } = weights(name);
    return graph.constant(values, dims);
  };
  const dense = (name: string, input: string) => {
    const { rows, columns, bytes, scales } = quantizeRows(weights(`${name}.weight`));
    const matrix = graph.constant(transpose(bytes, rows, columns), [columns, rows]);
    const inputs = [input, matrix, graph.constant(scales), "", floats(`${name}.bias`)];
    return graph.apply("com.microsoft:DynamicQuantizeMatMul", inputs);
  };
  const addAndNormalize = (name: string, input: string, skip: string) =>
    graph.apply(
      "com.microsoft:SkipLayerNormalization",
      [input, skip, floats(`${name}.LayerNorm.weight`), floats(`${name}.LayerNorm.bias`)],
      { epsilon: config.layer_norm_eps },
    );

  const ids = graph.input("input_ids");
  const table = quantizeRows(weights("embeddings.word_embeddings.weight"));
  const wordBytes = graph.apply("Gather", [graph.constant(table.bytes, [table.rows, table.columns]), ids]);
  const words = graph.apply("Mul", [
    graph.apply("Cast", [wordBytes], { to: elementTypes.Float32Array }),
    graph.apply("Gather", [graph.constant(table.scales, [table.rows, 1]), ids]),
  ]);
  const length = graph.apply("Shape", [ids], { start: 1 });
  const positions = graph.apply("Slice", [
    floats("embeddings.position_embeddings.weight"),
    integers(0),
    length,
  ]);
  const segments = graph.apply("Gather", [
    floats("embeddings.token_type_embeddings.weight"),
    graph.input("token_type_ids"),
  ]);
  let hidden = addAndNormalize("embeddings", words, graph.apply("Add", [segments, positions]));

  for (let index = 0; index < config.num_hidden_layers; index++) {
    const layer = `encoder.layer.${index}`;
    const attended = graph.apply(
      "com.microsoft:MultiHeadAttention",
      ["query", "key", "value"].map((part) => dense(`${layer}.attention.self.${part}`, hidden)),
      { num_heads: config.num_attention_heads },
    );
    const attention = `${layer}.attention.output`;
    hidden = addAndNormalize(attention, dense(`${attention}.dense`, attended), hidden);
    const expanded = graph.apply("com.microsoft:Gelu", [dense(`${layer}.intermediate.dense`, hidden)]);
    hidden = addAndNormalize(`${layer}.output`, dense(`${layer}.output.dense`, expanded), hidden);
  }

  if (!find("classifier.weight")) return graph.encode(hidden);
  const first = graph.apply("Gather", [hidden, integers(0)], { axis: 1 });
  return graph.encode(dense("classifier", graph.apply("Tanh", [dense("pooler.dense", first)])));
}

function quantizeRows({ dims, values }: Weights) {
  const [rows, columns] = dims as [number, number];
  const bytes = new Int8Array(values.length);
  const scales = new Float32Array(rows);
  for (let row = 0, start = 0; row < rows; row++, start += columns) {
    let largest = Number.EPSILON;
    for (let at = start; at < start + columns; at++)
      largest = Math.max(largest, Math.abs(values[at] as number));
    const scale = largest / 127;
    for (let at = start; at < start + columns; at++) bytes[at] = Math.round((values[at] as number) / scale);
    scales[row] = scale;
  }
  return { rows, columns, bytes, scales };
}

function transpose(bytes: Int8Array, rows: number, columns: number): Int8Array {
  const turned = new Int8Array(bytes.length);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      turned[column * rows + row] = bytes[row * columns + column] as number;
    }
  }
  return turned;
}
