import { type Command, Option } from 'commander';
import { columns } from '../../common/columns.ts';
import { plural } from '../../common/counts.ts';
import { UserError } from '../../common/errors.ts';
import { tablePlain } from '../../stages/measure/report/table-text.ts';
import type { Analysis } from '../../tools/study/analysis/analyse.ts';
import { FAILED_CHECKS, importedInWords, otherQuestionsInWords } from '../../tools/study/labels.ts';
import { countsInWords, resultTables } from '../../tools/study/tables.ts';
import { repeated, wholeNumber } from '../arguments.ts';
import { type PaperFlags, paperTargetOf, renaming, withPaperFlags } from '../paper-flags.ts';
import type { Terminal } from '../terminal.ts';
import { type QuestionFlags, questionsOf, withQuestionFlags } from './design-flags.ts';

interface ColumnFlags extends QuestionFlags {
  criterion?: string[];
  scale?: 'ordinal' | 'interval';
  lowerIsBetter?: string[];
}

type ResultFlags = PaperFlags & { tests?: boolean };

const withColumnFlags = (command: Command): Command =>
  withQuestionFlags(command)
    .option('--criterion <column>', 'read only this column; may be repeated', repeated)
    .addOption(
      new Option('--scale <scale>', 'of numbers, for α (default: interval)').choices(['ordinal', 'interval']),
    )
    .option('--lower-is-better <column>', 'rank this column the other way; may be repeated', repeated);

const withResultFlags = (command: Command): Command =>
  withPaperFlags(command, 'system').option('--tests', 'print the test for each two systems too');

function analysisInWords(analysis: Analysis, { out, tests }: ResultFlags): string {
  if (out || !analysis.counts.ratings) return `${countsInWords(analysis)}${out ? ` Wrote ${out}.` : ''}`;
  const { summary, questions } = resultTables(analysis);
  const tables = [
    ...questions.flatMap((each) => [...each.tables, ...(tests ? [each.tests] : [])]),
    ...summary,
  ];
  const excluded = analysis.excluded.map(
    ({ rater, ratings, reason }) => `Excluded: ${rater}, with ${plural(ratings, 'rating')}. ${reason}`,
  );
  return [[countsInWords(analysis), ...excluded].join('\n'), ...tables.map(tablePlain)].join('\n\n');
}

export function addResultCommands(study: Command, cli: Terminal): void {
  const columnChoices = async (flags: ColumnFlags) => ({
    questions: (await questionsOf(cli, flags)).questions,
    criteria: flags.criterion,
    scale: flags.scale,
    lowerIsBetter: flags.lowerIsBetter,
  });
  const paper = (flags: PaperFlags) => ({ out: paperTargetOf(flags), overwrite: flags.force });

  withResultFlags(withColumnFlags(study.command('analyse <file>').alias('analyze')))
    .description('analyse a table of system, input, rater and a column for each criterion; needs no project')
    .option('--exclude <rater>', 'leave a rater out; may be repeated', repeated)
    .action(async (path: string, flags: ColumnFlags & ResultFlags & { exclude?: string[] }) => {
      const input = { path, exclude: flags.exclude, ...paper(flags), ...(await columnChoices(flags)) };
      cli.print(await cli.call('studies.analyse', input), (analysis) => analysisInWords(analysis, flags));
    });

  withColumnFlags(study.command('import <project> <file>'))
    .description('add such a table of ratings to a study, or make a study of it')
    .option('--study <name>', 'a study, or the name of a new one (default: the file’s name)')
    .option('--set <name>', 'the test set whose outputs were rated (default: the one that fits)')
    .option('--replace', 'let an answer replace another by the same rater')
    .action(
      async (
        project: string,
        path: string,
        flags: ColumnFlags & { study?: string; set?: string; replace?: true },
      ) => {
        await cli.open(project);
        const target = { study: flags.study, testSet: flags.set, replace: flags.replace };
        cli.print(
          await cli.call('studies.import', { path, ...target, ...(await columnChoices(flags)) }),
          importedInWords,
        );
      },
    );

  withResultFlags(study.command('results <project> <study>'))
    .description('give means, z-scores, ranks, agreement, and the metrics’ correlations with the raters')
    .action(async (project: string, which: string, flags: ResultFlags) => {
      await cli.open(project);
      const results = await cli.call('studies.results', { study: which, ...paper(flags) });
      if (results.toOtherQuestions) cli.warn(otherQuestionsInWords(results.toOtherQuestions));
      cli.print(results, () => analysisInWords(results, flags));
    });

  study
    .command('raters <project> <study>')
    .description('list the raters, with their attention checks and times')
    .action(async (project: string, which: string) => {
      await cli.open(project);
      cli.print(await cli.call('studies.raters', { study: which }), ({ raters }) =>
        columns([
          ['Rater', 'Ratings', 'Checks', 'Failed', 'Median s', ''],
          ...raters.map((row) => [
            ...[row.rater, row.ratings, row.checks, row.checksFailed],
            row.medianSeconds === null ? '' : Math.round(row.medianSeconds),
            row.excluded === null ? (row.neverVaries ? 'Never varies' : '') : `Excluded: ${row.excluded}`,
          ]),
        ]),
      );
    });

  study
    .command('exclude <project> <study> [rater...]')
    .description('leave raters out of the results, and free their places')
    .option('--failed <n>', 'all who failed at least this many attention checks', wholeNumber)
    .option('--reason <text>', 'why')
    .option('--lift', 'let them count again')
    .action(
      async (
        project: string,
        which: string,
        named: string[],
        flags: { failed?: number; reason?: string; lift?: true },
      ) => {
        const { failed, lift } = flags;
        if (failed === 0 || (!named.length && !failed))
          throw new UserError('Name a rater, or give --failed 1 or more.');
        await cli.open(project);
        const records = failed ? (await cli.call('studies.raters', { study: which })).raters : [];
        const raters = [
          ...named,
          ...records.flatMap((row) => (row.checksFailed >= Number(failed) ? row.rater : [])),
        ];
        const reason = lift ? null : (flags.reason ?? (failed ? FAILED_CHECKS : 'No reason given'));
        cli.print(
          raters.length ? await cli.call('studies.exclude', { study: which, raters, reason }) : { raters },
          (done) =>
            `${lift ? 'Readmitted' : 'Excluded'} ${plural(done.raters.length, 'rater')}. ${done.raters.join(', ')}`.trim(),
        );
      },
    );

  const exporting = (name: string, description: string): Command =>
    study
      .command(`${name} <project> <study>`)
      .description(description)
      .requiredOption('--out <file>', 'where to write')
      .option('--rename <old=new>', 'call a system otherwise; may be repeated', renaming)
      .option('--force', 'overwrite --out');
  type FileFlags = PaperFlags & { out: string; comments?: true };
  const toFile = (which: string, { out, rename, force }: FileFlags) => ({
    study: which,
    path: out,
    rename,
    overwrite: force,
  });

  exporting('export-ratings', 'write the ratings without the raters’ names, as .csv, .tsv or .xlsx')
    .option('--comments', 'with the comments, which may give their writers away')
    .action(async (project: string, which: string, flags: FileFlags) => {
      await cli.open(project);
      cli.print(
        await cli.call('studies.exportRatings', { ...toFile(which, flags), comments: flags.comments }),
        ({ path, ratings }) => `Wrote ${plural(ratings, 'rating')} to ${path}.`,
      );
    });

  exporting(
    'export-design',
    'describe the study in words (.md), or for `study create --design` (.json)',
  ).action(async (project: string, which: string, flags: FileFlags) => {
    await cli.open(project);
    cli.print(await cli.call('studies.exportDesign', toFile(which, flags)), ({ path }) => `Wrote ${path}.`);
  });
}
