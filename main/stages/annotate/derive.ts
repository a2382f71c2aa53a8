import {
  annotationsOf,
  hasAnyLayers,
  placedText,
  textsAnnotatedBy,
} from '../../../db/annotate/annotations.ts';
import { annotations, type LayerStateRow, layerStates, suggestions } from '../../../db/annotate/tables.ts';
import type { LocalDb, ReadDb } from '../../../db/connection.ts';
import { entryStates, texts } from '../../../db/corpus/tables.ts';
import { textIdsOfEntry } from '../../../db/corpus/texts.ts';
import { putDerived } from '../../../db/derived.ts';
import type { Deriver } from '../../../db/edit.ts';
import { findRecord } from '../../../db/records.ts';
import type { Touched } from '../../../db/touched.ts';
import { bans } from '../../../db/vote/tables.ts';
import { standingOf } from '../../corpus/layers.ts';
import { carried } from '../../model/carry-layers.ts';
import { doubtCount } from '../../model/layers.ts';

/** Above any count of doubts that is likely: people's work is put right before the machine's. */
const EDITED_URGENCY = 1000;
/** A text that has one review gets its second before new ones are begun. */
const BEGUN_URGENCY = 500;

function stateOf(db: ReadDb, id: string): LayerStateRow | null {
  const rows = annotationsOf(db, [id]);
  const suggestion = rows.length ? undefined : findRecord(db, suggestions, id);
  const text = (rows.length || suggestion) && placedText(db, id);
  if (!text) return null;
  const { triples } = text;
  if (suggestion) {
    const urgency = doubtCount({ triples, marks: carried(suggestion, text).marks });
    return { id, state: 'suggested', urgency, reviews: 0, reviewers: [] };
  }
  const { all, reviews, chosen } = standingOf(rows, text);
  const row = { id, reviews: reviews.length, reviewers: reviews.map((review) => review.row.annotator) };
  if (all.every(({ outOfDate }) => outOfDate)) return { ...row, state: 'edited', urgency: EDITED_URGENCY };
  if (!chosen) return { ...row, state: 'disputed', urgency: BEGUN_URGENCY };
  if (reviews.length || chosen.row.basis === 'settlement')
    return { ...row, state: 'reviewed', urgency: BEGUN_URGENCY };
  const urgency = doubtCount({ triples, marks: chosen.marks }) + (chosen.row.unaligned?.length ?? 0);
  return { ...row, state: 'unread', urgency };
}

function deriveLayerStates(db: LocalDb, touched: Touched): void {
  const ids = new Set([
    ...touched.rows(annotations).map(({ text }) => text),
    ...touched.ids(suggestions),
    ...touched.ids(bans).flatMap((person) => textsAnnotatedBy(db, person)),
  ]);
  const [edited, clarified] = [touched.ids(texts), touched.ids(entryStates)];
  if ((edited.length || clarified.length) && hasAnyLayers(db))
    for (const id of [...edited, ...clarified.flatMap((entry) => textIdsOfEntry(db, entry))]) ids.add(id);
  for (const id of ids) putDerived(db, touched, layerStates, id, stateOf(db, id));
}

export const annotateDerivers: Deriver[] = [deriveLayerStates];
