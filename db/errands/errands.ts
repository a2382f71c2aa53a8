import type { ReadDb } from '../connection.ts';
import type { RatingRow } from '../study/tables.ts';
import type { PacketErrandRow } from './tables.ts';

export const errandsOf = (db: ReadDb, packet: string): PacketErrandRow[] =>
  db.all('SELECT * FROM packet_errands WHERE packet = ? ORDER BY position', [packet]);

/** In any of this person's packets. */
export const itemsOut = (db: ReadDb, person: string, kind: PacketErrandRow['kind']): string[] =>
  db.column(`SELECT item FROM packet_errands WHERE state = 'out' AND person = ? AND kind = ?`, [
    person,
    kind,
  ]);

export function errandOut(
  db: ReadDb,
  { person, kind, item }: Pick<PacketErrandRow, 'person' | 'kind' | 'item'>,
): PacketErrandRow | undefined {
  return db.get(`SELECT * FROM packet_errands WHERE state = 'out' AND person = ? AND kind = ? AND item = ?`, [
    person,
    kind,
    item,
  ]);
}

/** Attention checks count, or the figure would give them away. */
export function errandCounts(db: ReadDb, person: string): { annotations: number; judgements: number } {
  const count = (sql: string): number => db.value<number>(`SELECT count(*) FROM ${sql}`, [person]) ?? 0;
  return {
    annotations: count(`annotations WHERE annotator = ? AND basis = 'review'`),
    judgements: count('ratings WHERE rater = ?'),
  };
}

export const answersToChecks = (db: ReadDb, questionnaire: string, person: string): RatingRow['answers'][] =>
  db.column(
    'SELECT answers FROM ratings INDEXED BY ratings_by_rater WHERE rater = ? AND questionnaire = ? AND isCheck',
    [person, questionnaire],
  );

/** The latest review that one change recorded. */
export const textAnnotatedIn = (db: ReadDb, change: string, person: string): string | undefined =>
  db.value('SELECT text FROM annotations WHERE annotator = ? AND change = ?', [person, change]);
