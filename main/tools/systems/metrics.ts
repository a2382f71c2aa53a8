import type { LocalDb } from '../../../db/connection.ts';
import { keepTallies, keptTallies, type TallyKey } from '../../../db/systems/queries.ts';
import { BUILD_ID } from '../../common/build-id.ts';
import type { Report } from '../../common/progress.ts';
import { checkText } from '../../stages/checks/check-text.ts';
import { bleuOf, bleuTallier, tokens13a } from '../probe/scores/bleu.ts';
import { chrfOf, chrfTallier } from '../probe/scores/chrf.ts';
import { sumTallies, type Tally } from '../probe/scores/ngrams.ts';
import { checkInputsFor } from './faithfulness.ts';
import { type Metric, type Metrics, perMetric } from './metric-names.ts';
import { findTestSet, inputsOf, outputsOf, type TestInput } from './store.ts';
import { terOf, terTallier } from './ter.ts';

export { METRIC_NAMES, METRICS, type Metric, type Metrics } from './metric-names.ts';

/** Of one output, or summed over several. That of faithfulness is a total and a count. */
export type Tallies = Record<Metric, Tally>;

export function metricsOf(tallies: Tallies, isOneText: boolean = false): Metrics {
  const [total, judged] = tallies.faithfulness;
  return {
    bleu: bleuOf(tallies.bleu, isOneText),
    chrf: chrfOf(tallies.chrf),
    chrfpp: chrfOf(tallies.chrfpp),
    ter: terOf(tallies.ter),
    faithfulness: judged ? total / judged : null,
  };
}

export const corpusMetrics = (outputs: readonly Tallies[]): Metrics =>
  metricsOf(perMetric((metric) => sumTallies(outputs.map((tallies) => tallies[metric]))));

/** Takes and gives a list for each system. It goes input by input, so that references are prepared once. */
export function tallyOutputs(
  inputs: readonly TestInput[],
  language: string,
  outputs: readonly (readonly string[])[],
  report: Report,
): Tallies[][] {
  report({ message: 'Learning names and wordings' });
  const checkInputs = checkInputsFor(inputs, language);
  const byInput = inputs.map((input, at) => {
    const texts = outputs.map((own) => own[at]);
    const bleu = bleuTallier(input.references.map(tokens13a));
    const [chrf, ter] = [chrfTallier(input.references), terTallier(input.references)];
    const checked = input.isAct ? null : checkInputs(input, texts);
    return texts.map((text, system): Tallies => {
      report({ message: 'Scoring outputs', done: at, total: inputs.length });
      const faithfulness = checked ? [text ? checkText(checked[system]).faithfulness : 0, 1] : [0, 0];
      return { bleu: bleu(tokens13a(text)), ...chrf(text), ter: ter(text), faithfulness };
    });
  });
  return outputs.map((_, system) => byInput.map((own) => own[system]));
}

export const tallyKey = (system: string): TallyKey => ({ system, kind: 'rules', version: BUILD_ID });

/** For each system, the tallies of each output. They are counted once, and kept in this copy of the project. */
export function systemTallies(
  db: LocalDb,
  testSet: string,
  systems: readonly string[],
  report: Report,
): Tallies[][] {
  const kept = systems.map((system) => keptTallies<Tallies[]>(db, tallyKey(system)));
  const missing = systems.filter((_, at) => !kept[at]);
  const outputs = missing.map((system) => outputsOf(db, system));
  const counted = missing.length
    ? tallyOutputs(inputsOf(db, testSet), findTestSet(db, testSet).language, outputs, report)
    : [];
  for (const [at, system] of missing.entries()) keepTallies(db, tallyKey(system), counted[at]);
  return systems.map((system, at) => kept[at] ?? counted[missing.indexOf(system)]);
}

export interface MeasuredSystem {
  id: string;
  overall: Metrics;
  /** In the order of the inputs. */
  outputs: Metrics[];
}

export function measureSystems(
  db: LocalDb,
  testSet: string,
  systems: readonly string[],
  report: Report,
): MeasuredSystem[] {
  return systemTallies(db, testSet, systems, report).map((outputs, at) => ({
    id: systems[at],
    overall: corpusMetrics(outputs),
    outputs: outputs.map((tallies) => metricsOf(tallies, true)),
  }));
}
