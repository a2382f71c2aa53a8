import type { ReadDb } from '../../../db/connection.ts';
import { type TextRow, texts } from '../../../db/corpus/tables.ts';
import type { Edit } from '../../../db/edit.ts';
import { type PacketTaskRow, packetTasks } from '../../../db/exchange/tables.ts';
import { keptVersions } from '../../../db/history/kept-versions.ts';
import { machineDrafts, packetOffers } from '../../../db/origin/tables.ts';
import { findRecord } from '../../../db/records.ts';
import type { Offer } from '../../../db/write/drafts.ts';
import { translationDrafts } from '../../../db/write/tables.ts';
import { contentId } from '../../common/ids.ts';
import { translationDraftId } from '../../corpus/origin.ts';
import { addText, reviseText } from '../../corpus/texts.ts';
import { UNKNOWN_MODEL } from '../../model/origin.ts';
import { type Making, recordMaking, recordMending } from '../../stages/write/offers.ts';
import { laterWorkOn } from '../repair/later-work.ts';
import type { Packet } from './packet-model.ts';

const textId = (task: PacketTaskRow, count: number): string =>
  count ? contentId('packet text', task.id, count) : contentId('packet text', task.id);

function textsAddedFor(db: ReadDb, task: PacketTaskRow): string[] {
  const ids: string[] = [];
  while (findRecord(db, texts, textId(task, ids.length))) ids.push(textId(task, ids.length));
  return ids;
}

const toMend = ({ kind, text }: PacketTaskRow): string[] => (kind === 'fix' && text ? [text] : []);

/** The versions of texts that this task's earlier answers made, oldest first. */
export function textsGivenFor(db: ReadDb, task: PacketTaskRow): TextRow[] {
  if (!task.answer) return [];
  const returns = new Set(keptVersions(db, packetTasks, task.id).map(({ change }) => change));
  return [...toMend(task), ...textsAddedFor(db, task)]
    .flatMap((id) => keptVersions(db, texts, id))
    .flatMap(({ change, row }) => (returns.has(change) ? [row] : []));
}

/** Where a written answer goes. It stands `beside` a text that someone has edited, judged or removed since. */
export type Placing = { as: 'new' | 'beside' | 'revision' | 'same'; id: string };

export function placingOf(db: ReadDb, task: PacketTaskRow, text: string): Placing {
  const added = textsAddedFor(db, task);
  const free = textId(task, added.length);
  const own = findRecord(db, texts, added.at(-1) ?? toMend(task)[0] ?? '');
  if (!own) return { as: 'new', id: free };
  const given = textsGivenFor(db, task).filter(({ id }) => id === own.id);
  if (own.text === text || given.at(-1)?.text === text) return { as: 'same', id: own.id };
  const isUnedited = own.revision === (given.at(-1)?.revision ?? task.revision);
  return isUnedited && !laterWorkOn(db, own.id, own.text)
    ? { as: 'revision', id: own.id }
    : { as: 'beside', id: free };
}

/** A packet of an earlier version has no record of its drafts. Its translations began from the draft in the file. */
export function offerIn(
  db: ReadDb,
  { tasks }: Packet,
  { id, source, language }: PacketTaskRow,
): Offer | null {
  const sent = findRecord(db, packetOffers, id);
  if (sent)
    return {
      id: sent.draft,
      text: sent.words,
      model: findRecord(db, machineDrafts, sent.draft)?.model ?? UNKNOWN_MODEL,
    };
  const shown = source && tasks.find((task) => task.id === id);
  if (!source || !shown || !('writing' in shown) || shown.writing.offer !== undefined) return null;
  const draft = findRecord(db, translationDrafts, translationDraftId(source.id, language));
  return draft && shown.writing.draft?.text ? { id: draft.id, text: draft.text, model: UNKNOWN_MODEL } : null;
}

export function takeText(
  db: Edit,
  task: PacketTaskRow,
  { as, id }: Placing,
  { text, seconds, ...making }: Pick<TextRow, 'text' | 'seconds'> & Making,
): void {
  const { entry, person, language, triplesKey, source } = task;
  const sourceRevision = source?.revision ?? null;
  const record = (row: TextRow): void => {
    if (task.kind === 'fix') recordMending(db, row, making.pastes, task.text ?? id);
    else recordMaking(db, row, { offer: making.offer, pastes: making.pastes });
  };
  if (as === 'same') return;
  if (as === 'revision') {
    const timed = task.kind === 'fix' ? {} : { seconds };
    const revised = { ...reviseText(db, id, text), ...timed, triplesKey, sourceRevision };
    db.put(texts, revised);
    record(revised);
    return;
  }
  const added = addText(db, {
    id,
    entry,
    text,
    seconds,
    triplesKey,
    shown: task.shown?.filter((sentence) => sentence !== null) ?? null,
    sourceRevision,
    author: person,
    lang: language,
    source: source?.id ?? null,
  });
  record(added);
}
