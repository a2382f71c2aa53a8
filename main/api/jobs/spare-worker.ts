/** Starting a thread takes longer than most small jobs, and a script may run thousands in a row. */
import { startWorker, type WorkerHandle } from '../../common/workers.ts';
import type { JobWorker } from './protocol.ts';

/** Not longer, since the thread holds on to its last job's memory. */
const KEEP_MS = 1000;

let spare: { worker: WorkerHandle<JobWorker>; timer: NodeJS.Timeout } | undefined;

export function takeWorker(): WorkerHandle<JobWorker> {
  const taken = spare;
  spare = undefined;
  clearTimeout(taken?.timer);
  return taken && !taken.worker.stopped ? taken.worker : startWorker<JobWorker>('job');
}

export function keepWorker(worker: WorkerHandle<JobWorker>): void {
  clearTimeout(spare?.timer);
  void spare?.worker.stop();
  spare = { worker, timer: setTimeout(() => void worker.stop(), KEEP_MS).unref() };
}
