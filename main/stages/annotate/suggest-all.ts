import { annotationsOf } from '../../../db/annotate/annotations.ts';
import { annotations, type SuggestionRow, suggestions } from '../../../db/annotate/tables.ts';
import type { ReadDb } from '../../../db/connection.ts';
import { texts } from '../../../db/corpus/tables.ts';
import type { Edit } from '../../../db/edit.ts';
import { findRecord } from '../../../db/records.ts';
import { compareText, groupBy } from '../../common/collections.ts';
import type { Report } from '../../common/progress.ts';
import { annotationId } from '../../corpus/layers.ts';
import { corpusIds, streamEntries } from '../../corpus/project-corpus.ts';
import { carried } from '../../model/carry-layers.ts';
import { languageOf } from '../../model/corpus.ts';
import type { CorpusFilter } from '../../model/corpus-filter.ts';
import { doubtCount } from '../../model/layers.ts';
import { inputsInProject } from '../checks/in-project.ts';
import { suggestMarks } from './suggest/suggest.ts';

type Proposal = Omit<SuggestionRow, 'revision'>;

export interface Suggested {
  rows: Proposal[];
  /** Texts that were left alone, as they have confirmed layers. */
  confirmed: number;
}

/** Suggestions for the texts that have no annotation, or only accepted suggestions that an edit has outdated. */
export function suggestAll(db: ReadDb, filter: CorpusFilter, report: Report): Suggested {
  const ids = corpusIds(db, filter);
  const inputsOf = inputsInProject(db);
  const suggested: Suggested = { rows: [], confirmed: 0 };
  let done = 0;
  for (const entry of streamEntries(db, ids, filter)) {
    report({ message: 'Suggesting layers', done: done++, total: ids.length });
    const { triples, category } = entry;
    const textIds = entry.texts.map(({ id }) => id);
    const made = groupBy(annotationsOf(db, textIds), ({ text }) => text);
    const open = entry.texts.filter(({ id, text }) =>
      (made.get(id) ?? []).every(
        (row) => row.basis === 'bulk' && carried(row, { wording: text, triples }).outOfDate,
      ),
    );
    suggested.confirmed += entry.texts.length - open.length;
    for (const [at, { lexicon }] of inputsOf({ ...entry, texts: open }).entries()) {
      const { id, text: wording } = open[at];
      const marks = suggestMarks({ wording, triples, category, language: languageOf(open[at]), lexicon });
      suggested.rows.push({ id, wording, triples, marks });
    }
  }
  return suggested;
}

/** Accepted suggestions keep their doubts, so that whoever reads them later starts with those. */
export function writeSuggestions(db: Edit, rows: readonly Proposal[], accept: boolean): void {
  // In the order of the indexes, which touches far fewer pages.
  for (const proposal of rows.toSorted((a, b) => compareText(a.id, b.id))) {
    const text = findRecord(db, texts, proposal.id);
    // It may have been edited or erased meanwhile.
    if (text?.text !== proposal.wording) continue;
    const row = { ...proposal, revision: text.revision };
    if (!accept) db.put(suggestions, row);
    else
      db.put(annotations, {
        ...row,
        id: annotationId(row.id, 'bulk', db.author),
        text: row.id,
        annotator: db.author,
        basis: 'bulk',
        origin: 'machine',
        settles: null,
        enrichment: null,
        unaligned: null,
        seconds: null,
      });
  }
}

export const doubtfulCount = (rows: readonly Proposal[]): number => rows.filter(doubtCount).length;
