/** An analysis as tables, for the screen, the terminal and a paper. */
import { countBy, sum } from '../../common/collections.ts';
import { plural } from '../../common/counts.ts';
import type { Correlation, Interval } from '../../common/inference.ts';
import { type Cell, decimal, type Figure, share, type Table } from '../../stages/measure/report/table.ts';
import type { Analysis } from './analysis/analyse.ts';
import type { Errors } from './analysis/errors.ts';
import type { Preferences } from './analysis/preferences.ts';
import type { Alpha } from './analysis/ranks.ts';
import type { CriterionScores } from './analysis/scores.ts';

/** Gives a system the name that it has in a paper. */
type Rename = (system: string) => string;

/** A part of a file's name and a LaTeX label for each question, distinct whatever script they are in. */
export function slugsOf({ criteria, preferences }: Analysis): Map<string, string> {
  const names = [...criteria, ...preferences].map(({ name }) => name);
  const plain = names.map((name) => (name.toLowerCase().match(/[a-z\d]+/g) ?? []).join('-'));
  const uses = countBy(plain, (slug) => slug);
  return new Map(
    names.map((name, at) => [
      name,
      plain[at] && uses.get(plain[at]) === 1 ? plain[at] : `${plain[at]}_${at + 1}`,
    ]),
  );
}

const pValue = (p: number): Figure => ({ value: p, shown: p < 0.001 ? '<0.001' : p.toFixed(3) });
const margin = (interval: Interval | null): number | null => interval && (interval[1] - interval[0]) / 2;

const RANK = 'A rank is one plus the number of systems that are significantly better';
const RANK_SUM = 'Wilcoxon’s rank-sum test on the outputs’ mean z-scores, two-sided at 0.05';
const SIGN = 'the sign test on inputs, two-sided at 0.05';
const MEANS: Partial<Record<CriterionScores['kind'], string>> = {
  'yes-no': 'The mean is the share of yes.',
  spans: 'The mean is the number of errors marked in a text.',
};

const alphaInWords = ({ alpha, scale, alphaReason }: Alpha): string =>
  alpha === null
    ? `No agreement figure: ${alphaReason}.`
    : `Krippendorff’s α (${scale}) is ${alpha.toFixed(3)}.`;

const excludedInWords = ({ excluded }: Analysis): string =>
  excluded.length
    ? `Left out: ${plural(excluded.length, 'excluded rater')}, with ${plural(sum(excluded.map(({ ratings }) => ratings)), 'rating')}.`
    : '';

export function countsInWords(analysis: Analysis): string {
  const { ratings, raters, systems, inputs } = analysis.counts;
  const counted = `${plural(ratings, 'rating')} by ${plural(raters, 'rater')}, of ${plural(systems, 'system')} on ${plural(inputs, 'input')}.`;
  return sentences(counted, excludedInWords(analysis));
}

const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');

function scoreTables(scores: CriterionScores, slug: string, rename: Rename, leftOut: string): [Table, Table] {
  const { name, kind, systems, tests } = scores;
  return [
    {
      id: `scores-${slug}`,
      title: name,
      header: ['System', 'Rank', 'z', '± z', 'Mean', '± mean', 'Outputs'],
      rows: systems.map((row) => [
        rename(row.system),
        row.rank,
        ...[row.z, margin(row.zInterval), row.mean, margin(row.meanInterval)].map((value) =>
          decimal(value, 3),
        ),
        row.outputs,
      ]),
      note: sentences(
        MEANS[kind],
        scores.lowerIsBetter && 'Lower is better.',
        `± gives the 95% interval. ${RANK}, by ${RANK_SUM}.`,
        alphaInWords(scores),
        leftOut,
      ),
    },
    {
      id: `tests-${slug}`,
      title: `${name}: tests between systems`,
      header: ['System', 'Against', 'Statistic', 'p', 'Better'],
      rows: tests.map(({ a, b, statistic, p, better }) => [
        rename(a),
        rename(b),
        decimal(statistic),
        pValue(p),
        better === null ? '' : rename(better),
      ]),
      note: `${RANK_SUM}, with no correction for the number of tests.`,
    },
  ];
}

function preferenceTables(
  preferences: Preferences,
  slug: string,
  rename: Rename,
  leftOut: string,
): [Table, Table] {
  const { name, systems, tests } = preferences;
  return [
    {
      id: `wins-${slug}`,
      title: name,
      header: ['System', 'Rank', 'Share won', '± share', 'Wins', 'Ties', 'Losses'],
      rows: systems.map((row) => [
        rename(row.system),
        row.rank,
        share(row.share),
        share(margin(row.shareInterval)),
        row.wins,
        row.ties,
        row.losses,
      ]),
      note: sentences(
        `A tie counts as half a win. ± gives the 95% interval. ${RANK}, by ${SIGN}.`,
        alphaInWords(preferences),
        leftOut,
      ),
    },
    {
      id: `tests-${slug}`,
      title: `${name}: tests between systems`,
      header: ['System', 'Against', 'Wins', 'Ties', 'Losses', 'Inputs won', 'Inputs lost', 'p'],
      rows: tests.map((row) => [
        rename(row.a),
        rename(row.b),
        ...[row.wins, row.ties, row.losses, row.inputsWon, row.inputsLost],
        pValue(row.p),
      ]),
      note: `An input goes to the system that more of its raters preferred. The p is from ${SIGN}.`,
    },
  ];
}

function errorTable({ name, labels, systems }: Errors, slug: string, rename: Rename, leftOut: string): Table {
  return {
    id: `errors-${slug}`,
    title: `${name}: errors by kind`,
    header: ['System', 'Ratings', 'With no error', ...labels],
    rows: systems.map(({ system, ratings, clean, marked }) => [
      rename(system),
      ratings,
      share(clean / ratings),
      ...marked,
    ]),
    note: sentences('Spans marked. Two raters who mark the same error count twice.', leftOut),
  };
}

function overviewTable(analysis: Analysis, rename: Rename): Table {
  const { criteria } = analysis;
  const names = new Set(criteria.flatMap(({ systems }) => systems.map(({ system }) => system)));
  const rows = [...names].map((name) => ({
    name,
    scores: criteria.map(({ systems }) => systems.find(({ system }) => system === name)),
  }));
  const rankSum = ({ scores }: (typeof rows)[number]): number =>
    sum(scores.map((own) => own?.rank ?? names.size));
  const reversed = criteria.filter((scores) => scores.lowerIsBetter).map(({ name }) => name);
  return {
    id: 'overview',
    title: 'Mean z-scores and ranks',
    header: ['System', ...criteria.map(({ name }) => name)],
    rows: rows
      .sort((a, b) => rankSum(a) - rankSum(b))
      .map(({ name, scores }) => [
        rename(name),
        ...scores.map((own) => (own ? { value: own.z, shown: `${own.z.toFixed(3)} (${own.rank})` } : null)),
      ]),
    note: sentences(
      `${RANK}, by ${RANK_SUM}.`,
      reversed.length > 0 && `Lower is better for ${reversed.join(', ')}.`,
      countsInWords(analysis),
    ),
  };
}

function agreementTable({ criteria, preferences }: Analysis, leftOut: string): Table {
  const all = [...criteria, ...preferences];
  return {
    id: 'agreement',
    title: 'Agreement between raters',
    header: ['Question', 'Scale', 'α', 'Items'],
    rows: all.map(({ name, scale, alpha, alphaItems }) => [name, scale, decimal(alpha, 3), alphaItems]),
    note: sentences(
      'Krippendorff’s α on the answers as given, over the items with two raters or more.',
      ...all.map(({ name, alphaReason }) => alphaReason !== null && `${name}: ${alphaReason}.`),
      leftOut,
    ),
  };
}

const coefficient = (found: Correlation | null | undefined): Cell =>
  found ? { value: found.r, shown: `${found.r.toFixed(2)}${found.p < 0.05 ? '*' : ''}` } : null;

function correlationTable({ correlations }: Analysis, leftOut: string): Table {
  const most = (level: 'bySystem' | 'byOutput'): number =>
    Math.max(...correlations.map((each) => each[level]?.points ?? 0));
  return {
    id: 'correlations',
    title: 'Metrics against the raters',
    header: ['Question', 'Metric', 'Systems r', 'Systems ρ', 'Outputs r', 'Outputs ρ'],
    rows: correlations.map(({ criterion, metric, bySystem, byOutput }) => [
      criterion,
      metric,
      ...[bySystem.pearson, bySystem.spearman, byOutput?.pearson, byOutput?.spearman].map(coefficient),
    ]),
    note: sentences(
      `Pearson’s r and Spearman’s ρ with the mean z-scores or shares of wins, over up to ${plural(most('bySystem'), 'system')} and ${plural(most('byOutput'), 'output')}. A system’s metrics are those on the whole test set. * marks p < 0.05. A dash means fewer than three points, or no variation. A lower TER is better.`,
      leftOut,
    ),
  };
}

export interface ResultTables {
  /** About the study as a whole. */
  summary: Table[];
  questions: { name: string; tables: Table[]; tests: Table }[];
}

export function resultTables(analysis: Analysis, rename: Rename = (system) => system): ResultTables {
  const slugs = slugsOf(analysis);
  const leftOut = excludedInWords(analysis);
  const slug = (name: string): string => slugs.get(name) as string;
  const entry = (name: string, [main, tests]: [Table, Table]): ResultTables['questions'][number] => {
    const errors = analysis.errors.filter((each) => each.name === name);
    return {
      name,
      tables: [main, ...errors.map((each) => errorTable(each, slug(name), rename, leftOut))],
      tests,
    };
  };
  return {
    summary: [
      ...(analysis.criteria.length ? [overviewTable(analysis, rename)] : []),
      agreementTable(analysis, leftOut),
      ...(analysis.correlations.length ? [correlationTable(analysis, leftOut)] : []),
    ],
    questions: [
      ...analysis.criteria.map((each) =>
        entry(each.name, scoreTables(each, slug(each.name), rename, leftOut)),
      ),
      ...analysis.preferences.map((each) =>
        entry(each.name, preferenceTables(each, slug(each.name), rename, leftOut)),
      ),
    ],
  };
}

export const allTables = ({ summary, questions }: ResultTables): Table[] => [
  ...summary,
  ...questions.flatMap(({ tables }) => tables),
  ...questions.map(({ tests }) => tests),
];

export const systemsNamed = ({ criteria, preferences }: Analysis): string[] => [
  ...new Set([...criteria, ...preferences].flatMap(({ systems }) => systems.map(({ system }) => system))),
];
