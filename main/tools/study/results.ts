import type { LocalDb, ReadDb } from '../../../db/connection.ts';
import { findRecord } from '../../../db/records.ts';
import { questionnairesOf, ratingCount } from '../../../db/study/studies.ts';
import { systems as systemRecords } from '../../../db/systems/tables.ts';
import { sum } from '../../common/collections.ts';
import type { Report } from '../../common/progress.ts';
import type { Criterion, Rating } from '../../model/study.ts';
import { METRIC_NAMES, METRICS, measureSystems } from '../systems/metrics.ts';
import { inputsOf } from '../systems/store.ts';
import { type Analysis, analyse, compareRatings } from './analysis/analyse.ts';
import type { Metric } from './analysis/correlations.ts';
import { responsesTo } from './raters.ts';
import type { Study } from './study.ts';

/** Of the outputs that were rated, whatever has replaced them since. */
function metricsOf(db: LocalDb, study: Study, report: Report): Metric[] {
  const { testSet } = study;
  // An undo may have taken a system away altogether.
  const systems = study.systems.filter(({ id }) => findRecord(db, systemRecords, id));
  if (!testSet || !systems.length) return [];
  const ids = systems.map(({ id }) => id);
  const measured = new Map(
    measureSystems(db, testSet, ids, report).map((each, at) => [systems[at].name, each]),
  );
  const positions = new Map(inputsOf(db, testSet).map(({ name }, at) => [name, at]));
  return METRICS.map((metric) => ({
    name: METRIC_NAMES[metric],
    ofSystem: (system) => measured.get(system)?.overall[metric] ?? null,
    ofOutput: (system, input) => measured.get(system)?.outputs[positions.get(input) ?? -1]?.[metric] ?? null,
  }));
}

export interface RaterComment extends Pick<Rating, 'system' | 'versus' | 'input' | 'rater'> {
  question: string;
  comment: string;
}

function commentsIn(criteria: readonly Criterion[], ratings: readonly Rating[]): RaterComment[] {
  return criteria.flatMap(({ kind, name }, at) =>
    (kind === 'comment' ? ratings.filter(({ answers }) => answers[at]) : [])
      .sort(compareRatings)
      .map(({ system, versus, input, rater, answers }) => {
        return { system, versus, input, rater, question: name, comment: String(answers[at]) };
      }),
  );
}

/** A merge may bring answers to questions that were worded otherwise in another copy. They do not count. */
export const answersToOtherQuestions = (db: ReadDb, study: Study): number =>
  sum(
    questionnairesOf(db, study.id)
      .filter(({ id }) => id !== study.questionnaire)
      .map(({ id }) => ratingCount(db, id)),
  );

export interface StudyResults extends Analysis {
  study: string;
  comments: RaterComment[];
  toOtherQuestions: number;
}

export function studyResults(db: LocalDb, study: Study, report: Report): StudyResults {
  const { ratings, excluded } = db.snapshot(() => responsesTo(db, study));
  const metrics = ratings.length ? metricsOf(db, study, report) : [];
  const counted = ratings.filter(({ rater }) => !excluded.has(rater));
  return {
    study: study.id,
    ...analyse(study.criteria, ratings, { excluded, metrics, report }),
    comments: commentsIn(study.criteria, counted),
    toOtherQuestions: answersToOtherQuestions(db, study),
  };
}
