/** An item has one place for each rater that it wants. A rating that counts fills one, and a live lease holds one. */
import type { ReadDb } from '../connection.ts';
import type { OpenLease } from '../corpus/leases.ts';
import { IS_DRAWN } from './studies.ts';
import type { ItemKey } from './tables.ts';

export interface Scope {
  study: string;
  questionnaire: string;
}

export interface LeasedTask extends Scope {
  /** Its place in the person's order. */
  turn: number;
}

export type StudyLease = OpenLease<LeasedTask>;
export type PlacedItem = ItemKey & { id: string };

const COUNTS = `NOT IN (SELECT rater FROM rater_exclusions WHERE study = @study UNION ALL SELECT id FROM bans UNION ALL SELECT id FROM model_names)`;
const KINDS = `('study', 'study-reserved')`;
const RATED = `(SELECT count(*) FROM ratings r WHERE r.questionnaire = @questionnaire AND r.item = i.id AND r.rater ${COUNTS})`;

/** Attention checks and items with a free place, but for the person's own texts. `taken` counts others' leases too. */
export function openItems(
  db: ReadDb,
  scope: Scope,
  person: string,
  places: number,
): (PlacedItem & { taken: number })[] {
  const params = { ...scope, person, places, now: Date.now() };
  const held = new Map(
    db.tuples<[string, number]>(
      `SELECT l.item, count(*) FROM leases l
       WHERE l.holds AND l.kind IN ${KINDS} AND l.expires > @now AND l.person <> @person AND l.person ${COUNTS}
         AND l.task ->> 'questionnaire' = @questionnaire AND NOT EXISTS (
           SELECT 1 FROM ratings r WHERE r.questionnaire = @questionnaire AND r.item = l.item AND r.rater = l.person)
       GROUP BY 1`,
      params,
    ),
  );
  return db
    .tuples<[string, string, string, string | null, number, number]>(
      `SELECT i.id, i.input, i.system, i.versus, i.isCheck, ${RATED} FROM rating_items i
       WHERE ${IS_DRAWN} AND (i.humanText IS NULL
         OR NOT EXISTS (SELECT 1 FROM texts t WHERE t.id = i.humanText AND t.author = @person))
       ORDER BY i.isCheck, i.id`,
      params,
    )
    .map(([id, input, system, versus, isCheck, rated]) => ({
      id,
      input,
      system,
      versus,
      isCheck: isCheck === 1,
      taken: rated + (held.get(id) ?? 0),
    }))
    .filter(({ isCheck, taken }) => isCheck || taken < places);
}

export function itemsRatedBy(db: ReadDb, { questionnaire }: Scope, person: string): PlacedItem[] {
  return db.all(
    `SELECT item AS id, input, system, versus, isCheck FROM ratings INDEXED BY ratings_by_rater
     WHERE rater = ? AND questionnaire = ?`,
    [person, questionnaire],
  );
}

/** Every task that the person has been given, answered or not, in their order. Or only those for one item. */
export function leasesOf(db: ReadDb, { questionnaire }: Scope, person: string, item?: string): StudyLease[] {
  return db.all(
    `SELECT * FROM leases WHERE person = @person AND kind IN ${KINDS} ${item ? 'AND item = @item' : ''}
       AND task ->> 'questionnaire' = @questionnaire ORDER BY task ->> 'turn'`,
    { person, questionnaire, item },
  );
}

export function reservedCount(db: ReadDb, { questionnaire }: Scope): number {
  return (
    db.value<number>(
      `SELECT count(*) FROM leases WHERE holds AND kind = 'study-reserved' AND expires > ?
         AND task ->> 'questionnaire' = ?`,
      [Date.now(), questionnaire],
    ) ?? 0
  );
}

export function placesFilled(db: ReadDb, scope: Scope, places: number): { items: number; filled: number } {
  return db.get(
    `SELECT count(*) AS items, coalesce(sum(min(${RATED}, @places)), 0) AS filled FROM rating_items i
     WHERE ${IS_DRAWN} AND i.isCheck = 0`,
    { ...scope, places },
  ) as { items: number; filled: number };
}
