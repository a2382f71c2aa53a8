/**
 * The fields of the JSON Lines exports, each declared once. The rows, the dataset card's types and the
 * Croissant metadata all follow from these lists.
 */
import type { Part, ReleasedEntry, ReleasedText } from '../../../corpus/releases/model.ts';
import type { Summary } from '../../../corpus/releases/snapshot.ts';
import { writableTriple } from '../../../formats/webnlg.ts';
import type { Link } from '../../../model/corpus.ts';
import { shapeOf } from '../../../model/shape.ts';
import { type ExportedSpan, exportedSpan, OFFSET_UNIT, templateOf } from '../../../model/template.ts';

/** The names are those of Hugging Face's `datasets`. */
export type Scalar = 'string' | 'int32' | 'float64' | 'bool';

export type Field<Of> = {
  name: string;
  about: string;
  /** Which releases have the field; by default, all. Every row of a release has the same fields. */
  when?(summary: Summary): boolean;
} & (
  | {
      type: Scalar;
      /** How many lists lie around each value. */
      lists?: number;
      value(of: Of): unknown;
    }
  | { fields: Field<Of>[] }
);

export function fieldsOf<Of>(fields: readonly Field<Of>[], summary: Summary): Field<Of>[] {
  return fields
    .filter((field) => field.when?.(summary) ?? true)
    .map((field) => ('fields' in field ? { ...field, fields: fieldsOf(field.fields, summary) } : field));
}

export function rowOf<Of>(fields: readonly Field<Of>[], of: Of): object {
  return Object.fromEntries(
    fields.map((field) => [field.name, 'fields' in field ? rowOf(field.fields, of) : field.value(of)]),
  );
}

export const isMarked = (summary: Summary): boolean => summary.guarantee.heldOut !== null;

const text = <Of>(name: string, about: string, value: (of: Of) => string): Field<Of> => ({
  name,
  about,
  type: 'string',
  value,
});

const texts = <Of>(name: string, about: string, value: (of: Of) => string[]): Field<Of> => ({
  name,
  about,
  type: 'string',
  lists: 1,
  value,
});

const perText = (name: string, about: string, of: (text: ReleasedText) => string): Field<ReleasedEntry> =>
  texts(name, about, (entry) => entry.texts.map(of));

const linksOf = ({ links }: ReleasedEntry, kind: Link['kind']): string[] =>
  links.filter((link) => link.kind === kind).map(({ triple }) => writableTriple(triple));

const hasLayers = (summary: Summary): boolean => summary.layers !== undefined;

function perSpan(
  name: keyof ExportedSpan,
  about: string,
  type: Scalar,
  lists: number = 2,
): Field<ReleasedEntry> {
  const value = ({ texts: all, triples }: ReleasedEntry): unknown =>
    all.map(({ text: wording, layers }) =>
      (layers?.marks ?? []).map((mark) => exportedSpan(mark, { wording, triples })[name]),
    );
  return { name, about, type, lists, value };
}

const LAYER_FIELDS: Field<ReleasedEntry>[] = [
  perText(
    'layers_origin',
    'Who made each text’s layers: person, post-edited, machine or imported. Empty if it has none.',
    ({ layers }) => layers?.origin ?? '',
  ),
  texts('template', 'Each text with a tag in place of each reference. Empty if it has no layers.', (entry) =>
    entry.texts.map(({ text: wording, layers }) =>
      layers ? templateOf({ wording, triples: entry.triples, marks: layers.marks }) : '',
    ),
  ),
  text('offsets', 'What the spans’ offsets count.', () => OFFSET_UNIT),
  {
    name: 'spans',
    about: 'The layers, as parallel lists: a list for each text, with an item for each span.',
    fields: [
      perSpan('layer', 'references, sentences, wordings, or a layer of the project’s own.', 'string'),
      perSpan('start', 'In code points, as Python counts.', 'int32'),
      perSpan('end', 'In code points. The span ends before it.', 'int32'),
      perSpan('text', 'The span’s words.', 'string'),
      perSpan(
        'label',
        'A reference’s form, a wording’s property, or a label of the project’s own.',
        'string',
      ),
      perSpan('entity', 'What a reference refers to.', 'string'),
      perSpan(
        'triples',
        'What a sentence or a wording says, in order: positions among the triples, from 0.',
        'int32',
        3,
      ),
    ],
  },
];

export const hasOrigins = (summary: Summary): boolean => summary.origins !== undefined;
export const originIn = ({ origin }: ReleasedText): string => origin ?? 'imported';

const ORIGIN = 'person, post-edited, machine or imported.';

const ORIGIN_FIELDS: Field<ReleasedEntry>[] = [
  perText('origin', `Who made each text: ${ORIGIN}`, originIn),
  perText(
    'model',
    'The model that wrote or drafted each text. Empty if none did.',
    ({ model }) => model ?? '',
  ),
  {
    name: 'changed',
    about:
      'The share of each text that people changed from the model’s draft, from 0 to 1. It is 0 too where there was no draft.',
    type: 'float64',
    lists: 1,
    value: (entry) => entry.texts.map(({ changed }) => changed ?? 0),
  },
];

const CATEGORY = 'The category of the input’s root.';
const SEEN = 'In test, “unseen” if the entry was held out of training, or else “seen”.';

/** Those of Hugging Face's `web_nlg`, with a row for each entry. */
export const ENTRY_FIELDS: Field<ReleasedEntry>[] = [
  text('category', CATEGORY, ({ category }) => category),
  { name: 'size', about: 'The number of triples.', type: 'int32', value: ({ triples }) => triples.length },
  text('eid', 'The entry’s id within its part, category and size.', ({ eid }) => eid),
  {
    name: 'original_triple_sets',
    about: 'The triples as the knowledge base has them.',
    fields: [
      {
        name: 'otriple_set',
        about: 'One or more sets of triples, each written “subject | property | object”.',
        type: 'string',
        lists: 2,
        value: ({ originals }) => originals.map((set) => set.map(writableTriple)),
      },
    ],
  },
  {
    name: 'modified_triple_sets',
    about: 'The clarified triples, which the texts say.',
    fields: [
      {
        name: 'mtriple_set',
        about: 'One set of triples, each written “subject | property | object”.',
        type: 'string',
        lists: 2,
        value: ({ triples }) => [triples.map(writableTriple)],
      },
    ],
  },
  text('shape', 'The input’s tree, with an X for each node.', ({ triples }) => shapeOf(triples).shape),
  text('shape_type', 'NA, sibling, chain or mixed.', ({ triples }) => shapeOf(triples).shapeType),
  {
    name: 'lex',
    about: 'The texts, as parallel lists.',
    fields: [
      perText('comment', 'WebNLG’s comment on each text.', ({ comment }) => comment ?? ''),
      perText('lid', 'Each text’s id within its entry and language.', ({ lid }) => lid),
      perText('text', 'The texts.', ({ text }) => text),
      perText('lang', 'Each text’s language. Empty is English.', ({ lang }) => lang ?? ''),
      ...ORIGIN_FIELDS.map((field) => ({ ...field, when: hasOrigins })),
    ],
  },
  text(
    'test_category',
    'The test file that an imported entry came from, if it held all sizes.',
    ({ file }) => /^test\/([^/]+)\.xml$/i.exec(file)?.[1] ?? '',
  ),
  texts('dbpedia_links', 'DBpedia’s names in other languages.', (entry) => linksOf(entry, 'dbpedialink')),
  texts('links', 'Other names in other languages.', (entry) => linksOf(entry, 'link')),
  { ...text('seen', SEEN, ({ seen }) => seen ?? ''), when: isMarked },
  ...LAYER_FIELDS.map((field) => ({ ...field, when: hasLayers })),
];

export interface GemRow {
  id: string;
  part: Part;
  /** With the texts of one language. */
  entry: ReleasedEntry;
  target: ReleasedText;
}

export const GEM_FIELDS: Field<GemRow>[] = [
  text('gem_id', 'The row’s id.', ({ id }) => id),
  text('gem_parent_id', 'The same as gem_id.', ({ id }) => id),
  texts('input', 'The clarified triples.', ({ entry }) => entry.triples.map(writableTriple)),
  text('target', 'One text.', ({ target }) => target.text),
  texts('references', 'All texts of the entry. Empty in train.', ({ part, entry }) =>
    part === 'train' ? [] : entry.texts.map(({ text }) => text),
  ),
  text('category', CATEGORY, ({ entry }) => entry.category),
  text(
    'webnlg_id',
    'The entry’s part, category, size and eid.',
    ({ part, entry }) => `${part}/${entry.category}/${entry.triples.length}/${entry.eid}`,
  ),
  { ...text('seen', SEEN, ({ entry }) => entry.seen ?? ''), when: isMarked },
  { ...text('origin', `Who made the target: ${ORIGIN}`, ({ target }) => originIn(target)), when: hasOrigins },
  {
    ...texts('reference_origins', 'Who made each reference.', ({ part, entry }) =>
      part === 'train' ? [] : entry.texts.map(originIn),
    ),
    when: hasOrigins,
  },
];
