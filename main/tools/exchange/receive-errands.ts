/** Taking in a packet of annotations or of a study's answers. As with any packet, only its answers are believed. */
import { placedText } from '../../../db/annotate/annotations.ts';
import type { ReadDb } from '../../../db/connection.ts';
import type { Edit } from '../../../db/edit.ts';
import { errandsOf } from '../../../db/errands/errands.ts';
import { type PacketErrandRow, packetErrands } from '../../../db/errands/tables.ts';
import { ratings } from '../../../db/study/tables.ts';
import { fileError, UserError } from '../../common/errors.ts';
import { recordAnnotation } from '../../stages/annotate/answer.ts';
import { annotationTerms } from '../errands/annotating.ts';
import { type ErrandAnswer, itemAnswered } from '../errands/model.ts';
import { findStudy, ratingId, requireStudy } from '../study/study.ts';
import { recordAnswer } from '../study/tasks.ts';
import { trailOf } from './answer-order.ts';
import type { Packet } from './packet-model.ts';
import { NOTHING_RECEIVED, type Receipt } from './receipt.ts';

interface Brought {
  errand: PacketErrandRow;
  /** Null for a skip. */
  given: ErrandAnswer | null;
  trail: string[];
  place: string;
}

export interface ReturnedErrands {
  path: string;
  fresh: Brought[];
  receipt: Receipt;
}

/** `void`: the text or the study's questions are gone, so that there is nothing to record it on. */
function standingOf(db: ReadDb, given: ErrandAnswer): 'current' | 'changed' | 'void' {
  if (given.kind === 'study')
    return findStudy(db, given.answer.study)?.questionnaire === given.answer.questionnaire
      ? 'current'
      : 'void';
  const text = placedText(db, given.answer.text);
  if (!text) return 'void';
  return annotationTerms(text).seen === annotationTerms(given.answer).seen ? 'current' : 'changed';
}

function suits({ kind, item, terms }: PacketErrandRow, given: ErrandAnswer): boolean {
  if (given.kind !== kind || itemAnswered(given) !== item) return false;
  const named =
    given.kind === 'annotate' ? annotationTerms(given.answer) : { questionnaire: given.answer.questionnaire };
  return Object.entries(named).every(([field, value]) => Object(terms)[field] === value);
}

export function readErrands(db: ReadDb, path: string, packet: Packet, person: string): ReturnedErrands {
  const sent = new Map(errandsOf(db, packet.id).map((errand) => [errand.id, errand]));
  const answered = [...new Map(packet.answers.map((each) => [each.task, each])).values()].map(
    ({ task, answer, replaces }, index): Brought => {
      const [errand, place] = [sent.get(task), `answer ${index + 1}`];
      if (!errand) throw fileError(path, place, 'it belongs to no task of this packet.');
      const given = answer.kind === 'errand' ? answer.given : null;
      if (given ? !suits(errand, given) : answer.kind !== 'skip')
        throw fileError(path, place, 'it does not suit its task.');
      return { errand, given, trail: trailOf({ answer, replaces }), place };
    },
  );
  const differing = answered.filter(({ errand, trail }) => errand.trail.at(-1) !== trail.at(-1));
  const fresh = differing.filter(
    ({ errand, given, trail }) =>
      !trail.every((hash, at) => hash === errand.trail[at]) && (given || errand.state !== 'done'),
  );
  const work = fresh.flatMap(({ errand, given }) =>
    given ? [{ errand, given, standing: standingOf(db, given) }] : [],
  );
  const kept = work.filter(({ standing }) => standing !== 'void');
  const here = new Set(answered.map(({ errand }) => errand.id));
  const receipt = {
    ...NOTHING_RECEIVED,
    person,
    annotations: kept.filter(({ given }) => given.kind === 'annotate').length,
    judgements: kept.filter(({ given }) => given.kind === 'study').length,
    passed: fresh.length - work.length,
    changedSince: kept.filter(({ standing }) => standing === 'changed').length,
    gone: work.length - kept.length,
    known: answered.length - differing.length,
    older: differing.length - fresh.length,
    amended: kept.filter(({ errand }) => errand.state === 'done').length,
    unanswered: [...sent.values()].filter(({ id, trail }) => !here.has(id) && !trail.length).length,
  };
  return { path, fresh, receipt };
}

function record(db: Edit, person: string, given: ErrandAnswer): void {
  if (given.kind === 'annotate') recordAnnotation(db, person, given.answer);
  else {
    // An amended answer takes the place of the first.
    db.remove(ratings, ratingId(requireStudy(db, given.answer.study), given.answer.item, person));
    recordAnswer(db, person, given.answer, { handedOut: true });
  }
}

export function receiveErrands(db: Edit, { path, fresh }: ReturnedErrands): void {
  for (const { errand, given, trail, place } of fresh) {
    try {
      if (given && standingOf(db, given) !== 'void') record(db, errand.person, given);
    } catch (error) {
      throw error instanceof UserError ? fileError(path, place, error.message) : error;
    }
    db.put(packetErrands, { ...errand, state: given ? 'done' : 'skipped', trail });
  }
}
