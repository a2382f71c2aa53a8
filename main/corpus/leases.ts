/**
 * A lease hands one task to one person for a while, and keeps its place in the quota from everyone else. A
 * person holds at most one live lease for writing and one for voting. A lease that has run out is still
 * honoured if its place is free. Leases belong to one copy of the project, and the owner takes none.
 */
import type * as z from 'zod';
import type { LocalDb, ReadDb } from '../../db/connection.ts';
import { expireLeases, findLease, type LeaseKey, type OpenLease, putLease } from '../../db/corpus/leases.ts';
import { findRecord } from '../../db/records.ts';
import { isWithdrawn, withdrawnError } from '../../db/withdrawal/withdrawn.ts';
import { people } from '../../db/write/tables.ts';
import { UserError } from '../common/errors.ts';
import type { Remit, Role } from '../project/actor.ts';
import { type Operation, openTo, type ProjectContext, query } from '../project/operation.ts';
import { fingerprintOf } from '../project/seen.ts';

export const LEASE_MS = 10 * 60_000;

export const WRITERS: readonly Role[] = ['writer', 'curator'];
export const RATERS: readonly Role[] = ['rater', 'curator'];

/** True for those who reach nothing but their own leased tasks. */
export const isConfined = (role: Role): boolean => role !== 'owner' && role !== 'curator';

export const notYourTask = (): UserError =>
  new UserError('This task was not given to you. Ask for your next one.', 'forbidden');

/** The languages of the person's link, or else those that they are listed for. None means all. */
export function languagesOf({ db, author, remit }: ProjectContext<ReadDb>): string[] {
  return remit?.languages.length ? remit.languages : (findRecord(db, people, author)?.languages ?? []);
}

export const allows = (listed: readonly string[] | undefined, value: string): boolean =>
  !listed?.length || listed.includes(value);

export const inRemit = (remit: Remit | undefined, language: string, category: string): boolean =>
  allows(remit?.languages, language) && allows(remit?.categories, category);

export const isLive = ({ expires }: OpenLease<unknown>): boolean => expires > Date.now();

/** Time on task, which stops while the lease has run out. */
export const secondsOn = ({ started, expires }: OpenLease<unknown>): number =>
  Math.max(0, Math.min(Date.now(), expires) - started) / 1000;

/**
 * Takes or renews a lease, and frees the person's other one. It writes nothing while the same lease has
 * half its time left, because a screen that asks again after each commit would otherwise never rest.
 * A new lease starts its clock at `spent` seconds.
 */
export function hold<Task>(db: LocalDb, key: LeaseKey, task: Task, holds: boolean, spent: number = 0): void {
  const now = Date.now();
  const found = findLease<Task>(db, key);
  const earlier = found && found.task !== null ? (found as OpenLease<Task>) : undefined;
  const isSame = earlier?.holds === holds && fingerprintOf(earlier.task) === fingerprintOf(task);
  if (isSame && earlier.expires - now > LEASE_MS / 2) return;
  if (isWithdrawn(db, key.person)) throw withdrawnError(key.person);
  expireLeases(db, key.person, key.kind);
  const started = now - Math.round(1000 * (earlier ? secondsOn(earlier) : spent));
  putLease(db, { ...key, task, holds, started, expires: now + LEASE_MS });
}

/** For when a link is revoked. */
export function releaseLeases(db: LocalDb, person: string): void {
  for (const kind of ['write', 'vote', 'annotate', 'study'] as const) expireLeases(db, person, kind);
}

/**
 * Asking for a task. It is a query, so that screens keep it fresh, and for the owner it only reads. For
 * anyone else it is one transaction, which also writes their lease.
 */
export function taskQuery<Schema extends z.ZodType, Output>(
  roles: readonly Role[],
  input: Schema,
  run: (context: ProjectContext<LocalDb>, input: z.output<Schema>) => Output,
): Operation<'query', ProjectContext<ReadDb>, Schema, Output> {
  const asking = query(input, (reading, given) => {
    const context = reading as ProjectContext<LocalDb>;
    return context.role === 'owner' ? run(context, given) : context.db.transaction(() => run(context, given));
  });
  return openTo(roles, { ...asking, leases: true });
}
