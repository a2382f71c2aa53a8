import { createHash } from 'node:crypto';
import type { LocalDb, ReadDb } from '../../../db/connection.ts';
import { projectRevision } from '../../../db/history/changes.ts';
import { cachedValue, cacheValue, lastView, setView } from '../../../db/measure/cache.ts';
import type { Report } from '../../common/progress.ts';
import { knownNames } from '../../corpus/known-names.ts';
import { withLayers } from '../../corpus/layers.ts';
import { streamCorpus } from '../../corpus/project-corpus.ts';
import type { AnyEntry } from './model.ts';
import { filterOf, type Scope, scopeSchema } from './scope.ts';
import { frequencyListSetting } from './settings.ts';
import { type MeasureOptions, Measurer, type Statistics } from './statistics.ts';

/** Raise it when a measure or the shape of `Statistics` changes. */
const MEASURES_VERSION = 2;

const viewName = ({ categories, language, texts, origins = [] }: Scope): string =>
  JSON.stringify([MEASURES_VERSION, categories, language, texts, ...origins]);

/** A corpus that has been read. The slow part of measuring is still to do, and needs the corpus no more. */
export interface Reading {
  /** Set where the statistics are kept in the project's cache. */
  key?: string;
  statistics(): Promise<Statistics>;
}

/** The slow part is taken from the project's cache where the same entries were measured before. */
export function cachedReading(db: LocalDb, entries: Iterable<AnyEntry>, options: MeasureOptions): Reading {
  const measurer = new Measurer(options);
  if (options.countsOnly) return measurer.addAll(entries);
  const hash = createHash('sha256').update(JSON.stringify([MEASURES_VERSION, options.frequencyList]));
  for (const entry of entries) {
    options.report?.({ message: 'Counting' });
    measurer.add(entry);
    const { id, category, triples, act, texts } = entry;
    hash.update(
      JSON.stringify([
        id,
        category,
        triples,
        act,
        texts.map(({ text, lang, layers, enrichment }) => [text, lang, layers, enrichment]),
      ]),
    );
  }
  const key = hash.digest('hex');
  return {
    key,
    async statistics() {
      const known = cachedValue<Statistics>(db, key);
      if (known) return known;
      const measured = await measurer.statistics();
      cacheValue(db, key, measured, viewName(scopeSchema.parse({})));
      return measured;
    },
  };
}

/** What the dashboard last showed. It is `fresh` while the project has not changed. */
export function lastDashboard(db: ReadDb, scope: Scope): { statistics: Statistics | null; fresh: boolean } {
  const view = lastView<Statistics>(db, viewName(scope));
  return { statistics: view?.statistics ?? null, fresh: view?.revision === projectRevision(db) };
}

export async function measureDashboard(
  db: LocalDb,
  scope: Scope,
  countsOnly: boolean,
  report: Report,
): Promise<Statistics> {
  report({ message: 'Reading the project' });
  const { revision, reading } = db.snapshot(() => {
    const entries = streamCorpus(db, filterOf(scope, knownNames(db).categories()));
    const options = { countsOnly, frequencyList: frequencyListSetting.read(db), report };
    return {
      revision: projectRevision(db),
      reading: cachedReading(db, countsOnly ? entries : withLayers(db, entries), options),
    };
  });
  const measured = await reading.statistics();
  if (reading.key) setView(db, viewName(scope), revision, reading.key);
  return measured;
}
