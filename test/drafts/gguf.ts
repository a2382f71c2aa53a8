// Writes a SmolLM2 model as the GGUF file that llama.cpp reads, so that the tests need no Python.
// The layout is that of ggml's docs/gguf.md, version 3.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const VALUE = { uint32: 4, int32: 5, float32: 6, string: 8, array: 9 };
const TENSOR = { float32: 0, bfloat16: 30 };
const TOKEN = { normal: 1, control: 3 };
const ALIGNMENT = 32;

const NAMES = {
  embed_tokens: 'token_embd',
  norm: 'output_norm',
  input_layernorm: 'attn_norm',
  post_attention_layernorm: 'ffn_norm',
  q_proj: 'attn_q',
  k_proj: 'attn_k',
  v_proj: 'attn_v',
  o_proj: 'attn_output',
  gate_proj: 'ffn_gate',
  up_proj: 'ffn_up',
  down_proj: 'ffn_down',
};

const bytesOf = (numbers) => Buffer.from(numbers.buffer);
const uint32 = (value) => bytesOf(Uint32Array.of(value));
const uint64 = (value) => bytesOf(BigUint64Array.of(BigInt(value)));
const string = (text) => Buffer.concat([uint64(Buffer.byteLength(text)), Buffer.from(text)]);
const ENCODERS = { uint32, int32: uint32, string, float32: (value) => bytesOf(Float32Array.of(value)) };
const padding = (length) => Buffer.alloc((ALIGNMENT - (length % ALIGNMENT)) % ALIGNMENT);

function field([key, type, value]) {
  const parts = Array.isArray(value)
    ? [
        uint32(VALUE.array),
        uint32(VALUE[type]),
        uint64(value.length),
        Buffer.concat(value.map(ENCODERS[type])),
      ]
    : [uint32(VALUE[type]), ENCODERS[type](value)];
  return Buffer.concat([string(key), ...parts]);
}

/** Transformers pairs each of a head's rows with one in its other half. llama.cpp pairs neighbours. */
function interleaved(data, [rows, columns], headSize) {
  const rowAt = (row) => data.subarray(2 * row * columns, 2 * (row + 1) * columns);
  return Buffer.concat(
    Array.from({ length: rows }, (_, row) => {
      const within = row % headSize;
      return rowAt(row - within + (within >> 1) + ((within & 1) * headSize) / 2);
    }),
  );
}

function tensorsIn(file, headSize) {
  const start = 8 + Number(file.readBigUInt64LE());
  const { __metadata__, ...listed } = JSON.parse(file.toString('utf8', 8, start));
  return Object.entries(listed).map(
    ([
      path,
      {
        shape,
        data_offsets: [from, to],
      },
    ]) => {
      const [layer, part] = [/layers\.(\d+)/.exec(path)?.[1], path.split('.').at(-2)];
      const name = `${layer ? `blk.${layer}.` : ''}${NAMES[part]}.weight`;
      const data = file.subarray(start + from, start + to);
      if (shape.length === 1) {
        const widened = Uint32Array.from({ length: shape[0] }, (_, at) => data.readUInt16LE(2 * at) << 16);
        return { name, shape, type: TENSOR.float32, data: bytesOf(widened) };
      }
      return {
        name,
        shape,
        type: TENSOR.bfloat16,
        data: /^[qk]_proj$/.test(part) ? interleaved(data, shape, headSize) : data,
      };
    },
  );
}

export function writeGguf(folder, path) {
  const [config, tokenizer, chat] = ['config', 'tokenizer', 'tokenizer_config'].map((name) =>
    JSON.parse(readFileSync(join(folder, `${name}.json`), 'utf8')),
  );
  const tokens = [];
  for (const [token, id] of Object.entries(tokenizer.model.vocab)) tokens[id] = token;
  const special = new Set(tokenizer.added_tokens.map(({ content }) => content));
  const fields = [
    ['general.architecture', 'string', 'llama'],
    ['llama.block_count', 'uint32', config.num_hidden_layers],
    ['llama.context_length', 'uint32', config.max_position_embeddings],
    ['llama.embedding_length', 'uint32', config.hidden_size],
    ['llama.feed_forward_length', 'uint32', config.intermediate_size],
    ['llama.attention.head_count', 'uint32', config.num_attention_heads],
    ['llama.attention.head_count_kv', 'uint32', config.num_key_value_heads],
    ['llama.attention.layer_norm_rms_epsilon', 'float32', config.rms_norm_eps],
    ['llama.rope.freq_base', 'float32', config.rope_theta],
    ['tokenizer.ggml.model', 'string', 'gpt2'],
    ['tokenizer.ggml.pre', 'string', 'smollm'],
    ['tokenizer.ggml.tokens', 'string', tokens],
    [
      'tokenizer.ggml.token_type',
      'int32',
      tokens.map((token) => (special.has(token) ? TOKEN.control : TOKEN.normal)),
    ],
    ['tokenizer.ggml.merges', 'string', tokenizer.model.merges],
    ['tokenizer.ggml.bos_token_id', 'uint32', config.bos_token_id],
    ['tokenizer.ggml.eos_token_id', 'uint32', config.eos_token_id],
    ['tokenizer.chat_template', 'string', chat.chat_template],
  ];
  const tensors = tensorsIn(
    readFileSync(join(folder, 'model.safetensors')),
    config.hidden_size / config.num_attention_heads,
  );
  let offset = 0;
  const infos = tensors.flatMap(({ name, shape, type, data }) => {
    const info = [
      string(name),
      uint32(shape.length),
      ...shape.toReversed().map(uint64),
      uint32(type),
      uint64(offset),
    ];
    offset += data.length + padding(data.length).length;
    return info;
  });
  const head = Buffer.concat([
    Buffer.from('GGUF'),
    uint32(3),
    uint64(tensors.length),
    uint64(fields.length),
    ...fields.map(field),
    ...infos,
  ]);
  writeFileSync(
    path,
    Buffer.concat([head, ...tensors.map(({ data }) => data)].flatMap((part) => [part, padding(part.length)])),
  );
}
