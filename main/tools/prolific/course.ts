/** A participant's way through a study: instructions, practice, screening test, tasks, completion code. */
import * as z from 'zod';
import type { LocalDb, ReadDb } from '../../../db/connection.ts';
import { entryStates } from '../../../db/corpus/tables.ts';
import type { Edit } from '../../../db/edit.ts';
import {
  exampleText,
  type Place,
  putAsideCount,
  putPlace,
  type Study,
} from '../../../db/prolific/studies.ts';
import { findRecord } from '../../../db/records.ts';
import { goldQuestions } from '../../../db/vote/tables.ts';
import { UserError } from '../../common/errors.ts';
import { progressOf } from '../../corpus/lab.ts';
import { releaseLeases } from '../../corpus/leases.ts';
import { typedText } from '../../corpus/texts.ts';
import { guidelines } from '../../corpus/writing-settings.ts';
import type { ProjectContext } from '../../project/operation.ts';
import { checkText } from '../../stages/checks/check-text.ts';
import { entryContext } from '../../stages/checks/in-project.ts';
import { setBan } from '../../stages/vote/bans.ts';
import { questionWording } from '../../stages/vote/settings.ts';
import { byQuestion, QUESTIONS } from '../../stages/vote/voting-rule.ts';
import { writingTask } from '../../stages/write/task.ts';
import { WORK_INSTRUCTIONS } from './labels.ts';
import { requirePlace, requireRoom, type Step, stageOf, stepsOf } from './places.ts';
import { ANSWERS, leasesNext, reasonToBan } from './work.ts';

const LEAST_PUT_ASIDE = 3;

export const stepAnswer = z.object({
  step: z.int().min(0),
  text: typedText.optional(),
  votes: z.record(z.enum(QUESTIONS), z.boolean()).optional(),
});

const isWritten = (study: Study, { stage }: Step): boolean => stage === 'practice' && study.task !== 'vote';

/** Null for the instructions, and where the gold question or the input has gone since. */
function exerciseOf(db: ReadDb, study: Study, step: Step, person: string) {
  if (!isWritten(study, step)) {
    const gold = findRecord(db, goldQuestions, step.item);
    return gold ? { triples: gold.triples, wording: gold.wording, sentences: [] as string[] } : null;
  }
  if (!findRecord(db, entryStates, step.item)) return null;
  const { triples, sentences } = writingTask(db, person, step.item, study.language);
  return { triples, wording: null, sentences: [...new Set(sentences.flatMap((each) => each?.text ?? []))] };
}

/** Brings a place up to date with the work done. It writes nothing where there is none. */
export function settle(db: Edit): { study: Study; place: Place } {
  const { study, place: before } = requirePlace(db, db.author);
  if (before.outcome) return { study, place: before };
  const { texts, votes, judgements } = progressOf(db, db.author);
  const place = { ...before, done: texts + votes + judgements };
  const reason = !place.stopped && stageOf(db, study, place) === 'tasks' && reasonToBan(db, study, place);
  if (!reason && place.done === before.done) return { study, place };
  if (reason) {
    setBan(db, db.author, `${reason}, in the study ${study.name}.`);
    db.label = `${db.author} was banned automatically`;
    db.kind = 'permanent';
    place.stopped = true;
  }
  if (place.done >= study.tasks) place.outcome = 'finished';
  if (reason || place.outcome) releaseLeases(db, db.author);
  place.active = Date.now();
  putPlace(db, place);
  return { study, place };
}

/** All that a participant is told. A code is in it only once it has been earned. */
export function viewOf(db: ReadDb, { study, place }: { study: Study; place: Place }) {
  const stage = stageOf(db, study, place);
  const steps = stepsOf(study);
  const isExercise = stage === 'practice' || stage === 'screening';
  return {
    stage,
    person: place.person,
    task: study.task,
    language: study.language,
    instructions: study.instructions || WORK_INSTRUCTIONS[study.task],
    // They are about writing the corpus.
    guidelines: study.task === 'study' ? '' : guidelines.read(db),
    questions: questionWording.read(db),
    step: place.step,
    exercise: isExercise ? exerciseOf(db, study, steps[place.step], place.person) : null,
    done: isExercise ? place.step - steps.findIndex((step) => step.stage === stage) : place.done,
    of: isExercise ? study[stage].length : study.tasks,
    code: stage === 'finished' ? study.code : stage === 'screened-out' ? study.screenOutCode : null,
  };
}

function writingFeedback(db: ReadDb, study: Study, entry: string, text: string, sentences: string[]) {
  const context = entryContext(db, { entry, lang: study.language });
  // Matching another person's text is no fault in a practice.
  const { findings } = checkText({ ...context, siblings: [], sentences, text });
  return {
    notes: findings.map(({ level, message }) => ({ level, message })),
    example: exampleText(db, entry, study.language) ?? null,
  };
}

/** An answer to another step than the present one changes nothing. The test gives no feedback. */
export function takeStep(db: LocalDb, person: string, { step, text, votes }: z.output<typeof stepAnswer>) {
  const { study, place } = requirePlace(db, person);
  const steps = stepsOf(study);
  const current = steps[step];
  const silence = { written: null, known: null };
  if (step !== place.step || stageOf(db, study, place) !== current?.stage) return silence;
  const exercise = exerciseOf(db, study, current, person);
  if (exercise && (exercise.wording === null ? !text : !votes)) throw new UserError('Give an answer first.');

  const gold = findRecord(db, goldQuestions, current.item);
  const missed = gold && QUESTIONS.some((name) => gold[name] !== null && gold[name] !== votes?.[name]);
  const misses = place.misses + Number(current.stage === 'screening' && missed === true);
  const isOut = step === steps.length - 1 && misses > study.mostMisses;
  putPlace(db, {
    ...place,
    step: step + 1,
    misses,
    active: Date.now(),
    outcome: isOut ? 'screened-out' : null,
  });
  if (current.stage !== 'practice' || !exercise) return silence;
  return {
    written: gold ? null : writingFeedback(db, study, current.item, text ?? '', exercise.sentences),
    known: gold ? byQuestion((name) => gold[name]) : null,
  };
}

export function resume(db: LocalDb, person: string): void {
  const { study, place } = requirePlace(db, person);
  if (stageOf(db, study, place) !== 'expired') return;
  requireRoom(db, study);
  putPlace(db, { ...place, active: Date.now() });
}

/** For a participant whom the queue has no task for, counting texts that they have skipped rating. */
export function finishEarly(context: ProjectContext<Edit>): boolean {
  const { db, author } = context;
  const { study, place } = settle(db);
  if (stageOf(db, study, place) !== 'tasks') return false;
  const next = leasesNext(context, study);
  if (!next) putPlace(db, { ...place, person: author, outcome: 'finished', active: Date.now() });
  return !next;
}

/** Why this participant may not call an operation of the queues now, if they may not. */
export function reasonToRefuse(db: Edit, operation: string): string | null {
  // An answer that comes late takes its place back, if that is still free.
  if (ANSWERS.includes(operation)) resume(db, db.author);
  const { study, place } = settle(db);
  if (stageOf(db, study, place) !== 'tasks') return 'You have no task to do now.';
  // Without a limit, a stranger could flag the whole queue, or skip their way to the code.
  const most = Math.max(LEAST_PUT_ASIDE, Math.floor(study.tasks / 2));
  if (['write.skip', 'write.flag'].includes(operation) && putAsideCount(db, place.person) >= most)
    return `You can skip or flag at most ${most} tasks. Please write this one.`;
  return null;
}
