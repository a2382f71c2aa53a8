import * as z from 'zod';
import { DELEXICALISATIONS } from '../../language/delexicalise.ts';
import { scopeSchema } from '../../stages/measure/scope.ts';
import { DEFAULTS, MAX_SEEDS, MAX_SOURCES, MIN_PAIRS, PROBE_SPLITS } from './defaults.ts';
import { PRESET_NAMES } from './presets.ts';

export const probeRequest = z.object({
  /** Paths, or `PROJECT@RELEASE`. */
  sources: z.array(z.string().min(1)).min(1).max(MAX_SOURCES),
  scope: scopeSchema.prefault(DEFAULTS.scope),
  modes: z.array(z.enum(DELEXICALISATIONS)).min(1).default(DEFAULTS.modes),
  loose: z.boolean().default(DEFAULTS.loose),
  preset: z.enum(PRESET_NAMES).default(DEFAULTS.preset),
  pairs: z.int().min(MIN_PAIRS).default(DEFAULTS.pairs),
  epochs: z.int().min(1).max(1000).optional(),
  rate: z.number().positive().max(10).optional(),
  seed: z
    .int()
    .min(0)
    .max(2 ** 30)
    .default(DEFAULTS.seed),
  /** How many seeds to run, counting up from `seed`. */
  seeds: z.int().min(1).max(MAX_SEEDS).default(DEFAULTS.seeds),
  split: z.enum(PROBE_SPLITS).default(DEFAULTS.split),
  /** How many models train at once. By default, one a core up to four. */
  workers: z.int().min(1).max(16).optional(),
});

export type ProbeRequest = z.output<typeof probeRequest>;
