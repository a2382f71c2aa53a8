import { suggestions } from '../../../db/annotate/tables.ts';
import type { ReadDb } from '../../../db/connection.ts';
import { findRecord } from '../../../db/records.ts';
import { compareText, getOrAdd } from '../../common/collections.ts';
import type { Report } from '../../common/progress.ts';
import { withLayers } from '../../corpus/layers.ts';
import {
  corpusIds,
  type ProjectEntry,
  type ProjectText,
  streamEntries,
} from '../../corpus/project-corpus.ts';
import { fold } from '../../language/tokens.ts';
import { carried } from '../../model/carry-layers.ts';
import { languageOf } from '../../model/corpus.ts';
import type { CorpusFilter } from '../../model/corpus-filter.ts';
import { type LayerOrigin, labelText, layerOf, type Mark, marksOf, overlaps } from '../../model/layers.ts';
import { plainTerm, type Triple } from '../../model/triple.ts';

/** Each is matched without case or accents. An entity and a property may be given in part. */
export interface Search {
  entity?: string;
  property?: string;
  /** A reference's form, a label of the project's own, or the name of a layer. */
  label?: string;
  /** Also the suggestions that nobody has confirmed. */
  suggested: boolean;
  limit: number;
}

export interface ConcordanceLine {
  text: string;
  entry: string;
  language: string;
  before: string;
  words: string;
  after: string;
  layer: string;
  label: string;
  origin: LayerOrigin;
  confirmed: boolean;
}

export interface Concordance {
  total: number;
  lines: ConcordanceLine[];
  /** The commonest ways in which all the hits are worded. */
  forms: { words: string; count: number }[];
}

const CONTEXT = 60;
const MOST_FORMS = 30;
const searchable = (words: string): string => fold(plainTerm(words.trim()));

/** A property alone finds its wordings, or its sentence where a text has none. Each further term narrows the hits. */
function hitsIn(
  marks: readonly Mark[],
  triples: readonly Triple[],
  { entity, property, label }: Search,
): Mark[] {
  const isAsked = (triple: number): boolean => searchable(triples[triple][1]).includes(property ?? '');
  const saying = marksOf(marks, 'sentence').filter((sentence) => sentence.triples.some(isAsked));
  const naming = marksOf(marks, 'reference').filter((mark) => searchable(mark.entity).includes(entity ?? ''));
  if (!entity && !label) {
    const wordings = marksOf(marks, 'wording').filter(({ triple }) => isAsked(triple));
    return wordings.length ? wordings : saying;
  }
  return marks.filter((mark) => {
    const own = mark.kind === 'reference' ? mark.form : mark.kind === 'label' ? mark.label : '';
    if (label ? searchable(own) !== label && searchable(layerOf(mark)) !== label : mark.kind !== 'reference')
      return false;
    const isOfEntity = naming.some((name) =>
      mark.kind === 'reference' ? name === mark : overlaps(name, mark),
    );
    const isOfProperty = saying.some(
      (sentence) =>
        overlaps(sentence, mark) &&
        (mark.kind === 'wording'
          ? isAsked(mark.triple)
          : mark.kind !== 'reference' ||
            sentence.triples.some((triple) => isAsked(triple) && triples[triple].includes(mark.entity))),
    );
    return (!entity || isOfEntity) && (!property || isOfProperty);
  });
}

function marksIn(db: ReadDb, { triples }: ProjectEntry, text: ProjectText, suggested: boolean): Mark[] {
  if (text.layers || !suggested) return text.layers?.marks ?? [];
  const suggestion = findRecord(db, suggestions, text.id);
  return suggestion ? carried(suggestion, { wording: text.text, triples }).marks : [];
}

function* mentioning(
  entries: Iterable<ProjectEntry>,
  { entity = '', property = '' }: Search,
): Generator<ProjectEntry> {
  for (const entry of entries) {
    const has = (sought: string, slots: number[]): boolean =>
      entry.triples.some((triple) => slots.some((slot) => searchable(triple[slot]).includes(sought)));
    if (has(entity, [0, 2]) && has(property, [1])) yield entry;
  }
}

export function concordance(db: ReadDb, asked: Search, filter: CorpusFilter, report: Report): Concordance {
  const [entity, property, label] = [asked.entity, asked.property, asked.label].map(
    (one) => one && searchable(one),
  );
  const search = { ...asked, entity, property, label };
  const lines: ConcordanceLine[] = [];
  const forms = new Map<string, Concordance['forms'][number]>();
  let total = 0;
  for (const entry of withLayers(db, mentioning(streamEntries(db, corpusIds(db, filter), filter), search))) {
    report({ message: 'Searching the layers' });
    for (const text of entry.texts) {
      for (const mark of hitsIn(marksIn(db, entry, text, search.suggested), entry.triples, search)) {
        const words = text.text.slice(mark.start, mark.end);
        if (mark.kind !== 'sentence')
          getOrAdd(forms, words.toLowerCase(), () => ({ words, count: 0 })).count++;
        if (++total > search.limit) continue;
        lines.push({
          text: text.id,
          entry: entry.id,
          language: languageOf(text),
          before: [...text.text.slice(0, mark.start)].slice(-CONTEXT).join(''),
          words,
          after: [...text.text.slice(mark.end)].slice(0, CONTEXT).join(''),
          layer: layerOf(mark),
          label: labelText(mark, entry.triples),
          origin: text.layers?.origin ?? 'machine',
          confirmed: text.layers !== undefined,
        });
      }
    }
  }
  const commonest = [...forms.values()].sort((a, b) => b.count - a.count || compareText(a.words, b.words));
  return { total, lines, forms: commonest.slice(0, MOST_FORMS) };
}
