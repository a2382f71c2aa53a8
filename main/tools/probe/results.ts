import type { Delexicalisation } from '../../language/delexicalise.ts';
import type { Triple } from '../../model/triple.ts';
import type { ProbeSplit } from './defaults.ts';
import type { CurvePoint } from './model/checkpoint.ts';
import type { PresetName } from './presets.ts';
import type { Part } from './sample.ts';

/** A test input, with what was made of it. Generated texts are in lower case, and tokenised. */
export interface ProbeSample {
  category: string;
  triples: readonly Triple[];
  isAct: boolean;
  references: string[];
  /** The input and its first text, delexicalised. */
  source: string;
  target: string;
  baseline: string;
  output?: string;
}

/** What is known of one corpus, in one mode and with one seed, before any training. Results of release 0.1 lack the optional fields. */
export interface PlannedRun {
  corpus: string;
  delexicalisation: Delexicalisation;
  seed?: number;
  pairs: Record<Part, number>;
  /** Pairs that the unseen split could put in no part. */
  pairsLost?: number;
  /** Of the test inputs' triples, the share that training has too. */
  seenShare?: number | null;
  /** Of the test pairs, the share whose dialogue act names nothing, and so has no triple. */
  namelessShare?: number;
  matchedShare: number | null;
  inputVocabulary: number;
  outputVocabulary: number;
  /** Of the test part's words, the share that training never shows. */
  unknownShare: number;
  referencesPerInput: number;
  baselineBleu: number;
  samples: ProbeSample[];
}

export interface EpochFigures {
  epoch: number;
  perplexity: number;
  bleu: number;
  oneReferenceBleu: number;
}

export interface TrainedRun extends PlannedRun {
  /** On the test part, after each epoch. */
  byEpoch?: EpochFigures[];
  perplexity: number;
  bleu: number;
  /** With one reference an input, which makes corpora with different numbers of them comparable. */
  oneReferenceBleu: number;
  curve: CurvePoint[];
  bestEpoch: number;
  seconds: number;
}

export interface Conditions {
  preset: PresetName;
  /** From each corpus. */
  pairs: number;
  epochs: number;
  rate: number;
  seed: number;
  seeds?: number;
  split?: ProbeSplit;
  loose: boolean;
  notes: string[];
}

export interface Estimate {
  /** Until all runs are done. */
  seconds: number;
  workers: number;
  /** The share of the training that checkpoints hold already. */
  resumed: number;
}

export interface ProbePlan extends Conditions {
  runs: PlannedRun[];
  estimate: Estimate | null;
  /** An unfinished probe has these settings, but its corpora have changed. */
  startsAgain: boolean;
}

export const STARTS_AGAIN =
  'The corpus has changed since this probe was stopped, so it cannot be resumed, and training starts from the beginning.';

/** A mean over seeds, with its 95% interval by Student's t. One seed gives none. */
export interface Spread {
  mean: number;
  interval: [low: number, high: number] | null;
}

export type Summary = Pick<PlannedRun, 'corpus' | 'delexicalisation'> &
  Record<'perplexity' | 'bleu' | 'oneReferenceBleu' | 'baselineBleu', Spread>;

export interface ProbeResult extends Conditions {
  runs: TrainedRun[];
  summary?: Summary[];
}

/** A job's progress, for the loss curves. */
export interface LiveRun extends Pick<PlannedRun, 'corpus' | 'delexicalisation' | 'seed'> {
  curve: CurvePoint[];
}
