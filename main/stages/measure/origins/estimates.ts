/** Figures with 95% intervals. */

import { median, sum } from '../../../common/collections.ts';
import { type Interval, mean, meanInterval, squaredDeviations } from '../../../common/inference.ts';
import type { Random } from '../../../common/random.ts';
import { bounds } from '../../vote/suspicion.ts';

export interface Estimate {
  value: number;
  interval: Interval | null;
  /** How many things it was worked out from. */
  of: number;
}

const Z = 1.96;
const SAMPLES = 200;

/** The interval lies between two of the values, by the binomial rule. Fewer than six give none. */
export function medianOf(values: readonly number[]): Estimate | null {
  const [value, of] = [median(values), values.length];
  if (value === null) return null;
  const sorted = Float64Array.from(values).sort();
  const below = Math.max(0, Math.floor((of + 1 - Z * Math.sqrt(of)) / 2) - 1);
  return { value, of, interval: of < 6 ? null : [sorted[below], sorted[of - 1 - below]] };
}

export function meanOf(values: readonly number[], most: number = Number.POSITIVE_INFINITY): Estimate | null {
  if (!values.length) return null;
  const interval = meanInterval(values);
  return {
    value: mean(values),
    of: values.length,
    interval: interval && [Math.max(0, interval[0]), Math.min(most, interval[1])],
  };
}

export function shareOf(count: number, of: number): Estimate | null {
  const { low, high } = bounds({ count, of });
  return of ? { value: count / of, of, interval: [Math.max(0, low), Math.min(1, high)] } : null;
}

/** Texts, each as the numbers of its items, and how many items a sample takes from them. */
export interface Stratum {
  texts: number[][];
  size: number;
}

function distinctInSample({ texts, size }: Stratum, random: Random): number {
  const met = new Set<number>();
  for (let [drawn, left] = [0, size]; left > 0; drawn++) {
    const pick = drawn + Math.floor(random() * (texts.length - drawn));
    [texts[drawn], texts[pick]] = [texts[pick], texts[drawn]];
    const items = texts[drawn];
    for (let at = 0; at < items.length && left > 0; at++, left--) met.add(items[at]);
  }
  return met.size;
}

/**
 * How many distinct items a random sample holds, summed over the strata. Samples of m among n vary less than fresh
 * ones would, and their mean less still: by the delete-d jackknife, its variance is theirs times m / (n - m).
 */
export function varietyOf(strata: readonly Stratum[], random: Random): Estimate | null {
  if (!strata.length) return null;
  let [value, variance] = [0, 0];
  for (const stratum of strata) {
    const counts = Array.from({ length: SAMPLES }, () => distinctInSample(stratum, random));
    const items = sum(stratum.texts.map(({ length }) => length));
    value += mean(counts);
    variance +=
      (squaredDeviations(counts) / (SAMPLES - 1)) * (stratum.size / (items - stratum.size) + 1 / SAMPLES);
  }
  const [of, margin] = [sum(strata.map(({ size }) => size)), Z * Math.sqrt(variance)];
  return { value, of, interval: [Math.max(0, value - margin), Math.min(of, value + margin)] };
}

/** `a` less `b`. The interval is recovered from theirs, as in Newcombe's method. */
export function differenceOf(a: Estimate | null, b: Estimate | null): Estimate | null {
  if (!a || !b) return null;
  const value = a.value - b.value;
  const interval: Interval | null = a.interval &&
    b.interval && [
      value - Math.hypot(a.value - a.interval[0], b.interval[1] - b.value),
      value + Math.hypot(a.interval[1] - a.value, b.value - b.interval[0]),
    ];
  return { value, interval, of: a.of };
}
