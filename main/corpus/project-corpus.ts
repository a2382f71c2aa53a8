// The one reader of the working corpus. It reads a few hundred entries at a time and keeps no cursor open, so a
// caller may stop early, await, or run other queries meanwhile. To see one state of the project throughout, read
// inside `db.snapshot`, or inside `db.holdState` where there are awaits.

import type { ReadDb } from '../../db/connection.ts';
import { entryIdsInOrder, type WholeText, wholeEntries, wholeTexts } from '../../db/corpus/whole.ts';
import { chunks, groupBy } from '../common/collections.ts';
import type { CorpusEntry, CorpusText, TextStatus } from '../model/corpus.ts';
import { type CorpusFilter, keepsText } from '../model/corpus-filter.ts';
import type { TextOrigin } from '../model/origin.ts';
import { tripleSharer } from '../model/shared-triples.ts';

export interface ProjectText extends Omit<CorpusText, keyof TextOrigin>, TextOrigin {
  id: string;
  author: string;
  status: TextStatus;
  outOfDate: boolean;
  source: string | null;
  /** What the writer was shown, and how long they took. */
  shown: WholeText['shown'];
  seconds: number | null;
}

export interface ProjectEntry extends CorpusEntry {
  id: string;
  texts: ProjectText[];
}

/** Names must be spelt as the project spells them: see `resolveFilter`. */
export interface ReadFilter extends CorpusFilter {
  /** Reads the retired entries instead of the others. */
  retired?: boolean;
  /** Only these entries, which are looked up by key. */
  ids?: readonly string[];
}

const ENTRIES_PER_READ = 200;

/** Imported entries in the order of their files, then the others by category and size. */
export function corpusIds(db: ReadDb, filter: ReadFilter = {}): string[] {
  const { categories = [], sizes = [], retired = false, ids } = filter;
  return entryIdsInOrder(db, { categories, sizes, retired, ids });
}

/** These entries in this order, each with its texts that were not removed. An unknown id is skipped. */
export function* streamEntries(
  db: ReadDb,
  ids: readonly string[],
  filter: Pick<CorpusFilter, 'languages' | 'statuses' | 'origins'> = {},
): Generator<ProjectEntry> {
  for (const batch of chunks(ids, ENTRIES_PER_READ)) {
    const entries = wholeEntries(db, batch);
    const textsOf = groupBy(wholeTexts(db, batch), ({ entry }) => entry);
    for (const { id, category, originals, triples, links, eid, file, split } of entries) {
      const texts = (textsOf.get(id) ?? []).filter((text) => keepsText(filter, text));
      yield { id, category, originals, triples, links: links ?? [], eid, file, split, texts };
    }
  }
}

/** One pass over the working corpus. Only the entries' ids are held in memory. */
export function streamCorpus(db: ReadDb, filter: ReadFilter = {}): Generator<ProjectEntry> {
  return streamEntries(db, corpusIds(db, filter), filter);
}

/** For several passes over one state: the entries are chosen and sorted once. */
export function corpusPasses(db: ReadDb, filter: ReadFilter = {}): () => Generator<ProjectEntry> {
  const ids = corpusIds(db, filter);
  return () => streamEntries(db, ids, filter);
}

/** The whole corpus in memory, for small uses. */
export function projectCorpus(db: ReadDb, retired: boolean = false): ProjectEntry[] {
  const share = tripleSharer();
  return db.snapshot(() =>
    Array.from(streamCorpus(db, { retired }), (entry) => Object.assign(entry, share(entry))),
  );
}
