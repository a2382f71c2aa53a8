import { IMPORTED_AUTHOR } from '../../main/common/people.ts';
import type { LocalDb, ReadDb } from '../connection.ts';
import { placesLeased } from '../corpus/leases.ts';
import { crowdTextsAwaited } from '../crowd/awaited.ts';

export type QueueState = 'ready' | 'locked' | 'flagged';

export interface QueueRow {
  entry: string;
  language: string;
  state: QueueState;
  written: number;
  missing: number;
  size: number;
  /** Whether it is written from the sentences of smaller inputs. */
  merges: boolean;
  category: string;
}

/** SQL for a row of `text_state`. A text counts towards the quota if it is accepted or pending, or is back with a writer who can mend it. */
export const holdsPlace = (state: string): string =>
  `(${state}.status IN ('accepted', 'pending') OR ${state}.status = 'needs-fix'
    AND (SELECT author <> '${IMPORTED_AUTHOR}' AND NOT EXISTS (SELECT 1 FROM model_names m WHERE m.id = author)
      FROM texts WHERE id = ${state}.id))`;

export function setQueueRows(db: LocalDb, entry: string, rows: QueueRow[]): void {
  db.run('DELETE FROM write_queue WHERE entry = ?', [entry]);
  for (const row of rows) {
    db.run(
      'INSERT INTO write_queue VALUES (@entry, @language, @state, @merges, @written, @missing, @size, @category)',
      row,
    );
  }
}

export function allEntryIds(db: ReadDb): string[] {
  return db.column<string>('SELECT id FROM entry_state');
}

/** The larger inputs that are short of texts and hold the triple with this key. */
export function queuedWithTriple(db: ReadDb, key: string): string[] {
  return db.column<string>(
    'SELECT t.entry FROM entry_triples t WHERE t.key = ? AND EXISTS (SELECT 1 FROM write_queue q WHERE q.entry = t.entry AND q.merges)',
    [key],
  );
}

export function entriesSentBackTo(db: ReadDb, author: string): string[] {
  return db.column(
    `SELECT t.entry FROM texts t CROSS JOIN text_state s ON s.id = t.id WHERE t.author = ? AND s.status = 'needs-fix'`,
    [author],
  );
}

export function liveTextCount(db: ReadDb, entry: string, language: string): number {
  return (
    db.value<number>(
      `SELECT count(*) FROM text_state s WHERE entry = ? AND language = ? AND ${holdsPlace('s')}`,
      [entry, language],
    ) ?? 0
  );
}

/** New texts that people have been asked for in packets and crowd batches. */
export function promisedTextCount(db: ReadDb, entry: string, language: string): number {
  const inPackets = db.value<number>(
    `SELECT count(*) FROM packet_tasks WHERE entry = ? AND state = 'out' AND language = ? AND kind NOT IN ('vote', 'fix')`,
    [entry, language],
  );
  return (inPackets ?? 0) + crowdTextsAwaited(db, entry, language);
}

export function missingTextCount(db: ReadDb, entry: string, language: string): number {
  return (
    db.value<number>('SELECT missing FROM write_queue WHERE entry = ? AND language = ?', [entry, language]) ??
    0
  );
}

export function hasOpenFlag(db: ReadDb, entry: string): boolean {
  return db.get('SELECT 1 FROM flags WHERE entry = ? AND settled = 0', [entry]) !== undefined;
}

export interface QueueAsk {
  person: string;
  language: string;
  category: string | null;
  /** A lab of one writes every text, and reviews them too. */
  alone: boolean;
  /** Limits the choice to these inputs, when the rest of a packet is reassigned. */
  among: string[] | null;
  /** Those of the person's link. None means all. */
  categories?: string[];
  /** Only inputs to merge, or only the others. */
  merges?: boolean;
  /** Starts from the other end, away from those who hold leases. */
  fromEnd?: boolean;
}

const paramsOf = (ask: QueueAsk): object => ({
  ...ask,
  merges: ask.merges ?? null,
  categories: ask.categories ?? [],
  now: Date.now(),
});

const inCategory = (column: string): string =>
  `(@category IS NULL OR ${column} = @category) AND (@categories = '[]' OR ${column} IN (SELECT value FROM json_each(@categories)))`;

const LEASED = placesLeased('write', 'q.entry', '@language');

/** Neither skipped by this person, nor in a packet of theirs. */
const NOT_PUT_ASIDE = `(@among IS NULL OR q.entry IN (SELECT value FROM json_each(@among)))
  AND NOT EXISTS (SELECT 1 FROM skips k WHERE k.person = @person AND k.language = @language AND k.entry = q.entry)
  AND NOT EXISTS (SELECT 1 FROM packet_tasks p WHERE p.entry = q.entry AND p.state = 'out' AND p.person = @person AND p.language = @language)`;

const OPEN_TO_PERSON = `q.language = @language AND q.state = 'ready' AND ${inCategory('q.category')}
  AND (@merges IS NULL OR q.merges = @merges) AND ${NOT_PUT_ASIDE}
  AND (@alone OR NOT EXISTS (
    SELECT 1 FROM text_state s CROSS JOIN texts t ON t.id = s.id
    WHERE s.entry = q.entry AND s.language = @language
      AND (t.author = @person AND ${holdsPlace('s')} OR EXISTS (SELECT 1 FROM votes v WHERE v.text = t.id AND v.rater = @person))))`;

/**
 * An input with a draft comes first; then single triples, and inputs with the fewest texts. Those that someone
 * else is writing for come last, if they have a place left and `isFree` agrees.
 */
export function nextEntry(
  db: ReadDb,
  ask: QueueAsk,
  isFree: (entry: string) => boolean = () => true,
): string | undefined {
  const params = paramsOf(ask);
  const order = ask.fromEnd ? 'q.merges DESC, q.written DESC, q.entry DESC' : 'q.merges, q.written, q.entry';
  const firstAmong = (entries: string): string | undefined =>
    db
      .column<string>(
        `SELECT q.entry FROM (${entries}) c CROSS JOIN write_queue q ON q.entry = c.entry
         WHERE q.missing > ${LEASED} AND ${OPEN_TO_PERSON}`,
        params,
      )
      .find(isFree);
  return (
    firstAmong('SELECT entry FROM drafts WHERE person = @person AND language = @language') ??
    db.value<string>(
      `SELECT q.entry FROM write_queue q WHERE ${LEASED} = 0 AND ${OPEN_TO_PERSON} ORDER BY ${order} LIMIT 1`,
      params,
    ) ??
    firstAmong(`SELECT item AS entry FROM leases WHERE holds AND kind = 'write' AND expires > @now`)
  );
}

export function isOpenTo(db: ReadDb, ask: QueueAsk, entry: string): boolean {
  return !!db.get(
    `SELECT 1 FROM write_queue q WHERE q.entry = @entry AND q.missing > ${LEASED} AND ${OPEN_TO_PERSON}`,
    { ...paramsOf(ask), entry },
  );
}

/** A text of this person's that was sent back, or whose source has changed. */
export function nextOwnText(db: ReadDb, ask: QueueAsk): string | undefined {
  return db.value<string>(
    `SELECT q.id FROM write_waiting q CROSS JOIN entry_state e ON e.id = q.entry
     WHERE q.reason IN ('fix', 'source-changed') AND q.language = @language AND q.author = @person
       AND ${inCategory('e.category')} AND ${NOT_PUT_ASIDE}
       AND NOT EXISTS (SELECT 1 FROM flags f WHERE f.entry = q.entry AND f.settled = 0) LIMIT 1`,
    paramsOf(ask),
  );
}

export interface QueueTotal {
  language: string;
  state: QueueState;
  size: number;
  inputs: number;
  texts: number;
}

export function queueTotals(db: ReadDb): QueueTotal[] {
  return db.all<QueueTotal>(
    'SELECT language, state, size, count(*) AS inputs, sum(missing) AS texts FROM write_queue GROUP BY 1, 2, 3',
  );
}

export function queuedCount(db: ReadDb, language: string, state: QueueState): number {
  return (
    db.value<number>('SELECT count(*) FROM write_queue WHERE language = ? AND state = ?', [
      language,
      state,
    ]) ?? 0
  );
}

export function lockedEntries(
  db: ReadDb,
  language: string,
  category: string | null,
  limit: number = -1,
  offset: number = 0,
): string[] {
  return db.column<string>(
    `SELECT entry FROM write_queue WHERE language = @language AND state = 'locked' AND (@category IS NULL OR category = @category)
     ORDER BY merges, written, entry LIMIT @limit OFFSET @offset`,
    { language, category, limit, offset },
  );
}

export function skipsOf(db: ReadDb, person: string, language: string): string[] {
  return db.column<string>('SELECT id FROM skips WHERE person = ? AND language = ?', [person, language]);
}
