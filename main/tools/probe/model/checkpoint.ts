import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import writeFileAtomic from 'write-file-atomic';
import { fileError } from '../../../common/errors.ts';

export interface Checkpoint {
  state: TrainingState;
  weights: Float32Array[];
  moments: Float32Array[][];
  /** The weights of the epoch with the lowest loss on the dev part. */
  best: Float32Array[];
}

export function writeCheckpoint(file: string, checkpoint: Checkpoint): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileAtomic.sync(file, serialize(checkpoint));
}

export function readCheckpoint(file: string): Checkpoint | null {
  if (!existsSync(file)) return null;
  const bytes = readFileSync(file);
  try {
    return deserialize(bytes) as Checkpoint;
  } catch {
    throw fileError(
      file,
      null,
      'this checkpoint cannot be read. Start the probe afresh (--restart).',
      'file',
    );
  }
}

/** Mean cross-entropy in nats. The dev part is measured at the end of an epoch. */
export interface CurvePoint {
  epoch: number;
  train: number;
  dev?: number;
}

/** The test part, as the model did it at the end of an epoch. */
export interface EpochTest {
  epoch: number;
  perplexity: number;
  outputs: number[][];
}

export interface TrainingState {
  /** A checkpoint of release 0.1 has none. */
  tests?: EpochTest[];
  steps: number;
  curve: CurvePoint[];
  /** Since the curve's last point. */
  recent: { loss: number; words: number };
  seconds: number;
}
