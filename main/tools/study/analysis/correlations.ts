import { type Correlation, pearson, spearman } from '../../../common/inference.ts';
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

export function withScores(
  metric: Metric,
  { name, systems }: CriterionScores,
  outputs: readonly OutputScores[],
): MetricCorrelation {
  return {
    metric: metric.name,
    criterion: name,
    bySystem: correlate(systems.map(({ system, z }) => [metric.ofSystem(system), z])),
    byOutput: correlate(outputs.map(({ system, input, z }) => [metric.ofOutput(system, input), z])),
  };
}

export function withPreferences(metric: Metric, { name, systems }: Preferences): MetricCorrelation {
  return {
    metric: metric.name,
    criterion: name,
    bySystem: correlate(systems.map(({ system, share }) => [metric.ofSystem(system), share])),
    byOutput: null,
  };
}
