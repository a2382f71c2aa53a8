import * as z from 'zod';
import { putStudy } from '../../../db/prolific/studies.ts';
import { withdrawPerson } from '../../../db/withdrawal/erase.ts';
import { sweepFile } from '../../../db/withdrawal/sweep.ts';
import type { Role } from '../../project/actor.ts';
import { edit, job, local, openTo, query } from '../../project/operation.ts';
import { finishEarly, reasonToRefuse, resume, settle, stepAnswer, takeStep, viewOf } from './course.ts';
import { enter, prolificId, requirePlace, requireRoom, studyOfLink } from './places.ts';

const PARTICIPANTS: readonly Role[] = ['writer', 'rater', 'evaluator'];
const link = z.object({ study: z.string().max(64), participant: prolificId, submission: prolificId });
const nothing = z.object({});

export const participantOperations = {
  /** It stores nothing. */
  'study.about': openTo(
    ['visitor'],
    query(link, ({ db }, input) => {
      const study = studyOfLink(db, input.study);
      requireRoom(db, study);
      const { consent, minutes, tasks, screening } = study;
      return { consent, minutes, tasks, screening: screening.length };
    }),
  ),

  'study.enter': openTo(
    ['visitor'],
    local(link.extend({ consents: z.literal(true) }), ({ db }, { study, participant, submission }) => ({
      token: enter(db, studyOfLink(db, study), participant, submission),
    })),
  ),

  'study.state': openTo(
    PARTICIPANTS,
    edit('Take part in a study', nothing, ({ db }) => viewOf(db, settle(db))),
  ),

  /** The server asks this around each of a participant's calls to the queues. */
  'study.admit': openTo(
    PARTICIPANTS,
    edit('Take part in a study', z.object({ operation: z.string().max(100) }), ({ db }, { operation }) => ({
      refusal: reasonToRefuse(db, operation),
    })),
  ),

  'study.step': openTo(
    PARTICIPANTS,
    local(stepAnswer, ({ db, author }, answer) => takeStep(db, author, answer)),
  ),

  'study.resume': openTo(
    PARTICIPANTS,
    local(nothing, ({ db, author }) => {
      resume(db, author);
      return {};
    }),
  ),

  'study.finish': openTo(
    PARTICIPANTS,
    edit('Take part in a study', nothing, (context) => ({ finished: finishEarly(context) })),
  ),

  'study.withdraw': openTo(
    PARTICIPANTS,
    job('Withdrawing from the study', nothing, ({ db, author, edit }) => {
      edit('A person withdrew', (writing) => {
        const { study } = requirePlace(writing, author);
        putStudy(writing, { ...study, withdrawn: study.withdrawn + 1 });
        withdrawPerson(writing, author);
      });
      sweepFile(db);
      return {};
    }),
  ),
};
