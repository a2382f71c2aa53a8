import { userInfo } from 'node:os';
import { UserError } from '../../common/errors.ts';
import { personName } from '../../common/people.ts';
import { toFailure } from '../../project/failure.ts';
import { refuseExisting } from '../../project/open.ts';
import { requireKnownFields } from '../input.ts';
import { openForScript } from '../open-for-script.ts';
import { type InputOf, type OperationName, type OutputOf, operationNamed } from '../operations.ts';
import { call } from '../perform.ts';
import { Session } from '../session.ts';
import { EspalierError } from './error.ts';
import type { Controls } from './interface.ts';

/** Runs operations for the library: a method's controls go to the job, and every failure is an `EspalierError`. */
export class Caller {
  private readonly session: Session;
  private readonly running = new Set<Promise<unknown>>();
  private readonly closing = new AbortController();

  constructor(author: string = userInfo().username) {
    const name = personName.safeParse(author);
    if (!name.success) throw new EspalierError('The author needs a name of 1 to 200 characters.', 'invalid');
    this.session = new Session(name.data);
    this.session.workspace.isCommand = true;
    this.session.jobs.keepsWorker = true;
  }

  private async reporting<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.closing.signal.aborted) throw new EspalierError('This project has been closed.', 'invalid');
    const result = work();
    this.running.add(result);
    try {
      return await result;
    } catch (error) {
      if (error instanceof EspalierError) throw error;
      const { code, message } = toFailure(error, this.session.path);
      throw Object.assign(
        new EspalierError(message, code),
        error instanceof UserError ? {} : { cause: error },
      );
    } finally {
      this.running.delete(result);
    }
  }

  /** `given` is the operation's input, with any controls among its fields. */
  run<Name extends OperationName>(name: Name, given: InputOf<Name> & Controls): Promise<OutputOf<Name>> {
    return this.reporting(async (): Promise<OutputOf<Name>> => {
      const { signal, onProgress, onNote, ...input } = given as Controls;
      requireKnownFields(name, operationNamed(name), input);
      const either = AbortSignal.any([this.closing.signal, ...(signal ? [signal] : [])]);
      const result = await call(this.session, name, input as InputOf<Name>, onProgress, onNote, either);
      const { notes } = Object(result);
      if (Array.isArray(notes)) for (const note of notes) onNote?.(note);
      return result;
    });
  }

  create(path: string, sample: boolean, controls: Controls): Promise<unknown> {
    return this.reporting(async () => {
      refuseExisting(path);
      return this.run(sample ? 'sample.create' : 'project.create', { ...controls, path });
    });
  }

  open(path: string, controls: Controls): Promise<string> {
    return this.reporting(() =>
      openForScript(
        path,
        (name, input) => this.run(name, { ...input, ...controls }),
        (note) => controls.onNote?.(note),
      ),
    );
  }

  async close(): Promise<void> {
    this.closing.abort();
    await Promise.allSettled(this.running);
    this.session.close();
  }
}
