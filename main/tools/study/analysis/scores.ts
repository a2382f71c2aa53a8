/**
 * The analysis of WebNLG+ 2020, for one criterion. Each rater's scores become z-scores. These are averaged over
 * the raters of an output, and then over a system's outputs. Systems are compared on the outputs' mean z-scores.
 */
import { compareText, getOrAdd, groupBy, sum } from '../../../common/collections.ts';
import {
  type Interval,
  mean,
  meanInterval,
  rankSumTest,
  sortedForRanking,
  squaredDeviations,
} from '../../../common/inference.ts';
import { type AnswerValue, type Criterion, lowerIsBetter, type Rating } from '../../../model/study.ts';
import type { Scale } from '../../../stages/vote/agreement/scales.ts';
import { type Alpha, alphaOfUnits, type Comparison, pairsOf, ranksFrom, SIGNIFICANCE } from './ranks.ts';

export interface SystemScores {
  system: string;
  outputs: number;
  ratings: number;
  mean: number;
  meanInterval: Interval | null;
  z: number;
  zInterval: Interval | null;
  rank: number;
}

export interface CriterionScores extends Alpha {
  name: string;
  kind: Criterion['kind'];
  lowerIsBetter: boolean;
  ratings: number;
  /** The best first. */
  systems: SystemScores[];
  /** `statistic` is positive where `a` tends to score higher than `b`. */
  tests: (Comparison & { statistic: number })[];
}

/** One output's means over its raters. */
export interface OutputScores {
  system: string;
  /** Its place among the items. */
  item: number;
  scores: number[];
  mean: number;
  z: number;
}

/** Yes counts as 1 and no as 0. Marked errors count by their number. */
export const scoreOfAnswer = (answer: AnswerValue): number =>
  Array.isArray(answer) ? answer.length : Number(answer);

export const isScored = ({ kind }: Criterion): boolean => kind !== 'preference' && kind !== 'comment';

export function scaleOf(criterion: Criterion): Scale {
  if (criterion.kind === 'score') return criterion.scale;
  if (criterion.kind === 'likert') return 'ordinal';
  return criterion.kind === 'yes-no' || criterion.kind === 'preference' ? 'nominal' : 'interval';
}

/** By the population deviation. A rater who never varies gets 0. */
function standardiser(scores: readonly number[]): (score: number) => number {
  if (scores.every((score) => score === scores[0])) return () => 0;
  const centre = mean(scores);
  const deviation = Math.sqrt(squaredDeviations(scores, centre) / scores.length);
  return (score) => (score - centre) / deviation;
}

/** Each of `byOutput` holds the ratings of one output. `at` is the criterion's place among the answers. */
export function outputScores(byOutput: readonly Rating[][], at: number): OutputScores[] {
  const byRater = new Map<string, number[]>();
  const outputs = byOutput.map((ratings, item) => {
    const scores: number[] = [];
    /** For each score, all the scores of its rater. */
    const raters: number[][] = [];
    for (const { rater, answers } of ratings) {
      const answer = answers[at];
      if (answer === null) continue;
      const [score, own] = [scoreOfAnswer(answer), getOrAdd(byRater, rater, () => [])];
      scores.push(score);
      own.push(score);
      raters.push(own);
    }
    return { system: ratings[0].system, item, scores, raters };
  });
  const toZ = new Map([...byRater.values()].map((own) => [own, standardiser(own)]));
  return outputs
    .filter(({ scores }) => scores.length)
    .map(({ system, item, scores, raters }) => {
      const z = mean(scores.map((score, index) => toZ.get(raters[index])?.(score) ?? 0));
      return { system, item, scores, mean: mean(scores), z };
    });
}

export function criterionScores(criterion: Criterion, outputs: readonly OutputScores[]): CriterionScores {
  const direction = lowerIsBetter(criterion) ? -1 : 1;
  const groups = [...groupBy(outputs, ({ system }) => system)].map(([system, own]) => {
    const zs = own.map(({ z }) => z);
    return { system, own, zs, sorted: sortedForRanking(zs) };
  });
  const tests = pairsOf(groups).map(([a, b]) => {
    const { z, p } = rankSumTest(a.sorted, b.sorted);
    const better = p < SIGNIFICANCE ? (direction * z > 0 ? a : b).system : null;
    return { a: a.system, b: b.system, statistic: z, p, better };
  });
  const rankOf = ranksFrom(tests);
  const systems = groups.map(({ system, own, zs }) => {
    const means = own.map((output) => output.mean);
    return {
      system,
      outputs: own.length,
      ratings: sum(own.map(({ scores }) => scores.length)),
      mean: mean(means),
      meanInterval: meanInterval(means),
      z: mean(zs),
      zInterval: meanInterval(zs),
      rank: rankOf(system),
    };
  });
  return {
    name: criterion.name,
    kind: criterion.kind,
    lowerIsBetter: direction < 0,
    ratings: sum(systems.map(({ ratings }) => ratings)),
    ...alphaOfUnits(
      outputs.map(({ scores }) => scores),
      scaleOf(criterion),
    ),
    systems: systems.sort(
      (a, b) => a.rank - b.rank || direction * (b.z - a.z) || compareText(a.system, b.system),
    ),
    tests,
  };
}
