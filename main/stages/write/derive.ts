import type { LocalDb, ReadDb } from '../../../db/connection.ts';
import { type EntryState, entryStates, texts } from '../../../db/corpus/tables.ts';
import { textIdsOfEntry } from '../../../db/corpus/texts.ts';
import { touchedItems } from '../../../db/crowd/awaited.ts';
import { putDerived } from '../../../db/derived.ts';
import type { Deriver } from '../../../db/edit.ts';
import { packetTasks } from '../../../db/exchange/tables.ts';
import { modelNames } from '../../../db/origin/tables.ts';
import { findRecord } from '../../../db/records.ts';
import type { Touched } from '../../../db/touched.ts';
import { textStates } from '../../../db/vote/tables.ts';
import {
  allEntryIds,
  entriesSentBackTo,
  hasOpenFlag,
  liveTextCount,
  promisedTextCount,
  type QueueRow,
  type QueueState,
  queuedWithTriple,
  setQueueRows,
} from '../../../db/write/queue.ts';
import { everyTripleHasSentence, translationsOf, untranslatedTexts } from '../../../db/write/sources.ts';
import { flags, unlocks, type WaitingText, waitingTexts } from '../../../db/write/tables.ts';
import { revisionAsSource } from '../../corpus/texts.ts';
import { type Language, languages } from '../../corpus/writing-settings.ts';
import { isOneUnit } from '../../model/units.ts';

function queueState(db: ReadDb, { id, triples }: EntryState, { code, from }: Language): QueueState {
  if (hasOpenFlag(db, id)) return 'flagged';
  const ready = from
    ? untranslatedTexts(db, id, from, code).length > 0
    : isOneUnit(triples) || findRecord(db, unlocks, id) || everyTripleHasSentence(db, id, code);
  return ready ? 'ready' : 'locked';
}

function queueRows(db: ReadDb, entry: EntryState | undefined, wanted: Language[]): QueueRow[] {
  if (!entry || entry.retired) return [];
  return wanted.flatMap((language) => {
    const written =
      liveTextCount(db, entry.id, language.code) + promisedTextCount(db, entry.id, language.code);
    const missing = language.quota - written;
    const { id, size, category } = entry;
    return missing > 0
      ? [
          {
            entry: id,
            language: language.code,
            state: queueState(db, entry, language),
            written,
            missing,
            size,
            merges: !isOneUnit(entry.triples),
            category,
          },
        ]
      : [];
  });
}

function entriesToRequeue(db: ReadDb, touched: Touched): Set<string> {
  const ids = new Set([
    ...touched.ids(entryStates),
    ...touched.ids(unlocks),
    ...touchedItems(db, touched).flatMap(({ entry, rated }) => (rated ? [] : entry)),
    ...[...touched.rows(textStates), ...touched.rows(flags), ...touched.rows(packetTasks)].map(
      (row) => row.entry,
    ),
    ...touched.ids(modelNames).flatMap((name) => entriesSentBackTo(db, name)),
  ]);
  if (languages.wasTouched(touched)) return new Set([...ids, ...allEntryIds(db)]);
  // The sentences of a single triple, or of a fact with qualifiers, unlock the larger inputs that hold it.
  const states = [...touched.rows(entryStates), ...[...ids].map((id) => findRecord(db, entryStates, id))];
  const keys = new Set(
    states.flatMap((state) => (state && isOneUnit(state.triples) ? [state.triplesKey] : [])),
  );
  for (const key of keys) for (const id of queuedWithTriple(db, key)) ids.add(id);
  return ids;
}

function deriveQueue(db: LocalDb, touched: Touched): void {
  const ids = entriesToRequeue(db, touched);
  const wanted = ids.size ? languages.read(db) : [];
  for (const id of ids) setQueueRows(db, id, queueRows(db, findRecord(db, entryStates, id), wanted));
}

function waitingText(db: ReadDb, id: string): WaitingText | null {
  const state = findRecord(db, textStates, id);
  const text = state && state.status !== 'rejected' && findRecord(db, texts, id);
  if (!text || (state.status === 'accepted' && !text.source)) return null;
  const entry = findRecord(db, entryStates, state.entry);
  if (!entry || entry.retired) return null;
  const waits = (reason: WaitingText['reason']): WaitingText => ({
    id,
    reason,
    language: state.language,
    author: text.author,
    entry: entry.id,
  });
  if (state.status === 'needs-fix') return waits('fix');
  const source = text.source ? findRecord(db, texts, text.source) : undefined;
  if (source && revisionAsSource(source) !== text.sourceRevision) return waits('source-changed');
  return state.status === 'pending' && isOneUnit(entry.triples) ? waits('review') : null;
}

function deriveWaiting(db: LocalDb, touched: Touched): void {
  const ids = new Set([...touched.ids(textStates), ...touched.ids(texts)]);
  for (const { before, after } of touched.touches(texts)) {
    if (before && (!after || revisionAsSource(before) !== revisionAsSource(after)))
      for (const id of translationsOf(db, before.id)) ids.add(id);
  }
  for (const { before } of touched.touches(entryStates)) {
    if (before) for (const id of textIdsOfEntry(db, before.id)) ids.add(id);
  }
  for (const id of ids) putDerived(db, touched, waitingTexts, id, waitingText(db, id));
}

export const writeDerivers: Deriver[] = [deriveQueue, deriveWaiting];
