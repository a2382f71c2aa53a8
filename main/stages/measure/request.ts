import * as z from 'zod';
import { paperTarget } from './paper/target.ts';
import { SAMPLE_UNITS } from './sample.ts';
import { scopeSchema } from './scope.ts';

const cell = z.union([z.string(), z.number(), z.null(), z.object({ value: z.number(), shown: z.string() })]);
const table = z.object({
  id: z.string().regex(/^[\w-]+$/),
  title: z.string(),
  header: z.array(z.string()),
  rows: z.array(z.array(cell)),
  note: z.string().optional(),
});

export const reportTarget = paperTarget;

export const comparisonRequest = z.object({
  /** Paths, or `PROJECT@RELEASE`. */
  sources: z.array(z.string().min(1)).min(1),
  /** Measures the sources as one corpus. */
  together: z.boolean().default(false),
  scope: scopeSchema.prefault({}),
  countsOnly: z.boolean().default(false),
  frequencyList: z.string().optional(),
  /** Without a size, that of the smallest corpus. */
  sample: z
    .object({ unit: z.enum(SAMPLE_UNITS), size: z.int().min(1).optional(), seed: z.int().min(0).default(1) })
    .optional(),
  /** Keeps the figures in the open project, to be used again. */
  cache: z.boolean().default(false),
  out: reportTarget.optional(),
  /** Further tables for the report, such as the learning probe's. */
  extraTables: z.array(table).default([]),
  overwrite: z.boolean().default(false),
});

export type ComparisonRequest = z.output<typeof comparisonRequest>;

export const originRequest = z.object({
  /** Its `texts` choose those whose length and variety are measured. Time, editing and verdicts count every text. */
  scope: scopeSchema.prefault({}),
  /** Only the inputs that have texts of several origins. */
  sameInputs: z.boolean().default(false),
  seed: z.int().min(0).default(1),
  out: reportTarget.optional(),
  overwrite: z.boolean().default(false),
});
