/** What an annotator or an evaluator does by way of their link. The link decides which work they get. */
import * as z from 'zod';
import type { LocalDb } from '../../../db/connection.ts';
import { leasesOf } from '../../../db/study/places.ts';
import { notYourTask, secondsOn, taskQuery } from '../../corpus/leases.ts';
import type { Role } from '../../project/actor.ts';
import { edit, openTo, type ProjectContext } from '../../project/operation.ts';
import { isBanned, requireUnbanned } from '../../stages/vote/tasks.ts';
import { findStudy } from '../study/study.ts';
import { nextTasks, recordAnswer, takeBackAnswer } from '../study/tasks.ts';
import { lastAnnotated, leaseAnnotation, takeAnnotation, takeBackAnnotation } from './annotating.ts';
import { type Errand, type ErrandAnswer, errandAnswer } from './model.ts';

const RUNNERS: readonly Role[] = ['annotator', 'evaluator'];

export function nextErrand(
  context: ProjectContext<LocalDb>,
  skipped: string[],
): { errand: Errand | null; canTakeBack: boolean } {
  const { db, author, role, remit } = context;
  const none = { errand: null, canTakeBack: false };
  if (isBanned(db, author)) return none;
  if (role === 'annotator') {
    const task = leaseAnnotation(context, skipped);
    return { errand: task && { kind: 'annotate', task }, canTakeBack: !!lastAnnotated(db, author) };
  }
  // The study may have been removed since the link was made.
  if (!remit?.ratingStudy || !findStudy(db, remit.ratingStudy)) return none;
  const { tasks, canTakeBack } = nextTasks(db, remit.ratingStudy, author);
  return { errand: tasks.length ? { kind: 'study', task: tasks[0] } : null, canTakeBack };
}

export const errandOperations = {
  'errand.next': taskQuery(
    RUNNERS,
    z.object({ skipped: z.array(z.string()).default([]) }),
    (context, input) => nextErrand(context, input.skipped),
  ),

  /** The server measures the time, and takes the same answer twice as once. */
  'errand.answer': openTo(
    RUNNERS,
    edit('Annotate a text', z.object({ given: errandAnswer }), (context, { given: { kind, answer } }) => {
      const { db, author, role, remit } = context;
      requireUnbanned(db, author, 'answer');
      if (kind === 'annotate') {
        if (role !== 'annotator') throw notYourTask();
        takeAnnotation(db, author, answer);
        return {};
      }
      const lease = leasesOf(db, answer, author, answer.item).find((each) => each.kind === 'study');
      if (!lease || answer.study !== remit?.ratingStudy) throw notYourTask();
      db.label = 'Answer in a study';
      recordAnswer(db, author, { ...answer, seconds: secondsOn(lease) });
      return {};
    }),
  ),

  'errand.takeBack': openTo(
    RUNNERS,
    edit('Take back an answer', z.object({}), (context): ErrandAnswer => {
      const { db, author, remit } = context;
      requireUnbanned(db, author, 'answer');
      if (!remit?.ratingStudy) return { kind: 'annotate', answer: takeBackAnnotation(db, author) };
      const answer = takeBackAnswer(db, remit.ratingStudy, author);
      // At once, before someone else takes the place.
      nextTasks(db, remit.ratingStudy, author);
      return { kind: 'study', answer };
    }),
  ),
};
