import { UserError } from '../../../common/errors.ts';
import type { Classifier } from '../../../language/entailment/classifier.ts';
import { type InstalledModel, installedModels, modelFor } from '../../../language/entailment/installed.ts';
import { openScorer } from '../../../language/entailment/scorer.ts';
import { languageFor } from '../../../language/language.ts';
import type { CheckInput } from '../model.ts';
import { judge } from './judge.ts';
import type { MeaningInput, Reading } from './model.ts';

export function requireModels(): InstalledModel[] {
  const models = installedModels();
  if (models.length) return models;
  throw new UserError(
    'No model is installed to read meaning. Add one with “espalier model add”, or in Settings.',
    'not-found',
  );
}

export const modelForLanguage = (
  models: readonly InstalledModel[],
  lang: CheckInput['lang'],
): InstalledModel | undefined => modelFor(models, languageFor(lang ?? '').english);

/** Counts up when the questions or the weights change, so that earlier readings are made again. */
const METHOD = 2;

/** What a stored reading was made by. */
export const readerId = ({ id }: InstalledModel): string => `${id} ${METHOD}`;

export const unreadLanguageNote = (lang: string): string =>
  `Texts in “${lang}” were not read for meaning. They need a multilingual model: “espalier model add multilingual”.`;

/** Reads texts, and keeps each model that it needs loaded until it is closed. */
export class Reader {
  private readonly scorers = new Map<string, Classifier>();
  private readonly threads?: number;

  constructor(threads?: number) {
    this.threads = threads;
  }

  /** `tick` is called between the model's steps, and throws to cancel. */
  async read(model: InstalledModel, input: MeaningInput, tick?: () => void): Promise<Reading> {
    const scorer = this.scorers.get(model.folder) ?? openScorer(model, this.threads);
    this.scorers.set(model.folder, scorer);
    return { model: model.name, ...(await judge(input, (pairs) => scorer.classify(pairs, tick))) };
  }

  async close(): Promise<void> {
    for (const scorer of this.scorers.values()) await scorer.close();
    this.scorers.clear();
  }
}
