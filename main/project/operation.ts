import type * as z from 'zod';
import type { LocalDb, ReadDb } from '../../db/connection.ts';
import type { Deriver, Edit } from '../../db/edit.ts';
import type { Report } from '../common/progress.ts';
import type { Remit, Role } from './actor.ts';

export interface ProjectContext<Db> {
  db: Db;
  /** Who is working. */
  author: string;
  role: Role;
  /** Of someone who came by a link. */
  remit?: Remit;
}

export interface JobContext {
  /** The open project. Reading this throws where there is none, so a job may also run without one. */
  readonly db: LocalDb;
  readonly author: string;
  readonly role: Role;
  report: Report;
  /** For a job that edits a project other than the open one. */
  readonly derivers: readonly Deriver[];
  /** One transaction and one undo step. Prepare outside it: other writers wait while it runs. */
  edit<Result>(label: string, write: (db: Edit) => Result): Result;
  /** Call just before the step that cannot be taken back. It throws if cancelled; later cancels are ignored. */
  publish(): void;
}

/** What an `app` operation below `api/` knows of the running app. */
export interface AppContext {
  /** The work packet that is open in place of a project. */
  readonly packet: string | null;
}

/** The fields of an input that name files. A `corpus` is an upload, the project or one of its releases. */
export type PathFields = Record<string, 'upload' | 'download' | 'corpus'>;

export interface Operation<Kind extends string, Context, Schema extends z.ZodType, Output> {
  kind: Kind;
  input: Schema;
  /** Who may call it besides the owner. Nobody, unless `openTo` says so. */
  roles?: readonly Role[];
  /** Anyone but the owner must give handles in these. */
  paths?: PathFields;
  /** Of a query that also writes its caller's lease. */
  leases?: boolean;
  run(context: Context, input: z.output<Schema>): Output;
}

export type AnyOperation =
  | Operation<'query', ProjectContext<ReadDb>, z.ZodType, unknown>
  | Operation<'local', ProjectContext<LocalDb>, z.ZodType, unknown>
  | (Operation<'edit', ProjectContext<Edit>, z.ZodType, unknown> & { label: string })
  | (Operation<'job', JobContext, z.ZodType, unknown> & { label: string })
  | Operation<'app', AppContext, z.ZodType, unknown>;

/** Reads the open project, quickly. It may be asynchronous, to load a library. */
export function query<Schema extends z.ZodType, Output>(
  input: Schema,
  run: (context: ProjectContext<ReadDb>, input: z.output<Schema>) => Output,
): Operation<'query', ProjectContext<ReadDb>, Schema, Output> {
  return { kind: 'query', input, run };
}

/** Writes local tables (drafts, caches) in one transaction, with no history. */
export function local<Schema extends z.ZodType, Output>(
  input: Schema,
  run: (context: ProjectContext<LocalDb>, input: z.output<Schema>) => Output,
): Operation<'local', ProjectContext<LocalDb>, Schema, Output> {
  return { kind: 'local', input, run };
}

/** One quick, synchronous user action. `label` names it in the history; set `db.label` to say more. */
export function edit<Schema extends z.ZodType, Output>(
  label: string,
  input: Schema,
  run: (context: ProjectContext<Edit>, input: z.output<Schema>) => Output,
): Operation<'edit', ProjectContext<Edit>, Schema, Output> & { label: string } {
  return { kind: 'edit', label, input, run };
}

/** Long work, in a worker thread, with progress and cancel. `label` names it while it runs. */
export function job<Schema extends z.ZodType, Output>(
  label: string,
  input: Schema,
  run: (context: JobContext, input: z.output<Schema>) => Output,
): Operation<'job', JobContext, Schema, Output> & { label: string } {
  return { kind: 'job', label, input, run };
}

/** Acts on the running app, and needs no project. */
export function app<Schema extends z.ZodType, Output, Context extends AppContext = AppContext>(
  input: Schema,
  run: (context: Context, input: z.output<Schema>) => Output,
): Operation<'app', Context, Schema, Output> {
  return { kind: 'app', input, run };
}

/** Lets other roles than the owner call an operation. */
export function openTo<Opened extends { roles?: readonly Role[] }>(
  roles: readonly Role[],
  operation: Opened,
): Opened {
  return { ...operation, roles };
}
