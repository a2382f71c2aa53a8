import { getOrAdd } from '../../../common/collections.ts';
import { type Correlation, pearson, ranksOf, spearman } from '../../../common/inference.ts';
import type { Preferences } from './preferences.ts';
import type { CriterionScores, OutputScores } from './scores.ts';

/** An automatic metric. It gives null for what it cannot score, such as the references themselves. */
export interface Metric {
  name: string;
  ofSystem(system: string): number | null;
  ofOutput(system: string, input: string): number | null;
}

export interface Correlations {
  points: number;
  /** Null for fewer than three points, or where one side never varies. */
  pearson: Correlation | null;
  spearman: Correlation | null;
}

export interface MetricCorrelation {
  metric: string;
  criterion: string;
  /** With the systems' mean z-scores, or their shares of wins. */
  bySystem: Correlations;
  /** With the outputs' mean z-scores. Null for a preference. */
  byOutput: Correlations | null;
}

function correlate(pairs: readonly [metric: number | null, human: number][]): Correlations {
  const known = pairs.filter((pair): pair is [number, number] => pair[0] !== null);
  const [xs, ys] = [known.map(([x]) => x), known.map(([, y]) => y)];
  return { points: known.length, pearson: pearson(xs, ys), spearman: spearman(xs, ys) };
}

/**
 * Compares each metric with one criterion after another. Ranking takes most of the time, so a column is ranked
 * once for each set of outputs that have both figures, and that is nearly always the same set.
 */
export function scoreCorrelator(
  metrics: readonly Metric[],
  items: readonly { system: string; input: string }[],
): (scores: CriterionScores, outputs: readonly OutputScores[]) => MetricCorrelation[] {
  const measured = metrics.map((metric) => items.map(({ system, input }) => metric.ofOutput(system, input)));
  const ranked = new Map<string, Map<unknown, number[]>>();
  return ({ name, systems }, outputs) =>
    metrics.map((metric, at) => {
      const known = outputs.filter(({ item }) => measured[at][item] !== null);
      const [xs, ys] = [known.map(({ item }) => measured[at][item] as number), known.map(({ z }) => z)];
      const ranks = getOrAdd(ranked, known.map(({ item }) => item).join(), () => new Map());
      const ranksFor = (column: unknown, values: number[]) => getOrAdd(ranks, column, () => ranksOf(values));
      return {
        metric: metric.name,
        criterion: name,
        bySystem: correlate(systems.map(({ system, z }) => [metric.ofSystem(system), z])),
        byOutput: {
          points: known.length,
          pearson: pearson(xs, ys),
          spearman: pearson(ranksFor(metric, xs), ranksFor(name, ys)),
        },
      };
    });
}

export function withPreferences(metric: Metric, { name, systems }: Preferences): MetricCorrelation {
  return {
    metric: metric.name,
    criterion: name,
    bySystem: correlate(systems.map(({ system, share }) => [metric.ofSystem(system), share])),
    byOutput: null,
  };
}
