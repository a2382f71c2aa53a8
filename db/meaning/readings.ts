import type { TextStatus } from '../../main/model/corpus.ts';
import type { LocalDb, ReadDb } from '../connection.ts';

/** How many triples or clauses the model faults, of each kind. */
export interface Faults {
  missing: number;
  contradicted: number;
  unsupported: number;
}

export interface ReadingRow extends Faults {
  /** The text's. */
  id: string;
  revision: string;
  triplesKey: string;
  model: string;
  faithfulness: number;
  doubtful: boolean;
}

export function storeReading(db: LocalDb, row: ReadingRow): void {
  db.run(
    `INSERT OR REPLACE INTO meaning_readings
     VALUES (@id, @revision, @triplesKey, @model, @faithfulness, @doubtful, @missing, @contradicted, @unsupported)`,
    row,
  );
}

const SCOPES = {
  review: 'write_waiting q CROSS JOIN text_state s ON s.id = q.id',
  adjudication: 'adjudication_queue q CROSS JOIN text_state s ON s.id = q.id',
  voted: '(SELECT DISTINCT text AS id FROM votes) q CROSS JOIN text_state s ON s.id = q.id',
  all: 'text_state s',
};
export type Scope = keyof typeof SCOPES;
export const SCOPE_NAMES = Object.keys(SCOPES) as [Scope, ...Scope[]];

/** The id of the model that reads each language, for those that have one. */
export type Readers = Record<string, string>;

export function textLanguages(db: ReadDb): string[] {
  return db.column('SELECT DISTINCT language FROM text_state');
}

const readable = (scope: Scope): string =>
  `FROM ${SCOPES[scope]} CROSS JOIN json_each(@readers) m ON m.key = s.language
   CROSS JOIN entry_state e ON e.id = s.entry AND NOT e.retired`;
const UNREAD = 'NOT EXISTS (SELECT 1 FROM current_readings r WHERE r.id = s.id AND r.model = m.value)';

/** In the random order of their ids, so that a run that is cut short has read a fair sample. */
export function textsToRead(db: ReadDb, scope: Scope, readers: Readers, again: boolean): string[] {
  return db.column(`SELECT s.id ${readable(scope)} WHERE @again OR ${UNREAD} ORDER BY s.id`, {
    readers,
    again,
  });
}

export function countUnread(db: ReadDb, scope: Scope, readers: Readers): number {
  return db.value<number>(`SELECT count(*) ${readable(scope)} WHERE ${UNREAD}`, { readers }) ?? 0;
}

export const hasReadings = (db: ReadDb): boolean => db.value('SELECT 1 FROM meaning_readings LIMIT 1') === 1;

/** For an ORDER BY: the least faithful text first, and last those that no model has read. */
export const doubtfulFirst = (id: string): string =>
  `(SELECT r.faithfulness FROM current_readings r WHERE r.id = ${id}) NULLS LAST`;

export interface DoubtfulText
  extends Faults,
    Pick<ReadingRow, 'id' | 'revision' | 'triplesKey' | 'faithfulness'> {
  text: string;
  status: TextStatus;
}

/** The most doubtful first, without rejected texts. */
export function doubtfulTexts(
  db: ReadDb,
  filter: { dismissed: boolean; search: string },
  limit: number,
): { total: number; texts: DoubtfulText[] } {
  const listed = `FROM current_readings WHERE doubtful AND status != 'rejected' AND dismissed = @dismissed
    AND (@search = '' OR instr(lower(text), lower(@search)))`;
  return {
    total: db.value<number>(`SELECT count(*) ${listed}`, filter) ?? 0,
    texts: db.all(
      `SELECT id, revision, triplesKey, text, status, faithfulness, missing, contradicted, unsupported ${listed}
       ORDER BY faithfulness, id LIMIT @limit`,
      { ...filter, limit },
    ),
  };
}

/** For those of these texts that a model has read: whether it has a doubt that nobody has dismissed. */
export function doubtsAmong(db: ReadDb, ids: readonly string[]): Map<string, boolean> {
  const rows = db.tuples<[string, number]>(
    'SELECT id, doubtful AND NOT dismissed FROM current_readings WHERE id IN (SELECT value FROM json_each(?))',
    [ids],
  );
  return new Map(rows.map(([id, doubtful]) => [id, doubtful === 1]));
}

export interface JudgedReading {
  faithfulness: number;
  /** Each is 1 or 0; null where people have not decided it for this text and these triples. */
  inadequate: number | null;
  votedDown: number | null;
  rejected: number | null;
}

/** A tie on adequacy is left out, as are gold answers and the votes of banned raters. */
export function judgedReadings(db: ReadDb): JudgedReading[] {
  const rejected = `NOT s.outOfDate AND s.status IN ('accepted', 'rejected') THEN s.status = 'rejected' END`;
  return db.all(
    `SELECT r.faithfulness,
       (SELECT nullif(avg(v.adequacy), 0.5) < 0.5 FROM votes v
        WHERE v.text = r.id AND v.revision = r.revision AND v.triplesKey = r.triplesKey AND NOT v.gold
          AND v.rater NOT IN (SELECT id FROM bans UNION SELECT id FROM model_names)) AS inadequate,
       CASE WHEN s.basis = 'votes' AND ${rejected} AS votedDown,
       CASE WHEN s.basis != 'ban' AND ${rejected} AS rejected
     FROM current_readings r CROSS JOIN text_state s ON s.id = r.id`,
  );
}
