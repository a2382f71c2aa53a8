import { randomBinomial } from 'd3-random';
import { percentileInterval } from '../../../common/bootstrap.ts';
import { groupBy, sum } from '../../../common/collections.ts';
import { seededRandom } from '../../../common/random.ts';
import { itemCount, labelCounts, type Ratings } from './ratings.ts';

export interface Figure {
  value: number | null;
  /** Why there is no value. */
  reason: string | null;
  /** The items and votes that it counted, and the items that it left out. */
  items: number;
  votes: number;
  leftOut: number;
}

export interface Agreement {
  /** Krippendorff's α, over items with two or more votes, with a 95% bootstrap interval. */
  alpha: Figure & { interval: [low: number, high: number] | null };
  /** Fleiss' κ needs equal panels, so it counts the items that have the commonest number of votes. */
  fleiss: Figure & { panel: number };
  /** The mean share of an item's pairs of raters who agree. */
  raw: Figure;
}

/** Items with the same counts of labels are alike to every coefficient here, which makes the bootstrap cheap. */
interface Pattern {
  counts: number[];
  votes: number;
  /** The share of pairs of raters who agree. */
  agreeing: number;
  items: number;
}

export const RESAMPLES = 2000;
export const ONE_ANSWER = 'every vote gave the same answer, so chance alone would agree fully';
export const NO_PAIRS = 'nothing has been rated by two people';

function pairablePatterns(ratings: Ratings): Pattern[] {
  const patterns = new Map<string, Pattern>();
  for (let item = 0; item < itemCount(ratings); item++) {
    const counts = labelCounts(ratings, item);
    const key = counts.join();
    const known = patterns.get(key);
    if (known) known.items++;
    else {
      const votes = sum(counts);
      const agreeing = sum(counts.map((count) => count * (count - 1))) / (votes * (votes - 1));
      if (votes > 1) patterns.set(key, { counts, votes, agreeing, items: 1 });
    }
  }
  // One order, so that the interval does not depend on the order of the rows.
  return [...patterns].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, pattern]) => pattern);
}

function totals(
  patterns: Pattern[],
  weights: number[],
): { votes: number; agreeing: number; squares: number } {
  const byLabel = patterns[0]?.counts.map(() => 0) ?? [];
  let agreeing = 0;
  for (const [index, pattern] of patterns.entries()) {
    agreeing += weights[index] * pattern.votes * pattern.agreeing;
    for (let label = 0; label < byLabel.length; label++)
      byLabel[label] += weights[index] * pattern.counts[label];
  }
  return { votes: sum(byLabel), agreeing, squares: sum(byLabel.map((count) => count ** 2)) };
}

const weightsOf = (patterns: Pattern[]): number[] => patterns.map((pattern) => pattern.items);

function alphaOf(patterns: Pattern[], weights: number[]): number | null {
  const { votes, agreeing, squares } = totals(patterns, weights);
  return squares === votes ** 2 ? null : 1 - ((votes - 1) * (votes - agreeing)) / (votes ** 2 - squares);
}

function fleissOf(patterns: Pattern[]): number | null {
  const { votes, agreeing, squares } = totals(patterns, weightsOf(patterns));
  const chance = squares / votes ** 2;
  return squares === votes ** 2 ? null : (agreeing / votes - chance) / (1 - chance);
}

/** Percentiles of α over items drawn with replacement. A draw with one label only has no α, and is dropped. */
function alphaInterval(patterns: Pattern[]): [number, number] | null {
  const items = sum(weightsOf(patterns));
  const binomial = randomBinomial.source(seededRandom(1));
  const alphas: number[] = [];
  for (let round = 0; round < RESAMPLES && items > 1; round++) {
    let [toDraw, remaining] = [items, items];
    const weights = patterns.map((pattern) => {
      const drawn = toDraw && binomial(toDraw, pattern.items / remaining)();
      toDraw -= drawn;
      remaining -= pattern.items;
      return drawn;
    });
    const alpha = alphaOf(patterns, weights);
    if (alpha !== null) alphas.push(alpha);
  }
  return percentileInterval(alphas);
}

export function agreementOf(ratings: Ratings): Agreement {
  const figure = (counted: Pattern[], value: number | null): Figure => {
    const items = sum(weightsOf(counted));
    return {
      value: items ? value : null,
      reason: !items ? NO_PAIRS : value === null ? ONE_ANSWER : null,
      items,
      votes: sum(counted.map((pattern) => pattern.items * pattern.votes)),
      leftOut: itemCount(ratings) - items,
    };
  };
  const patterns = pairablePatterns(ratings);
  const [panel = []] = [...groupBy(patterns, (pattern) => pattern.votes).values()].sort(
    (a, b) => sum(weightsOf(b)) - sum(weightsOf(a)) || b[0].votes - a[0].votes,
  );
  const agreeing = sum(patterns.map((pattern) => pattern.items * pattern.agreeing));
  return {
    alpha: { ...figure(patterns, alphaOf(patterns, weightsOf(patterns))), interval: alphaInterval(patterns) },
    fleiss: { ...figure(panel, fleissOf(panel)), panel: panel[0]?.votes ?? 0 },
    raw: figure(patterns, agreeing / sum(weightsOf(patterns))),
  };
}
