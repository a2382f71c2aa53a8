import { newId } from '../../common/ids.ts';
import type { Progress, Report } from '../../common/progress.ts';
import type { Actor } from '../../project/actor.ts';
import { toFailure } from '../../project/failure.ts';
import { CANCELLED, CANCELLED_MESSAGE, type JobOrder, type JobOutcome, RUNNING } from './protocol.ts';
import { keepWorker, takeWorker } from './spare-worker.ts';

/** How long a cancelled job has to stop by itself, which lets it tidy up. */
const GRACE_MS = 3000;

export class RunningJob {
  readonly id = newId();
  readonly name: string;
  readonly label: string;
  readonly owner: Actor;
  readonly outcome: Promise<JobOutcome>;
  progress: Progress | null = null;
  finished = false;
  /** The app started it by itself, so it can be stopped without asking the user. */
  automatic = false;
  onProgress?: Report;
  private readonly state = new Int32Array(new SharedArrayBuffer(4));
  private readonly worker = takeWorker();

  constructor(label: string, order: JobOrder, keepsWorker: boolean) {
    this.name = order.name;
    this.label = label;
    this.owner = order.actor;
    this.outcome = this.run(order, keepsWorker);
  }

  private async run(order: JobOrder, keepsWorker: boolean): Promise<JobOutcome> {
    try {
      return await this.worker.call('run', { order, state: this.state }, (progress) => {
        this.progress = progress;
        this.onProgress?.(progress);
      });
    } catch (error) {
      const isCancelled = this.state[0] === CANCELLED;
      return {
        error: isCancelled ? { code: 'cancelled', message: CANCELLED_MESSAGE } : toFailure(error, order.path),
      };
    } finally {
      if (keepsWorker && this.state[0] !== CANCELLED) keepWorker(this.worker);
      else await this.worker.stop();
      this.finished = true;
    }
  }

  summary(): Pick<RunningJob, 'id' | 'name' | 'label' | 'automatic'> {
    return { id: this.id, name: this.name, label: this.label, automatic: this.automatic };
  }

  cancel(): void {
    if (this.finished || Atomics.compareExchange(this.state, 0, RUNNING, CANCELLED) !== RUNNING) return;
    setTimeout(() => void this.worker.stop(), GRACE_MS).unref();
  }
}
