import {
  type Annotated,
  type Enrichment,
  type LayerOrigin,
  markLine,
  type SpanLayer,
} from '../../main/model/layers.ts';
import { texts } from '../corpus/tables.ts';
import { recordTable, table } from '../records.ts';
import { personalData } from '../withdrawal/personal-data.ts';

/** A person read the text; suggestions were accepted unread; a file gave it; or a curator settled reviews that differ. */
export type AnnotationBasis = 'review' | 'bulk' | 'import' | 'settlement';

/** Something in an imported file that has no place in its text or its input. */
export interface Unaligned {
  kind: 'reference' | 'triple' | 'span';
  /** The entity, the triple, or the layer and label. */
  term: string;
  words: string;
}

/** All the layers of one text. Each person has one review of it, and it has at most one of each other basis. */
export interface AnnotationRow extends Annotated {
  id: string;
  text: string;
  annotator: string;
  basis: AnnotationBasis;
  origin: LayerOrigin;
  revision: string;
  /** Of a settlement: the fingerprints of the reviews that the curator saw. */
  settles: string[] | null;
  /** Of an import. */
  enrichment: Enrichment | null;
  unaligned: Unaligned[] | null;
  seconds: number | null;
}

/** What the matcher proposed. Its id is the text's. */
export interface SuggestionRow extends Annotated {
  id: string;
  revision: string;
}

export interface SpanLayerRow extends SpanLayer {
  id: string;
  removed: boolean;
}

/** `unread` layers are confirmed by an import or in bulk. `edited` ones were made before the text or its input changed. */
export const LAYER_STATES = ['suggested', 'edited', 'disputed', 'unread', 'reviewed'] as const;
export type LayerState = (typeof LAYER_STATES)[number];

export interface LayerStateRow {
  id: string;
  state: LayerState;
  /** The queue serves the highest first. */
  urgency: number;
  /** Those that are in date. */
  reviews: number;
  reviewers: string[];
}

export const annotations = recordTable<AnnotationRow>('annotations', {
  noun: 'annotation',
  incidental: ['annotator', 'origin', 'seconds'],
  hidden: ['text', 'basis', 'revision', 'triples', 'settles', 'enrichment', 'unaligned', 'seconds'],
  shown: (row: AnnotationRow) => ({ marks: row.marks.map((mark) => markLine(mark, row)).join('\n') }),
});
/** Nobody is asked to choose between two of the machine's. */
export const suggestions = recordTable<SuggestionRow>('layer_suggestions', {
  noun: 'layer suggestion',
  incidental: ['revision', 'wording', 'triples', 'marks'],
  judges: texts,
});
export const spanLayers = recordTable<SpanLayerRow>('span_layers', { noun: 'layer' });
export const layerStates = table<LayerStateRow>('layer_state');

export const annotationsData = personalData('annotations', { owner: 'annotator', about: 'text' });
export const suggestionsData = personalData('layer_suggestions', { about: 'id' });
