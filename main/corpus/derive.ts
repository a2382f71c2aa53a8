import type { LocalDb } from '../../db/connection.ts';
import { countFacet, type Facet, indexEntry, type ListedText, listedTexts } from '../../db/corpus/search.ts';
import { type EntryState, entryStates, texts } from '../../db/corpus/tables.ts';
import type { Deriver } from '../../db/edit.ts';
import { originStates } from '../../db/origin/tables.ts';
import { findRecord } from '../../db/records.ts';
import type { Touched } from '../../db/touched.ts';
import { type TextState, textStates } from '../../db/vote/tables.ts';

/** The facets whose values a filter lists. */
function listedFacets({ category, size, shape, triples }: EntryState): Facet[] {
  const properties = new Set(triples.map(([, property]) => property));
  return [
    ['category', category],
    ['size', size],
    ['shape', shape],
    ...[...properties].map((property): Facet => ['property', property]),
  ];
}

function facetsOf(state: EntryState, its: ListedText[]): Facet[] {
  const statuses = its.flatMap(({ status, outOfDate, language }) =>
    [status, ...(outOfDate ? ['out-of-date'] : [])].flatMap((name) => [name, `${name} ${language}`]),
  );
  return [
    ['retired', Number(state.retired)],
    ['type', state.shapeType],
    ['depth', state.depth],
    ...listedFacets(state),
    ...state.triples.flatMap(([subject, , object]): Facet[] => [
      ['entity', subject],
      ['entity', object],
    ]),
    ...[...new Set(its.map(({ language }) => language))].map((language): Facet => ['language', language]),
    ...[...new Set(its.length ? statuses : ['no-text'])].map((status): Facet => ['status', status]),
  ];
}

const isListedAlike = (a: TextState | null, b: TextState | null): boolean =>
  a?.status === b?.status && a?.outOfDate === b?.outOfDate && a?.language === b?.language;

function deriveSearchIndex(db: LocalDb, touched: Touched): void {
  const restated = touched.touches(textStates).filter(({ before, after }) => !isListedAlike(before, after));
  const ids = new Set([
    ...touched.ids(entryStates),
    ...touched.rows(texts).map(({ entry }) => entry),
    ...touched.ids(originStates).flatMap((id) => findRecord(db, texts, id)?.entry ?? []),
    ...restated.map(({ before, after }) => (after ?? before)?.entry ?? ''),
  ]);
  for (const id of ids) {
    const state = findRecord(db, entryStates, id);
    const its = state ? listedTexts(db, id) : [];
    const words = [id, ...(state?.triples.flat() ?? []), ...its.map(({ text }) => text)].join('\n');
    indexEntry(db, id, state ? { words, facets: facetsOf(state, its), texts: its } : null);
  }
}

function deriveFacetCounts(db: LocalDb, touched: Touched): void {
  const steps = new Map<string, { facet: Facet; step: number }>();
  const count = (facet: Facet, step: number): void => {
    const key = facet.join(' ');
    steps.set(key, { facet, step: step + (steps.get(key)?.step ?? 0) });
  };
  for (const { before, after } of touched.touches(entryStates)) {
    if (before && !before.retired) for (const facet of listedFacets(before)) count(facet, -1);
    if (after && !after.retired) for (const facet of listedFacets(after)) count(facet, 1);
  }
  for (const { before, after } of touched.touches(textStates)) {
    if (before) count(['language', before.language], -1);
    if (after) count(['language', after.language], 1);
  }
  for (const { facet, step } of steps.values()) if (step) countFacet(db, facet, step);
}

export const corpusDerivers: Deriver[] = [deriveSearchIndex, deriveFacetCounts];
