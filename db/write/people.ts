import type { ReadDb } from '../connection.ts';

/** Indexed columns that hold people's names. */
export const WORKERS: string[][] = [
  ['texts', 'author'],
  ['votes', 'rater'],
];
const EVERYONE = [['people', 'id'], ...WORKERS, ['ratings', 'rater'], ['changes', 'author'], ['bans', 'id']];

/** A skip scan of each index, so the cost follows the number of people and not of rows. */
export function namesIn(db: ReadDb, places: string[][]): string[] {
  const names = places.flatMap(([table, column]) =>
    db.column<string>(
      `WITH RECURSIVE names (name) AS (
         SELECT min(${column}) FROM ${table}
         UNION ALL SELECT (SELECT min(${column}) FROM ${table} WHERE ${column} > name) FROM names WHERE name IS NOT NULL)
       SELECT name FROM names WHERE name IS NOT NULL`,
    ),
  );
  return [...new Set(names)];
}

/** Whoever is listed or banned, or has written, voted, rated or changed anything. The listed come first. */
export const everyName = (db: ReadDb): string[] => namesIn(db, EVERYONE);

export function isKnownName(db: ReadDb, name: string): boolean {
  return EVERYONE.some(([table, column]) => db.get(`SELECT 1 FROM ${table} WHERE ${column} = ?`, [name]));
}

export function wasBlockedOn(db: ReadDb, person: string, entry: string): boolean {
  return (
    db.get('SELECT 1 FROM blocked_attempts WHERE person = ? AND entry = ?', [person, entry]) !== undefined
  );
}

export function workCounts(db: ReadDb, person: string): { texts: number; votes: number } {
  const count = ([table, column]: string[]): number =>
    db.value<number>(`SELECT count(*) FROM ${table} WHERE ${column} = ?`, [person]) ?? 0;
  const [texts, votes] = WORKERS.map(count);
  return { texts, votes };
}
