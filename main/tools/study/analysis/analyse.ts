import { compareText, countBy } from '../../../common/collections.ts';
import { type Report, silent } from '../../../common/progress.ts';
import type { Criterion, Preference, Rating } from '../../../model/study.ts';
import { type Metric, type MetricCorrelation, scoreCorrelator, withPreferences } from './correlations.ts';
import { type Errors, errorsOf } from './errors.ts';
import { type Preferences, preferencesOf } from './preferences.ts';
import { type CriterionScores, criterionScores, isScored, outputScores } from './scores.ts';

export interface Analysis {
  /** Of what was analysed. A rating is one person's answers about one item. */
  counts: { ratings: number; raters: number; systems: number; inputs: number };
  excluded: { rater: string; reason: string; ratings: number }[];
  criteria: CriterionScores[];
  preferences: Preferences[];
  errors: Errors[];
  correlations: MetricCorrelation[];
}

export interface AnalysisOptions {
  /** The reason for each excluded rater. */
  excluded?: ReadonlyMap<string, string>;
  metrics?: readonly Metric[];
  report?: Report;
}

export const turned = (preference: Preference): Preference =>
  preference === 'tie' ? 'tie' : preference === 'first' ? 'second' : 'first';

/** Puts a pair's systems in the order of their names, so that A against B and B against A are one item. */
export function inPairOrder(criteria: readonly Criterion[], rating: Rating): Rating {
  const { system, versus } = rating;
  if (versus === null || compareText(system, versus) < 0) return rating;
  const answers = rating.answers.map((answer, at) =>
    criteria[at].kind === 'preference' && answer !== null ? turned(answer as Preference) : answer,
  );
  return { ...rating, system: versus, versus: system, answers };
}

const compareItems = (a: Rating, b: Rating): number =>
  compareText(a.system, b.system) ||
  compareText(a.versus ?? '', b.versus ?? '') ||
  compareText(a.input, b.input);

/** One order, so that no figure depends on the order of the rows, even in its last digit. */
export const compareRatings = (a: Rating, b: Rating): number =>
  compareItems(a, b) || compareText(a.rater, b.rater);

function groupedByItem(sorted: readonly Rating[]): Rating[][] {
  const items: Rating[][] = [];
  for (const [at, rating] of sorted.entries()) {
    if (at && !compareItems(rating, sorted[at - 1])) items[items.length - 1].push(rating);
    else items.push([rating]);
  }
  return items;
}

/** Pairs must be `inPairOrder`. */
export function analyse(
  criteria: readonly Criterion[],
  all: readonly Rating[],
  { excluded = new Map(), metrics = [], report = silent }: AnalysisOptions = {},
): Analysis {
  const ratings = all.filter(({ rater }) => !excluded.has(rater)).sort(compareRatings);
  const given = countBy(all, ({ rater }) => rater);
  const byItem = groupedByItem(ratings);
  const analysis: Analysis = {
    counts: {
      ratings: ratings.length,
      raters: [...given.keys()].filter((rater) => !excluded.has(rater)).length,
      systems: new Set(byItem.flatMap(([{ system, versus }]) => [system, versus ?? system])).size,
      inputs: new Set(byItem.map(([{ input }]) => input)).size,
    },
    excluded: [...excluded]
      .map(([rater, reason]) => ({ rater, reason, ratings: given.get(rater) ?? 0 }))
      .sort((a, b) => compareText(a.rater, b.rater)),
    criteria: [],
    preferences: [],
    errors: [],
    correlations: [],
  };

  const correlationsOf = scoreCorrelator(
    metrics,
    byItem.map(([first]) => first),
  );
  for (const [at, criterion] of criteria.entries()) {
    report({ message: 'Analysing ratings', done: at, total: criteria.length });
    if (criterion.kind === 'preference') {
      const preferences = preferencesOf(criterion.name, byItem, at);
      analysis.preferences.push(preferences);
      analysis.correlations.push(...metrics.map((metric) => withPreferences(metric, preferences)));
    } else if (isScored(criterion)) {
      const outputs = outputScores(byItem, at);
      const scores = criterionScores(criterion, outputs);
      analysis.criteria.push(scores);
      analysis.correlations.push(...correlationsOf(scores, outputs));
    }
    if (criterion.kind === 'spans')
      analysis.errors.push(errorsOf(criterion.name, criterion.labels, ratings, at));
  }
  return analysis;
}
