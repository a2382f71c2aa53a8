import { userInfo } from 'node:os';
import type { Command } from 'commander';
import { openForScript } from '../api/open-for-script.ts';
import type { InputOf, OperationName, OutputOf } from '../api/operations.ts';
import { operations } from '../api/operations.ts';
import { call } from '../api/perform.ts';
import { Session } from '../api/session.ts';
import { formatCount } from '../common/counts.ts';
import { UserError } from '../common/errors.ts';
import { personName } from '../common/people.ts';
import type { Progress } from '../common/progress.ts';

/** Adds an area's commands to the program. */
export type Commands = (program: Command, cli: Terminal) => void;

/** In a log, progress is a line now and then. */
const LOG_EVERY_MS = 5000;
const CLEAR_LINE = '\r\x1b[K';

/** Users' text must not steer the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');
}

/** What a command uses to reach the core and to answer. */
export class Terminal {
  readonly session = new Session(null);
  private readonly program: Command;
  private loggedAt = performance.now();

  constructor(program: Command) {
    this.program = program;
    this.session.workspace.isCommand = true;
  }

  async open(path: string): Promise<void> {
    await openForScript(
      path,
      (name, input) => this.call(name, input),
      (note) => this.warn(note),
    );
  }

  /** Shows a job's progress, and lets Ctrl-C cancel it. */
  async call<Name extends OperationName>(name: Name, input: InputOf<Name>): Promise<OutputOf<Name>> {
    const author = personName.safeParse(this.program.opts().as ?? userInfo().username);
    if (!author.success) throw new UserError('--as needs a name of 1 to 200 characters.');
    this.session.author = author.data;
    const cancel = (): void => void this.session.jobs.cancelAll();
    process.once('SIGINT', cancel);
    try {
      const { encoding } = this.program.opts();
      const isJob = operations.get(name)?.kind === 'job';
      return await call(
        this.session,
        name,
        encoding && isJob ? { ...Object(input), encoding } : input,
        (progress) => this.showProgress(progress),
        (note) => this.warn(process.stderr.isTTY ? `\n${note}` : note),
      );
    } finally {
      process.off('SIGINT', cancel);
      if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
    }
  }

  /** Prints the result as JSON with `--json`, and otherwise in words. */
  print<Result>(result: Result, inWords: (result: Result) => string | string[]): void {
    const text = this.program.opts().json
      ? JSON.stringify(result)
      : printable([inWords(result)].flat().join('\n'));
    if (text) process.stdout.write(`${text}\n`);
  }

  printJson(result: unknown): void {
    process.stdout.write(`${JSON.stringify(result)}\n`);
  }

  warn(message: string): void {
    process.stderr.write(`${printable(message)}\n`);
  }

  private showProgress({ message, done, total }: Progress): void {
    const count =
      done === undefined ? '' : total ? ` ${Math.floor((100 * done) / total)}%` : ` ${formatCount(done)}`;
    if (process.stderr.isTTY) {
      process.stderr.write(CLEAR_LINE + printable(message + count).slice(0, process.stderr.columns - 1));
    } else if (performance.now() - this.loggedAt > LOG_EVERY_MS) {
      this.loggedAt = performance.now();
      this.warn(message + count);
    }
  }
}
