import { groupBy } from '../../common/collections.ts';
import { mean, meanInterval } from '../../common/inference.ts';
import type { Spread, Summary, TrainedRun } from './results.ts';

const spreadOf = (values: readonly number[]): Spread => ({
  mean: mean(values),
  interval: meanInterval(values),
});

/** For each corpus and mode, the mean over its seeds. */
export function summarise(runs: readonly TrainedRun[]): Summary[] {
  return [...groupBy(runs, (run) => `${run.delexicalisation} ${run.corpus}`).values()].map((own) => ({
    corpus: own[0].corpus,
    delexicalisation: own[0].delexicalisation,
    perplexity: spreadOf(own.map((run) => run.perplexity)),
    bleu: spreadOf(own.map((run) => run.bleu)),
    oneReferenceBleu: spreadOf(own.map((run) => run.oneReferenceBleu)),
    baselineBleu: spreadOf(own.map((run) => run.baselineBleu)),
  }));
}
