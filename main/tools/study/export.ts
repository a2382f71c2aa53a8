/** What leaves a study: tables and plots, and the ratings without their raters' names. */
import { compareText } from '../../common/collections.ts';
import { contentId } from '../../common/ids.ts';
import type { WriteOptions } from '../../common/write-files.ts';
import type { Cell } from '../../formats/table-writer.ts';
import { type PaperTarget, renamer } from '../../stages/measure/paper/target.ts';
import { yesOrNo } from '../../stages/vote/answers.ts';
import { type Analysis, compareRatings } from './analysis/analyse.ts';
import type { Responses } from './raters.ts';
import { cellFor } from './rating-cells.ts';
import type { Study } from './study.ts';
import { allTables, countsInWords, resultTables, systemsNamed } from './tables.ts';

export async function writeResults(
  title: string,
  analysis: Analysis,
  target: PaperTarget,
  options: WriteOptions,
): Promise<void> {
  const [{ writePaper }, { resultPlots }] = await Promise.all([
    import('../../stages/measure/paper/write.ts'),
    import('./plots.ts'),
  ]);
  const rename = renamer('system', systemsNamed(analysis), target.rename);
  const tables = allTables(resultTables(analysis, rename));
  const plots = [...resultPlots(analysis, rename).values()];
  await writePaper({ title, notes: [countsInWords(analysis)], tables, plots }, target, options);
}

/** Numbered in an order that tells nothing of their names, or of when they worked. */
function aliasesOf({ secret }: Study, { ratings }: Responses): Map<string, string> {
  const raters = [...new Set(ratings.map(({ rater }) => rater))]
    .map((rater) => ({ rater, key: contentId(secret, rater) }))
    .sort((a, b) => compareText(a.key, b.key));
  const digits = String(raters.length).length;
  return new Map(raters.map(({ rater }, at) => [rater, `rater_${String(at + 1).padStart(digits, '0')}`]));
}

/** As `study analyse` reads them, header first. A comment may give its writer away, so it goes only on request. */
export function anonymousRatings(
  study: Study,
  responses: Responses,
  { comments, rename }: { comments: boolean; rename: PaperTarget['rename'] },
): Cell[][] {
  const { ratings, excluded } = responses;
  const aliases = aliasesOf(study, responses);
  const systems = new Set(ratings.flatMap(({ system, versus }) => [system, versus ?? system]));
  const renamed = renamer('system', [...systems], rename);
  const criteria = [...study.criteria.entries()].filter(([, { kind }]) => comments || kind !== 'comment');
  const hasPairs = ratings.some(({ versus }) => versus !== null);
  const rows = ratings
    .map((rating) => ({
      ...rating,
      system: renamed(rating.system),
      versus: rating.versus && renamed(rating.versus),
      rater: aliases.get(rating.rater) as string,
      isExcluded: excluded.has(rating.rater),
    }))
    .sort(compareRatings)
    .map((rating) => [
      rating.system,
      ...(hasPairs ? [rating.versus] : []),
      rating.input,
      rating.rater,
      ...criteria.map(([at, criterion]) => cellFor(rating.answers[at], criterion, rating)),
      rating.seconds === null ? null : Math.round(rating.seconds),
      yesOrNo(rating.isExcluded),
    ]);
  const names = criteria.map(([, { name }]) => name);
  return [
    ['system', ...(hasPairs ? ['versus'] : []), 'input', 'rater', ...names, 'seconds', 'excluded'],
    ...rows,
  ];
}
