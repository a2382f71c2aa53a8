import * as z from 'zod';
import { compareText, groupBy, median, sum } from '../../../common/collections.ts';
import { formatCount } from '../../../common/counts.ts';
import { fileError, UserError } from '../../../common/errors.ts';
import { noteForUser } from '../../../common/job-files.ts';
import type { Report } from '../../../common/progress.ts';
import { type Agreement, agreementOf, type Figure } from './coefficients.ts';
import { type KappaMatrix, kappaMatrix } from './cohen.ts';
import { fitDawidSkene } from './dawid-skene.ts';
import { isMissing, isNoScore, type Labelling, labelKey, labelRows, scoreOf } from './label-rows.ts';
import { labelCounts, Numbering, type Ratings } from './ratings.ts';
import { alphaFigure, alphaOn, SCALES, type Scale } from './scales.ts';

const MOST_LABELS = 100;
const MOST_MODEL_CELLS = 20_000_000;
const NOMINAL_ONLY = 'it is for nominal labels';

export const agreementOptions = z.object({
  /** Nominal by default, or ordinal with `order`. */
  scale: z.enum(SCALES).optional(),
  /** The labels of a scale of words, from the lowest. */
  order: z.array(z.string().trim().min(1)).min(2).optional(),
  /** Headings, in a table with a column for each rater. */
  item: z.string().optional(),
  raters: z.array(z.string()).optional(),
});
type Options = z.output<typeof agreementOptions>;

export interface FileAgreement {
  scale: Scale;
  alpha: number | null;
  /** α on each scale. Null unless the labels are numbers or have an order. */
  alphas: Record<Scale, number | null> | null;
  /** Null unless every item has the same number of labels. `figures.fleiss` has it for the commonest number. */
  fleiss: number | null;
  /** Why `alpha` or `fleiss` is null. */
  reasons: { alpha: string | null; fleiss: string | null };
  figures: Agreement;
  cohen: KappaMatrix;
  rowsLeftOut: { blank: number; repeated: number };
  /** On the nominal scale. The others have `scores`. */
  items: { item: string; majority: string; tied: boolean; dawidSkene: string; confidence: number }[];
  workers: { worker: string; labels: number; reliability: number }[];
  scores: { item: string; ratings: number; mean: number; median: number | null }[];
}

type Figures = Omit<FileAgreement, 'scale' | 'alphas' | 'rowsLeftOut'>;

async function readLabels(
  path: string,
  options: Options,
  scale: Scale,
  report: Report,
): Promise<[Labelling[], FileAgreement['rowsLeftOut']]> {
  const kept = new Map<string, Labelling>();
  const spellings = new Map<string, string>();
  const leftOut = { blank: 0, repeated: 0 };
  for await (const { place, item, worker, label: written } of labelRows(path, options, report)) {
    if (isMissing(written) || (scale !== 'nominal' && !options.order && isNoScore(written))) {
      leftOut.blank++;
      continue;
    }
    if (!item || !worker) throw fileError(path, place, `the ${item ? 'worker' : 'item'} is empty.`);
    const meaning = labelKey(written);
    const label = spellings.get(meaning) ?? written;
    if (spellings.set(meaning, label).size > MOST_LABELS && scale === 'nominal') {
      const cause = `a file may have at most ${MOST_LABELS} different labels. If these are scores, give --scale interval.`;
      throw fileError(path, place, cause, 'limit');
    }
    const key = JSON.stringify([item, worker]);
    const earlier = kept.get(key);
    if (earlier && earlier.label !== label) {
      const cause = `${worker} labels ${item} “${label}”, but “${earlier.label}” in ${earlier.place}. Keep one.`;
      throw fileError(path, place, cause);
    }
    if (earlier) leftOut.repeated++;
    else kept.set(key, { place, item, worker, label });
  }
  if (!kept.size) throw fileError(path, null, 'there are no labels below the header.');
  return [[...kept.values()], leftOut];
}

function nominalFigures(path: string, rows: readonly Labelling[], report: Report): Figures {
  const byItem = groupBy(rows, (row) => row.item);
  const ordered = [...byItem.values()].flat();
  const names = [...new Set(rows.map((row) => row.label))].sort(compareText);
  const workers = new Numbering();
  const starts = [0];
  for (const group of byItem.values()) starts.push(starts[starts.length - 1] + group.length);
  const raters = Int32Array.from(ordered, (row) => workers.of(row.worker));
  const labels = Uint8Array.from(ordered, (row) => names.indexOf(row.label));
  const size = names.length;
  if (workers.names.length * size ** 2 > MOST_MODEL_CELLS) {
    throw fileError(
      path,
      null,
      `workers × labels² may be at most ${formatCount(MOST_MODEL_CELLS)}.`,
      'limit',
    );
  }
  const ratings: Ratings = {
    starts: Int32Array.from(starts),
    raters,
    labels,
    raterCount: workers.names.length,
    labelCount: size,
  };

  const figures = agreementOf(ratings);
  const { posterior, confusion } = fitDawidSkene(ratings, () =>
    report({ message: 'Fitting the rater model' }),
  );
  const unequal = figures.fleiss.items > 0 && figures.fleiss.leftOut > 0;
  return {
    alpha: figures.alpha.value,
    fleiss: unequal ? null : figures.fleiss.value,
    reasons: {
      alpha: figures.alpha.reason,
      fleiss: unequal ? 'the items have different numbers of labels' : figures.fleiss.reason,
    },
    figures,
    cohen: kappaMatrix(ratings, workers.names),
    scores: [],
    items: [...byItem.keys()].map((item, index) => {
      const counts = labelCounts(ratings, index);
      const chances = posterior.subarray(index * size, (index + 1) * size);
      const [most, confidence] = [Math.max(...counts), Math.max(...chances)];
      return {
        item,
        majority: names[counts.indexOf(most)],
        tied: counts.indexOf(most) !== counts.lastIndexOf(most),
        dawidSkene: names[chances.indexOf(confidence)],
        confidence,
      };
    }),
    workers: workers.names.map((worker, index) => {
      const counts = confusion.subarray(index * size ** 2, (index + 1) * size ** 2);
      const right = sum(names.map((_, label) => counts[label * size + label]));
      return { worker, labels: Math.round(sum(counts)), reliability: right / sum(counts) };
    }),
  };
}

/** Gives a label's place on the scale, or null if it has none. */
function scorer(order?: string[]): (label: string) => number | null {
  if (!order) return scoreOf;
  const places = new Map(order.map((label, place) => [labelKey(label), place + 1]));
  if (places.size < order.length) throw new UserError('--order names a label twice.');
  return (label) => places.get(labelKey(label)) ?? null;
}

function scaledFigures(units: ReadonlyMap<string, number[]>, scale: Scale): Figures {
  const alpha = alphaFigure([...units.values()], scale);
  const none: Figure = { value: null, reason: NOMINAL_ONLY, items: 0, votes: 0, leftOut: units.size };
  return {
    alpha: alpha.value,
    fleiss: null,
    reasons: { alpha: alpha.reason, fleiss: NOMINAL_ONLY },
    figures: { alpha, fleiss: { ...none, panel: 0 }, raw: none },
    cohen: { raters: [], cells: [], ratersLeftOut: 0 },
    items: [],
    workers: [],
    scores: [...units].map(([item, values]) => ({
      item,
      ratings: values.length,
      mean: sum(values) / values.length,
      median: median(values),
    })),
  };
}

function noteScales({ ordinal, interval }: Record<Scale, number | null>): void {
  if (ordinal !== null && interval !== null)
    noteForUser(
      `The labels are numbers, but were read as nominal, so a near miss counts as a full disagreement. As scores, α is ${ordinal.toFixed(3)} with --scale ordinal and ${interval.toFixed(3)} with --scale interval. --scale nominal says that they are codes.`,
    );
}

/** Agreement in a table of `item, worker, label`, or with a column for each rater. Letter case is ignored. */
export async function fileAgreement(
  path: string,
  report: Report,
  options: Options = {},
): Promise<FileAgreement> {
  const scale = options.scale ?? (options.order ? 'ordinal' : 'nominal');
  const [rows, rowsLeftOut] = await readLabels(path, options, scale, report);
  const score = scorer(options.order);
  const stray = rows.find(({ label }) => score(label) === null);
  if (stray && scale !== 'nominal') {
    const cause = options.order
      ? `“${stray.label}” is not in --order.`
      : `“${stray.label}” is not a number. For a scale of words, list them from the lowest with --order.`;
    throw fileError(path, stray.place, cause);
  }
  if (stray) return { scale, alphas: null, rowsLeftOut, ...nominalFigures(path, rows, report) };

  const byItem = [...groupBy(rows, (row) => row.item)];
  const units = new Map(byItem.map(([item, own]) => [item, own.map(({ label }) => score(label) ?? 0)]));
  const [nominal, ordinal, interval] = SCALES.map((each) => alphaOn([...units.values()], each));
  const alphas = { nominal, ordinal, interval };
  if (scale !== 'nominal') return { scale, alphas, rowsLeftOut, ...scaledFigures(units, scale) };
  // With two values, the three scales are one.
  if (!options.scale && new Set(rows.map(({ label }) => label)).size > 2) noteScales(alphas);
  return { scale, alphas, rowsLeftOut, ...nominalFigures(path, rows, report) };
}
