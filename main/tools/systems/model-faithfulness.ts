import type { LocalDb } from '../../../db/connection.ts';
import { keepTallies, keptTallies } from '../../../db/systems/queries.ts';
import { BUILD_ID } from '../../common/build-id.ts';
import { UserError } from '../../common/errors.ts';
import type { Report } from '../../common/progress.ts';
import { withMeaning } from '../../stages/checks/meaning/read-source.ts';
import { modelForLanguage, requireModels, unreadLanguageNote } from '../../stages/checks/meaning/reader.ts';
import type { Tally } from '../probe/scores/ngrams.ts';
import { checkInputsFor } from './faithfulness.ts';
import type { Tallies } from './metrics.ts';
import { findTestSet, inputsOf, outputsOf } from './store.ts';

/** Puts the installed model's faithfulness in place of the rules'. Each system is kept once read, so a stopped run resumes. */
export async function withModelFaithfulness(
  db: LocalDb,
  testSet: string,
  systems: readonly string[],
  byRules: readonly Tallies[][],
  report: Report,
): Promise<Tallies[][]> {
  const [{ language }, inputs] = [findTestSet(db, testSet), inputsOf(db, testSet)];
  const model = modelForLanguage(requireModels(), language);
  if (!model) throw new UserError(unreadLanguageNote(language), 'not-found');
  const checkInputs = checkInputsFor(inputs, language);
  return withMeaning(undefined, async (read) => {
    const all: Tallies[][] = [];
    for (const [place, system] of systems.entries()) {
      const key = { system, kind: 'model', version: `${BUILD_ID} ${model.id}` };
      let scores = keptTallies<Tally[]>(db, key);
      if (!scores) {
        scores = byRules[place].map(({ faithfulness }) => faithfulness);
        for (const [at, text] of outputsOf(db, system).entries()) {
          const tick = (): void =>
            report({
              message: 'Reading for meaning',
              done: place * inputs.length + at,
              total: systems.length * inputs.length,
            });
          tick();
          if (!text || inputs[at].isAct) continue;
          const { faithfulness } = await read(checkInputs(inputs[at], [text])[0], tick);
          if (faithfulness !== undefined) scores[at] = [faithfulness, 1];
        }
        keepTallies(db, key, scores);
      }
      all.push(scores.map((faithfulness, at) => ({ ...byRules[place][at], faithfulness })));
    }
    return all;
  });
}
