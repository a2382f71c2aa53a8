import * as z from 'zod';
import { namesMeant, resolveName, resolveNames, unknownName } from '../../common/names.ts';
import { TEXT_STATUSES, type TextStatus } from '../../model/corpus.ts';
import type { CorpusFilter } from '../../model/corpus-filter.ts';
import { ORIGINS } from '../../model/origin.ts';
import type { Corpus, Source } from './model.ts';

export const TEXT_CHOICES = ['all', 'not-rejected', 'accepted'] as const;

/** The part of a corpus to measure. */
export const scopeSchema = z.object({
  categories: z.array(z.string()).default([]),
  language: z.string().toLowerCase().optional(),
  /** Only a project's texts have a status. */
  texts: z.enum(TEXT_CHOICES).default('all'),
  /** Files say nothing of origins, and are measured whole. */
  origins: z.array(z.enum(ORIGINS)).optional(),
});

export type Scope = z.output<typeof scopeSchema>;

const STATUSES: Record<Scope['texts'], TextStatus[]> = {
  all: [],
  'not-rejected': TEXT_STATUSES.filter((status) => status !== 'rejected'),
  accepted: ['accepted'],
};

/** The scope as a filter on a corpus that has these categories. */
export function filterOf(
  { categories, language, texts, origins }: Scope,
  known: Iterable<string>,
): CorpusFilter {
  return {
    categories: resolveNames('category', categories, known),
    languages: language ? [language] : [],
    statuses: STATUSES[texts],
    origins,
  };
}

/** Corpora seldom share their categories, so one that has none of those named is kept whole. */
export function narrowed(sources: readonly Source[], scope: Scope): Corpus[] {
  const allCategories = sources.flatMap(({ categories }) => categories);
  for (const asked of scope.categories)
    if (!namesMeant(asked, allCategories).length) throw unknownName('category', asked, allCategories);
  const language =
    scope.language &&
    resolveName(
      'language',
      scope.language,
      sources.flatMap(({ languages }) => languages),
    );
  return sources.map(({ name, notes, categories: known, read }) => {
    const categories = scope.categories.filter((asked) => namesMeant(asked, known).length);
    const hasNone = scope.categories.length > 0 && !categories.length;
    return {
      name,
      entries: read(filterOf({ ...scope, categories, language }, known)),
      notes: hasNone ? [...notes, `${name} has none of these categories, and is measured whole.`] : notes,
    };
  });
}

export function describeScope({ categories, language, texts, origins }: Scope): string[] {
  return [
    categories.length ? `Categories: ${categories.join(', ')}.` : [],
    language ? `Texts in ${language} only.` : [],
    origins?.length ? `Of a project or release, texts of these origins only: ${origins.join(', ')}.` : [],
    {
      all: [],
      accepted: 'Of a project, accepted texts only.',
      'not-rejected': 'Rejected texts are left out.',
    }[texts],
  ].flat();
}
