import * as z from 'zod';
import type { ReadDb } from '../../../db/connection.ts';
import { type Facet, facetCounts, listedTexts, searchEntries } from '../../../db/corpus/search.ts';
import { entries, places, texts } from '../../../db/corpus/tables.ts';
import { textsOfEntry } from '../../../db/corpus/texts.ts';
import { recordHistory } from '../../../db/history/changes.ts';
import { findRecord } from '../../../db/records.ts';
import { textStates } from '../../../db/vote/tables.ts';
import { requireEntryState } from '../../corpus/entries.ts';
import { chosenCategory } from '../../corpus/known-names.ts';
import { originOf } from '../../corpus/origin.ts';
import { requireText, revisionAsSource } from '../../corpus/texts.ts';
import { languageOf } from '../../model/corpus.ts';
import { ORIGINS } from '../../model/origin.ts';
import { query } from '../../project/operation.ts';

const choice = z.string().nullish();

export const entryFilter = z.object({
  q: z.string().max(1000).nullish(),
  category: choice,
  size: z.union([z.string(), z.int()]).nullish(),
  shape: choice,
  shapeType: choice,
  depth: z.union([z.string(), z.int()]).nullish(),
  property: choice,
  entity: choice,
  /** A text's status, `out-of-date`, `no-text` or `retired`. */
  status: choice,
  lang: choice,
  origin: z.enum(ORIGINS).nullish(),
});

export type EntryFilter = z.output<typeof entryFilter>;

function facetsOf({
  category,
  size,
  shape,
  shapeType,
  depth,
  property,
  entity,
  status,
  lang,
}: EntryFilter): Facet[] {
  const retired = status === 'retired';
  const textStatus = retired || !status ? null : [status, lang].filter(Boolean).join(' ');
  const wanted = {
    category,
    size,
    shape,
    type: shapeType,
    depth,
    property,
    entity,
    status: textStatus,
    language: lang,
  };
  return [
    ['retired', Number(retired)],
    ...Object.entries(wanted).flatMap(([kind, value]): Facet[] => (value ? [[kind, value]] : [])),
  ];
}

export function filteredEntries(
  db: ReadDb,
  filter: EntryFilter,
  offset: number = 0,
  limit: number = -1,
): ReturnType<typeof searchEntries> {
  const facets = facetsOf({ ...filter, category: chosenCategory(db, filter.category) });
  const { origin, status, lang } = filter;
  const ask = origin
    ? { origin, status: (status !== 'retired' && status) || null, language: lang || null }
    : undefined;
  return searchEntries(db, filter.q ?? '', facets, offset, limit, ask);
}

export const browseOperations = {
  'corpus.filters': query(z.object({}), ({ db }) => ({
    categories: facetCounts(db, 'category'),
    sizes: facetCounts(db, 'size').sort((a, b) => Number(a.value) - Number(b.value)),
    shapes: facetCounts(db, 'shape').sort((a, b) => a.value.length - b.value.length),
    properties: facetCounts(db, 'property'),
    languages: facetCounts(db, 'language'),
    retired: searchEntries(db, '', [['retired', 1]], 0, 0).total,
  })),

  'corpus.search': query(
    entryFilter.extend({ offset: z.int().min(0).default(0), limit: z.int().min(0).max(1000).default(100) }),
    ({ db }, { offset, limit, ...filter }) => {
      const { total, states } = filteredEntries(db, filter, offset, limit);
      const rows = states.map(({ id, category, triples }) => ({
        id,
        category,
        triples,
        statuses: listedTexts(db, id).map(({ status }) => status),
      }));
      return { total, offset, rows };
    },
  ),

  'corpus.entry': query(z.object({ id: z.string() }), ({ db }, { id }) => ({
    ...requireEntryState(db, id),
    originals: findRecord(db, entries, id)?.originals ?? [],
    place: findRecord(db, places, id) ?? null,
    texts: textsOfEntry(db, id).map((row) => {
      const state = findRecord(db, textStates, row.id);
      const source = (row.source && findRecord(db, texts, row.source)) || null;
      return {
        id: row.id,
        text: row.text,
        revision: row.revision,
        lang: languageOf(row),
        author: row.author,
        ...originOf(db, row),
        /** Null once it is removed. */
        status: state?.status ?? null,
        outOfDate: state?.outOfDate ?? false,
        shown: row.shown?.map(({ text }) => text) ?? [],
        source: source && {
          text: source.text,
          removed: source.removed,
          changed: revisionAsSource(source) !== row.sourceRevision,
        },
      };
    }),
  })),

  /** For an editor, to notice what others do meanwhile. */
  'text.current': query(z.object({ id: z.string() }), ({ db }, { id }) => {
    const { text, revision, removed, entry } = requireText(db, id);
    const { triples, triplesKey } = requireEntryState(db, entry);
    return { text, revision, removed, triples, triplesKey };
  }),

  'text.history': query(z.object({ id: z.string() }), ({ db }, { id }) => ({
    revision: requireText(db, id).revision,
    versions: recordHistory(db, texts, requireText(db, id).id).flatMap(({ row, author, at, label }) =>
      row ? [{ text: row.text, removed: row.removed, author, at, label }] : [],
    ),
  })),
};
