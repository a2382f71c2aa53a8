/**
 * Handing out a study's tasks and taking in the answers, whichever way they travel. A task is leased to one
 * person, and its place comes free when the lease runs out. An answer that comes later is kept all the same,
 * as one more rating. The lease outlives the answer, so that a task whose answer is taken back comes first again.
 */
import type { LocalDb, ReadDb } from '../../../db/connection.ts';
import { putLease, RESERVED } from '../../../db/corpus/leases.ts';
import type { Edit } from '../../../db/edit.ts';
import { findRecord } from '../../../db/records.ts';
import { itemsRatedBy, leasesOf, openItems, type StudyLease } from '../../../db/study/places.ts';
import { excludedFrom } from '../../../db/study/studies.ts';
import { type ItemRow, ratingItems, ratings } from '../../../db/study/tables.ts';
import { isWithdrawn, withdrawnError } from '../../../db/withdrawal/withdrawn.ts';
import { UserError } from '../../common/errors.ts';
import { isLive, LEASE_MS, notYourTask } from '../../corpus/leases.ts';
import { type AnswerValue, type Preference, questionsFor } from '../../model/study.ts';
import { fingerprintOf } from '../../project/seen.ts';
import { turned } from './analysis/analyse.ts';
import { answerList, answersByName, type StudyAnswer, type StudyTask, wantedInstead } from './answers.ts';
import { shapesAsked } from './draw.ts';
import { nextItems, type Standing, tasksToCome } from './rota.ts';
import { ratingId, requireStudy, type Study, scopeOf, secretNumber } from './study.ts';

const showsReversed = (study: Study, item: ItemRow, person: string): boolean =>
  item.versus !== null && secretNumber(study, 'side', item.id, person) % 2 === 1;

function taskOf(db: ReadDb, study: Study, id: string, person: string): StudyTask {
  const item = findRecord(db, ratingItems, id) as ItemRow;
  return {
    ...scopeOf(study),
    item: id,
    instructions: study.instructions,
    language: item.language,
    triples: item.triples,
    texts: showsReversed(study, item, person) ? item.texts.toReversed() : item.texts,
    questions: questionsFor(study.criteria, item.versus !== null),
  };
}

interface Desk extends Standing {
  /** Unanswered tasks that the person was given, other than by reservation, and may go on with. */
  resumable: StudyLease[];
  nextTurn: number;
  /** The last item that they were leased and have answered. */
  lastAnswered: string | undefined;
}

/** Null where the study has nothing to hand out to this person. */
function deskOf(db: ReadDb, study: Study, person: string): Desk | null {
  const { design } = study;
  if (!design || study.closed || excludedFrom(db, study.id).has(person)) return null;
  const scope = scopeOf(study);
  const rated = itemsRatedBy(db, scope, person);
  const shapes = shapesAsked(study.criteria);
  const open = new Map(
    openItems(db, scope, person, design.raters)
      .filter(({ versus }) => shapes.includes(versus !== null))
      .map((item) => [item.id, item]),
  );
  const answered = new Set(rated.map(({ id }) => id));
  for (const id of answered) open.delete(id);
  const leases = leasesOf(db, scope, person);
  const theirs = [...rated];
  const resumable: StudyLease[] = [];
  for (const lease of leases) {
    const item = open.get(lease.item);
    if (!item || (lease.kind === 'study-reserved' && !isLive(lease))) continue;
    open.delete(item.id);
    theirs.push(item);
    if (lease.kind === 'study') resumable.push(lease);
  }
  return {
    design,
    theirs,
    open: [...open.values()],
    seedFor: (label) => secretNumber(study, person, label),
    resumable,
    nextTurn: (leases.at(-1)?.task.turn ?? 0) + 1,
    lastAnswered: leases.findLast(({ kind, item }) => kind === 'study' && answered.has(item))?.item,
  };
}

function leaseNew(
  db: LocalDb,
  study: Study,
  desk: Desk,
  count: number,
  { person, kind, expires }: Pick<StudyLease, 'person' | 'kind' | 'expires'>,
): string[] {
  const items = count > 0 ? nextItems(desk, count) : [];
  if (items.length && isWithdrawn(db, person)) throw withdrawnError(person);
  for (const [at, { id }] of items.entries()) {
    const task = { ...scopeOf(study), turn: desk.nextTurn + at };
    putLease(db, { person, kind, item: id, language: '', task, holds: true, started: Date.now(), expires });
  }
  return items.map(({ id }) => id);
}

export const NO_TASKS = { tasks: [] as StudyTask[], left: 0, canTakeBack: false };

const leftAt = (desk: Desk): number => desk.resumable.length + tasksToCome(desk);

/** How many tasks the person could still answer, those on their screen included and those reserved not. */
export function tasksLeft(db: ReadDb, studyId: string, person: string): number {
  const desk = deskOf(db, requireStudy(db, studyId), person);
  return desk ? leftAt(desk) : 0;
}

/** The person's next tasks: the same ones each time, until they are answered. `left` is `tasksLeft`. */
export function nextTasks(
  db: LocalDb,
  studyId: string,
  person: string,
  count: number = 1,
): { tasks: StudyTask[]; left: number; canTakeBack: boolean } {
  return db.transaction(() => {
    const study = requireStudy(db, studyId);
    const desk = deskOf(db, study, person);
    if (!desk) return NO_TASKS;
    const expires = Date.now() + LEASE_MS;
    const resumed = desk.resumable.slice(0, count);
    // A fresh lease is not written again, or a screen that asks after each commit would never rest.
    for (const lease of resumed)
      if (expires - lease.expires > LEASE_MS / 2) putLease(db, { ...lease, holds: true, expires });
    const added = leaseNew(db, study, desk, count - resumed.length, { person, kind: 'study', expires });
    const ids = [...resumed.map(({ item }) => item), ...added];
    return {
      tasks: ids.map((id) => taskOf(db, study, id, person)),
      left: leftAt(desk),
      canTakeBack: !!desk.lastAnswered,
    };
  });
}

/** Further tasks, to be answered away from the project. They keep their places until answered or recalled. */
export function reserveTasks(db: LocalDb, studyId: string, person: string, count: number): StudyTask[] {
  return db.transaction(() => {
    const study = requireStudy(db, studyId);
    const desk = deskOf(db, study, person);
    const lease = { person, kind: 'study-reserved' as const, expires: RESERVED };
    return desk ? leaseNew(db, study, desk, count, lease).map((id) => taskOf(db, study, id, person)) : [];
  });
}

/** Between the order in which the person saw two texts and the order in which they are stored, either way. */
function reordered(
  study: Study,
  item: ItemRow,
  person: string,
  answers: (AnswerValue | null)[],
): typeof answers {
  if (!showsReversed(study, item, person)) return answers;
  return answers.map((answer, at) =>
    study.criteria[at].kind === 'preference' && answer !== null ? turned(answer as Preference) : answer,
  );
}

function checkedAnswers(study: Study, item: ItemRow, given: StudyAnswer['answers']): (AnswerValue | null)[] {
  const questions = questionsFor(study.criteria, item.versus !== null);
  const stray = Object.keys(given).find((name) => !questions.some((question) => question.name === name));
  if (stray !== undefined) throw new UserError(`This task has no question “${stray}”.`);
  for (const [at, answer] of answerList(questions, given).entries()) {
    const question = questions[at];
    if (answer === null && question.kind !== 'comment') throw new UserError(`Answer “${question.name}” too.`);
    const wanted = answer !== null && wantedInstead(question, answer, item.texts[0].length);
    if (wanted) throw new UserError(`The answer to “${question.name}” must be ${wanted}.`);
  }
  return answerList(study.criteria, given).map((answer) =>
    typeof answer === 'string' ? answer.trim().normalize() || null : answer,
  );
}

/**
 * Records an answer as this person's, and tells whether it is new. The same answer again changes nothing.
 * The task must have been leased to them, unless the caller knows by other means that it was `handedOut`.
 */
export function recordAnswer(
  db: Edit,
  person: string,
  answer: StudyAnswer,
  { handedOut = false }: { handedOut?: boolean } = {},
): boolean {
  const study = requireStudy(db, answer.study);
  const item = findRecord(db, ratingItems, answer.item);
  if (answer.questionnaire !== study.questionnaire || item?.study !== study.id)
    throw new UserError('The study has changed since this task was given, so nothing was saved.', 'conflict');
  const id = ratingId(study, item.id, person);
  const earlier = findRecord(db, ratings, id);
  const leases = leasesOf(db, scopeOf(study), person, item.id);
  if (!earlier && !leases.length && !handedOut) throw notYourTask();
  const given = reordered(study, item, person, checkedAnswers(study, item, answer.answers));
  const answers = answersByName(study.criteria, given);
  if (earlier && fingerprintOf(earlier.answers) !== fingerprintOf(answers))
    throw new UserError('You have answered this task already.', 'conflict');
  for (const lease of leases) if (lease.holds) putLease(db, { ...lease, holds: false, expires: 0 });
  if (earlier) return false;
  const { input, system, versus, isCheck } = item;
  const about = { questionnaire: study.questionnaire, item: item.id, input, system, versus, isCheck };
  return db.put(ratings, { id, ...about, rater: person, answers, seconds: answer.seconds, imported: false });
}

/** Removes the answer to the last task that the person was leased, and gives it back as they entered it. */
export function takeBackAnswer(db: Edit, studyId: string, person: string): StudyAnswer {
  const study = requireStudy(db, studyId);
  const item = findRecord(db, ratingItems, deskOf(db, study, person)?.lastAnswered ?? '');
  const rating = item && findRecord(db, ratings, ratingId(study, item.id, person));
  if (!item || !rating) throw new UserError('You have no answer to take back.');
  db.remove(ratings, rating.id);
  const asEntered = reordered(study, item, person, answerList(study.criteria, rating.answers));
  const answers = answersByName(study.criteria, asEntered);
  return { ...scopeOf(study), item: item.id, answers, seconds: rating.seconds };
}
