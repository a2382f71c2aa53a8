import type { Interval } from '../../common/bootstrap.ts';
import { formatCount, plural } from '../../common/counts.ts';
import { intervalPlot } from '../../stages/measure/plots/intervals.tsx';
import type { Plot } from '../../stages/measure/plots/plots.tsx';
import { type Cell, decimal, type Table } from '../../stages/measure/report/table.ts';
import { lead, METRIC_NAMES, METRICS, type Metric, SPLITS, type Split } from './metric-names.ts';
import type { Scores, SystemScores } from './scores.ts';

export const SPLIT_NAMES: Record<Split, string> = {
  size: 'input size',
  category: 'category',
  seen: 'seen and unseen inputs',
};

export const metricCell = (metric: Metric, value: number | null): ReturnType<typeof decimal> =>
  decimal(value, metric === 'faithfulness' ? 3 : 1);

function withMargin(
  metric: Metric,
  value: number | null,
  interval: Interval | null,
  [before, after] = ['', ''],
): Cell {
  const figure = metricCell(metric, value);
  const margin = interval ? ` ± ${metricCell(metric, (interval[1] - interval[0]) / 2)?.shown}` : '';
  return figure && { ...figure, shown: before + figure.shown + margin + after };
}

export const metricsIn = ({ systems }: Scores): Metric[] =>
  METRICS.filter((metric) => systems[0][metric] !== null);

const marginNote = ({ resamples, seed }: Scores): string =>
  `± is half the width of the 95% interval, from ${formatCount(resamples)} resamples of the inputs with seed ${seed}.`;

export const signatureLines = ({ signatures }: Scores): string[] =>
  Object.entries(signatures).map(([metric, signature]) => `${METRIC_NAMES[metric as Metric]}: ${signature}`);

function metricTable(
  scores: Scores,
  rows: readonly SystemScores[],
  cell: (system: SystemScores, metric: Metric) => Cell,
): Pick<Table, 'header' | 'rows'> {
  const metrics = metricsIn(scores);
  return {
    header: ['System', ...metrics.map((metric) => METRIC_NAMES[metric])],
    rows: rows.map((system) => [system.name, ...metrics.map((metric) => cell(system, metric))]),
  };
}

export function scoresTable(scores: Scores, withIntervals: boolean): Table {
  const { set, systems, faithfulnessBy } = scores;
  const judged = metricsIn(scores).includes('faithfulness')
    ? ` Faithfulness, from 0 to 1, is an estimate by ${faithfulnessBy === 'model' ? 'an entailment model' : 'rules'}.`
    : '';
  return {
    id: withIntervals ? 'scores-intervals' : 'scores',
    title: withIntervals ? 'Automatic scores, with intervals' : 'Automatic scores',
    ...metricTable(scores, systems, (system, metric) =>
      withMargin(metric, system[metric], withIntervals ? system.intervals[metric] : null),
    ),
    note: `${plural(set.inputs, 'input')} with ${plural(set.references, 'reference')}. Lower TER is better.${judged}${withIntervals ? ` ${marginNote(scores)}` : ''}`,
  };
}

export function differenceTable(scores: Scores): Table {
  const others = scores.systems.filter(({ id }) => id !== scores.baseline);
  return {
    id: 'differences',
    title: `Difference from ${scores.systems.find(({ id }) => id === scores.baseline)?.name}`,
    ...metricTable(scores, others, ({ differences }, metric) => {
      const { value = null, interval = null } = differences[metric] ?? {};
      const isClear = interval !== null && (interval[0] > 0 || interval[1] < 0);
      return withMargin(metric, value, interval, [value && value > 0 ? '+' : '', isClear ? '*' : '']);
    }),
    note: `Paired bootstrap. ${marginNote(scores)} * The interval excludes 0, with no correction for the number of comparisons.`,
  };
}

/** Null where the scores were not split so. */
export function splitTable(scores: Scores, by: Split, metric: Metric): Table | null {
  const groups = scores.groups.filter((group) => group.by === by);
  if (!groups.length) return null;
  return {
    id: `${metric}-by-${by}`,
    title: `${METRIC_NAMES[metric]} by ${SPLIT_NAMES[by]}`,
    header: ['System', ...groups.map(({ name }) => (by === 'size' ? plural(Number(name), 'triple') : name))],
    rows: [
      ['(inputs)', ...groups.map(({ inputs }) => inputs)],
      ...scores.systems.map(({ name }, at) => [
        name,
        ...groups.map(({ systems }) =>
          withMargin(metric, systems[at][metric], systems[at].intervals[metric]),
        ),
      ]),
    ],
    note: marginNote(scores),
  };
}

/** Every figure with the ends of its intervals, for a program to read. */
export function estimateTable(scores: Scores): Table {
  const all = [{ by: 'all', name: '', inputs: scores.set.inputs, systems: scores.systems }, ...scores.groups];
  return {
    id: 'estimates',
    title: 'All estimates',
    header: 'split group inputs system metric value low high difference difference_low difference_high'.split(
      ' ',
    ),
    rows: all.flatMap(({ by, name, inputs, systems }) =>
      systems.flatMap((system) =>
        metricsIn(scores).map((metric) => {
          const [own, difference] = [system.intervals[metric], system.differences[metric]];
          const figures = [
            system[metric],
            own?.[0],
            own?.[1],
            difference?.value,
            difference?.interval?.[0],
            difference?.interval?.[1],
          ];
          return [by, name, inputs, system.name, metric, ...figures.map((value) => decimal(value))];
        }),
      ),
    ),
  };
}

export function metricPlot({ systems }: Scores, metric: Metric): Plot {
  const rows = systems.map(({ name, intervals: { [metric]: interval }, [metric]: value }) => ({
    name,
    value: value ?? 0,
    low: interval?.[0] ?? null,
    high: interval?.[1] ?? null,
  }));
  return intervalPlot({
    id: metric,
    title: `${METRIC_NAMES[metric]} of each system`,
    note: 'With 95% bootstrap intervals.',
    xLabel: METRIC_NAMES[metric],
    rows: rows.sort((a, b) => lead(metric, b.value, a.value)),
  });
}

export function scoresPaper(scores: Scores): {
  title: string;
  notes: string[];
  tables: Table[];
  plots: Plot[];
} {
  const metrics = metricsIn(scores);
  return {
    title: `Systems on ${scores.set.name}`,
    notes: signatureLines(scores),
    tables: [
      scoresTable(scores, false),
      scoresTable(scores, true),
      ...(scores.systems.length > 1 ? [differenceTable(scores)] : []),
      ...SPLITS.flatMap((by) => metrics.flatMap((metric) => splitTable(scores, by, metric) ?? [])),
    ],
    plots: metrics.map((metric) => metricPlot(scores, metric)),
  };
}
