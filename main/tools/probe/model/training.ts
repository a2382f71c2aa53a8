import { UserError } from '../../../common/errors.ts';
import { seededRandom } from '../../../common/random.ts';
import type { Preset } from '../presets.ts';
import { batchesOf, batchesPerEpoch, type Example, targetWords } from './batches.ts';
import type { CurvePoint, EpochTest, TrainingState } from './checkpoint.ts';
import { readCheckpoint, writeCheckpoint } from './checkpoint.ts';
import { Trainer } from './trainer.ts';

export interface TrainingOrder {
  preset: Preset;
  seed: number;
  sourceWords: number;
  targetWords: number;
  train: Example[];
  dev: Example[];
  test: Example[];
  /** The inputs to generate texts for. */
  prompts: number[][];
}

export interface TrainingResult {
  perplexity: number;
  outputs: number[][];
  curve: CurvePoint[];
  tests: EpochTest[];
  bestEpoch: number;
  seconds: number;
}

export interface Supervisor {
  /** Training resumes from this file, and ends as it would have without the break. */
  checkpoint?: string;
  /** Called before each batch. False stops the training. */
  carryOn?(state: TrainingState): boolean;
}

const POINTS_PER_EPOCH = 5;
const CHECKPOINT_EVERY_MS = 30_000;

/** A text may run a little longer than any that was learnt. */
const longestOutput = ({ train }: TrainingOrder): number =>
  5 + train.reduce((longest, { target }) => Math.max(longest, target.length), 0);

/** Full for the first half of the training, and then falling evenly to nothing. */
const rateShare = (done: number): number => Math.min(1, 2 * (1 - done));

function bestPoint(curve: readonly CurvePoint[]): CurvePoint {
  return curve.reduce((best, point) => ((point.dev ?? Infinity) < (best.dev ?? Infinity) ? point : best));
}

/** Trains, and tests each epoch. The result is that of the epoch that is best on dev. Returns null if it was stopped. */
export function train(order: TrainingOrder, { checkpoint, carryOn }: Supervisor = {}): TrainingResult | null {
  const { preset, seed } = order;
  const saved = checkpoint ? readCheckpoint(checkpoint) : null;
  const trainer = new Trainer(preset, order, seed);
  const state: TrainingState = saved?.state ?? {
    steps: 0,
    curve: [],
    recent: { loss: 0, words: 0 },
    seconds: 0,
  };
  let best = saved?.best ?? [];
  if (saved) Object.assign(trainer, { weights: saved.weights, moments: saved.moments, steps: state.steps });
  const began = performance.now() - 1000 * state.seconds;
  let savedAt = performance.now();
  const save = (): void => {
    if (checkpoint)
      writeCheckpoint(checkpoint, { state, weights: trainer.weights, moments: trainer.moments, best });
    savedAt = performance.now();
  };
  const perEpoch = batchesPerEpoch(order);
  const test = (epoch: number): EpochTest => ({
    epoch,
    perplexity: Math.exp(trainer.evaluate(order.test)),
    outputs: trainer.generate(order.prompts, longestOutput(order)),
  });

  try {
    for (let epoch = Math.floor(state.steps / perEpoch); epoch < preset.epochs; epoch++) {
      const batches = batchesOf(order.train, preset.batch, seededRandom(seed + epoch + 1));
      for (const batch of batches.slice(state.steps % perEpoch)) {
        if (carryOn?.(state) === false) {
          save();
          return null;
        }
        const loss = trainer.step(batch, preset.rate * rateShare(state.steps / (perEpoch * preset.epochs)));
        if (!Number.isFinite(loss)) throw new UserError('The training diverged. Try a lower rate (--rate).');
        state.recent.loss += loss * targetWords(batch);
        state.recent.words += targetWords(batch);
        const place = ++state.steps % perEpoch;
        if (place % Math.ceil(perEpoch / POINTS_PER_EPOCH) === 0) {
          const point: CurvePoint = {
            epoch: state.steps / perEpoch,
            train: state.recent.loss / state.recent.words,
          };
          if (!place) {
            point.dev = trainer.evaluate(order.dev);
            state.tests = [...(state.tests ?? []), test(point.epoch)];
          }
          state.curve.push(point);
          state.recent = { loss: 0, words: 0 };
          if (!place && bestPoint(state.curve) === point) best = trainer.weights;
        }
        state.seconds = (performance.now() - began) / 1000;
        if (performance.now() - savedAt > CHECKPOINT_EVERY_MS) save();
      }
    }
    save();
    carryOn?.(state);
    trainer.weights = best;
    const { tests = [], curve } = state;
    const bestEpoch = bestPoint(curve).epoch;
    const { perplexity, outputs } = tests.find(({ epoch }) => epoch === bestEpoch) ?? test(bestEpoch);
    return {
      perplexity,
      outputs,
      curve,
      tests,
      bestEpoch,
      seconds: (performance.now() - began) / 1000,
    };
  } finally {
    trainer.network.dispose();
  }
}
