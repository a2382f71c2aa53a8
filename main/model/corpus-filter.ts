import { resolveNames } from '../common/names.ts';
import { languageOf, type TextStatus } from './corpus.ts';
import type { Origin } from './origin.ts';

/**
 * A part of a corpus. A list that is absent or empty allows everything. Categories and sizes choose entries.
 * Languages, statuses and origins choose among an entry's texts, and may leave it with none.
 */
export interface CorpusFilter {
  categories?: readonly string[];
  /** Numbers of triples. */
  sizes?: readonly number[];
  languages?: readonly string[];
  /** Only a project's texts have a status. Texts from files pass. */
  statuses?: readonly TextStatus[];
  /** Texts from files are `imported`. */
  origins?: readonly Origin[];
}

/** The names that a corpus uses. Each list is asked for only if the filter names one of its kind. */
export interface KnownNames {
  categories(): Iterable<string>;
  languages(): Iterable<string>;
}

interface FilteredText {
  lang: string | null;
  status?: TextStatus;
  origin?: Origin;
}

interface FilteredEntry {
  category: string;
  triples: readonly unknown[];
  texts: FilteredText[];
}

/**
 * The filter with its names spelt as the corpus spells them, which the functions below expect.
 * Case does not matter, but an exact spelling wins. An unknown name is refused with the nearest ones.
 */
export function resolveFilter<Filter extends CorpusFilter>(filter: Filter, known: KnownNames): Filter {
  const { categories, languages } = filter;
  return {
    ...filter,
    ...(categories?.length && { categories: resolveNames('category', categories, known.categories()) }),
    ...(languages?.length && { languages: resolveNames('language', languages, known.languages()) }),
  };
}

const allows = <Value>(chosen: readonly Value[] | undefined, value: Value): boolean =>
  !chosen?.length || chosen.includes(value);

export function keepsEntry(filter: CorpusFilter, entry: Omit<FilteredEntry, 'texts'>): boolean {
  return allows(filter.categories, entry.category) && allows(filter.sizes, entry.triples.length);
}

export function keepsText(filter: CorpusFilter, text: FilteredText): boolean {
  return (
    allows(filter.languages, languageOf(text)) &&
    (!text.status || allows(filter.statuses, text.status)) &&
    allows(filter.origins, text.origin ?? 'imported')
  );
}

/** The entries that the filter keeps, each with the texts that it keeps. */
export function* filterEntries<Entry extends FilteredEntry>(
  entries: Iterable<Entry>,
  filter: CorpusFilter,
): Generator<Entry> {
  const choosesTexts = filter.languages?.length || filter.statuses?.length || filter.origins?.length;
  for (const entry of entries)
    if (keepsEntry(filter, entry))
      yield choosesTexts ? { ...entry, texts: entry.texts.filter((text) => keepsText(filter, text)) } : entry;
}
