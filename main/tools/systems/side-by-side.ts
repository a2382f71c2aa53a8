import type { LocalDb, ReadDb } from '../../../db/connection.ts';
import { keptTallyAt, outputAt } from '../../../db/systems/queries.ts';
import { UserError } from '../../common/errors.ts';
import { resolveNames } from '../../common/names.ts';
import type { Report } from '../../common/progress.ts';
import { type Metrics, measureSystems, metricsOf, type Tallies, tallyKey } from './metrics.ts';
import { inputsOf, outputsOf, systemsOf, type TestInput } from './store.ts';

export interface SideBySide extends TestInput {
  /** `metrics` is null until the system has been scored. */
  outputs: { system: string; text: string; metrics: Metrics | null }[];
}

/** Quick, since it scores nothing. */
export function outputsAt(db: ReadDb, testSet: string, position: number): SideBySide {
  const input = inputsOf(db, testSet).at(position);
  if (!input) throw new UserError(`The test set has no input number ${position + 1}.`, 'not-found');
  const outputs = systemsOf(db, testSet).map(({ id, name }) => {
    const tallies = keptTallyAt<Tallies>(db, tallyKey(id), position);
    return {
      system: name,
      text: outputAt(db, id, position),
      metrics: tallies ? metricsOf(tallies, true) : null,
    };
  });
  return { ...input, outputs };
}

/** Of the inputs with these names, or of all if there are none. */
export function scoredOutputs(
  db: LocalDb,
  testSet: string,
  asked: readonly string[],
  report: Report,
): SideBySide[] {
  const [inputs, systems] = [inputsOf(db, testSet), systemsOf(db, testSet)];
  const wanted = new Set(
    resolveNames(
      'input',
      asked,
      inputs.map(({ name }) => name),
    ),
  );
  const ids = systems.map(({ id }) => id);
  const [texts, measured] = [ids.map((id) => outputsOf(db, id)), measureSystems(db, testSet, ids, report)];
  return inputs.flatMap((input, at) =>
    wanted.size && !wanted.has(input.name)
      ? []
      : {
          ...input,
          outputs: systems.map(({ name }, own) => ({
            system: name,
            text: texts[own][at],
            metrics: measured[own].outputs[at],
          })),
        },
  );
}
