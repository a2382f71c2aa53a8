import { annotationsOf } from '../../../db/annotate/annotations.ts';
import { type AnnotationRow, annotations } from '../../../db/annotate/tables.ts';
import type { ReadDb } from '../../../db/connection.ts';
import type { Edit } from '../../../db/edit.ts';
import { groupBy, sum } from '../../common/collections.ts';
import { plural } from '../../common/counts.ts';
import { contentId } from '../../common/ids.ts';
import { IMPORTED_AUTHOR } from '../../common/people.ts';
import { annotationId, confirmedLayers } from '../../corpus/layers.ts';
import { partOf } from '../../formats/enriched.ts';
import { tokenise } from '../../language/tokens.ts';
import { COMMON_WORDS } from '../../language/word-lists.ts';
import { type CorpusEntry, type CorpusText, languageOf } from '../../model/corpus.ts';
import { marksOf, sameMarks } from '../../model/layers.ts';
import { alignEnrichment, lettersOf } from './align.ts';
import { addLabels } from './definitions.ts';

/** A file is in another language if it has this many times more of its common words than of English ones. */
const CLEAR_LEAD = 2;

/**
 * Enriched WebNLG does not say which of its files are German, so each file's words decide. It sets the texts'
 * `lang`, and gives a note for each language found.
 */
export function recogniseLanguages(entries: readonly CorpusEntry[]): string[] {
  const recognised = new Map<string, number>();
  for (const inFile of groupBy(entries, ({ file }) => file).values()) {
    const texts = inFile.flatMap((entry) => entry.texts);
    if (!texts.some(({ enrichment }) => enrichment) || texts.some(({ lang }) => lang !== null)) continue;
    const keys = texts.flatMap(({ text }) => tokenise(text).map(({ word }) => word.key));
    const hits = (code: string): number => keys.filter((key) => COMMON_WORDS.get(code)?.has(key)).length;
    const [[best, most]] = [...COMMON_WORDS.keys()]
      .map((code) => [code, hits(code)] as const)
      .sort((a, b) => b[1] - a[1]);
    if (most <= CLEAR_LEAD * hits('en') || most < texts.length) continue;
    for (const text of texts) text.lang = best;
    recognised.set(best, (recognised.get(best) ?? 0) + texts.length);
  }
  return [...recognised].map(
    ([code, count]) =>
      `Taken to be in the language “${code}”, which their files do not state: ${plural(count, 'text')}.`,
  );
}

/** A project that imported a German file before languages were recognised holds its texts as English. */
export function isSameButForSigns(present: Pick<CorpusText, 'text' | 'lang'>, incoming: CorpusText): boolean {
  if (lettersOf(present.text) !== lettersOf(incoming.text)) return false;
  const language = languageOf(incoming);
  const isTelling = (key: string): boolean =>
    !!COMMON_WORDS.get(language)?.has(key) && !COMMON_WORDS.get('en')?.has(key);
  return (
    languageOf(present) === language ||
    (present.lang === null && tokenise(incoming.text).some(({ word }) => isTelling(word.key)))
  );
}

/** The annotation that a file gives a text of the project. Nothing if it gives none, or the project has it. */
export function importedAnnotation(
  db: ReadDb,
  { id, text: own }: { id: string; text: string },
  { triples, category }: CorpusEntry,
  text: CorpusText,
): AnnotationRow | undefined {
  const { enrichment } = text;
  if (!enrichment) return undefined;
  // References are sought by their letters, so they fit a text that is only spaced or punctuated otherwise.
  const wording = !partOf(enrichment, 'spans') && lettersOf(own) === lettersOf(text.text) ? own : text.text;
  const present = annotationsOf(db, [id]);
  const earlier = present.find(({ basis }) => basis === 'import');
  const said = JSON.stringify([wording, triples, enrichment]);
  if (earlier && said === JSON.stringify([earlier.wording, earlier.triples, earlier.enrichment]))
    return undefined;
  const { marks, unaligned, origin } = alignEnrichment(
    { wording, triples, category, language: languageOf(text) },
    enrichment,
  );
  // The project's own export brings nothing new.
  const standing = partOf(enrichment, 'spans') && confirmedLayers(present, { wording, triples });
  if (standing && sameMarks(standing.marks, marks)) return undefined;
  return {
    id: annotationId(id, 'import', IMPORTED_AUTHOR),
    text: id,
    annotator: IMPORTED_AUTHOR,
    basis: 'import',
    origin,
    revision: contentId(id, wording),
    wording,
    triples,
    marks,
    settles: null,
    enrichment,
    unaligned: unaligned.length ? unaligned : null,
    seconds: null,
  };
}

export function writeImportedLayers(db: Edit, rows: readonly AnnotationRow[]): void {
  for (const row of rows) db.put(annotations, row);
  const labelled = rows.flatMap(({ marks }) => marksOf(marks, 'label'));
  for (const [layer, marks] of groupBy(labelled, (mark) => mark.layer))
    addLabels(
      db,
      layer,
      marks.map(({ label }) => label),
    );
}

/** How many texts gain layers, and how many of the files' references and triples found no place. */
export function importedLayerCounts(rows: readonly AnnotationRow[]): { texts: number; unaligned: number } {
  return { texts: rows.length, unaligned: sum(rows.map(({ unaligned }) => unaligned?.length ?? 0)) };
}
