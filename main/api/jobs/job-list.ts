import { UserError } from '../../common/errors.ts';
import type { Actor } from '../../project/actor.ts';
import type { JobOrder } from './protocol.ts';
import { RunningJob } from './running-job.ts';

/** How long a result waits to be fetched, by a window that may have been reloaded. */
const KEEP_RESULT_MS = 120_000;
const MOST_JOBS_OF_A_GUEST = 6;
const OTHER_WINDOWS_MS = 2000;

export class JobList {
  /** A finished job leaves its thread to the next. */
  keepsWorker = false;
  private readonly jobs = new Map<string, RunningJob>();
  private readonly onEnd: () => void;

  constructor(onEnd: () => void) {
    this.onEnd = onEnd;
  }

  start(label: string, order: JobOrder): RunningJob {
    if (
      order.actor.role !== 'owner' &&
      this.of(order.actor).filter(({ finished }) => !finished).length >= MOST_JOBS_OF_A_GUEST
    )
      throw new UserError(
        `You have ${MOST_JOBS_OF_A_GUEST} jobs running. Wait for one of them to end.`,
        'limit',
      );
    const job = new RunningJob(label, order, this.keepsWorker);
    const { id } = job;
    this.jobs.set(id, job);
    void job.outcome.then(() => this.forgetLater(id)).then(this.onEnd);
    return job;
  }

  private forgetLater(id: string): void {
    setTimeout(() => this.forget(id), KEEP_RESULT_MS).unref();
  }

  /** An actor's own jobs, running or just over. The project's owner reaches everyone's. */
  of({ name, role }: Actor): RunningJob[] {
    return [...this.jobs.values()].filter(
      ({ owner }) => role === 'owner' || (owner.name === name && owner.role === role),
    );
  }

  find(id: string, asking: Actor): RunningJob {
    const job = this.of(asking).find((each) => each.id === id);
    if (!job) throw new UserError('That job is over.', 'not-found');
    return job;
  }

  /** Not at once, since another window may be waiting for the same result. */
  forgetSoon(id: string): void {
    setTimeout(() => this.forget(id), OTHER_WINDOWS_MS).unref();
  }

  forget(id: string): void {
    this.jobs.delete(id);
  }

  running(): RunningJob[] {
    return [...this.jobs.values()].filter((job) => !job.finished);
  }

  async cancelAll(): Promise<void> {
    const running = this.running();
    for (const job of running) job.cancel();
    await Promise.all(running.map((job) => job.outcome));
  }
}
