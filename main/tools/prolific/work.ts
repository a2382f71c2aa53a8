/** What differs between the kinds of work that a study's participants do. */
import type { LocalDb, ReadDb } from '../../../db/connection.ts';
import { openTaskCount } from '../../../db/crowd/tasks.ts';
import { blockedCount, type Place, type Study } from '../../../db/prolific/studies.ts';
import { goldScoreOf } from '../../../db/vote/figures.ts';
import { requireLanguage } from '../../corpus/writing-settings.ts';
import type { LinkRole } from '../../project/actor.ts';
import type { ProjectContext } from '../../project/operation.ts';
import { serveTask } from '../../stages/vote/leased.ts';
import { leaseTask } from '../../stages/write/leased.ts';
import { failsGold } from '../crowd/review.ts';
import { attentionOf } from '../errands/evaluators.ts';
import { nextErrand } from '../errands/operations.ts';
import { findStudy } from '../study/study.ts';
import { tasksLeft } from '../study/tasks.ts';

/** The page checks a text while it is typed, so an honest writer is seldom refused. */
const LEAST_BLOCKED = 10;

/** The operations that count as a task done. */
export const ANSWERS: readonly string[] = ['write.submit', 'vote.cast', 'errand.answer'];

export const ROLE_FOR: Record<Study['task'], LinkRole> = {
  single: 'writer',
  merge: 'writer',
  vote: 'rater',
  study: 'evaluator',
};

export function hasWork(db: ReadDb, { task, language, category, ratingStudy = '' }: Study): boolean {
  if (task !== 'study') return openTaskCount(db, { task, language, category, limit: 1 }) > 0;
  return findStudy(db, ratingStudy) !== undefined && tasksLeft(db, ratingStudy, '') > 0;
}

/** Leases the participant's next task, and tells whether there is one. */
export function leasesNext(context: ProjectContext<LocalDb>, { task, language }: Study): boolean {
  if (task === 'study') return nextErrand(context, []).errand !== null;
  if (task === 'vote') return serveTask(context, []) !== null;
  return leaseTask(context, requireLanguage(context.db, language), null) !== null;
}

export function reasonToBan(
  db: ReadDb,
  { task, ratingStudy = '' }: Study,
  { person, done }: Place,
): string | null {
  if (task === 'study') {
    const { passed, failed } = attentionOf(db, ratingStudy, person);
    return failsGold(passed, failed) ? `Failed ${failed} of ${passed + failed} attention checks` : null;
  }
  if (task === 'vote') {
    const { answered, right } = goldScoreOf(db, person);
    return failsGold(right, answered - right)
      ? `Answered ${answered - right} of ${answered} gold questions wrongly`
      : null;
  }
  const blocked = blockedCount(db, person);
  return blocked >= LEAST_BLOCKED && blocked > 2 * done ? `The validators refused ${blocked} texts` : null;
}
