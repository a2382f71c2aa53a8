/** Intervals and tests. Every p is two-sided, and each function names the SciPy call that it agrees with. */
import jStat from 'jstat';
import { sum } from './collections.ts';

export type Interval = [low: number, high: number];

export const mean = (values: readonly number[]): number => sum(values) / values.length;

export const squaredDeviations = (values: readonly number[], centre: number = mean(values)): number =>
  sum(values.map((value) => (value - centre) ** 2));

/** The 95% interval of the mean, as `t.interval`. Null for fewer than two values. */
export function meanInterval(values: readonly number[]): Interval | null {
  const count = values.length;
  if (count < 2) return null;
  const centre = mean(values);
  const error = Math.sqrt(squaredDeviations(values, centre) / (count - 1) / count);
  const margin = jStat.studentt.inv(0.975, count - 1) * error;
  return [centre - margin, centre + margin];
}

/** Sums taken in another order differ in their last bits, which must not break a tie. */
const settled = (value: number): number => Math.round(value * 1e9) / 1e9;

export const sortedForRanking = (values: readonly number[]): Float64Array =>
  Float64Array.from(values, settled).sort();

/**
 * Wilcoxon's rank-sum test, on two results of `sortedForRanking`. `z` is positive where `a` tends to be higher.
 * It corrects for ties, as `mannwhitneyu(use_continuity=False, method='asymptotic')`; with none it is `ranksums`.
 */
export function rankSumTest(a: Float64Array, b: Float64Array): { z: number; p: number } {
  let [inA, inB, pairsWon, ties] = [0, 0, 0, 0];
  while (inA < a.length || inB < b.length) {
    const value = Math.min(inA < a.length ? a[inA] : Infinity, inB < b.length ? b[inB] : Infinity);
    const [fromA, fromB] = [inA, inB];
    while (inA < a.length && a[inA] === value) inA++;
    while (inB < b.length && b[inB] === value) inB++;
    pairsWon += ((inA - fromA) * (fromB + inB)) / 2;
    const tied = inA - fromA + inB - fromB;
    ties += tied ** 3 - tied;
  }
  const [pairs, count] = [a.length * b.length, a.length + b.length];
  const variance = (pairs / 12) * (count + 1 - ties / (count * (count - 1)));
  const z = variance > 0 ? (pairsWon - pairs / 2) / Math.sqrt(variance) : 0;
  return { z, p: z ? jStat.erfc(Math.abs(z) / Math.SQRT2) : 1 };
}

/** The exact sign test, as `binomtest(wins, wins + losses)`. */
export function signTest(wins: number, losses: number): number {
  if (wins === losses) return 1;
  return Math.min(1, 2 * jStat.ibeta(0.5, Math.max(wins, losses), Math.min(wins, losses) + 1));
}

export interface Correlation {
  r: number;
  p: number;
}

const varies = (values: readonly number[]): boolean =>
  values.some((value) => settled(value) !== settled(values[0]));

/** As `pearsonr`. Null for fewer than three points, or where one side never varies. */
export function pearson(xs: readonly number[], ys: readonly number[]): Correlation | null {
  if (xs.length < 3 || !varies(xs) || !varies(ys)) return null;
  const [x, y] = [mean(xs), mean(ys)];
  const together = sum(xs.map((value, index) => (value - x) * (ys[index] - y)));
  const unbounded = together / Math.sqrt(squaredDeviations(xs, x) * squaredDeviations(ys, y));
  const r = Math.max(-1, Math.min(1, unbounded));
  return { r, p: jStat.ibeta(1 - r ** 2, (xs.length - 2) / 2, 0.5) };
}

/** From 1. Equal values share the mean of their ranks. */
export function ranksOf(values: readonly number[]): number[] {
  const sorted = sortedForRanking(values);
  const ranks = new Map<number, number>();
  for (let start = 0, end = 0; start < sorted.length; start = end) {
    while (sorted[end] === sorted[start]) end++;
    ranks.set(sorted[start], (start + 1 + end) / 2);
  }
  return values.map((value) => ranks.get(settled(value)) as number);
}

/** As `spearmanr`. */
export const spearman = (xs: readonly number[], ys: readonly number[]): Correlation | null =>
  pearson(ranksOf(xs), ranksOf(ys));
