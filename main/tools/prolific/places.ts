/**
 * A place is one participant's part in a study. Anyone can make up the ids in the link, so they only label a
 * place: what opens it is a personal link, issued at entry, under an alias that all their work carries.
 */
import { randomBytes } from 'node:crypto';
import * as z from 'zod';
import type { LocalDb, ReadDb } from '../../../db/connection.ts';
import {
  dropPlace,
  findPlace,
  findStudy,
  type Place,
  placesOf,
  placesOfParticipant,
  putPlace,
  type Study,
} from '../../../db/prolific/studies.ts';
import { findRecord } from '../../../db/records.ts';
import { goldQuestions } from '../../../db/vote/tables.ts';
import { UserError } from '../../common/errors.ts';
import { isBanned } from '../../stages/vote/tasks.ts';
import { Links } from '../lab/links.ts';
import type { Stage } from './labels.ts';
import { hasWork, ROLE_FOR } from './work.ts';

export const IDLE_MS = 20 * 60_000;
/** For this long a participant can come back, for their code or to withdraw. */
const LINK_MS = 90 * 86_400_000;
/** Bounds what made-up entries can store. */
const ENTRIES_FOR_A_PLACE = 20;

export const prolificId = z
  .string()
  .regex(/^[a-z0-9]{1,64}$/i, 'The link lacks your Prolific ids. Open the study from Prolific.')
  .toLowerCase();

export interface Step {
  stage: 'instructions' | 'practice' | 'screening';
  /** A gold question, or the input of a writer's practice. */
  item: string;
}

export const stepsOf = ({ practice, screening }: Study): Step[] => [
  { stage: 'instructions', item: '' },
  ...practice.map((item): Step => ({ stage: 'practice', item })),
  ...screening.map((item): Step => ({ stage: 'screening', item })),
];

export function stageOf(db: ReadDb, study: Study, place: Place): Stage {
  if (isBanned(db, place.person)) return 'banned';
  if (place.outcome) return place.outcome;
  if (Date.now() - place.active > IDLE_MS) return 'expired';
  return stepsOf(study)[place.step]?.stage ?? 'tasks';
}

export const holdsPlace = (stage: Stage): boolean => !['banned', 'screened-out', 'expired'].includes(stage);

export function studyOfLink(db: ReadDb, id: string): Study {
  const study = findStudy(db, id);
  if (!study) throw new UserError('There is no such study. Open it from Prolific.', 'not-found');
  return study;
}

export function requirePlace(db: ReadDb, person: string): { study: Study; place: Place } {
  const place = findPlace(db, person);
  if (!place) throw new UserError('You have no place in a study.', 'not-found');
  return { study: studyOfLink(db, place.study), place };
}

export function requireRoom(db: ReadDb, study: Study): void {
  const taken = placesOf(db, study.id).filter((place) => holdsPlace(stageOf(db, study, place))).length;
  if (study.closed || taken >= study.places || !hasWork(db, study))
    throw new UserError(
      `This study ${study.closed ? 'has closed' : 'has no place free'}. Please return it on Prolific.`,
      'conflict',
    );
}

/** Someone who left before their first test question or task may start again without their secret. */
const leftNoTrace = (db: ReadDb, study: Study, place: Place): boolean =>
  stageOf(db, study, place) === 'expired' && !place.done && place.step <= 1 + study.practice.length;

function forget(db: LocalDb, gone: readonly Place[]): void {
  if (!gone.length) return;
  const [links, names] = [new Links(db), new Set(gone.map(({ person }) => person))];
  for (const person of names) dropPlace(db, person);
  for (const link of links.all()) if (names.has(link.name)) links.remove(link);
}

/** Gives the participant's secret, which cannot be had again. */
export function enter(db: LocalDb, study: Study, participant: string, submission: string): string {
  const earlier = placesOfParticipant(db, participant);
  // Under a second alias, one person would count as two raters of an output.
  const hasJudged = ({ study: other, done }: Place): boolean =>
    !!study.ratingStudy &&
    done > 0 &&
    other !== study.id &&
    findStudy(db, other)?.ratingStudy === study.ratingStudy;
  if (earlier.some((place) => isBanned(db, place.person) || hasJudged(place)))
    throw new UserError('You cannot take part in this study. Please return it on Prolific.', 'conflict');
  const here = earlier.filter((place) => place.study === study.id);
  if (!here.every((place) => leftNoTrace(db, study, place)))
    throw new UserError(
      'This Prolific id has entered the study already. Go on in the browser where you began, or message the researcher.',
      'conflict',
    );
  requireRoom(db, study);
  const entries = placesOf(db, study.id);
  const isCrowded = entries.length >= ENTRIES_FOR_A_PLACE * study.places;
  const gone = isCrowded ? entries.filter((place) => leftNoTrace(db, study, place)) : here;
  if (isCrowded && !gone.length)
    throw new UserError('This study takes no more entries. Please return it on Prolific.', 'limit');
  forget(db, gone);

  const [person, now] = [`Participant ${randomBytes(5).toString('hex')}`, Date.now()];
  const fresh = { step: 0, misses: 0, done: 0, outcome: null, stopped: false, entered: now, active: now };
  putPlace(db, { person, study: study.id, participant, submission, ...fresh });
  return new Links(db).add({
    name: person,
    role: ROLE_FOR[study.task],
    languages: [study.language],
    categories: study.category ? [study.category] : [],
    due: null,
    expires: new Date(now + LINK_MS).toISOString(),
    study: study.id,
    ratingStudy: study.ratingStudy,
    merges: study.task === 'merge',
    shownTexts: stepsOf(study).flatMap(({ item }) => findRecord(db, goldQuestions, item)?.text ?? []),
    aliases: earlier.filter((place) => place.study !== study.id).map((place) => place.person),
  });
}
