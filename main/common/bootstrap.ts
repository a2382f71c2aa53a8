import type { Random } from './random.ts';

export type Interval = [low: number, high: number];

/** How often each of `count` things is met in as many draws with replacement. */
export function resampledWeights(count: number, random: Random): Int32Array {
  const weights = new Int32Array(count);
  for (let draw = 0; draw < count; draw++) weights[Math.floor(random() * count)]++;
  return weights;
}

/** The central 95% of the values. Null if there are none. */
export function percentileInterval(values: ArrayLike<number>): Interval | null {
  const sorted = Float64Array.from(values).sort();
  const at = (share: number): number => sorted[Math.round(share * (sorted.length - 1))];
  return sorted.length ? [at(0.025), at(0.975)] : null;
}
