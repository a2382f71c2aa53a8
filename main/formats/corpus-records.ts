/**
 * Corpora that are lists of records: DART, Hugging Face's `web_nlg`, GEM, E2E and tables of inputs and texts.
 * A record is a JSON object or a row. Its fields are found by name, so that one reader serves them all.
 */
import { getOrAdd, wordSet } from '../common/collections.ts';
import { fileError, type UserError } from '../common/errors.ts';
import type { CorpusEntry, CorpusText, Link } from '../model/corpus.ts';
import type { TextOrigin } from '../model/origin.ts';
import type { Triple } from '../model/triple.ts';
import { enrichmentOfSpans } from './enriched.ts';
import { folded as foldedAnew } from './table-header.ts';
import { MOST_CHARACTERS, MOST_TRIPLES, TOO_LONG } from './webnlg.ts';
import {
  allTriples,
  listedStrings,
  parseSlots,
  type Slot,
  triplesInCell,
  triplesOfSlots,
} from './written-input.ts';

export interface RecordEntry extends CorpusEntry {
  /** E2E's input, as it is written. */
  slots?: Slot[];
  /** What the file does not say. The clarified triples then stand in for the originals. */
  lacks?: ('originals' | 'category')[];
}

export interface CorpusRecord {
  entry: RecordEntry;
  /** Otherwise other records may hold more texts of its input. */
  isWhole: boolean;
  /** The fields that hold something and were not read. */
  unread: string[];
}

const MOST_NAMES_KEPT = 1000;
const foldedNames = new Map<string, string>();

/** Every record has the same few names. */
function folded(name: string): string {
  if (foldedNames.size > MOST_NAMES_KEPT) foldedNames.clear();
  return getOrAdd(foldedNames, name, () => foldedAnew(name));
}

/** These follow from the rest, or only number the rows. */
const DERIVED = wordSet(
  'size shape shapetype testcategory gemid gemparentid offsets id input target subject property predicate relation object',
);

/** The comment from which an imported text gets this status. */
const STATUS_COMMENTS = new Map([
  ['rejected', 'bad'],
  ['needs-fix', 'toFix'],
]);

export const INPUT_NAMES = [
  'triples',
  'tripleset',
  'mr',
  'meaning_representation',
  'input',
  'inputs',
  'facts',
];
const TEXT_LISTS = ['references', 'texts'];
const TEXT_NAMES = ['text', 'ref', 'human_reference', 'reference', 'target', 'sentence', 'lex', 'output'].map(
  folded,
);

const SPLITS: Record<string, CorpusEntry['split']> = {
  train: 'train',
  training: 'train',
  dev: 'dev',
  development: 'dev',
  val: 'dev',
  valid: 'dev',
  validation: 'dev',
  test: 'test',
};

export const splitNamed = (name: string = ''): CorpusEntry['split'] =>
  Object.hasOwn(SPLITS, name.toLowerCase()) ? SPLITS[name.toLowerCase()] : null;

const unnumbered = (name: string): string => name.replace(/\d{1,3}$/, '');

export const namesTexts = (name: string): boolean =>
  [...TEXT_LISTS, ...TEXT_NAMES].includes(unnumbered(folded(name)));

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : value == null ? [] : [value]);

/** `datasets` turns a list of objects into an object of lists. */
function objectsOf(value: unknown): Record<string, unknown>[] {
  if (Array.isArray(value))
    return value.map((item) => (typeof item === 'string' ? { text: item } : Object(item)));
  const lists = Object.entries(Object(value));
  return listOf(Object(value).text).map((_, at) =>
    Object.fromEntries(lists.map(([name, list]) => [name, listOf(list)[at]])),
  );
}

class RecordReader {
  private readonly fields = new Map<string, unknown>();
  private readonly unread = new Map<string, string>();
  private readonly fault: (cause: string, code?: 'limit') => UserError;

  constructor(fields: Iterable<[string, unknown]>, file: string, place: string) {
    for (const [name, value] of fields) {
      this.fields.set(folded(name), value);
      if (value != null && value !== '' && name && !DERIVED.has(folded(name)))
        this.unread.set(folded(name), name);
    }
    this.fault = (cause, code) => fileError(file, place, cause, code);
  }

  private get(name: string): unknown {
    this.unread.delete(folded(name));
    return this.fields.get(folded(name));
  }

  private string(value: unknown, name: string): string | null {
    if (value == null || value === '') return null;
    if (typeof value === 'object') throw this.fault(`${name} is a list or an object, where text should be.`);
    if (String(value).length > MOST_CHARACTERS) throw this.fault(TOO_LONG, 'limit');
    return String(value);
  }

  private named = (name: string): string | null => this.string(this.get(name), name);

  private triples(value: unknown, name: string): Triple[] {
    const triples = typeof value === 'string' ? triplesInCell(value.trim()) : allTriples(listOf(value));
    if (!triples)
      throw this.fault(
        `${name} is not written like “Orla | river | Vesk”, with a triple on each line, or like E2E’s mr, “name[The Mill], food[French]”.`,
      );
    if (triples.length > MOST_TRIPLES)
      throw this.fault(`an input may have at most ${MOST_TRIPLES} triples or slots.`, 'limit');
    for (const triple of triples) this.string(triple.join(''), name);
    return triples;
  }

  private input(): Pick<RecordEntry, 'triples' | 'slots'> {
    const sets = Object(this.get('modified_triple_sets')).mtriple_set;
    if (sets) return { triples: this.triples(listOf(sets)[0], 'mtriple_set') };
    const name = INPUT_NAMES.find((one) => this.fields.has(folded(one)));
    const value = name && this.get(name);
    if (!name || value == null || value === '')
      throw this.fault(name ? `${name} is empty.` : `this has no field named ${INPUT_NAMES.join(', ')}.`);
    const slots = typeof value === 'string' && !/\|.*\|/.test(value) && parseSlots(value.trim());
    if (!slots) return { triples: this.triples(value, name) };
    return { triples: this.triples(triplesOfSlots(slots), name), slots };
  }

  private originals(): Triple[][] {
    const cell = this.get('original_triples');
    const sets =
      Object(this.get('original_triple_sets')).otriple_set ??
      (typeof cell === 'string' ? cell.split(/\r?\n\s*\n/) : [cell]);
    return listOf(sets)
      .map((set) => this.triples(set, 'an original triple'))
      .filter((set) => set.length);
  }

  private links(kind: Link['kind'], name: string): Link[] {
    const listed = this.get(name);
    const triples = Array.isArray(listed) ? allTriples(listed) : null;
    return (triples ?? []).map((triple) => ({ kind, direction: null, triple }));
  }

  /** GEM repeats its first reference as `target`, so a list that holds anything comes first. */
  private wordings(): unknown[] {
    for (const name of [...TEXT_LISTS, ...TEXT_NAMES]) {
      const found = [...this.fields.keys()]
        .filter((key) => unnumbered(key) === name)
        .map((key) => this.get(key))
        .flatMap((value) => (typeof value === 'string' && listedStrings(value)) || listOf(value))
        .filter((value) => value !== '');
      if (found.length) return found;
    }
    return [];
  }

  /** A person's text becomes an imported one, but what a machine made goes on saying so. */
  private byMachine({ origin, model }: Record<string, unknown>): Partial<TextOrigin> {
    return origin === 'machine' || origin === 'post-edited'
      ? { origin, model: this.string(model, 'model') }
      : {};
  }

  /** A release's `spans` has a list for each text, of which `layers_origin` says who made it. */
  private layers(at: number): Pick<CorpusText, 'enrichment'> {
    if (!this.fields.has(folded('layers_origin'))) return {};
    const origin = this.string(listOf(this.get('layers_origin'))[at], 'layers_origin');
    // The template follows from the spans.
    this.get('template');
    const lists = Object.entries(Object(this.get('spans'))).map(([name, list]) => [name, listOf(list)[at]]);
    if (!origin) return {};
    const spans = objectsOf(Object.fromEntries(lists)).map((span) => {
      const field = (name: string): string => this.string(span[name], `a span’s ${name}`) ?? '';
      return {
        layer: field('layer'),
        start: Number(field('start')),
        end: Number(field('end')),
        text: field('text'),
        label: field('label'),
        entity: field('entity'),
        triples: listOf(span.triples).map((place) => Number(this.string(place, 'a span’s triple'))),
      };
    });
    return { enrichment: enrichmentOfSpans(spans, origin) };
  }

  private texts(described: unknown, language: string | null): CorpusText[] {
    const wordings = described ? [] : this.wordings();
    const shared = {
      lang: language,
      comment: STATUS_COMMENTS.get(String(this.get('status'))) ?? this.get('comment'),
      model: this.get('model'),
      lid: wordings.length === 1 ? this.get('lid') : null,
    };
    const [origin, origins] = [this.get('origin'), listOf(this.get('reference_origins'))];
    const objects = described
      ? objectsOf(described)
      : wordings.map((text, at) => ({ ...shared, text, origin: origins[at] ?? origin }));
    return objects.flatMap((object: Record<string, unknown>, at) => {
      const text = this.string(object.text, 'a text');
      if (!text?.trim()) return [];
      return {
        text,
        lang: this.string(object.lang, 'lang'),
        lid: this.string(object.lid, 'lid'),
        comment: this.string(object.comment ?? object.source, 'comment'),
        ...this.byMachine(object),
        ...(described ? this.layers(at) : {}),
      };
    });
  }

  private split(): CorpusEntry['split'] {
    const written = this.named('split') ?? undefined;
    if (written && !splitNamed(written))
      throw this.fault(`the split is “${written}”, and not train, dev or test.`);
    return splitNamed(written);
  }

  read(): CorpusRecord {
    const input = this.input();
    const originals = this.originals();
    const category = this.named('category');
    const described = [this.get('annotations'), this.get('lex')].find(
      (value) => value && typeof value === 'object',
    );
    // GEM's WebNLG says the rest in its ids: `dev/Airport/1/Id7` and `web_nlg_ru-validation-0`.
    const place = this.named('webnlg_id')?.split('/');
    const inId =
      place && /_([a-z]{2,3}(?:-[a-z\d]+)*?)-(?:train|validation|test)-\d+$/.exec(this.named('gem_id') ?? '');
    const entry: RecordEntry = {
      ...input,
      category: category ?? (input.slots ? 'E2E' : this.fields.has('tripleset') ? 'DART' : 'General'),
      originals: originals.length ? originals : [input.triples],
      texts: this.texts(described, this.named('lang') ?? this.named('language') ?? inId?.[1] ?? null),
      links: [...this.links('dbpedialink', 'dbpedia_links'), ...this.links('link', 'links')],
      eid: this.named('eid') ?? place?.at(-1) ?? null,
      file: null,
      split: this.split() ?? splitNamed(place?.[0]),
      lacks: [
        ...(originals.length ? [] : ['originals' as const]),
        ...(category ? [] : ['category' as const]),
      ],
    };
    return { entry, isWhole: Boolean(described), unread: [...this.unread.values()] };
  }
}

export const readRecord = (fields: Iterable<[string, unknown]>, file: string, place: string): CorpusRecord =>
  new RecordReader(fields, file, place).read();
