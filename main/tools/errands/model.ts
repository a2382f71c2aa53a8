/** An errand is a task besides writing and voting that a link or a packet carries: a text to annotate, or an item of a study. */
import * as z from 'zod';
import { annotationAnswer } from '../../stages/annotate/answer.ts';
import type { AnnotationTask } from '../../stages/annotate/tasks.ts';
import { type StudyTask, studyAnswer } from '../study/answers.ts';

export type Errand = { kind: 'annotate'; task: AnnotationTask } | { kind: 'study'; task: StudyTask };

export const errandAnswer = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('annotate'), answer: annotationAnswer }),
  z.object({ kind: z.literal('study'), answer: studyAnswer }),
]);
export type ErrandAnswer = z.output<typeof errandAnswer>;

export const itemAsked = ({ kind, task }: Errand): string => (kind === 'annotate' ? task.text : task.item);

export const itemAnswered = ({ kind, answer }: ErrandAnswer): string =>
  kind === 'annotate' ? answer.text : answer.item;
