import { entitiesInUse, propertiesInUse } from '../../../db/annotate/annotations.ts';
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

/** Each is matched without case or accents. An entity or a property that is not known by that name is taken for a part of one. */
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

const CONTEXT = 100;
const MOST_FORMS = 30;
const searchable = (words: string): string => fold(plainTerm(words.trim())).replaceAll(' ', '');

/** Undefined where any will do. */
interface Sought {
  entities?: Set<string>;
  properties?: Set<string>;
  label?: string;
}

function termsMeant(asked: string, known: readonly string[]): Set<string> {
  const sought = searchable(asked);
  const exact = known.filter((term) => searchable(term) === sought);
  return new Set(exact.length ? exact : known.filter((term) => searchable(term).includes(sought)));
}

/** A property alone finds its wordings, or its sentence where a text has none. Each further term narrows the hits. */
function hitsIn(
  marks: readonly Mark[],
  triples: readonly Triple[],
  { entities, properties, label }: Sought,
): Mark[] {
  const isAsked = (triple: number): boolean => properties?.has(triples[triple][1]) ?? true;
  const saying = marksOf(marks, 'sentence').filter((sentence) => sentence.triples.some(isAsked));
  const naming = marksOf(marks, 'reference').filter((mark) => entities?.has(mark.entity));
  if (!entities && !label) {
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
    return (!entities || isOfEntity) && (!properties || isOfProperty);
  });
}

function marksIn(db: ReadDb, { triples }: ProjectEntry, text: ProjectText, suggested: boolean): Mark[] {
  if (text.layers || !suggested) return text.layers?.marks ?? [];
  const suggestion = findRecord(db, suggestions, text.id);
  return suggestion ? carried(suggestion, { wording: text.text, triples }).marks : [];
}

function* mentioning(
  entries: Iterable<ProjectEntry>,
  { entities, properties }: Sought,
): Generator<ProjectEntry> {
  for (const entry of entries) {
    const has = (terms: Set<string> | undefined): boolean =>
      !terms || entry.triples.some((triple) => triple.some((term) => terms.has(term)));
    if (has(entities) && has(properties)) yield entry;
  }
}

export function concordance(db: ReadDb, asked: Search, filter: CorpusFilter, report: Report): Concordance {
  const sought: Sought = {
    entities: asked.entity ? termsMeant(asked.entity, entitiesInUse(db)) : undefined,
    properties: asked.property ? termsMeant(asked.property, propertiesInUse(db)) : undefined,
    label: asked.label && searchable(asked.label),
  };
  const lines: ConcordanceLine[] = [];
  const forms = new Map<string, Concordance['forms'][number]>();
  let total = 0;
  for (const entry of withLayers(db, mentioning(streamEntries(db, corpusIds(db, filter), filter), sought))) {
    report({ message: 'Searching the layers' });
    for (const text of entry.texts) {
      for (const mark of hitsIn(marksIn(db, entry, text, asked.suggested), entry.triples, sought)) {
        const words = text.text.slice(mark.start, mark.end);
        if (mark.kind !== 'sentence')
          getOrAdd(forms, words.toLowerCase(), () => ({ words, count: 0 })).count++;
        if (++total > asked.limit) continue;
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
