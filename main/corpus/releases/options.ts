import * as z from 'zod';
import { ORIGINS } from '../../model/origin.ts';
import { languageCode } from '../texts.ts';
import { citationOptions, line } from './citation.ts';

export const SPLITS = ['standard', 'constrained', 'unseen', 'keep'] as const;

const share = z.number().min(0, 'A ratio cannot be negative.');
const names = z.array(z.string().trim().min(1)).default([]);

/** What goes into a release, and how it is split. An empty filter takes everything. */
export const planOptions = z.object({
  categories: names,
  sizes: z.array(z.int().min(1)).default([]),
  languages: z.array(languageCode).default([]),
  origins: z.array(z.enum(ORIGINS)).optional(),
  /** Narrows the texts of test further. */
  testOrigins: z.array(z.enum(ORIGINS)).optional(),
  split: z.enum(SPLITS).default('standard'),
  ratios: z
    .object({ train: share, dev: share, test: share })
    .refine(
      ({ train, dev, test }) => Math.abs(train + dev + test - 100) < 0.01,
      'The ratios of train, dev and test must add up to 100.',
    )
    .default({ train: 80, dev: 10, test: 10 }),
  seed: z.int().min(0).default(1),
  heldOutCategories: names,
  heldOutEntities: names,
  /** The release whose split is kept, or `import`. By default the latest that placed each input. */
  keepFrom: z.string().optional(),
});
export type PlanOptions = z.output<typeof planOptions>;

export const IMPORT = 'import';
export const WORKING = 'working';

export const createOptions = planOptions.extend({
  name: line
    .min(1, 'Give the release a name.')
    .refine(
      (name) => ![IMPORT, WORKING].includes(name.toLowerCase()),
      `“${IMPORT}” and “${WORKING}” have a meaning of their own. Choose another name.`,
    ),
  notes: z.string().trim().max(20_000).default(''),
  ...citationOptions.shape,
  /** Both default to what the sources say. */
  licence: z.string().trim().max(20_000).optional(),
  attribution: z.string().trim().max(20_000).optional(),
  /** Refuses to release while a line of the checklist is open. */
  strict: z.boolean().default(false),
  /** The `fingerprint` of `release.check`. */
  seen: z.string().optional(),
});
export type CreateOptions = z.output<typeof createOptions>;
