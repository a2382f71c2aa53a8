import type { CorpusEntry, CorpusText } from '../../model/corpus.ts';

export const PARTS = ['train', 'dev', 'test'] as const;
export type Part = (typeof PARTS)[number];
export type PerPart<Value> = Record<Part, Value>;

export function perPart<Value>(of: (part: Part) => Value): PerPart<Value> {
  return { train: of('train'), dev: of('dev'), test: of('test') };
}

/** Of several parts, the one that does no harm: what a model has trained on is no use as a test. */
export function safestPart(parts: Iterable<Part | undefined>): Part | undefined {
  const among = new Set(parts);
  return PARTS.find((part) => among.has(part));
}

export interface KnownText extends CorpusText {
  id: string;
}

/** An entry of a project, which has ids that last. */
export interface KnownEntry extends CorpusEntry {
  id: string;
  texts: KnownText[];
}

export interface ReleasedText extends KnownText {
  lid: string;
}

export interface ReleasedEntry extends KnownEntry {
  eid: string;
  file: string;
  split: Part;
  seen: 'seen' | 'unseen' | null;
  texts: ReleasedText[];
}

/** Where an entry stands in a release. */
export type Place = Pick<ReleasedEntry, 'file' | 'split' | 'eid' | 'seen'>;

export type TextNumber = [id: string, lang: string | null, lid: string];

/** Where an entry stood in an imported file or a release. */
export interface Placement extends Pick<KnownEntry, 'id' | 'category' | 'file' | 'split' | 'eid'> {
  size: number;
  /** Its `TextNumber`s as JSON, which takes a third of the memory. */
  lids: string;
}

export interface HeldOut {
  categories: string[];
  entities: string[];
}

/** What a split promises beyond balance. A split that is kept inherits it. */
export interface Guarantee {
  /** No test triple occurs in train or dev. */
  constrained: boolean;
  heldOut: HeldOut | null;
}

export const EXPORT_FORMATS = [
  'webnlg-xml',
  'webnlg-json',
  'webnlg-enriched',
  'jsonl',
  'publish',
  'gem',
  'dart',
  'references',
  'parallel',
  'csv',
  'xlsx',
] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];
