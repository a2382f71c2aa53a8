import { constants, getPriority, setPriority } from 'node:os';
import type { Connection } from '../../../db/connection.ts';
import { Edit } from '../../../db/edit.ts';
import { UserError } from '../../common/errors.ts';
import { noteInput, withJobFiles } from '../../common/job-files.ts';
import type { Progress } from '../../common/progress.ts';
import { serveWorker } from '../../common/workers.ts';
import { toFailure } from '../../project/failure.ts';
import { openProject } from '../../project/open.ts';
import type { JobContext } from '../../project/operation.ts';
import { derivers } from '../derivers.ts';
import { operations } from '../operations.ts';
import {
  CANCELLED,
  CANCELLED_MESSAGE,
  type JobOrder,
  type JobWorker,
  PUBLISHING,
  RUNNING,
} from './protocol.ts';

const PROGRESS_EVERY_MS = 100;

function contextOf(
  { actor }: JobOrder,
  state: Int32Array,
  project: () => Connection,
  send: (progress: Progress) => void,
): JobContext {
  const author = actor.name ?? '';
  let lastReport = { at: 0, message: '' };
  const stopIfCancelled = (): void => {
    if (Atomics.load(state, 0) === CANCELLED) throw new UserError(CANCELLED_MESSAGE, 'cancelled');
  };
  const publish = (): void => {
    Atomics.compareExchange(state, 0, RUNNING, PUBLISHING);
    stopIfCancelled();
  };
  return {
    get db() {
      return project();
    },
    author,
    role: actor.role,
    derivers,
    publish,
    report(progress) {
      stopIfCancelled();
      const now = performance.now();
      const newStep = progress.message !== lastReport.message && progress.done === undefined;
      if (!newStep && now - lastReport.at < PROGRESS_EVERY_MS) return;
      lastReport = { at: now, message: progress.message };
      send(progress);
    },
    edit(label, write) {
      if (!author) throw new UserError('Say who is working first.');
      const options = { author, label, derivers, onWrite: stopIfCancelled, beforeCommit: publish };
      return Edit.commit(project(), options, write);
    },
  };
}

serveWorker<JobWorker>({
  async run({ order, state }, send) {
    // On Linux a priority is the thread's own. Elsewhere this would slow the server too.
    if (order.besideServer && process.platform === 'linux')
      setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
    let connection: Connection | undefined;
    const project = (): Connection => {
      if (!order.path) throw new UserError('Open a project first.');
      connection ??= openProject(order.path, {
        skipCheck: true,
        readsLong: order.besideEdits ? 'always' : 'if large',
      });
      return connection;
    };
    try {
      const operation = operations.get(order.name);
      if (operation?.kind !== 'job') throw new Error(`${order.name} is not a job.`);
      // At once, since the job may read the open project by its path.
      if (order.path && order.besideEdits) project();
      return await withJobFiles(order.encoding, () => {
        if (order.path) noteInput(order.path);
        return operation.run(contextOf(order, state, project, send), order.input);
      });
    } catch (error) {
      return { error: toFailure(error, order.path) };
    } finally {
      connection?.close();
    }
  },
});
