import type { ReadDb } from '../../../db/connection.ts';
import { findRecord } from '../../../db/records.ts';
import type { Scope } from '../../../db/study/places.ts';
import { listedStudies, questionnairesOf, ratingCount } from '../../../db/study/studies.ts';
import { type ItemKey, ratingStudies, type StudyRow } from '../../../db/study/tables.ts';
import { compareText } from '../../common/collections.ts';
import { UserError } from '../../common/errors.ts';
import { contentId } from '../../common/ids.ts';
import type { Criterion } from '../../model/study.ts';

/** A study with the questions that stand. */
export interface Study extends StudyRow {
  questionnaire: string;
  instructions: string;
  criteria: Criterion[];
}

export const sameName = (a: string, b: string): boolean =>
  a.normalize().toLowerCase() === b.normalize().toLowerCase();

/** Which end of a scale is better is not shown to raters, and so may be put right at any time. */
export function questionnaireId({ secret, asked: { instructions, criteria } }: StudyRow): string {
  const shown = criteria.map((criterion) =>
    Object.entries(criterion)
      .filter(([field]) => field !== 'lowerIsBetter')
      .sort(([a], [b]) => compareText(a, b)),
  );
  return contentId(secret, instructions, shown);
}

/** Where a merge has brought several questionnaires, the most answered stands, and else the one asked last. */
export function withQuestions(db: ReadDb, row: StudyRow): Study {
  const isAsked = (id: string): number => Number(id === questionnaireId(row));
  const [{ id, instructions, criteria }] = questionnairesOf(db, row.id).sort(
    (a, b) => ratingCount(db, b.id) - ratingCount(db, a.id) || isAsked(b.id) - isAsked(a.id),
  );
  return { ...row, questionnaire: id, instructions, criteria };
}

export function findStudy(db: ReadDb, idOrName: string): Study | undefined {
  const byId = findRecord(db, ratingStudies, idOrName);
  const found =
    byId && !byId.removed ? [byId] : listedStudies(db).filter(({ name }) => sameName(name, idOrName));
  if (found.length > 1)
    throw new UserError(
      `Several studies are called “${idOrName}”. Give one of their ids: ${found.map(({ id }) => id).join(', ')}.`,
    );
  return found[0] && withQuestions(db, found[0]);
}

export function requireStudy(db: ReadDb, idOrName: string): Study {
  const study = findStudy(db, idOrName);
  if (!study) throw new UserError(`There is no study “${idOrName}”.`, 'not-found');
  return study;
}

export const scopeOf = ({ id, questionnaire }: Study): Scope => ({ study: id, questionnaire });

export const itemId = ({ secret }: StudyRow, { input, system, versus, isCheck }: ItemKey): string =>
  contentId(secret, input, system, versus, isCheck);

export const ratingId = ({ questionnaire }: Study, item: string, rater: string): string =>
  contentId(questionnaire, item, rater);

/** A whole number that looks random to anyone without the project, and is the same in every copy of it. */
export const secretNumber = ({ secret }: StudyRow, ...parts: unknown[]): number =>
  Number.parseInt(contentId(secret, ...parts).slice(0, 7), 16);
