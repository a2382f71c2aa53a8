import { recordTable, references } from '../001/record-table.ts';

const STUDY = `study TEXT NOT NULL ${references('rating_studies')}`;

export const studiesSchema: string = `
  ${recordTable(
    'rating_studies',
    `name TEXT NOT NULL, testSet TEXT, systems JSON_TEXT NOT NULL, design JSON_TEXT, secret TEXT NOT NULL,
     asked JSON_TEXT NOT NULL, created TEXT NOT NULL, closed BOOLEAN NOT NULL, removed BOOLEAN NOT NULL`,
  )}

  ${recordTable('rating_questionnaires', `${STUDY}, instructions TEXT NOT NULL, criteria JSON_TEXT NOT NULL`)}
  CREATE INDEX rating_questionnaires_by_study ON rating_questionnaires (study);

  ${recordTable(
    'rating_items',
    `${STUDY}, draw TEXT NOT NULL, input TEXT NOT NULL, system TEXT NOT NULL, versus TEXT, isCheck BOOLEAN NOT NULL,
     humanText TEXT, language TEXT NOT NULL, triples JSON_TEXT NOT NULL, texts JSON_TEXT NOT NULL`,
  )}
  CREATE INDEX rating_items_by_study ON rating_items (study, draw, isCheck, id, input, system, versus, humanText);

  ${recordTable(
    'ratings',
    `questionnaire TEXT NOT NULL ${references('rating_questionnaires')}, item TEXT NOT NULL, rater TEXT NOT NULL,
     input TEXT NOT NULL, system TEXT NOT NULL, versus TEXT, isCheck BOOLEAN NOT NULL, answers JSON_TEXT NOT NULL,
     seconds REAL, imported BOOLEAN NOT NULL`,
  )}
  CREATE INDEX ratings_by_item ON ratings (questionnaire, item, rater, isCheck);
  CREATE INDEX ratings_by_rater ON ratings (rater, questionnaire);

  ${recordTable('rater_exclusions', `${STUDY}, rater TEXT NOT NULL, reason TEXT NOT NULL`)}
  CREATE INDEX rater_exclusions_by_study ON rater_exclusions (study);
`;
