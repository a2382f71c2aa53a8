import type { ReadDb } from '../connection.ts';
import type { ItemKey, QuestionnaireRow, RatingRow, StudyRow } from './tables.ts';

export function listedStudies(db: ReadDb): StudyRow[] {
  return db.all(
    `SELECT id, name, testSet, systems, design, secret, asked, created, closed, removed FROM rating_studies
     WHERE NOT removed ORDER BY created DESC, id`,
  );
}

/** Only a merge brings a second one. */
export function questionnairesOf(db: ReadDb, study: string): QuestionnaireRow[] {
  return db.all(
    'SELECT id, study, instructions, criteria FROM rating_questionnaires WHERE study = ? ORDER BY id',
    [study],
  );
}

/** SQL: the item `i` is one of the standing draw of `@study`. */
export const IS_DRAWN = 'i.study = @study AND i.draw = (SELECT secret FROM rating_studies WHERE id = @study)';

/** With attention checks. */
export function ratingCount(db: ReadDb, questionnaire: string): number {
  return db.value<number>('SELECT count(*) FROM ratings WHERE questionnaire = ?', [questionnaire]) ?? 0;
}

export type StoredRating = Omit<RatingRow, 'id' | 'questionnaire' | 'item'>;

export function* ratingsTo(db: ReadDb, questionnaire: string): Generator<StoredRating> {
  // The + keeps the index out: in its order, each row would be on another page.
  const rows = db.tuples<[string, string, string, string | null, number, string, number | null, number]>(
    'SELECT rater, input, system, versus, isCheck, answers, seconds, imported FROM ratings WHERE +questionnaire = ?',
    [questionnaire],
  );
  for (const [rater, input, system, versus, isCheck, answers, seconds, imported] of rows)
    yield {
      rater,
      input,
      system,
      versus,
      isCheck: !!isCheck,
      answers: JSON.parse(answers),
      seconds,
      imported: !!imported,
    };
}

export function ratersOf(db: ReadDb, questionnaire: string): string[] {
  return db.column('SELECT DISTINCT rater FROM ratings WHERE questionnaire = ?', [questionnaire]);
}

export function itemKeysOf(db: ReadDb, study: string): (ItemKey & { id: string })[] {
  return db.all(`SELECT id, input, system, versus, isCheck FROM rating_items i WHERE ${IS_DRAWN}`, { study });
}

/** The reason for each rater whose ratings do not count: those excluded from the study, the banned, and models. */
export function excludedFrom(db: ReadDb, study: string): Map<string, string> {
  return new Map(
    db.tuples<[string, string]>(
      `SELECT rater, reason FROM rater_exclusions WHERE study = ?
       UNION ALL SELECT id, 'Banned: ' || reason FROM bans
       UNION ALL SELECT id, 'A model' FROM model_names WHERE id IN (SELECT rater FROM ratings)`,
      [study],
    ),
  );
}

/** The id of a text of the project for each of these wordings that it has. */
export function textsWorded(db: ReadDb, wordings: readonly string[]): Map<string, string> {
  return new Map(
    db.tuples<[string, string]>(
      'SELECT text, min(id) FROM texts WHERE text IN (SELECT value FROM json_each(?)) GROUP BY text',
      [wordings],
    ),
  );
}
