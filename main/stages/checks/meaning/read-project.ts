import type { ReadDb } from '../../../../db/connection.ts';
import { entryStates, texts } from '../../../../db/corpus/tables.ts';
import {
  type Readers,
  type Scope,
  storeReading,
  textLanguages,
  textsToRead,
} from '../../../../db/meaning/readings.ts';
import { findRecord } from '../../../../db/records.ts';
import { noteForUser } from '../../../common/job-files.ts';
import type { InstalledModel } from '../../../language/entailment/installed.ts';
import type { JobContext } from '../../../project/operation.ts';
import { entryContext } from '../in-project.ts';
import { withAcceptedInProject } from './accepted.ts';
import { faultsOf } from './model.ts';
import { modelForLanguage, Reader, readerId, requireModels, unreadLanguageNote } from './reader.ts';

export function readersOf(
  db: ReadDb,
  models: readonly InstalledModel[],
): { readers: Readers; without: string[] } {
  const languages = textLanguages(db).map((lang) => ({ lang, model: modelForLanguage(models, lang) }));
  return {
    readers: Object.fromEntries(
      languages.flatMap(({ lang, model }) => (model ? [[lang, readerId(model)]] : [])),
    ),
    without: languages.filter(({ model }) => !model).map(({ lang }) => lang),
  };
}

/** Undefined if it has left the corpus since the run began. */
function standing(db: ReadDb, id: string) {
  const text = findRecord(db, texts, id);
  const entry = text && findRecord(db, entryStates, text.entry);
  if (!text || text.removed || !entry || entry.retired) return undefined;
  return {
    input: withAcceptedInProject(db)({ ...entryContext(db, text), text: text.text }),
    revision: text.revision,
    triplesKey: entry.triplesKey,
  };
}

export interface RunOptions {
  scope: Scope;
  /** Also the texts that were read already, for rules or a glossary that have changed. */
  again: boolean;
  limit?: number;
  threads?: number;
}

/** Stores each text's reading as it is made, so a run that was cancelled or killed goes on where it stopped. */
export async function readProject(
  { db, report }: Pick<JobContext, 'db' | 'report'>,
  { scope, again, limit, threads }: RunOptions,
): Promise<{ texts: number; doubtful: number }> {
  const models = requireModels();
  const { readers, without } = readersOf(db, models);
  for (const lang of without) noteForUser(unreadLanguageNote(lang));
  const ids = textsToRead(db, scope, readers, again).slice(0, limit);
  const reader = new Reader(threads);
  const counts = { texts: 0, doubtful: 0 };
  try {
    for (const [done, id] of ids.entries()) {
      const tick = (): void => report({ message: 'Reading for meaning', done, total: ids.length });
      tick();
      const text = db.snapshot(() => standing(db, id));
      const model = text && modelForLanguage(models, text.input.lang);
      if (!text || !model) continue;
      const reading = await reader.read(model, text.input, tick);
      const { faithfulness, doubtful } = reading;
      const { revision, triplesKey } = text;
      db.transaction(() =>
        storeReading(db, {
          id,
          revision,
          triplesKey,
          model: readerId(model),
          faithfulness,
          doubtful,
          ...faultsOf(reading),
        }),
      );
      counts.texts++;
      counts.doubtful += Number(doubtful);
    }
  } finally {
    await reader.close();
  }
  return counts;
}
