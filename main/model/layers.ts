/**
 * Layers record a text's micro-planning as marks on its words. A mark names a triple by its position in the input,
 * and an entity by its term. Offsets are UTF-16 units, as `slice` takes them; exports turn them into code points.
 */
import { compareText } from '../common/collections.ts';
import { isUnnamed, type Triple } from './triple.ts';

export const FORMS = ['name', 'pronoun', 'description', 'demonstrative'] as const;
export type Form = (typeof FORMS)[number];

/** Why a mark wants a second look. */
export const DOUBTS = {
  partial: 'Only a part of the name is here',
  nested: 'It stands inside another reference',
  ambiguous: 'Another entity would fit too',
  description: 'Taken for a description',
  placement: 'A triple may belong to another sentence',
  distant: 'These words stand far from the value',
  inferred: 'The file did not say where this stands',
  edited: 'The text was edited here',
  clarified: 'The input has changed here',
} as const;
export type Doubt = keyof typeof DOUBTS;

export interface Bounds {
  start: number;
  end: number;
}

interface Marked extends Bounds {
  doubt?: Doubt;
}

export interface Reference extends Marked {
  kind: 'reference';
  entity: string;
  form: Form;
}

export interface Sentence extends Marked {
  kind: 'sentence';
  /** In the order in which it says them. */
  triples: number[];
}

export interface Wording extends Marked {
  kind: 'wording';
  triple: number;
}

/** A span of one of the project's own layers. */
export interface Labelled extends Marked {
  kind: 'label';
  layer: string;
  label: string;
}

export type Mark = Reference | Sentence | Wording | Labelled;
export type MarkKind = Mark['kind'];

export const BUILT_IN_LAYERS = {
  reference: 'references',
  sentence: 'sentences',
  wording: 'wordings',
} as const;
export const layerOf = (mark: Mark): string =>
  mark.kind === 'label' ? mark.layer : BUILT_IN_LAYERS[mark.kind];

export const MOST_MARKS = 5000;

/** A layer that a project defines. */
export interface SpanLayer {
  name: string;
  labels: { name: string; key: string | null }[];
}

type Label = SpanLayer['labels'][number];

/** A label as people type it: `omission`, or `omission=o` with its key. */
export const labelLine = ({ name, key }: Label): string => (key ? `${name}=${key}` : name);

export function parseLabel(line: string): Label {
  const [, name = line, key = null] = /^(.*)=([^=]*)$/s.exec(line) ?? [];
  return { name, key };
}

/** The letters that the editor keeps for itself. */
export const EDITOR_KEYS = 'fkstwz';

/** Who made the marks, whoever has confirmed them since. */
export const LAYER_ORIGINS = ['person', 'post-edited', 'machine', 'imported'] as const;
export type LayerOrigin = (typeof LAYER_ORIGINS)[number];

/** A text with its input. */
export interface Pairing {
  wording: string;
  triples: Triple[];
}

/** Marks, with the words and triples that they were made on. */
export interface Annotated extends Pairing {
  marks: Mark[];
}

export type XmlElement = [name: string, attributes: Record<string, string>, content: string | XmlElement[]];

/** What an enriched WebNLG file says of a text, verbatim. */
export interface Enrichment {
  /** The children of its `lex`, in order. The one called `text` is left empty. */
  parts: XmlElement[];
  /** Its entry's `entitymap`. */
  tags: [tag: string, entity: string][];
}

/** A text's confirmed layers, as exports, releases and measures take them. */
export interface TextLayers {
  origin: LayerOrigin;
  marks: Mark[];
  /** The text or its input has changed since, and the spans that an edit touched are left out. */
  outOfDate?: true;
  /** Those parts of an imported file that still hold. `whole` if nothing has changed since. */
  kept?: Enrichment & { whole: boolean };
}

export function marksOf<Kind extends MarkKind>(
  marks: readonly Mark[],
  kind: Kind,
): Extract<Mark, { kind: Kind }>[] {
  return marks.filter((mark): mark is Extract<Mark, { kind: Kind }> => mark.kind === kind);
}

/** The subjects and objects that a text can refer to, in order of appearance. */
export function entitiesOf(triples: readonly Triple[]): string[] {
  return [...new Set(triples.flatMap(([subject, , object]) => [subject, object]))].filter(
    (term) => !isUnnamed(term),
  );
}

/** What a mark says of its words. */
export function labelKey(mark: Mark): string {
  if (mark.kind === 'reference') return `${mark.entity} | ${mark.form}`;
  if (mark.kind === 'sentence') return mark.triples.join(' ');
  return mark.kind === 'wording' ? String(mark.triple) : mark.label;
}

export const spanKey = (mark: Mark): string => `${mark.start} ${mark.end} ${layerOf(mark)}`;
export const markKey = (mark: Mark): string => `${spanKey(mark)}\n${labelKey(mark)}`;

/** In reading order, the longer first, and each once. */
export function inOrder<Kept extends Mark>(marks: readonly Kept[]): Kept[] {
  return [...new Map(marks.map((mark) => [markKey(mark), mark]))]
    .sort(([keyA, a], [keyB, b]) => a.start - b.start || b.end - a.end || compareText(keyA, keyB))
    .map(([, mark]) => mark);
}

/** Doubts aside. */
export function sameMarks(a: readonly Mark[], b: readonly Mark[]): boolean {
  const keys = new Set(a.map(markKey));
  return a.length === b.length && b.every((mark) => keys.has(markKey(mark)));
}

export const withoutDoubt = ({ doubt: _, ...mark }: Mark): Mark => mark;

export const overlaps = (a: Bounds, b: Bounds): boolean => a.start < b.end && b.start < a.end;

/** The entities that no reference names, and the triples that no sentence says. */
export function gapsIn({ triples, marks }: Omit<Annotated, 'wording'>): {
  entities: string[];
  triples: number[];
} {
  const named = new Set(marksOf(marks, 'reference').map(({ entity }) => entity));
  const said = new Set(marksOf(marks, 'sentence').flatMap((sentence) => sentence.triples));
  return {
    entities: entitiesOf(triples).filter((entity) => !named.has(entity)),
    triples: [...triples.keys()].filter((triple) => !said.has(triple)),
  };
}

export function doubtCount(annotated: Omit<Annotated, 'wording'>): number {
  const { entities, triples } = gapsIn(annotated);
  return annotated.marks.filter(({ doubt }) => doubt).length + entities.length + triples.length;
}

/** What a mark says, for people: an entity with its form, the properties of a sentence, a property or a label. */
export function labelText(mark: Mark, triples: readonly Triple[]): string {
  if (mark.kind === 'reference') return `${mark.entity} (${mark.form})`;
  if (mark.kind === 'sentence') return mark.triples.map((triple) => triples[triple][1]).join(', ');
  return mark.kind === 'wording' ? triples[mark.triple][1] : mark.label;
}

/** A mark on one line, for lists of differences. */
export const markLine = (mark: Mark, { wording, triples }: Pairing): string =>
  `${layerOf(mark)}: “${wording.slice(mark.start, mark.end)}” ${labelText(mark, triples)}`;
