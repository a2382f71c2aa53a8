import type { Progress } from '../../common/progress.ts';
import type { Actor } from '../../project/actor.ts';
import type { Failure } from '../../project/failure.ts';

export interface JobOrder {
  name: string;
  input: unknown;
  encoding?: string;
  path: string | null;
  /** The job's owner. */
  actor: Actor;
  /** The same app takes edits while it runs. */
  besideEdits: boolean;
  /** The lab server is running, and its answers come first. */
  besideServer: boolean;
}

export type JobOutcome = { result: unknown; notes: string[] } | { error: Failure };

export type JobWorker = {
  run(job: { order: JobOrder; state: Int32Array }, send: (progress: Progress) => void): Promise<JobOutcome>;
};

/** A job leaves `RUNNING` once, in memory that both threads share: whichever of the two comes first holds. */
export const RUNNING = 0;
export const CANCELLED = 1;
export const PUBLISHING = 2;

export const CANCELLED_MESSAGE = 'Cancelled. Nothing was changed.';
