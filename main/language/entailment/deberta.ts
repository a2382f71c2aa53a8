/**
 * Builds a mostly 8-bit ONNX graph of a DeBERTa-v3 classifier (He et al. 2021) from its maker's weights, so that no Python
 * is needed to convert it. It computes what Transformers' `DebertaV2ForSequenceClassification` does, with less work:
 * - the keys and queries of relative positions depend on no input, so the runtime folds them once, at loading;
 * - attention reads only those relative positions that the pair's length can reach;
 * - the last layer is computed for the first token alone, which is all that the classifier reads.
 */
import * as z from 'zod';
import type { Report } from '../../common/progress.ts';
import { FLOAT, INT64, type OnnxGraph } from './onnx-graph.ts';
import type { Safetensors } from './safetensors.ts';

const size = z.int().positive();

/** The one variant that is built, which is that of every DeBERTa-v3. */
export const debertaConfig = z.object({
  model_type: z.literal('deberta-v2'),
  vocab_size: size,
  hidden_size: size,
  intermediate_size: size,
  num_hidden_layers: size,
  num_attention_heads: size,
  max_position_embeddings: size.max(4096),
  position_buckets: size,
  layer_norm_eps: z.number().gt(0).lt(1).default(1e-7),
  id2label: z.record(z.string(), z.string()),
  hidden_act: z.literal('gelu'),
  pooler_hidden_act: z.literal('gelu').optional(),
  relative_attention: z.literal(true),
  max_relative_positions: z.int().max(0).optional(),
  share_att_key: z.literal(true),
  norm_rel_ebd: z.literal('layer_norm'),
  pos_att_type: z
    .union([z.string(), z.array(z.string())])
    .refine((kinds) => kinds.includes('c2p') && kinds.includes('p2c')),
  position_biased_input: z.literal(false),
  type_vocab_size: z.literal(0).optional(),
  conv_kernel_size: z.literal(0).optional(),
});
type Config = z.output<typeof debertaConfig>;

const EMBEDDINGS_PER_READ = 4096;
const MASKED = -1e9;
const MOST_LEVEL = 127;
/** AVX2 adds two products in 16 bits, which larger weights would overflow. */
const MOST_WEIGHT = 63;
/** How many activations may share a scale. The largest that divides their number is the quickest. */
const BLOCKS = [128, 64, 32];
/** The `accuracy_level` at which `MatMulNBits` quantises its activations too. */
const IN_EIGHT_BITS = 4;

function transposed<Values extends Float32Array | Int8Array>(
  rows: Values,
  into: Values,
  width: number,
): Values {
  const height = rows.length / width;
  for (let row = 0; row < height; row++)
    for (let at = 0; at < width; at++) into[at * height + row] = rows[row * width + at];
  return into;
}

/** Each run of `block` values as whole numbers from -most to most, with the scale that restores it. */
function quantise(
  values: Float32Array,
  block: number,
  most: number,
): { levels: Int8Array; scales: Float32Array } {
  const levels = new Int8Array(values.length);
  const scales = new Float32Array(values.length / block);
  for (let start = 0; start < values.length; start += block) {
    let largest = 1e-12;
    for (let at = start; at < start + block; at++) largest = Math.max(largest, Math.abs(values[at]));
    scales[start / block] = largest / most;
    const factor = most / largest;
    for (let at = start; at < start + block; at++) levels[at] = Math.floor(values[at] * factor + 0.5);
  }
  return { levels, scales };
}

/** The row of the position embeddings for a distance between tokens. Far distances share rows, on a log scale. */
function bucketOf(
  distance: number,
  { position_buckets: buckets, max_position_embeddings: longest }: Config,
): number {
  const exact = Math.floor(buckets / 2);
  const far = Math.abs(distance);
  const row =
    far <= exact
      ? far
      : exact + Math.ceil((Math.log(far / exact) / Math.log((longest - 1) / exact)) * (exact - 1));
  return Math.min(Math.max(buckets + Math.sign(distance) * row, 0), 2 * buckets - 1);
}

/** What all layers share. */
interface Positions {
  embeddings: string;
  /** The rows of `embeddings` that this length reaches. */
  start: string;
  end: string;
  /** [batch, head, query, key]: the row for each two tokens, counted from `start`. */
  rows: string;
  /** [batch, 1, 1, key]: added to the scores, to hide padding. */
  mask: string;
}

class DebertaBuilder {
  private readonly graph: OnnxGraph;
  private readonly weights: Safetensors;
  private readonly config: Config;

  constructor(graph: OnnxGraph, weights: Safetensors, config: Config) {
    this.graph = graph;
    this.weights = weights;
    this.config = config;
  }

  private floats(name: string, ...shape: number[]): string {
    return this.graph.constant(this.weights.floats(name, shape), shape);
  }

  private norm(name: string, value: string): string {
    const { hidden_size, layer_norm_eps: epsilon } = this.config;
    const [scale, bias] = ['weight', 'bias'].map((part) =>
      this.floats(`${name}.LayerNorm.${part}`, hidden_size),
    );
    return this.graph.op('LayerNormalization', [value, scale, bias], { epsilon });
  }

  /** In 8 bits. Each token has its own scale, so that a pair's score does not depend on its batch. */
  private quick(name: string, value: string, to: number): string {
    const { graph } = this;
    const from = this.config.hidden_size;
    const { levels, scales } = quantise(this.weights.floats(`${name}.weight`, [to, from]), from, MOST_WEIGHT);
    const [step, zero] = [graph.float(1 / MOST_LEVEL), graph.constant(Uint8Array.of(128), [])];
    const largest = graph.op('ReduceMax', [graph.op('Abs', [value]), graph.integers(-1)]);
    const tokens = graph.op('QuantizeLinear', [graph.op('Div', [value, largest]), step, zero]);
    const weights = graph.constant(transposed(levels, new Int8Array(levels.length), from), [from, to]);
    const product = graph.runtimeOp('MatMulIntegerToFloat', [
      tokens,
      weights,
      step,
      graph.constant(scales),
      zero,
    ]);
    return graph.op('Add', [graph.op('Mul', [product, largest]), this.floats(`${name}.bias`, to)]);
  }

  /** In 8 bits, with a scale for each block of activations. A few dwarf the rest, so one scale for all shifts the log-odds by 1 or more. */
  private inBlocks(name: string, value: string, to: number, from: number): string {
    const { graph } = this;
    const block = BLOCKS.find((size) => from % size === 0);
    if (!block) return this.exact(name, value, to, from);
    const { levels, scales } = quantise(this.weights.floats(`${name}.weight`, [to, from]), block, MOST_LEVEL);
    // The operator reads unsigned weights, whose zero is 128.
    const unsigned = new Uint8Array(levels.buffer).map((level) => level ^ 128);
    const product = graph.runtimeOp(
      'MatMulNBits',
      [
        value,
        graph.constant(unsigned, [to, from / block, block]),
        graph.constant(scales, [to, from / block]),
      ],
      { K: from, N: to, bits: 8, block_size: block, accuracy_level: IN_EIGHT_BITS },
    );
    return graph.op('Add', [product, this.floats(`${name}.bias`, to)]);
  }

  /** In floats. */
  private exact(name: string, value: string, to: number, from = this.config.hidden_size): string {
    const { graph } = this;
    const rows = this.weights.floats(`${name}.weight`, [to, from]);
    const weights = graph.constant(transposed(rows, new Float32Array(rows.length), from), [from, to]);
    return graph.op('Add', [graph.op('MatMul', [value, weights]), this.floats(`${name}.bias`, to)]);
  }

  private embed(ids: string): string {
    const { graph } = this;
    const { vocab_size: words, hidden_size: width } = this.config;
    const levels = new Int8Array(words * width);
    const scales = new Float32Array(words);
    for (let first = 0; first < words; first += EMBEDDINGS_PER_READ) {
      const count = Math.min(EMBEDDINGS_PER_READ, words - first);
      const rows = this.weights.floats(
        'deberta.embeddings.word_embeddings.weight',
        [words, width],
        first,
        count,
      );
      const quantised = quantise(rows, width, MOST_LEVEL);
      levels.set(quantised.levels, first * width);
      scales.set(quantised.scales, first);
    }
    const rows = graph.op('Cast', [graph.op('Gather', [graph.constant(levels, [words, width]), ids])], {
      to: FLOAT,
    });
    const scale = graph.op('Gather', [graph.constant(scales, [words, 1]), ids]);
    return this.norm('deberta.embeddings', graph.op('Mul', [rows, scale]));
  }

  private positions(ids: string, attended: string): Positions {
    const { graph, config } = this;
    const longest = config.max_position_embeddings;
    const [batch, length] = [0, 1].map((start) => graph.op('Shape', [ids], { start, end: start + 1 }));
    const places = graph.op('Range', [graph.integer(0), graph.op('Squeeze', [length]), graph.integer(1)]);
    const distances = graph.op('Sub', [graph.op('Unsqueeze', [places, graph.integers(1)]), places]);
    const buckets = graph.integers(
      ...Array.from({ length: 2 * longest }, (_, at) => bucketOf(at - longest, config)),
    );
    const rows = graph.op('Gather', [buckets, graph.op('Add', [distances, graph.integer(longest)])]);
    const [start, last] = ['ReduceMin', 'ReduceMax'].map((reduce) =>
      graph.op('Reshape', [graph.op(reduce, [rows]), graph.integers(1)]),
    );
    const shape = graph.op('Concat', [batch, graph.integers(config.num_attention_heads), length, length], {
      axis: 0,
    });
    const padding = graph.op('Sub', [graph.float(1), graph.op('Cast', [attended], { to: FLOAT })]);
    const table = this.weights.floats('deberta.encoder.rel_embeddings.weight', [
      2 * config.position_buckets,
      config.hidden_size,
    ]);
    return {
      embeddings: this.norm(
        'deberta.encoder',
        graph.constant(table, [1, 2 * config.position_buckets, config.hidden_size]),
      ),
      start,
      end: graph.op('Add', [last, graph.integer(1)]),
      rows: graph.op('Expand', [graph.op('Sub', [rows, start]), shape]),
      mask: graph.op('Unsqueeze', [graph.op('Mul', [padding, graph.float(MASKED)]), graph.integers(1, 2)]),
    };
  }

  private firstAlong(axis: number, value: string): string {
    const { graph } = this;
    return graph.op('Slice', [value, graph.integers(0), graph.integers(1), graph.integers(axis)]);
  }

  /** `asking` holds the tokens whose new state is wanted, and `all` those that they attend to. */
  private attention(name: string, asking: string, all: string, positions: Positions): string {
    const { graph } = this;
    const { hidden_size: width, num_attention_heads: heads } = this.config;
    const [query, key, value] = ['query', 'key', 'value'].map((part) => `${name}.${part}_proj`);
    const split = (states: string, perm: number[]): string =>
      graph.op('Transpose', [graph.op('Reshape', [states, graph.integers(0, 0, heads, width / heads)])], {
        perm,
      });
    const asRows = (states: string): string => split(states, [0, 2, 1, 3]);
    const asColumns = (states: string): string => split(states, [0, 2, 3, 1]);
    const reached = (table: string, axis: number): string =>
      graph.op('Slice', [table, positions.start, positions.end, graph.integers(axis)]);
    const byPosition = (left: string, right: string, axis: number): string =>
      graph.op('GatherElements', [graph.op('MatMul', [left, right]), positions.rows], { axis });

    const [queries, keys] = [
      asRows(this.quick(query, asking, width)),
      asColumns(this.quick(key, all, width)),
    ];
    const scores = graph.op('Sum', [
      graph.op('MatMul', [queries, keys]),
      byPosition(queries, reached(asColumns(this.exact(key, positions.embeddings, width)), 3), 3),
      byPosition(reached(asRows(this.exact(query, positions.embeddings, width)), 2), keys, 2),
    ]);
    const scaled = graph.op('Mul', [scores, graph.float(1 / Math.sqrt((3 * width) / heads))]);
    const shares = graph.op('Softmax', [graph.op('Add', [scaled, positions.mask])]);
    const mixed = graph.op(
      'Transpose',
      [graph.op('MatMul', [shares, asRows(this.quick(value, all, width))])],
      { perm: [0, 2, 1, 3] },
    );
    return graph.op('Reshape', [mixed, graph.integers(0, 0, width)]);
  }

  private layer(name: string, asking: string, all: string, positions: Positions): string {
    const { graph } = this;
    const { hidden_size: width, intermediate_size: inner } = this.config;
    const mixed = this.attention(`${name}.attention.self`, asking, all, positions);
    const heard = this.quick(`${name}.attention.output.dense`, mixed, width);
    const attended = this.norm(`${name}.attention.output`, graph.op('Add', [asking, heard]));
    const widened = graph.op('Gelu', [this.quick(`${name}.intermediate.dense`, attended, inner)]);
    const narrowed = this.inBlocks(`${name}.output.dense`, widened, width, inner);
    return this.norm(`${name}.output`, graph.op('Add', [attended, narrowed]));
  }

  build(report: Report): Uint8Array {
    const { graph } = this;
    const { num_hidden_layers: layers, hidden_size: width, id2label } = this.config;
    const [ids, attended] = ['input_ids', 'attention_mask'].map((name) =>
      graph.input(name, INT64, ['batch', 'length']),
    );
    const positions = this.positions(ids, attended);
    let states = this.embed(ids);
    for (let at = 0; at < layers; at++) {
      report({ message: 'Preparing the model for this computer', done: at, total: layers });
      const name = `deberta.encoder.layer.${at}`;
      states =
        at < layers - 1
          ? this.layer(name, states, states, positions)
          : this.layer(name, this.firstAlong(1, states), states, {
              ...positions,
              rows: this.firstAlong(2, positions.rows),
            });
    }
    const pooled = graph.op('Gelu', [this.exact('pooler.dense', graph.op('Flatten', [states]), width)]);
    const labels = Object.keys(id2label).length;
    return graph.finish(this.exact('classifier', pooled, labels), 'logits', ['batch', labels]);
  }
}

export function buildDeberta(
  graph: OnnxGraph,
  weights: Safetensors,
  config: Config,
  report: Report,
): Uint8Array {
  return new DebertaBuilder(graph, weights, config).build(report);
}
