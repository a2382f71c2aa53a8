import type { LayerOrigin } from '../../model/layers.ts';
import type { Citation } from './citation.ts';
import type { Guarantee, Part, PerPart, ReleasedEntry } from './model.ts';
import type { PlanOptions } from './options.ts';

export interface ChecklistLine {
  id: string;
  /** What is counted, such as "Texts whose verdict is pending". */
  title: string;
  count: number;
}

export interface Summary extends Composition, Citation {
  notes: string;
  licence: string;
  attribution: string;
  options: PlanOptions;
  guarantee: Guarantee;
  /** As it stood when the curator released. */
  checklist: ChecklistLine[];
  votes: number;
  /** The ids of the releases that the project had when this one was made. */
  follows?: string[];
}

/** A part of the datasheet. Its words are frozen too, so no later version of Espalier can change them. */
export interface Section {
  title: string;
  paragraphs: string[];
  /** The first row of each is its header. */
  tables: string[][][];
}

/** The votes on one released text, as it is worded in the release. */
export type FrozenVotes = [
  text: string,
  votes: [rater: string, fluency: boolean, adequacy: boolean, grammar: boolean, counted: boolean][],
];

/** Reads the entries anew at each call. */
export type EntryPasses = () => Iterable<ReleasedEntry>;

/** All that an export reads. Nothing in it refers to the working corpus. */
export interface Snapshot {
  name: string;
  createdAt: string;
  summary: Summary;
  /** In the order of every export: by part, file and place in the file. */
  entries: EntryPasses;
  files: { path: string; split: Part; entries: EntryPasses }[];
  /** In the order of their texts. A text without votes is left out. */
  votes(): Iterable<FrozenVotes>;
  /** Rows under a header. */
  glossary: string[][];
  datasheet: Section[];
  settings: Record<string, unknown>;
}

/** Of the `distinct` things in `part`, `shared` also occur in `other`. */
export type Overlap = { part: Part; other: Part } & Record<OverlapUnit, { distinct: number; shared: number }>;

export interface Counts {
  entries: number;
  texts: number;
}

/** Entries in each part. */
export type Spread = { name: string } & PerPart<number>;

export interface Composition extends Counts {
  parts: PerPart<Counts>;
  categories: Spread[];
  sizes: Spread[];
  /** Texts in each part. */
  languages: Spread[];
  /** Texts in each part. A release that is older than origins has none, and its exports say nothing of them. */
  origins?: Spread[];
  /** Entries that belong in test, but have no text of the origins that test keeps to. */
  leftOutOfTest?: number;
  /** Test entries that are marked unseen. */
  unseen: number;
  overlap: Overlap[];
  /** Texts with layers, by who made those. Absent where there are none. */
  layers?: Partial<Record<LayerOrigin, number>>;
}

export type OverlapUnit = 'inputs' | 'triples' | 'entities' | 'properties';
