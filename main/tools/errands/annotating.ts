/** Annotating by way of a link: one leased text at a time. */

import { annotations } from '../../../db/annotate/tables.ts';
import type { LocalDb } from '../../../db/connection.ts';
import { expireLeases, findLease, latestLease, settleLease } from '../../../db/corpus/leases.ts';
import type { Edit } from '../../../db/edit.ts';
import { itemsOut, textAnnotatedIn } from '../../../db/errands/errands.ts';
import { nextUndo } from '../../../db/history/changes.ts';
import { replay } from '../../../db/history/replay.ts';
import { findRecord } from '../../../db/records.ts';
import { UserError } from '../../common/errors.ts';
import { annotationId } from '../../corpus/layers.ts';
import { hold, languagesOf, notYourTask, secondsOn } from '../../corpus/leases.ts';
import type { ProjectContext } from '../../project/operation.ts';
import { fingerprintOf, requireAsSeen } from '../../project/seen.ts';
import { recordAnnotation } from '../../stages/annotate/answer.ts';
import {
  type AnnotationTask,
  annotationTask,
  isOpenToAnnotate,
  nextAnnotationTasks,
} from '../../stages/annotate/tasks.ts';
import type { ErrandAnswer } from './model.ts';

type Answer = Extract<ErrandAnswer, { kind: 'annotate' }>['answer'];

/** What an annotator was shown, which their answer must name. */
export const annotationTerms = ({
  revision,
  triples,
}: Pick<Answer, 'revision'> & { triples: unknown }): { seen: string } => ({
  seen: fingerprintOf([revision, triples]),
});

function lease(db: LocalDb, person: string, task: AnnotationTask, spent?: number): void {
  const key = { person, kind: 'annotate' as const, item: task.text, language: task.language };
  hold(db, key, annotationTerms(task), true, spent);
}

export function leaseAnnotation(context: ProjectContext<LocalDb>, skipped: string[]): AnnotationTask | null {
  const { db, author: person, remit } = context;
  const asker = {
    person,
    languages: languagesOf(context),
    categories: remit?.categories,
    skipped: [...skipped, ...itemsOut(db, person, 'annotate')],
  };
  const held = latestLease(db, person, 'annotate');
  const [task] =
    held && isOpenToAnnotate(db, asker, held.item)
      ? [annotationTask(db, held.item, asker)]
      : nextAnnotationTasks(db, asker, 1);
  if (task) lease(db, person, task);
  else expireLeases(db, person, 'annotate');
  return task ?? null;
}

/** The same answer again changes nothing. */
export function takeAnnotation(db: Edit, person: string, answer: Answer): void {
  const held = findLease<{ seen: string }>(db, { person, kind: 'annotate', item: answer.text });
  if (!held) throw notYourTask();
  const print = fingerprintOf([annotationTerms(answer), answer.marks]);
  if (!held.task) {
    if (held.answer === print) return;
    throw new UserError('You have answered this task already, so nothing was saved.', 'conflict');
  }
  requireAsSeen(annotationTerms(answer).seen, held.task.seen, 'This text');
  recordAnnotation(db, person, { ...answer, seconds: secondsOn(held) });
  settleLease(db, held, print, null);
}

export function lastAnnotated(db: LocalDb, person: string): { change: string; text: string } | undefined {
  const change = nextUndo(db, person)?.id;
  const text = change && textAnnotatedIn(db, change, person);
  return change && text ? { change, text } : undefined;
}

/** Undoes the person's last annotation, leases its text to them again, and gives it back as they made it. */
export function takeBackAnnotation(db: Edit, person: string): Answer {
  const last = lastAnnotated(db, person);
  const made = last && findRecord(db, annotations, annotationId(last.text, 'review', person));
  if (!last || !made) throw new UserError('You have no answer to take back.');
  if (replay(db, last.change, 'undo'))
    throw new UserError('Others have built on that answer since.', 'conflict');
  db.derive();
  lease(db, person, annotationTask(db, last.text, { person }), made.seconds ?? 0);
  const { text, revision, triples, marks, seconds } = made;
  return { text, revision, triples, marks, seconds } as Answer;
}
