/** Writing by way of a link: which task a person holds, and what they may do with it. */

import type { LocalDb, ReadDb } from '../../../db/connection.ts';
import {
  type AnsweredLease,
  expireLeases,
  findLease,
  type LeaseKey,
  latestLease,
  type OpenLease,
  rivalTasks,
  settleLease,
} from '../../../db/corpus/leases.ts';
import type { Edit } from '../../../db/edit.ts';
import { findRecord } from '../../../db/records.ts';
import { bans } from '../../../db/vote/tables.ts';
import { type Draft, type DraftKey, findDraft, type Offer, saveDraft } from '../../../db/write/drafts.ts';
import { isOpenTo, missingTextCount, nextOwnText } from '../../../db/write/queue.ts';
import { untranslatedTexts } from '../../../db/write/sources.ts';
import { waitingTexts } from '../../../db/write/tables.ts';
import { UserError } from '../../common/errors.ts';
import { contentId } from '../../common/ids.ts';
import { worksAlone } from '../../corpus/lab.ts';
import { hold, inRemit, isConfined, isLive, notYourTask, secondsOn } from '../../corpus/leases.ts';
import { type Language, languages } from '../../corpus/writing-settings.ts';
import type { ProjectContext } from '../../project/operation.ts';
import { fingerprintOf, requireAsSeen } from '../../project/seen.ts';
import { offerFor } from './offers.ts';
import { type Submission, submit } from './submit.ts';
import {
  fixTask,
  freeSources,
  nextTask,
  taskInApp,
  translationTask,
  type WritingTask,
  writingTask,
} from './task.ts';

type Served = Pick<
  WritingTask,
  'category' | 'triplesKey' | 'sentences' | 'source' | 'fix' | 'about' | 'offer'
>;
export type WritingLease = OpenLease<Served>;

const keyOf = (person: string, item: string, language: string): LeaseKey => ({
  person,
  kind: 'write',
  item,
  language,
});

/** The leased task as it now stands, if the queue would still offer it. */
function resumed(
  db: ReadDb,
  { person, item: entry, task }: WritingLease,
  { code, from }: Language,
  category: string | null,
  terms: { alone: boolean; categories: string[] },
): WritingTask | null {
  const ask = { person, language: code, category, ...terms, among: [entry] };
  if (task.fix) return nextOwnText(db, ask) === task.fix.id ? fixTask(db, person, task.fix.id, code) : null;
  if (!isOpenTo(db, ask, entry)) return null;
  if (from) {
    const source = freeSources(db, person, entry, from, code).find(({ id }) => id === task.about);
    return source ? translationTask(db, person, entry, code, source, task.offer) : null;
  }
  const fresh = writingTask(db, person, entry, code, task.about ? undefined : task.offer);
  return fresh.triplesKey === task.triplesKey && !task.about
    ? { ...fresh, sentences: task.sentences }
    : fresh;
}

/** The same task each time, until it is answered or no longer wanted. */
export function leaseTask(
  { db, author, role, remit }: ProjectContext<LocalDb>,
  language: Language,
  category: string | null,
): WritingTask | null {
  const confined = isConfined(role);
  const terms = {
    alone: !confined && worksAlone(db, author, language.code),
    categories: remit?.categories ?? [],
    merges: remit?.merges,
    among: null,
  };
  const held = latestLease<Served>(db, author, 'write');
  const task =
    (held?.language === language.code && resumed(db, held, language, category, terms)) ||
    (confined ? nextTask : taskInApp)(db, author, language, category, terms);
  if (!task) {
    if (held?.language === language.code) expireLeases(db, author, 'write');
    return null;
  }
  const { entry, triplesKey, sentences, source, fix, about, offer, surplus } = task;
  const served: Served = { category: task.category, triplesKey, sentences, source, fix, about, offer };
  hold(db, keyOf(author, entry, language.code), served, !fix && !surplus);
  return task;
}

/** A live lease needs only a place. One that has run out needs a place that nobody else has leased. */
function hasPlace(db: ReadDb, lease: WritingLease): boolean {
  const { item: entry, language, task } = lease;
  if (task.fix) return (findRecord(db, waitingTexts, task.fix.id)?.reason ?? 'review') !== 'review';
  const rivals = isLive(lease) ? [] : rivalTasks<Served>(db, lease);
  if (missingTextCount(db, entry, language) <= rivals.length) return false;
  const from = languages.read(db).find(({ code }) => code === language)?.from;
  return (
    !from ||
    (rivals.every(({ about }) => about !== task.about) &&
      untranslatedTexts(db, entry, from, language).some(({ id }) => id === task.about))
  );
}

/** The caller's lease on an input. A writer must have one, within their remit, and not be banned. */
export function leaseOn(
  { db, author, role, remit }: ProjectContext<ReadDb>,
  { entry, language }: { entry: string; language?: string },
): WritingLease | AnsweredLease | undefined {
  const lease = findLease<Served>(db, { person: author, kind: 'write', item: entry, language });
  if (!isConfined(role)) return lease;
  if (!lease || (lease.task && !inRemit(remit, lease.language, lease.task.category))) throw notYourTask();
  if (lease.task && findRecord(db, bans, author))
    throw new UserError('A curator has set your work aside, so you cannot write here.', 'forbidden');
  return lease;
}

/** Gives an answer, unless this very one has been given: then it repeats the reply. `ends` tells if the task is done. */
export function answerOnce<Reply>(
  context: ProjectContext<Edit>,
  place: { entry: string; language?: string },
  answer: unknown,
  give: (lease: WritingLease | undefined) => Reply,
  ends: (reply: Reply) => boolean = () => true,
): Reply {
  if (context.role === 'owner') return give(undefined);
  const lease = leaseOn(context, place);
  const print = fingerprintOf(answer);
  if (lease && !lease.task) {
    if (lease.answer === print) return lease.reply as Reply;
    if (!isConfined(context.role)) return give(undefined);
    throw new UserError('You have answered this task already, so nothing was saved.', 'conflict');
  }
  const reply = give(lease);
  if (lease && ends(reply)) settleLease(context.db, lease, print, reply);
  return reply;
}

/** Of a writer's submission only the text and its pastes are believed. What they saw, and for how long, is in the lease. */
export function submitAnswer(context: ProjectContext<Edit>, given: Submission): ReturnType<typeof submit> {
  const { db, author, role } = context;
  const { entry, text } = given;
  const give = (lease: WritingLease | undefined): ReturnType<typeof submit> => {
    if (!lease || !isConfined(role)) return submit(db, given);
    const { triplesKey, sentences, source, fix, about, offer } = lease.task;
    requireAsSeen(given.triplesKey, triplesKey, 'This input');
    requireAsSeen(given.fix?.id ?? given.source?.id, about, 'This task');
    requireAsSeen(given.fix?.revision, fix?.revision ?? '', 'Your text');
    requireAsSeen(given.source?.revision, source?.revision ?? '', 'The text to translate');
    if (!hasPlace(db, lease))
      throw new UserError('This text is no longer needed, so it was not saved.', 'conflict');
    return submit(
      db,
      { ...given, sentences, source, fix, offer, seconds: secondsOn(lease), override: undefined },
      contentId('blocked', author, entry, text),
    );
  };
  return answerOnce(context, given, ['text', text], give, ({ id }) => id !== null);
}

/** Typing renews the lease. A writer's draft that arrives after their answer is dropped. */
export function keepDraft(
  context: ProjectContext<LocalDb>,
  {
    text,
    seconds,
    pastes,
    offer: claimed,
    ...place
  }: Omit<DraftKey, 'person'> & Draft & { offer?: Offer | null },
): void {
  const { db, author, role } = context;
  const found = role === 'owner' ? undefined : leaseOn(context, place);
  const lease = found?.task && found.task.about === place.about ? found : undefined;
  if (lease && hasPlace(db, lease))
    hold(db, keyOf(author, place.entry, place.language), lease.task, lease.holds);
  if (isConfined(role) && !lease) return;
  const key = { ...place, person: author };
  const leased = lease && isConfined(role) ? lease : undefined;
  const seen = leased ? leased.task.offer : claimed;
  const offer = seen === undefined ? offerFor(db, key, !!findDraft(db, key)) : seen;
  const draft = { text, seconds: leased ? secondsOn(leased) : seconds, pastes, offer };
  saveDraft(db, key, text.trim() ? draft : null);
}
