import { sum } from '../../common/collections.ts';
import type { Report } from '../../common/progress.ts';
import { seededRandom } from '../../common/random.ts';
import { checkpointFile, probeId } from './checkpoints.ts';
import { batchesOf, batchesPerEpoch, type Example, wordsOf } from './model/batches.ts';
import { readCheckpoint } from './model/checkpoint.ts';
import { startTensors } from './model/layers.ts';
import { Trainer } from './model/trainer.ts';
import type { TrainingOrder } from './model/training.ts';
import type { Estimate } from './results.ts';
import { longestFirst } from './train-all.ts';

const TIMING_MS = 1500;
/** Measuring the loss has no backward pass, and is about this share of learning the same words. */
const FORWARD_SHARE = 0.4;

/** Trains on real batches for a moment, and on at least one. */
function secondsPerWord(order: TrainingOrder, report: Report): number {
  const trainer = new Trainer(order.preset, order, order.seed);
  const timed: Example[] = [];
  const began = performance.now();
  try {
    for (const batch of batchesOf(order.train, order.preset.batch, seededRandom(order.seed))) {
      report({ message: 'Timing a few batches' });
      trainer.step(batch, 0);
      timed.push(...batch);
      if (performance.now() - began > TIMING_MS) break;
    }
    return (performance.now() - began) / 1000 / wordsOf(timed);
  } finally {
    trainer.network.dispose();
  }
}

function shareDone(order: TrainingOrder, checkpoint: string): number {
  const steps = readCheckpoint(checkpoint)?.state.steps ?? 0;
  return steps / (batchesPerEpoch(order) * order.preset.epochs);
}

export async function estimateTime(
  orders: readonly TrainingOrder[],
  workers: number,
  restart: boolean,
  report: Report,
): Promise<Estimate> {
  await startTensors();
  // The first batches run before the engine has compiled its fast code.
  secondsPerWord(orders[0], report);
  const id = probeId(orders);
  const done = orders.map((order, run) => (restart ? 0 : shareDone(order, checkpointFile(id, run))));
  // The runs of later seeds repeat those of the first, and take as long.
  const paces = orders
    .filter(({ seed }) => seed === orders[0].seed)
    .map((order) => secondsPerWord(order, report));
  const lanes = new Array<number>(workers).fill(0);
  for (const index of longestFirst(orders)) {
    const { train, dev, test, preset } = orders[index];
    const epoch = wordsOf(train) + FORWARD_SHARE * wordsOf(dev) + wordsOf(test);
    const words = (1 - done[index]) * preset.epochs * epoch;
    lanes[lanes.indexOf(Math.min(...lanes))] += words * paces[index % paces.length];
  }
  return { seconds: Math.max(...lanes), workers, resumed: sum(done) / orders.length };
}
