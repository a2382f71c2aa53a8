import { groupBy } from '../../common/collections.ts';
import { formatCount, percent, plural } from '../../common/counts.ts';
import { mean, meanInterval } from '../../common/inference.ts';
import { tripleText } from '../../model/triple.ts';
import { type Cell, decimal, share, type Table } from '../../stages/measure/report/table.ts';
import type { Conditions, Estimate, PlannedRun, ProbeSample, TrainedRun } from './results.ts';

import type { ScoreResult, Scores } from './scores/score-output.ts';

const REPORTED_SAMPLES = 5;

export function duration(seconds: number): string {
  if (seconds < 60) return 'under a minute';
  if (seconds < 100 * 60) return `about ${plural(Math.round(seconds / 60), 'minute')}`;
  return `about ${(seconds / 3600).toFixed(1)} hours`;
}

export function describeEstimate({ seconds, workers, resumed }: Estimate): string {
  const from = resumed ? ` It resumes from checkpoints, ${percent(resumed)} done.` : '';
  return `Training will take ${duration(seconds)} on this machine, ${plural(workers, 'model')} at a time.${from}`;
}

export const runName = ({
  corpus,
  delexicalisation,
}: Pick<PlannedRun, 'corpus' | 'delexicalisation'>): string => `${corpus}, ${delexicalisation}`;

export function inputText({ triples, isAct }: ProbeSample): string {
  if (!isAct) return triples.map(tripleText).join('; ');
  return `${triples[0][0]}(${triples.map(([, slot, value]) => (value ? `${slot}=${value}` : slot)).join('; ')})`;
}

type Run = PlannedRun & Partial<TrainedRun>;
type Reported = Conditions & { runs: Run[] };

/** The runs of each corpus and mode, one for each seed. */
export const seedGroups = <Each extends Pick<PlannedRun, 'corpus' | 'delexicalisation'>>(
  runs: readonly Each[],
): Each[][] => [...groupBy(runs, runName).values()];

const known = (values: readonly (number | null | undefined)[]): number[] =>
  values.filter((value) => typeof value === 'number');

function meanOf(values: readonly (number | null | undefined)[]): number | null {
  return known(values).length ? mean(known(values)) : null;
}

function withInterval(values: readonly (number | undefined)[], digits: number): Cell {
  const [figure, interval] = [decimal(meanOf(values), digits), meanInterval(known(values))];
  return figure && interval
    ? { ...figure, shown: `${figure.shown} ± ${(interval[1] - figure.value).toFixed(digits)}` }
    : figure;
}

function describeConditions({
  runs,
  preset,
  pairs,
  epochs,
  rate,
  seed,
  seeds = 1,
  split,
  loose,
}: Reported): string {
  const how = split === 'unseen' ? 'so that no triple is in two parts' : '3:1:1';
  return [
    `${formatCount(pairs)} pairs from each corpus, split ${how} with ${seeds > 1 ? `seeds ${seed} to ${seed + seeds - 1}` : `seed ${seed}`}; ${loose ? 'loose' : 'exact'} matching.`,
    seeds > 1 ? 'Figures are means, with 95% intervals over the seeds.' : [],
    runs.every(({ bleu }) => bleu !== undefined)
      ? `Preset ${preset}, ${plural(epochs, 'epoch')} at rate ${rate}.`
      : [],
    'BLEU is from 0 to 100, on relexicalised text in lower case.',
  ]
    .flat()
    .join(' ');
}

/** The paper's Table 5, with a column for each corpus and mode. Before training, it lacks the model's rows. */
export function resultTable(result: Reported): Table {
  const groups = seedGroups(result.runs);
  const row = <Value>(name: string, of: (run: Run) => Value, cell: (values: Value[]) => Cell): Cell[] => [
    name,
    ...groups.map((runs) => cell(runs.map(of))),
  ];
  const count = (values: (number | undefined)[]): Cell => Math.round(meanOf(values) ?? 0);
  const meanShare = (values: (number | null | undefined)[]): Cell => share(meanOf(values));
  const score = (values: (number | undefined)[]): Cell => withInterval(values, 1);
  const rows = [
    row('Input vocabulary', (run) => run.inputVocabulary, count),
    row('Output vocabulary', (run) => run.outputVocabulary, count),
    row(
      'Test perplexity',
      (run) => run.perplexity,
      (values) => withInterval(values, 2),
    ),
    row('BLEU', (run) => run.bleu, score),
    row('BLEU, one reference', (run) => run.oneReferenceBleu, score),
    row('BLEU of the nearest training text', (run) => run.baselineBleu, score),
    row(
      'References per test input',
      (run) => run.referencesPerInput,
      (values) => decimal(meanOf(values), 1),
    ),
    row('Entities matched', (run) => run.matchedShare, meanShare),
    row('Test words unseen in training', (run) => run.unknownShare, meanShare),
    row('Test triples seen in training', (run) => run.seenShare, meanShare),
    row(
      'Test pairs with no triple',
      (run) => run.namelessShare,
      (values) => (values.some(Boolean) ? meanShare(values) : null),
    ),
    ...(result.split === 'unseen'
      ? [
          row('Pairs lost to the split', (run) => run.pairsLost, count),
          row('Training pairs', (run) => run.pairs.train, count),
        ]
      : []),
  ];
  return {
    id: 'probe',
    title: 'Learning probe',
    header: ['Measure', ...groups.map(([run]) => runName(run))],
    rows: rows.filter((cells) => cells.slice(1).some((cell) => cell !== null)),
    note: describeConditions(result),
  };
}

const EPOCH_TABLES = [
  { id: 'probe-epochs-perplexity', name: 'Test perplexity', figure: 'perplexity', digits: 2 },
  { id: 'probe-epochs-bleu', name: 'BLEU', figure: 'bleu', digits: 1 },
  { id: 'probe-epochs-bleu-one', name: 'BLEU with one reference', figure: 'oneReferenceBleu', digits: 1 },
] as const;

/** Of the tables that a plan will have once it is trained. */
export const tableIds = (plan: Reported): string[] =>
  [...reportTables(plan), ...EPOCH_TABLES].map(({ id }) => id);

/** None before training. */
export function epochTables({ runs }: Reported): Table[] {
  const groups = seedGroups(runs);
  const epochs = [...new Set(runs.flatMap(({ byEpoch = [] }) => byEpoch.map(({ epoch }) => epoch)))].sort(
    (a, b) => a - b,
  );
  return (epochs.length ? EPOCH_TABLES : []).map(({ id, name, figure, digits }) => ({
    id,
    title: `${name} after each epoch`,
    header: ['Epoch', ...groups.map(([run]) => runName(run))],
    rows: epochs.map((epoch) => [
      String(epoch),
      ...groups.map((own) =>
        withInterval(
          own.map(({ byEpoch }) => byEpoch?.find((each) => each.epoch === epoch)?.[figure]),
          digits,
        ),
      ),
    ]),
  }));
}

/** What the probe adds to the comparison report. */
export function reportTables(result: Reported): Table[] {
  return [
    resultTable(result),
    ...epochTables(result),
    ...seedGroups(result.runs).map(
      ([run], index): Table => ({
        id: `probe-samples-${index + 1}`,
        title: `Sample outputs: ${runName(run)}`,
        header: ['Input', 'Reference', 'Model', 'Nearest training text'],
        rows: run.samples
          .slice(0, REPORTED_SAMPLES)
          .map((sample) => [inputText(sample), sample.references[0], sample.output ?? '', sample.baseline]),
      }),
    ),
  ];
}

export function scoreTable(result: ScoreResult): Table {
  const row = (name: string, { inputs, bleu, chrf }: Scores): Table['rows'][number] => [
    name,
    inputs,
    decimal(bleu),
    decimal(chrf),
  ];
  return {
    id: 'scores',
    title: result.split === 'all' ? 'Scores' : `Scores on the ${result.split} part`,
    header: ['Inputs', 'Count', 'BLEU', 'chrF'],
    rows: [
      row('All', result),
      ...result.bySize.map((group) => row(`Size ${group.name}`, group)),
      ...result.byCategory.map((group) => row(group.name, group)),
    ],
    note: `Against ${plural(result.references, 'reference')} in ${result.language}. ${result.signature}`,
  };
}
