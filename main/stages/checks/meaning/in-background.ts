import { startWorker, type WorkerHandle } from '../../../common/workers.ts';
import type { InstalledModel } from '../../../language/entailment/installed.ts';
import type { meaningWorker } from './meaning.worker.ts';
import type { MeaningInput, Reading } from './model.ts';

/** A model takes hundreds of megabytes, which go back once nobody is using it. */
const IDLE_MS = 10 * 60_000;

let worker: WorkerHandle<typeof meaningWorker> | undefined;
let idle: NodeJS.Timeout | undefined;
let queue: Promise<unknown> = Promise.resolve();
const latestOf = new Map<string, MeaningInput>();

function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

export function unloadModels(): Promise<void> {
  return inTurn(async () => {
    if (!worker || worker.stopped) return;
    await worker.call('close', undefined as never);
    await worker.stop();
  });
}

/**
 * Asks a worker that stays between calls, one text at a time. Null if the same `asker` has sent another text
 * before this one's turn: someone who types on never waits for what they have already changed.
 */
export function readInBackground(
  asker: string,
  model: InstalledModel,
  input: MeaningInput,
): Promise<Reading | null> {
  clearTimeout(idle);
  idle = setTimeout(() => void unloadModels().catch(() => {}), IDLE_MS).unref();
  latestOf.set(asker, input);
  return inTurn(async () => {
    if (latestOf.get(asker)?.text !== input.text) return null;
    if (!worker || worker.stopped) worker = startWorker('meaning');
    return worker.call('read', { model, input });
  });
}
