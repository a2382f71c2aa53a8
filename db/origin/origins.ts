import { IMPORTED_AUTHOR } from '../../main/common/people.ts';
import type { ReadDb } from '../connection.ts';
import type { Version } from '../records.ts';

/** SQL: the origin of the row of `texts` called `text`, with its row of `origin_state`, if any, called `state`. */
export const originSql = (text: string, state: string): string =>
  `coalesce(${state}.origin, iif(${text}.author = '${IMPORTED_AUTHOR}', 'imported', 'person'))`;

/** SQL: the text of this id has one of `@origins`, or that list is empty. */
export const ofOrigins = (id: string): string =>
  `(@origins = '[]' OR (SELECT ${originSql('ot', 'os')} FROM texts ot LEFT JOIN origin_state os ON os.id = ot.id
     WHERE ot.id = ${id}) IN (SELECT value FROM json_each(@origins)))`;

export function modelsNamed(db: ReadDb): Set<string> {
  return new Set(db.column<string>('SELECT id FROM model_names'));
}

/** The texts that bear this name as their author's, or that a change under it wrote a version of. */
export function textsWrittenUnder(db: ReadDb, name: string): string[] {
  const theirs = 'change IN (SELECT id FROM changes WHERE author = @name)';
  return db.column(
    `SELECT id FROM texts WHERE author = @name UNION SELECT id FROM texts WHERE ${theirs}
     UNION SELECT id FROM history WHERE tableName = 'texts' AND ${theirs}`,
    { name },
  );
}

export function changeOf(db: ReadDb, { change }: Version): { author: string; at: string } | undefined {
  return db.get('SELECT author, at FROM changes WHERE id = ?', [change]);
}

export function textOfDraft(db: ReadDb, draft: string): string | undefined {
  return db.value('SELECT id FROM origin_state WHERE draft = ? ORDER BY id', [draft]);
}
