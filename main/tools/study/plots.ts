import type { Interval } from '../../common/inference.ts';
import { intervalPlot } from '../../stages/measure/plots/intervals.tsx';
import type { Plot } from '../../stages/measure/plots/plots.tsx';
import type { Analysis } from './analysis/analyse.ts';
import { slugsOf } from './tables.ts';

/** One for each question, by its name. Each has the id of the table that it draws. */
export function resultPlots(
  analysis: Analysis,
  rename: (system: string) => string = (system) => system,
): Map<string, Plot> {
  const slugs = slugsOf(analysis);
  const estimate = (system: string, value: number, interval: Interval | null) => ({
    name: rename(system),
    value,
    low: interval?.[0] ?? null,
    high: interval?.[1] ?? null,
  });
  const ofScores = analysis.criteria.map(({ name, systems, lowerIsBetter }): [string, Plot] => [
    name,
    intervalPlot({
      id: `scores-${slugs.get(name)}`,
      title: `${name}: mean z-scores, with 95% intervals`,
      xLabel: lowerIsBetter ? 'z-score (lower is better)' : 'z-score',
      rows: systems.map(({ system, z, zInterval }) => estimate(system, z, zInterval)),
    }),
  ]);
  const ofWins = analysis.preferences.map(({ name, systems }): [string, Plot] => [
    name,
    intervalPlot({
      id: `wins-${slugs.get(name)}`,
      title: `${name}: shares won, with 95% intervals`,
      xLabel: 'Share won',
      rows: systems.map(({ system, share, shareInterval }) => estimate(system, share, shareInterval)),
    }),
  ]);
  return new Map([...ofScores, ...ofWins]);
}
