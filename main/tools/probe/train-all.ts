import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { sum } from '../../common/collections.ts';
import type { Report } from '../../common/progress.ts';
import { startWorker } from '../../common/workers.ts';
import { checkpointFile } from './checkpoints.ts';
import { batchesPerEpoch, wordsOf } from './model/batches.ts';
import type { TrainingOrder, TrainingResult } from './model/training.ts';
import type { PreparedRun } from './prepare.ts';
import type { LiveRun } from './results.ts';
import { duration } from './tables.ts';
import type { Advance, TrainTask, trainWorker } from './train.worker.ts';

const REPORT_EVERY_MS = 250;
/** Until then, the pace is mostly that of starting up. */
const PACE_KNOWN_MS = 20_000;

export const workerCount = (runs: number, asked?: number): number =>
  Math.min(runs, asked ?? Math.min(4, availableParallelism()));

/** Starting with the longest lets the workers finish together. */
export function longestFirst(orders: readonly TrainingOrder[]): number[] {
  return [...orders.keys()].sort((a, b) => wordsOf(orders[b].train) - wordsOf(orders[a].train));
}

function trainInWorker(
  task: TrainTask,
  onAdvance: (advance: Advance) => void,
): Promise<TrainingResult | null> {
  const worker = startWorker<typeof trainWorker>('train');
  return worker.call('train', task, onAdvance).finally(worker.stop);
}

/** Trains each run in a worker of its own. After a cancel or a failure, the others save and stop. */
export async function trainAll(
  id: string,
  runs: readonly PreparedRun[],
  workers: number,
  report: Report,
): Promise<TrainingResult[]> {
  const orders = runs.map(({ order }) => order);
  const stop = new Int32Array(new SharedArrayBuffer(4));
  const waiting = longestFirst(orders);
  const results: TrainingResult[] = [];
  const live = runs.map(
    ({ planned: { corpus, delexicalisation, seed } }): LiveRun => ({
      corpus,
      delexicalisation,
      seed,
      curve: [],
    }),
  );
  const total = sum(orders.map(({ train, preset }) => wordsOf(train) * preset.epochs));
  let [done, resumed] = [0, 0];

  const lanes = Array.from({ length: workers }, async () => {
    for (let next = waiting.shift(); next !== undefined && !stop[0]; next = waiting.shift()) {
      const [index, order] = [next, orders[next]];
      const wordsPerStep = wordsOf(order.train) / batchesPerEpoch(order);
      let last: number | undefined;
      const result = await trainInWorker(
        { order, checkpoint: checkpointFile(id, index), stop },
        ({ steps, curve }) => {
          if (last === undefined) resumed += steps * wordsPerStep;
          done += (steps - (last ?? 0)) * wordsPerStep;
          last = steps;
          live[index].curve = curve;
        },
      );
      if (result) results[index] = result;
    }
  });
  const finished = Promise.all(lanes).then(() => true);
  const began = performance.now();
  try {
    while (!(await Promise.race([finished, sleep(REPORT_EVERY_MS, false)]))) {
      const elapsed = performance.now() - began;
      const left = ((elapsed / 1000) * (total - done)) / (done - resumed);
      const message =
        elapsed > PACE_KNOWN_MS && done > resumed ? `Training, ${duration(left)} left` : 'Training';
      report({ message, done: Math.round(done), total, detail: live });
    }
  } finally {
    Atomics.store(stop, 0, 1);
    await Promise.allSettled(lanes);
  }
  return results;
}
