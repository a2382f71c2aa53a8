/**
 * The paired bootstrap (Koehn 2004). Every system is scored on the same resamples of the inputs, so the interval
 * of a difference leaves out what the systems share: that some inputs are harder than others.
 */
import { type Interval, percentileInterval, resampledWeights } from '../../common/bootstrap.ts';
import { seededRandom } from '../../common/random.ts';
import { METRICS, type Metric, type Metrics, perMetric } from './metric-names.ts';
import { metricsOf, type Tallies } from './metrics.ts';

export const RESAMPLES = 1000;

/** Gives the corpus scores of these outputs under any weights. */
function weightedScorer(outputs: readonly Tallies[]): (weights: Int32Array) => Metrics {
  const cells = Float64Array.from(outputs.flatMap((tallies) => METRICS.flatMap((metric) => tallies[metric])));
  const width = cells.length / outputs.length;
  const totals = new Float64Array(width);
  return (weights) => {
    totals.fill(0);
    for (let output = 0; output < weights.length; output++) {
      const [weight, start] = [weights[output], output * width];
      if (weight) for (let at = 0; at < width; at++) totals[at] += weight * cells[start + at];
    }
    let next = 0;
    return metricsOf(perMetric((metric) => outputs[0][metric].map(() => totals[next++])));
  };
}

/** For each system, its scores on each resample. One input has nothing to resample. */
export function resampleScores(
  systems: readonly (readonly Tallies[])[],
  seed: number,
  tick: () => void,
): Metrics[][] {
  const inputs = systems[0]?.length ?? 0;
  const [scorers, random] = [systems.map(weightedScorer), seededRandom(seed)];
  const resampled = systems.map((): Metrics[] => []);
  for (let round = 0; round < RESAMPLES && inputs > 1; round++) {
    tick();
    const weights = resampledWeights(inputs, random);
    for (const [at, score] of scorers.entries()) resampled[at].push(score(weights));
  }
  return resampled;
}

/** Of a system's score, or with `baseline` of its difference from that system's. */
export function intervalOf(
  metric: Metric,
  own: readonly Metrics[],
  baseline?: readonly Metrics[],
): Interval | null {
  return percentileInterval(
    own.flatMap(({ [metric]: value }, round) =>
      value === null ? [] : value - (baseline?.[round][metric] ?? 0),
    ),
  );
}
