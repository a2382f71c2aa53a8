import type { LocalDb, ReadDb } from '../connection.ts';

export interface LeaseKey {
  person: string;
  kind: 'write' | 'vote' | 'annotate' | 'study' | 'study-reserved';
  /** The input to write for, or the text to rate or annotate. */
  item: string;
  language: string;
}

export interface OpenLease<Task> extends LeaseKey {
  task: Task;
  /** Whether it takes a place in a quota. Mending a text takes none. */
  holds: boolean;
  started: number;
  expires: number;
}

/** It is kept so that the same answer, sent again, gets the same reply. */
export interface AnsweredLease extends LeaseKey {
  task: null;
  answer: string;
  reply: unknown;
}

export type Lease<Task> = OpenLease<Task> | AnsweredLease;

/** The end of a lease that keeps a place for a packet. */
export const RESERVED: number = Number.MAX_SAFE_INTEGER;

const KEY = 'person = @person AND kind = @kind AND item = @item AND language = @language';
const OPEN = `leases INDEXED BY leases_open
  WHERE person = @person AND kind = @kind AND task IS NOT NULL AND expires < ${RESERVED}`;

const heldByOthers = (kind: LeaseKey['kind'], item: string, language: string): string =>
  `leases l WHERE l.holds AND l.kind = '${kind}' AND l.item = ${item} AND l.language = ${language}
     AND l.expires > @now AND l.person <> @person`;

/** SQL: how many places of an input or a text are leased at `@now` to others than `@person`. */
export const placesLeased = (kind: LeaseKey['kind'], item: string, language: string): string =>
  `(SELECT count(*) FROM ${heldByOthers(kind, item, language)})`;

/** The tasks for the same input or text that other people are at. */
export function rivalTasks<Task>(db: ReadDb, { person, kind, item, language }: LeaseKey): Task[] {
  return db.column<Task>(`SELECT l.task FROM ${heldByOthers(kind, '@item', '@language')}`, {
    person,
    item,
    language,
    now: Date.now(),
  });
}

export function othersAreAtWork(db: ReadDb, person: string, kind: LeaseKey['kind']): boolean {
  return !!db.get('SELECT 1 FROM leases WHERE holds AND kind = ? AND expires > ? AND person <> ?', [
    kind,
    Date.now(),
    person,
  ]);
}

/** Without a language, the latest in any. */
export function findLease<Task>(
  db: ReadDb,
  { person, kind, item, language }: Omit<LeaseKey, 'language'> & { language?: string },
): Lease<Task> | undefined {
  return db.get(
    `SELECT * FROM leases WHERE person = @person AND kind = @kind AND item = @item
       AND language = coalesce(@language, language) ORDER BY expires DESC`,
    { person, kind, item, language },
  );
}

/** The unanswered task that this person was given last. Its lease may have run out. */
export function latestLease<Task>(
  db: ReadDb,
  person: string,
  kind: LeaseKey['kind'],
): OpenLease<Task> | undefined {
  return db.get(`SELECT * FROM ${OPEN} ORDER BY expires DESC LIMIT 1`, { person, kind });
}

export function putLease(db: LocalDb, lease: OpenLease<unknown>): void {
  db.run(
    `INSERT OR REPLACE INTO leases (person, kind, item, language, task, holds, started, expires)
     VALUES (@person, @kind, @item, @language, @task, @holds, @started, @expires)`,
    lease,
  );
}

export function settleLease(db: LocalDb, key: LeaseKey, answer: string, reply: unknown): void {
  db.run(`UPDATE leases SET task = NULL, holds = 0, answer = @answer, reply = @reply WHERE ${KEY}`, {
    ...key,
    answer,
    reply,
  });
}

export function dropLease(db: LocalDb, key: LeaseKey): void {
  db.run(`DELETE FROM leases WHERE ${KEY}`, key);
}

/** Frees this person's places. An answer that is on its way is still taken if its place stays free. */
export function expireLeases(db: LocalDb, person: string, kind: LeaseKey['kind']): void {
  db.run(`UPDATE leases SET expires = @now WHERE rowid IN (SELECT rowid FROM ${OPEN} AND expires > @now)`, {
    person,
    kind,
    now: Date.now(),
  });
}
