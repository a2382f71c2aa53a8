/**
 * Krippendorff's α on any of three scales. A unit is the list of values that raters gave one item.
 *
 * The ordinal distance between two values is the difference of their mid-ranks among all values, so ordinal α
 * is interval α on ranks. Both then follow from sums of squares, with no table of coincidences, and take time
 * in proportion to the number of ratings.
 */
import { percentileInterval, resampledWeights } from '../../../common/bootstrap.ts';
import { countBy, sum } from '../../../common/collections.ts';
import { seededRandom } from '../../../common/random.ts';
import { type Agreement, NO_PAIRS, ONE_ANSWER, RESAMPLES } from './coefficients.ts';

export const SCALES = ['nominal', 'ordinal', 'interval'] as const;
export type Scale = (typeof SCALES)[number];

type Units = readonly (readonly number[])[];

/** A large study has a narrow interval, which fewer resamples find as well. */
const MOST_RESAMPLED_RATINGS = 20_000_000;
const FEWEST_RESAMPLES = 200;

function midRanks(counts: Float64Array): Float64Array {
  let below = 0;
  return counts.map((count) => {
    below += count;
    return below - count / 2;
  });
}

/** The share of a unit's ordered pairs that differ, times its size. */
function nominalDisagreement(unit: readonly number[]): number {
  const alike = sum([...countBy(unit, (value) => value).values()].map((count) => count ** 2));
  return (unit.length ** 2 - alike) / (unit.length - 1);
}

function squaredDisagreement(unit: readonly number[], positions: Float64Array): number {
  let [total, squares] = [0, 0];
  for (const value of unit) total += positions[value];
  for (const value of unit) squares += (positions[value] - total / unit.length) ** 2;
  return (unit.length * squares) / (unit.length - 1);
}

/** Gives α for any weights of the units, each of which has two values or more. */
function weightedAlpha(pairable: Units, scale: Scale): (weights: Int32Array) => number | null {
  const values = Float64Array.from(new Set(pairable.flat())).sort();
  const places = new Map([...values].map((value, place) => [value, place]));
  const units = pairable.map((unit) => unit.map((value) => places.get(value) ?? 0));
  const within = (positions: Float64Array): number[] =>
    units.map((unit) =>
      scale === 'nominal' ? nominalDisagreement(unit) : squaredDisagreement(unit, positions),
    );
  const fixed = scale === 'ordinal' ? null : within(values);

  return (weights) => {
    const counts = new Float64Array(values.length);
    for (let at = 0; at < units.length; at++) for (const value of units[at]) counts[value] += weights[at];
    const ratings = sum(counts);
    if (!ratings || counts.includes(ratings)) return null;
    const positions = scale === 'ordinal' ? midRanks(counts) : values;
    const mean = sum(counts.map((count, value) => count * positions[value])) / ratings;
    const expected =
      scale === 'nominal'
        ? ratings ** 2 - sum(counts.map((count) => count ** 2))
        : ratings * sum(counts.map((count, value) => count * (positions[value] - mean) ** 2));
    const observed = (fixed ?? within(positions)).reduce((all, each, at) => all + each * weights[at], 0);
    return 1 - ((ratings - 1) * observed) / expected;
  };
}

const pairableUnits = (units: Units): Units => units.filter((unit) => unit.length > 1);

/** Null where no unit has two values, or all values are equal. Nominal values are any numbers that tell labels apart. */
export function alphaOn(units: Units, scale: Scale): number | null {
  const pairable = pairableUnits(units);
  return weightedAlpha(pairable, scale)(new Int32Array(pairable.length).fill(1));
}

/** α with what it counted, why it is undefined, and a seeded 95% bootstrap interval over the units. */
export function alphaFigure(units: Units, scale: Scale): Agreement['alpha'] {
  // One order, so that the interval does not depend on the order of the rows.
  const pairable = pairableUnits(units)
    .map((unit) => unit.toSorted((a, b) => a - b))
    .sort((a, b) => a.length - b.length || (a.map((value, at) => value - b[at]).find(Boolean) ?? 0));
  const [items, votes] = [pairable.length, sum(pairable.map((unit) => unit.length))];
  const alpha = weightedAlpha(pairable, scale);
  const value = alpha(new Int32Array(items).fill(1));
  const resamples = Math.min(RESAMPLES, Math.max(FEWEST_RESAMPLES, MOST_RESAMPLED_RATINGS / votes));
  const random = seededRandom(1);
  const resampled = Array.from({ length: value === null || items < 2 ? 0 : resamples }, () =>
    alpha(resampledWeights(items, random)),
  );
  return {
    value,
    reason: !items ? NO_PAIRS : value === null ? ONE_ANSWER : null,
    items,
    votes,
    leftOut: units.length - items,
    interval: percentileInterval(resampled.filter((each) => each !== null)),
  };
}
