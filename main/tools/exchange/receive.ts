import type { ReadDb } from '../../../db/connection.ts';
import { texts } from '../../../db/corpus/tables.ts';
import type { Edit } from '../../../db/edit.ts';
import { answeredTasks } from '../../../db/exchange/packets.ts';
import { answerTrails, type PacketTaskRow, packets, packetTasks } from '../../../db/exchange/tables.ts';
import { findRecord } from '../../../db/records.ts';
import { projectId } from '../../../db/settings.ts';
import { isWithdrawn } from '../../../db/withdrawal/withdrawn.ts';
import { blockedAttempts, flags, skips } from '../../../db/write/tables.ts';
import { fileError } from '../../common/errors.ts';
import { contentId } from '../../common/ids.ts';
import { requireEntryState } from '../../corpus/entries.ts';
import { typedText } from '../../corpus/texts.ts';
import { addVotes } from '../../stages/vote/votes.ts';
import { type Answered, isOlder, isWork, trailOf } from './answer-order.ts';
import { offerIn, type Placing, placingOf, takeText } from './answer-text.ts';
import { readPacket } from './packet-file.ts';
import type { Packet, PacketAnswer } from './packet-model.ts';
import { NOTHING_RECEIVED, type Receipt } from './receipt.ts';
import { type ReturnedErrands, readErrands, receiveErrands } from './receive-errands.ts';

type Fresh = Answered & { placing: Placing | null };

export type Returned = { packet: Packet; fresh: Fresh[]; receipt: Receipt } | ReturnedErrands;

function hasChanged(db: ReadDb, { entry, triplesKey, text, revision }: PacketTaskRow): boolean {
  return (
    requireEntryState(db, entry).triplesKey !== triplesKey ||
    (text !== null && findRecord(db, texts, text)?.revision !== revision)
  );
}

const hasLostText = ({ kind, text }: PacketTaskRow): boolean =>
  !text && kind !== 'single' && kind !== 'merge';

export function readReturned(db: ReadDb, path: string): Returned {
  const packet = readPacket(path);
  if (packet.project.id !== projectId(db))
    throw fileError(
      path,
      null,
      `this packet belongs to another project, “${packet.project.name}”.`,
      'conflict',
    );
  if (isWithdrawn(db, packet.person))
    throw fileError(
      path,
      null,
      'its holder has withdrawn from the project, so nothing is taken from it. Delete it.',
      'forbidden',
    );
  const row = findRecord(db, packets, packet.id);
  if (!row)
    throw fileError(
      path,
      null,
      'this copy of the project did not send this packet. Merge the copy that did, or redo the making of the packet.',
      'not-found',
    );
  if (row.task === 'annotate' || row.task === 'study') return readErrands(db, path, packet, row.person);
  const answered = [...new Map(packet.answers.map((given) => [given.task, given]))].map(
    ([id, { answer, replaces }], index): Answered => {
      const refuse = (cause: string): Error => fileError(path, `answer ${index + 1}`, cause);
      const task = findRecord(db, packetTasks, id);
      if (task?.packet !== packet.id) throw refuse('it belongs to no task of this packet.');
      if (answer.kind === 'errand' || answer.kind === (task.kind === 'vote' ? 'text' : 'vote'))
        throw refuse('it does not suit its task.');
      const fault = answer.kind === 'text' && typedText.safeParse(answer.text).error;
      if (fault) throw refuse(fault.issues[0].message);
      return { task, answer, replaces };
    },
  );
  const here = new Set(answered.map(({ task }) => task.id));
  const lacking = answeredTasks(db, packet.id).filter((id) => !here.has(id));
  const usable = answered.filter(({ task }) => !hasLostText(task));
  const differing = usable.filter(({ task, answer }) => task.answer !== contentId(answer));
  const fresh = differing
    .filter((each) => !isOlder(db, each, lacking.length > 0))
    .map((each): Fresh => {
      const { task, answer } = each;
      return { ...each, placing: answer.kind === 'text' ? placingOf(db, task, answer.text.trim()) : null };
    });
  const ofKind = (...kinds: PacketAnswer['kind'][]): Fresh[] =>
    fresh.filter(({ answer, placing }) => kinds.includes(answer.kind) && placing?.as !== 'same');
  const receipt = {
    ...NOTHING_RECEIVED,
    person: row.person,
    texts: ofKind('text').length,
    votes: ofKind('vote').length,
    passed: ofKind('skip', 'flag').length,
    changedSince: ofKind('text', 'vote').filter(({ task }) => hasChanged(db, task)).length,
    erased: answered.length - usable.length,
    known: usable.length - differing.length + fresh.filter(({ placing }) => placing?.as === 'same').length,
    older: differing.length - fresh.length,
    amended: ofKind('text', 'vote').filter(
      ({ task, placing }) => task.state === 'done' && placing?.as !== 'beside',
    ).length,
    beside: fresh.filter(({ placing }) => placing?.as === 'beside').length,
    unanswered: packet.tasks.length - answered.length - lacking.length,
  };
  return { packet, fresh, receipt };
}

function takeAnswer(db: Edit, packet: Packet, { task, answer, placing }: Fresh): void {
  const { entry, person, language, text, revision, triplesKey } = task;
  if (answer.kind === 'text' && placing)
    takeText(db, task, placing, { ...answer, text: answer.text.trim(), offer: offerIn(db, packet, task) });
  else if (answer.kind === 'vote' && text && revision)
    addVotes(db, [{ ...answer, text, revision, triplesKey, rater: person }], { replace: true });
  else if (answer.kind === 'flag') {
    const triple = requireEntryState(db, entry).triples[answer.triple ?? -1] ?? null;
    db.put(flags, {
      id: contentId('flag', task.id),
      entry,
      person,
      note: answer.note,
      triple,
      settled: false,
    });
  } else if (task.kind !== 'vote' && task.state !== 'done')
    db.put(skips, { id: contentId('skip', person, entry, language), person, entry, language });
}

/** Answers to tasks that were recalled are taken too: work that was done is never dropped. */
export function receive(db: Edit, returned: Returned): void {
  if (!('packet' in returned)) {
    receiveErrands(db, returned);
    return;
  }
  const { packet, fresh } = returned;
  for (const answered of fresh) {
    const { task, answer, replaces } = answered;
    const state = isWork(answer) || task.state === 'done' ? 'done' : 'skipped';
    if (replaces?.length) db.put(answerTrails, { id: task.id, trail: trailOf(answered) });
    db.put(packetTasks, { ...task, state, answer: contentId(answer) });
  }
  // Their texts are back in the vote queue now, which is how a real vote is told from a gold question's.
  db.derive();
  for (const answered of fresh) takeAnswer(db, packet, answered);
  for (const [index, { task: id, text, validators }] of packet.blocked.entries()) {
    const task = findRecord(db, packetTasks, id);
    if (task?.packet === packet.id)
      db.put(blockedAttempts, {
        id: contentId(id, index),
        person: task.person,
        entry: task.entry,
        text,
        validators,
      });
  }
}
