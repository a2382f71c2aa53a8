import { DELEXICALISATIONS } from '../../language/delexicalise.ts';
import type { Scope } from '../../stages/measure/scope.ts';
import type { PresetName } from './presets.ts';

export const MIN_PAIRS = 5;
export const MAX_SOURCES = 8;
export const MAX_SEEDS = 10;

/** `standard` keeps an input in one part, and `unseen` a triple. */
export const PROBE_SPLITS = ['standard', 'unseen'] as const;
export type ProbeSplit = (typeof PROBE_SPLITS)[number];

export const DEFAULTS = {
  scope: { categories: [], texts: 'not-rejected' } as Scope,
  modes: [...DELEXICALISATIONS],
  loose: false,
  preset: 'quick' as PresetName,
  pairs: 13_000,
  seed: 1,
  seeds: 1,
  split: 'standard' as ProbeSplit,
};
