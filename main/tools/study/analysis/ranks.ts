/** What scores and preferences have in common: ranks from pairwise tests, and agreement. */
import { countBy } from '../../../common/collections.ts';
import { NO_PAIRS } from '../../../stages/vote/agreement/coefficients.ts';
import { alphaOn, type Scale } from '../../../stages/vote/agreement/scales.ts';

export const SIGNIFICANCE = 0.05;

export interface Comparison {
  a: string;
  b: string;
  p: number;
  /** The one of the two that is significantly better, if either is. */
  better: string | null;
}

export const pairsOf = <Item>(items: readonly Item[]): [Item, Item][] =>
  items.flatMap((a, at) => items.slice(at + 1).map((b): [Item, Item] => [a, b]));

/** A rank is one plus the number of systems that are significantly better. */
export function ranksFrom(tests: readonly Comparison[]): (system: string) => number {
  const decided = tests.filter(({ better }) => better !== null);
  const beaten = countBy(decided, ({ a, b, better }) => (better === a ? b : a));
  return (system) => 1 + (beaten.get(system) ?? 0);
}

export interface Alpha {
  alpha: number | null;
  scale: Scale;
  /** Why `alpha` is null. */
  alphaReason: string | null;
  /** The items with two raters or more, which alone count towards it. */
  alphaItems: number;
}

export function alphaOfUnits(units: readonly number[][], scale: Scale): Alpha {
  const alpha = alphaOn(units, scale);
  const alphaItems = units.filter((unit) => unit.length > 1).length;
  const reason = alphaItems ? 'every rating is the same, so chance alone would agree fully' : NO_PAIRS;
  return { alpha, scale, alphaReason: alpha === null ? reason : null, alphaItems };
}
