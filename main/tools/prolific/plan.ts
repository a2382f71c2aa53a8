/** What a study will ask of its participants, and what it will cost. */
import * as z from 'zod';
import type { ReadDb } from '../../../db/connection.ts';
import { openTasks, type TaskAsk, usableGold } from '../../../db/crowd/tasks.ts';
import { finishedInputs, latestTimes, type Study } from '../../../db/prolific/studies.ts';
import { placesFilled } from '../../../db/study/places.ts';
import { median, sum } from '../../common/collections.ts';
import { formatCount, plural } from '../../common/counts.ts';
import { UserError } from '../../common/errors.ts';
import { requireEntryState } from '../../corpus/entries.ts';
import { requireLanguage } from '../../corpus/writing-settings.ts';
import { goldEvery } from '../../stages/vote/settings.ts';
import { QUESTIONS } from '../../stages/vote/voting-rule.ts';
import { MOST_TASKS, taskAsk, taskChoice } from '../crowd/batch.ts';
import { LEAST_GOLD } from '../crowd/review.ts';
import { studyToHandOut } from '../errands/evaluators.ts';
import { scopeOf } from '../study/study.ts';
import { tasksLeft } from '../study/tasks.ts';
import { CURRENCIES, HOURLY, money, WORKS } from './labels.ts';

/** Guesses, for a project that has timed too little work. */
const GUESSED_SECONDS = { single: 45, merge: 120, vote: 25, study: 45 };
const ENOUGH_TIMED = 10;
/** For the consent text and the instructions. */
const READING_SECONDS = 120;

export const places = z.int().min(1).max(1000, 'A study may have at most 1,000 places.');

export const studyChoice = taskChoice.omit({ limit: true }).extend({
  task: z.enum(WORKS),
  /** The study whose outputs are judged, where that is the task. */
  ratingStudy: z.string().optional(),
  places,
  tasks: z.int().min(1).max(200, 'A participant may have at most 200 tasks.'),
  practice: z.int().min(0).max(10).default(2),
  screening: z.int().min(0).max(20).default(0),
  currency: z.enum(CURRENCIES).default('GBP'),
  /** By default, what Prolific advises. */
  hourly: z.number().positive().max(1000).optional(),
});

type Choice = z.output<typeof studyChoice>;

/** Faulty and sound texts in turn, so that neither always-yes nor always-no passes a test. */
function goldInTurn(db: ReadDb, language: string) {
  const gold = usableGold(db, language);
  const isFaulty = (known: (typeof gold)[number]): boolean => QUESTIONS.some((name) => known[name] === false);
  return [gold.filter(isFaulty), gold.filter((known) => !isFaulty(known))]
    .flatMap((kind) => [...kind.entries()])
    .sort(([a], [b]) => a - b)
    .map(([, known]) => ({ ...known, faulty: isFaulty(known) }));
}

function hourlyPay({ currency, hourly = HOURLY[currency].advised }: Choice): number {
  const { least } = HOURLY[currency];
  if (hourly < least) throw new UserError(`Prolific’s minimum is ${money(100 * least, currency)} an hour.`);
  return Math.round(100 * hourly);
}

function secondsFor(db: ReadDb, task: Choice['task']): { seconds: number; timed: number } {
  const times = latestTimes(db, task);
  return times.length < ENOUGH_TIMED
    ? { seconds: GUESSED_SECONDS[task], timed: 0 }
    : { seconds: median(times) ?? 0, timed: times.length };
}

function practiceInputs(db: ReadDb, ask: TaskAsk, waiting: { id: string }[], limit: number): string[] {
  return [...finishedInputs(db, { ...ask, limit }), ...waiting.map(({ id }) => id).reverse()].slice(0, limit);
}

interface Waiting extends Pick<Study, 'language' | 'category' | 'ratingStudy'> {
  /** The most that one person could do. */
  open: number;
  /** Answers. */
  wanted: number;
  /** Inputs for a writer to practise on. */
  inputs: string[];
}

function waitingFor(db: ReadDb, { task, ...choice }: Choice): Waiting {
  if (task === 'study') {
    const study = studyToHandOut(db, choice.ratingStudy);
    const { items, filled } = placesFilled(db, scopeOf(study), study.design.raters);
    return {
      language: requireLanguage(db, choice.lang).code,
      category: null,
      ratingStudy: study.id,
      open: tasksLeft(db, study.id, ''),
      wanted: items * study.design.raters - filled,
      inputs: [],
    };
  }
  const ask = taskAsk(db, { ...choice, task, limit: MOST_TASKS });
  const waiting = openTasks(db, ask);
  return {
    language: ask.language,
    category: ask.category,
    open: waiting.length,
    wanted: sum(waiting.map(({ missing }) => missing)),
    inputs: task === 'vote' ? [] : practiceInputs(db, ask, waiting, choice.practice),
  };
}

export function planStudy(db: ReadDb, choice: Choice) {
  const { task, tasks, currency } = choice;
  const { open, wanted, inputs, ...ask } = waitingFor(db, choice);
  if (!open) throw new UserError('No such work is waiting.', 'not-found');

  const gold = goldInTurn(db, ask.language);
  const shown = choice.screening + (task === 'vote' ? choice.practice : 0);
  if (shown > gold.length)
    throw new UserError(
      `The practice and the test need ${plural(shown, 'gold question')}, and the project has ${gold.length}. Add some under Quality, or ask for fewer.`,
    );
  const screening = gold.slice(0, choice.screening);
  const practice = task === 'vote' ? gold.slice(choice.screening, shown).map(({ id }) => id) : inputs;
  const mostMisses = Math.floor(screening.length / 4);

  const every = task === 'vote' ? goldEvery.read(db) : 0;
  const spare = gold
    .slice(shown)
    .filter(({ entry }) => !ask.category || requireEntryState(db, entry).category === ask.category);
  const mixedIn = every && Math.min(spare.length, Math.floor(tasks / every));
  const answers = choice.places * (tasks - mixedIn);
  const { seconds, timed } = secondsFor(db, task);
  const testing = screening.length && screening.length * secondsFor(db, 'vote').seconds;
  const minutes = Math.ceil((READING_SECONDS + testing + (practice.length + tasks) * seconds) / 60);
  const hourly = hourlyPay(choice);
  const reward = Math.ceil((minutes * hourly) / 60);

  const warnings = [
    !timed && `Too little of this work has been timed, so ${seconds} s a task is a guess. Run a small pilot.`,
    (answers > wanted || tasks - mixedIn > open) &&
      `Only ${formatCount(wanted)} answers are wanted, on ${plural(open, 'task')}. Those who find no task left finish early, on full pay.`,
    task === 'vote' &&
      mixedIn < LEAST_GOLD &&
      `A participant will meet ${plural(mixedIn, 'gold question')} among the tasks, and a ban takes ${LEAST_GOLD}. Add gold questions or tasks, or mix them in more often.`,
    screening.length > 0 &&
      screening.filter(({ faulty }) => faulty).length <= mostMisses &&
      'Always answering yes passes the test. Add gold questions on faulty texts.',
  ].filter((warning) => warning !== false);

  return {
    terms: {
      ...ask,
      ...{ task, places: choice.places, tasks, practice, mostMisses },
      ...{ screening: screening.map(({ id }) => id), currency, hourly, reward, minutes },
    },
    /** Before Prolific's fees. */
    total: reward * choice.places,
    secondsPerTask: seconds,
    timed,
    gold: mixedIn,
    wanted,
    warnings,
  };
}
