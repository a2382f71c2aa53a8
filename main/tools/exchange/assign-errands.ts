import type { Edit } from '../../../db/edit.ts';
import { itemsOut } from '../../../db/errands/errands.ts';
import type { PacketErrandRow } from '../../../db/errands/tables.ts';
import type { PacketRow } from '../../../db/exchange/tables.ts';
import { leasesOf } from '../../../db/study/places.ts';
import { annotationTask, isOpenToAnnotate, nextAnnotationTasks } from '../../stages/annotate/tasks.ts';
import { annotationTerms } from '../errands/annotating.ts';
import type { Errand } from '../errands/model.ts';
import { reserveTasks, tasksLeft } from '../study/tasks.ts';

type Reserved = Pick<PacketErrandRow, 'kind' | 'item' | 'language' | 'terms'> & { errand: Errand };

/** One more text for a packet. With `among`, only one of those. */
export function reserveAnnotation(
  db: Edit,
  { person, language, category }: PacketRow,
  among: string[] | null,
): Reserved | undefined {
  const skipped = itemsOut(db, person, 'annotate');
  const asker = { person, languages: [language], categories: category ? [category] : [], skipped };
  const chosen = among?.find((text) => isOpenToAnnotate(db, asker, text));
  if (among && !chosen) return undefined;
  const [task] = chosen ? [annotationTask(db, chosen, asker)] : nextAnnotationTasks(db, asker, 1);
  const kind = 'annotate';
  return task && { kind, item: task.text, language, terms: annotationTerms(task), errand: { kind, task } };
}

/** Choosing reads all of a study's items, so a turn takes this share of those left: enough to be quick, and still fair. */
const SHARE_FOR_A_TURN = 0.02;

/** Up to `most` more, and at least one if any is left. The study's own rota chooses them, so that the packet is balanced. */
export function reserveJudgements(db: Edit, { person }: PacketRow, study: string, most: number): Reserved[] {
  const count = Math.min(most, Math.ceil(SHARE_FOR_A_TURN * tasksLeft(db, study, person)));
  return reserveTasks(db, study, person, count).map((task) => {
    const [lease] = leasesOf(db, task, person, task.item).filter(({ kind }) => kind === 'study-reserved');
    return {
      kind: 'study',
      item: task.item,
      language: '',
      terms: lease.task,
      errand: { kind: 'study', task },
    };
  });
}
