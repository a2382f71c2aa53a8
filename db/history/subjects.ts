import type { Triple } from '../../main/model/triple.ts';
import type { ReadDb } from '../connection.ts';

/** What a change was about, where that is one input. */
export interface Subject {
  entry: string;
  /** The text's words as they are now, or else null and the input's triples tell it. */
  text: string | null;
  triples: Triple[];
}

/** These have the id of the text that they are about. */
const OF_TEXTS = ['texts', 'rulings', 'confirmations'];

function written(db: ReadDb, table: string, change: string, column: string = 'id'): string[] {
  const earlier = column === 'id' ? 'id' : `data ->> '${column}'`;
  return db.column<string>(
    `SELECT ${column} FROM ${table} WHERE change = @change
     UNION ALL SELECT ${earlier} FROM history WHERE change = @change AND +tableName = @table LIMIT 2`,
    { change, table },
  );
}

export function subjectOf(db: ReadDb, change: string): Subject | null {
  const texts = new Set([
    ...OF_TEXTS.flatMap((table) => written(db, table, change)),
    ...['votes', 'annotations'].flatMap((table) => written(db, table, change, 'text')),
  ]);
  if (texts.size === 1)
    return (
      db.get<Subject>(
        'SELECT t.entry, t.text, s.triples FROM texts t JOIN entry_state s ON s.id = t.entry WHERE t.id = ?',
        [...texts],
      ) ?? null
    );
  const entries = texts.size ? [] : written(db, 'entries', change);
  if (entries.length !== 1) return null;
  return (
    db.get<Subject>('SELECT id AS entry, NULL AS text, triples FROM entry_state WHERE id = ?', entries) ??
    null
  );
}
