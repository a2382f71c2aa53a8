/**
 * The library, for a client in another language: one JSON value on each line, in both directions.
 *
 * The first line out is `{espalier, protocol}`. A request is `{method, args, options, cwd}`, and for a project's
 * method also `{project, author}`. It is answered by any number of `{progress}` and `{note}`, and then by `{result}`
 * or `{error}`. Requests are taken in turn. Closing the input cancels them, and ends the process.
 */
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import * as z from 'zod';
import { version } from '../../package.json';
import type { Controls, Project } from '../api/library/interface.ts';
import * as library from '../api/library/library.ts';
import { jsonLine } from '../formats/json-lines.ts';
import { toFailure } from '../project/failure.ts';

/** Raised when a client written for the last one would no longer work. */
export const PROTOCOL = 1;

/** A notebook stays open for days. Between its calls, the file should be free to copy, move or replace. */
const CLOSE_AFTER_MS = 1000;

const requestSchema = z.object({
  method: z.string(),
  args: z.array(z.unknown()),
  options: z.record(z.string(), z.unknown()),
  cwd: z.string(),
  project: z.string().optional(),
  author: z.string().optional(),
});
type Request = z.output<typeof requestSchema>;

function methodOf(holder: object, name: string): (...given: unknown[]) => Promise<unknown> {
  const method = Object.hasOwn(holder, name) && Reflect.get(holder, name);
  if (typeof method === 'function') return method;
  throw new library.EspalierError(`Espalier ${version} has no method ${name}.`, 'mismatch');
}

class OpenProjects {
  private readonly projects = new Map<string, Project>();

  async closeAll(): Promise<void> {
    for (const project of this.projects.values()) await project.close();
    this.projects.clear();
  }

  async answer(
    { method, args, options, project: path, author }: Request,
    controls: Controls,
  ): Promise<unknown> {
    const given = [...args, { ...options, ...controls }];
    if (method === 'close') return this.closeAll();
    if (method === 'open' || method === 'create') {
      await this.closeAll();
      const project = (await methodOf(library, method)(...given)) as Project;
      this.projects.set(JSON.stringify([project.path, options.author]), project);
      return { path: project.path };
    }
    if (!path) return methodOf(library, method)(...given);
    const key = JSON.stringify([path, author]);
    const project = this.projects.get(key) ?? (await library.open(path, { author, ...controls }));
    this.projects.set(key, project);
    return methodOf(project, method)(...given);
  }
}

export async function servePipe(input: Readable, output: Writable): Promise<void> {
  const send = (message: object): void => void output.write(`${jsonLine(message)}\n`);
  const projects = new OpenProjects();
  let turn = Promise.resolve();
  const ending = new AbortController();
  let idle: NodeJS.Timeout | undefined;

  const take = async (line: string): Promise<void> => {
    clearTimeout(idle);
    try {
      const request = requestSchema.parse(JSON.parse(line));
      process.chdir(request.cwd);
      const controls: Controls = {
        signal: ending.signal,
        onProgress: (progress) => send({ progress }),
        onNote: (note) => send({ note }),
      };
      send({ result: (await projects.answer(request, controls)) ?? null });
    } catch (error) {
      const { code, message: cause } = error instanceof library.EspalierError ? error : toFailure(error);
      send({ error: { code, message: cause } });
    }
    idle = setTimeout(() => {
      turn = turn.then(() => projects.closeAll());
    }, CLOSE_AFTER_MS).unref();
  };

  // Ctrl-C reaches the client too, which then closes the input if it wants to cancel.
  process.on('SIGINT', () => {});
  send({ espalier: version, protocol: PROTOCOL });
  const lines = createInterface({ input }).on('line', (line) => {
    turn = turn.then(() => take(line));
  });
  await once(lines, 'close');
  ending.abort();
  await turn;
  await projects.closeAll();
}
