import * as z from 'zod';
import { taskQuery } from '../../corpus/leases.ts';
import { edit } from '../../project/operation.ts';
import { studyAnswer } from './answers.ts';
import { NO_TASKS, nextTasks, recordAnswer, takeBackAnswer } from './tasks.ts';

const MOST_AT_ONCE = 200;

export const answeringOperations = {
  /** Unlike a vote's, the task is leased to the owner too. It would otherwise change as others answer. */
  'studies.next': taskQuery(
    [],
    z.object({ study: z.string(), count: z.int().min(1).max(MOST_AT_ONCE).default(1) }),
    ({ db, author }, { study, count }) => (author ? nextTasks(db, study, author, count) : NO_TASKS),
  ),

  'studies.answer': edit('Answer in a study', studyAnswer, ({ db, author }, answer) => ({
    added: recordAnswer(db, author, answer),
  })),

  'studies.takeBack': edit(
    'Take back an answer',
    z.object({ study: z.string() }),
    ({ db, author }, { study }) => takeBackAnswer(db, study, author),
  ),
};
