import { channel } from 'node:diagnostics_channel';
import { setTimeout as pause } from 'node:timers/promises';
import { Edit } from '../../db/edit.ts';
import { UserError } from '../common/errors.ts';
import type { Report } from '../common/progress.ts';
import { isConfined } from '../corpus/leases.ts';
import type { Role } from '../project/actor.ts';
import { toError, toFailure } from '../project/failure.ts';
import type { AnyOperation } from '../project/operation.ts';
import { type Announcement, announcementOf } from './announcements.ts';
import { derivers } from './derivers.ts';
import { resolveHandles } from './handles.ts';
import { encodingIn, parseInput } from './input.ts';
import { CANCELLED_MESSAGE } from './jobs/protocol.ts';
import type { RunningJob } from './jobs/running-job.ts';
import { type InputOf, type OperationName, type OutputOf, operations } from './operations.ts';
import type { Session } from './session.ts';
import type { Workspace } from './workspace.ts';

const MOST_WAIT_MS = 120_000;
const FIRST_RETRY_MS = 2;
const LONGEST_RETRY_MS = 100;

/** Gets the name of each operation that runs, for tracing. */
const calls = channel('espalier:operation');

/** What an answer was read from. It holds until a commit later than `commit` touches one of `tables`. */
export interface Basis {
  commit: number;
  tables: string[];
}

export interface Answer {
  result: unknown;
  /** Of a query. */
  basis?: Basis;
  /** After a write. */
  announcement?: Announcement;
}

async function runHere(
  session: Session,
  operation: Exclude<AnyOperation, { kind: 'job' }>,
  input: unknown,
): Promise<Answer> {
  if (operation.kind === 'app') return { result: await operation.run(session, input) };
  const { db, role, remit, workspace } = session;
  const author = session.author ?? '';
  if (operation.kind === 'edit' && !author) throw new UserError('Say who is working first.');
  const context = { db, author, role, remit };
  const run = (): unknown => {
    if (operation.kind === 'query') return operation.run(context, input);
    if (operation.kind === 'local') return db.transaction(() => operation.run(context, input));
    return Edit.commit(db, { author, label: operation.label, derivers }, (edit) =>
      operation.run({ ...context, db: edit }, input),
    );
  };
  if (isConfined(role)) {
    // Many answer at once. A visitor's entry also writes a link, so it is committed alone.
    const joins = role !== 'visitor' && (operation.kind !== 'query' || operation.leases);
    // What others commit is no business of theirs, so they get the result alone.
    return { result: await (joins ? workspace.inNextCommit(run) : run()) };
  }
  if (operation.kind !== 'query') return { result: run(), announcement: announcementAfterCommit(workspace) };
  const commit = db.commitLog().latest;
  const { result, tables } = await db.noteReads(run);
  return { result, basis: { commit, tables } };
}

/** The commit is done, so a lock met here must not have the operation run again. */
function announcementAfterCommit(workspace: Workspace): Announcement | undefined {
  try {
    return announcementOf(workspace);
  } catch {
    return undefined;
  }
}

export function requireAllowed(role: Role, name: string): AnyOperation {
  const operation = operations.get(name);
  if (!operation) throw new UserError(`There is no operation called ${name}.`, 'not-found');
  if (role !== 'owner' && !operation.roles?.includes(role))
    throw new UserError(`A ${role} may not call ${name}.`, 'forbidden');
  return operation;
}

/** Checks the actor's role and the input, and runs an operation. A job is only started. */
export async function perform(
  session: Session,
  name: string,
  rawInput: unknown,
): Promise<Answer | { job: RunningJob }> {
  const { role, workspace } = session;
  const operation = requireAllowed(role, name);
  const input = parseInput(operation, rawInput);
  if (role !== 'owner') resolveHandles(session, input, operation.paths ?? {});
  calls.publish(name);
  const reopening = workspace.reopenIfReplaced();
  if (reopening) await reopening;
  // An operation is one transaction, so one that met a lock did nothing and can run again.
  const deadline = Date.now() + MOST_WAIT_MS;
  for (let wait = FIRST_RETRY_MS; ; wait = Math.min(2 * wait, LONGEST_RETRY_MS)) {
    try {
      session.adoptKnownSpelling();
      if (operation.kind !== 'job') return await runHere(session, operation, input);
      const order = {
        name,
        input,
        encoding: encodingIn(rawInput),
        path: workspace.path,
        actor: session.actor,
        besideEdits: !workspace.isCommand,
        besideServer: workspace.sharing !== null,
      };
      return { job: workspace.jobs.start(operation.label, order) };
    } catch (error) {
      const failure = toFailure(error, session.path);
      if (failure.code !== 'busy' || Date.now() > deadline) throw toError(failure);
      await pause(wait);
    }
  }
}

/** Runs any operation to its end. */
export async function call<Name extends OperationName>(
  session: Session,
  name: Name,
  input: InputOf<Name>,
  onProgress?: Report,
  onNote?: (note: string) => void,
  signal?: AbortSignal,
): Promise<OutputOf<Name>> {
  if (signal?.aborted) throw new UserError(CANCELLED_MESSAGE, 'cancelled');
  const started = await perform(session, name, input);
  if ('result' in started) return started.result as OutputOf<Name>;
  started.job.onProgress = onProgress;
  const cancel = (): void => started.job.cancel();
  signal?.addEventListener('abort', cancel);
  if (signal?.aborted) cancel();
  const outcome = await started.job.outcome;
  signal?.removeEventListener('abort', cancel);
  session.jobs.forget(started.job.id);
  if ('error' in outcome) throw toError(outcome.error);
  for (const note of outcome.notes) onNote?.(note);
  return outcome.result as OutputOf<Name>;
}
