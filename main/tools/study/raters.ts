import type { ReadDb } from '../../../db/connection.ts';
import type { Edit } from '../../../db/edit.ts';
import { findRecord } from '../../../db/records.ts';
import { excludedFrom, ratingsTo } from '../../../db/study/studies.ts';
import { raterExclusions } from '../../../db/study/tables.ts';
import { bans } from '../../../db/vote/tables.ts';
import { compareText, groupBy, median } from '../../common/collections.ts';
import { contentId } from '../../common/ids.ts';
import type { Criterion, Rating } from '../../model/study.ts';
import { isScored, scoreOfAnswer } from './analysis/scores.ts';
import { answerList } from './answers.ts';
import { passesCheck } from './attention.ts';
import type { Study } from './study.ts';

/** All that a study's raters have given, the excluded too. */
export interface Responses {
  ratings: Rating[];
  checks: Rating[];
  imported: number;
  excluded: Map<string, string>;
}

export function responsesTo(db: ReadDb, { id, questionnaire, criteria }: Study): Responses {
  const responses: Responses = { ratings: [], checks: [], imported: 0, excluded: new Map() };
  const raters = new Set<string>();
  for (const stored of ratingsTo(db, questionnaire)) {
    const { input, system, versus, rater, seconds } = stored;
    const answers = answerList(criteria, stored.answers);
    responses[stored.isCheck ? 'checks' : 'ratings'].push({ input, system, versus, rater, answers, seconds });
    responses.imported += Number(stored.imported);
    raters.add(rater);
  }
  return {
    ...responses,
    excluded: new Map([...excludedFrom(db, id)].filter(([rater]) => raters.has(rater))),
  };
}

export interface RaterRecord {
  rater: string;
  ratings: number;
  checks: number;
  checksFailed: number;
  medianSeconds: number | null;
  /** True if each question got one and the same answer throughout, over enough ratings to tell. */
  neverVaries: boolean;
  /** The reason, for someone whose ratings do not count. */
  excluded: string | null;
  /** A ban is lifted for the whole project, not for one study. */
  banned: boolean;
}

const FEWEST_TO_TELL = 5;

function neverVaries(criteria: readonly Criterion[], own: readonly Rating[]): boolean {
  const scores = criteria
    .map((criterion, at) =>
      own.flatMap(({ answers }) =>
        isScored(criterion) && answers[at] !== null ? [scoreOfAnswer(answers[at])] : [],
      ),
    )
    .filter((given) => given.length >= FEWEST_TO_TELL);
  return scores.length > 0 && scores.every((given) => given.every((score) => score === given[0]));
}

export function raterRecords(db: ReadDb, { criteria }: Study, responses: Responses): RaterRecord[] {
  const [ratings, checks] = [responses.ratings, responses.checks].map((all) =>
    groupBy(all, ({ rater }) => rater),
  );
  return [...new Set([...ratings.keys(), ...checks.keys()])].sort(compareText).map((rater) => {
    const [own, tested] = [ratings.get(rater) ?? [], checks.get(rater) ?? []];
    return {
      rater,
      ratings: own.length,
      checks: tested.length,
      checksFailed: tested.filter(({ answers }) => !passesCheck(criteria, answers)).length,
      medianSeconds: median(own.map(({ seconds }) => seconds)),
      neverVaries: neverVaries(criteria, own),
      excluded: responses.excluded.get(rater) ?? null,
      banned: findRecord(db, bans, rater) !== undefined,
    };
  });
}

/** A null reason lets the rater count again. It tells whether that changed anything. */
export function setExclusion(db: Edit, study: Study, rater: string, reason: string | null): boolean {
  const id = contentId(study.id, rater);
  return reason === null
    ? db.remove(raterExclusions, id)
    : db.put(raterExclusions, { id, study: study.id, rater, reason });
}
