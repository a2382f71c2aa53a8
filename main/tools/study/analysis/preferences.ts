/**
 * Wins count judgements. Tests count inputs, each for the system that more of its raters preferred, because
 * several judgements of the same two texts are not independent.
 */
import { compareText, getOrAdd, groupBy } from '../../../common/collections.ts';
import { type Interval, mean, meanInterval, signTest } from '../../../common/inference.ts';
import type { Preference, Rating } from '../../../model/study.ts';
import { type Alpha, alphaOfUnits, type Comparison, ranksFrom, SIGNIFICANCE } from './ranks.ts';

interface Tally {
  wins: number;
  ties: number;
  losses: number;
}

export interface SystemWins extends Tally {
  system: string;
  /** Of its judgements, with a tie as half a win: averaged over each item's raters, then over its items. */
  share: number;
  shareInterval: Interval | null;
  rank: number;
}

export interface Preferences extends Alpha {
  name: string;
  ratings: number;
  systems: SystemWins[];
  /** From the side of `a`. */
  tests: (Comparison & Tally & { inputsWon: number; inputsLost: number })[];
}

const POINTS: Record<Preference, number> = { first: 1, tie: 0.5, second: 0 };

const tallyOf = (points: readonly number[]): Tally => ({
  wins: points.filter((each) => each === 1).length,
  ties: points.filter((each) => each === 0.5).length,
  losses: points.filter((each) => each === 0).length,
});

/** Each of `byItem` holds the ratings of one input and one pair, with its systems in the same order. */
export function preferencesOf(name: string, byItem: readonly Rating[][], at: number): Preferences {
  const items = byItem
    .map((ratings) => ({
      a: ratings[0].system,
      b: ratings[0].versus as string,
      points: ratings.flatMap(({ answers }) => POINTS[answers[at] as Preference] ?? []),
    }))
    .filter(({ points }) => points.length);

  const tests = [...groupBy(items, ({ a, b }) => JSON.stringify([a, b])).values()].map((own) => {
    const [{ a, b }] = own;
    const inputsWon = own.filter(({ points }) => mean(points) > 0.5).length;
    const inputsLost = own.filter(({ points }) => mean(points) < 0.5).length;
    const p = signTest(inputsWon, inputsLost);
    const better = p < SIGNIFICANCE ? (inputsWon > inputsLost ? a : b) : null;
    return { a, b, ...tallyOf(own.flatMap(({ points }) => points)), inputsWon, inputsLost, p, better };
  });

  const bySystem = new Map<string, number[][]>();
  for (const { a, b, points } of items) {
    getOrAdd(bySystem, a, () => []).push(points);
    getOrAdd(bySystem, b, () => []).push(points.map((each) => 1 - each));
  }
  const rankOf = ranksFrom(tests);
  const systems = [...bySystem].map(([system, own]) => {
    const shares = own.map(mean);
    const figures = { share: mean(shares), shareInterval: meanInterval(shares), rank: rankOf(system) };
    return { system, ...tallyOf(own.flat()), ...figures };
  });
  const units = items.map(({ points }) => points);
  return {
    name,
    ratings: units.flat().length,
    // Which system of a pair is the first is arbitrary, so each item counts both ways round.
    ...alphaOfUnits([...units, ...units.map((points) => points.map((each) => 1 - each))], 'nominal'),
    alphaItems: units.filter((unit) => unit.length > 1).length,
    systems: systems.sort((a, b) => a.rank - b.rank || b.share - a.share || compareText(a.system, b.system)),
    tests,
  };
}
