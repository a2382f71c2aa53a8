import type { AnswerValue, Criterion, StudyDesign } from '../../main/model/study.ts';
import type { Triple } from '../../main/model/triple.ts';
import { recordTable } from '../records.ts';
import { personalData } from '../withdrawal/personal-data.ts';

export interface StudyRow {
  id: string;
  name: string;
  /** Null where ratings were imported without the outputs that they are about. */
  testSet: string | null;
  /** The name that each system has in the study, with the id of the outputs that are rated. */
  systems: { name: string; id: string }[];
  /** Null where all its ratings were made elsewhere. */
  design: StudyDesign | null;
  /** Hashed into the ids of items, so that a rater cannot work out whose output one is. */
  secret: string;
  /** A copy of its last questionnaire, so that two rewordings in different copies are a conflict. */
  asked: Pick<QuestionnaireRow, 'instructions' | 'criteria'>;
  created: string;
  /** It hands out no more tasks. */
  closed: boolean;
  removed: boolean;
}

/**
 * What raters are asked. Its id follows from what they see, and ratings refer to it, so neither an undo nor a
 * merge can put other questions to answers that have been given.
 */
export interface QuestionnaireRow {
  id: string;
  study: string;
  instructions: string;
  criteria: Criterion[];
}

/** What an item is about. In an attention check, the last text is the spoiled one. */
export interface ItemKey {
  input: string;
  system: string;
  versus: string | null;
  isCheck: boolean;
}

/** It has its own copy of the triples and texts, so replacing a system's outputs does not affect it. */
export interface ItemRow extends ItemKey {
  id: string;
  study: string;
  /** The study's secret when it was drawn. A merge may bring the items of another draw, which lie unused. */
  draw: string;
  /** The id of the project's text that it shows, if any. */
  humanText: string | null;
  language: string;
  triples: Triple[];
  /** Of `system`, and then of `versus`. */
  texts: string[];
}

/** One for each questionnaire, item and rater. An imported rating may be about an item that was not drawn. */
export interface RatingRow extends ItemKey {
  id: string;
  questionnaire: string;
  item: string;
  rater: string;
  /** By the question's name. In a preference, `first` is `system`. */
  answers: Record<string, AnswerValue>;
  seconds: number | null;
  imported: boolean;
}

export interface ExclusionRow {
  id: string;
  study: string;
  rater: string;
  reason: string;
}

export const ratingStudies = recordTable<StudyRow>('rating_studies', {
  noun: 'study',
  hidden: ['secret', 'testSet', 'systems'],
});
export const questionnaires = recordTable<QuestionnaireRow>('rating_questionnaires', {
  noun: 'questionnaire',
  hidden: ['study'],
});
export const ratingItems = recordTable<ItemRow>('rating_items', {
  noun: 'item of a study',
  hidden: ['study', 'draw', 'humanText'],
});
export const ratings = recordTable<RatingRow>('ratings', {
  noun: 'rating',
  incidental: ['seconds', 'imported'],
  hidden: ['questionnaire', 'item'],
});
export const raterExclusions = recordTable<ExclusionRow>('rater_exclusions', {
  noun: 'exclusion of a rater',
  incidental: ['reason'],
  hidden: ['study'],
});

export const itemsData = personalData('rating_items', { about: 'humanText' });
export const ratingsData = personalData('ratings', { owner: 'rater', prose: ['answers'] });
export const exclusionsData = personalData('rater_exclusions', { owner: 'rater', prose: ['reason'] });
