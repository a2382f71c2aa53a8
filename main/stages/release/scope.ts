import type { ReadDb } from '../../../db/connection.ts';
import { UserError } from '../../common/errors.ts';
import { knownNames } from '../../corpus/known-names.ts';
import type { ProjectText } from '../../corpus/project-corpus.ts';
import type { Part } from '../../corpus/releases/model.ts';
import type { PlanOptions } from '../../corpus/releases/options.ts';
import { statusOfComment } from '../../model/corpus.ts';
import { type CorpusFilter, resolveFilter } from '../../model/corpus-filter.ts';

/** With names as the project spells them. A misspelt one is refused: it would leave things out for good. */
export function resolveOptions(db: ReadDb, options: PlanOptions): PlanOptions {
  const { origins, testOrigins } = options;
  if (origins?.length && testOrigins?.length && !testOrigins.some((origin) => origins.includes(origin)))
    throw new UserError('Test keeps to origins that the release leaves out, so it would be empty.');
  const known = knownNames(db);
  const heldOut = resolveFilter({ categories: options.heldOutCategories }, known);
  return { ...resolveFilter(options, known), heldOutCategories: heldOut.categories };
}

/** Chooses the texts that a release holds. */
export function releaseFilter({ categories, sizes, languages, origins }: PlanOptions): CorpusFilter {
  return { categories, sizes, languages, origins, statuses: ['accepted'] };
}

/** Of the texts that `releaseFilter` chooses, those that this part holds. */
export function textsInPart(
  texts: ProjectText[],
  part: Part | null,
  { testOrigins }: PlanOptions,
): ProjectText[] {
  return part === 'test' && testOrigins?.length
    ? texts.filter(({ origin }) => testOrigins.includes(origin))
    : texts;
}

/** A text that was imported as `toFix` and has been accepted since is `good`. */
export function releasedComment({ comment, lid }: ProjectText): string | null {
  return (comment !== null || lid !== null) && statusOfComment(comment) === 'accepted' ? comment : 'good';
}
