import { type Command, Option } from 'commander';
import { columns } from '../common/columns.ts';
import { plural } from '../common/counts.ts';
import { UserError } from '../common/errors.ts';
import type { Origin } from '../model/origin.ts';
import type { Comparison } from '../stages/measure/comparison.ts';
import { describeGaps, gapsOf } from '../stages/measure/gaps.ts';
import { breakdownTables } from '../stages/measure/report/corpus-tables.ts';
import { summaryTables } from '../stages/measure/report/summary-tables.ts';
import { tablePlain } from '../stages/measure/report/table-text.ts';
import { SAMPLE_UNITS, type SampleUnit } from '../stages/measure/sample.ts';
import { type Scope, TEXT_CHOICES } from '../stages/measure/scope.ts';
import { repeated, wholeNumber } from './arguments.ts';
import { originsOption } from './drafts/origin-flag.ts';
import { type PaperFlags, paperTargetOf, withPaperFlags } from './paper-flags.ts';
import type { Commands, Terminal } from './terminal.ts';

interface ScopeFlags {
  category?: string[];
  lang?: string;
  texts: Scope['texts'];
  origin?: Origin[];
}

interface MeasureFlags extends ScopeFlags, PaperFlags {
  frequencyList?: string;
  sample?: number | true;
  unit?: SampleUnit;
  seed?: number;
}

const scopeOf = ({ category = [], lang, texts, origin }: ScopeFlags): Scope => ({
  categories: category,
  language: lang,
  texts,
  origins: origin,
});

function withScope(command: Command): Command {
  return command
    .option('--category <name>', 'only this category; may be repeated', repeated)
    .option('--lang <code>', 'only texts in this language')
    .addOption(originsOption())
    .addOption(
      new Option('--texts <which>', 'which texts of a project').choices(TEXT_CHOICES).default('all'),
    );
}

function withMeasureFlags(command: Command): Command {
  withScope(command)
    .option('--frequency-list <file>', 'for lexical sophistication: a word a line, most frequent first')
    .option(
      '--sample [n]',
      'measure random samples of this size; by default, of the smallest corpus',
      wholeNumber,
    )
    .addOption(new Option('--unit <unit>', 'what --sample counts (default: texts)').choices(SAMPLE_UNITS))
    .option('--seed <n>', 'for --sample (default: 1)', wholeNumber);
  return withPaperFlags(command, 'corpus');
}

async function measure(
  cli: Terminal,
  sources: string[],
  flags: MeasureFlags,
  how: { together: boolean; countsOnly: boolean },
): Promise<Comparison> {
  const { sample, unit, seed } = flags;
  const out = paperTargetOf(flags);
  if (sample === undefined && (unit || seed !== undefined))
    throw new UserError('--unit and --seed need --sample.');
  const comparison = await cli.call('measure.compare', {
    ...how,
    sources,
    scope: scopeOf(flags),
    frequencyList: flags.frequencyList,
    sample:
      sample === undefined
        ? undefined
        : { unit: unit ?? 'texts', size: sample === true ? undefined : sample, seed },
    out,
    overwrite: flags.force,
  });
  for (const note of comparison.notes) cli.warn(note);
  return comparison;
}

export const measureCommands: Commands = (program, cli) => {
  withMeasureFlags(program.command('stats <source...>'))
    .description('measure a project, a release (PROJECT@NAME), or corpus files, RNNLG too, as one corpus')
    .option('--all', 'every measure, not the counts alone; --out and --frequency-list imply it')
    .action(async (sources: string[], flags: MeasureFlags & { all?: boolean }) => {
      const countsOnly = !(flags.all || flags.out || flags.frequencyList);
      const { corpora, conditions, sample } = await measure(cli, sources, flags, {
        together: true,
        countsOnly,
      });
      const [{ statistics }] = corpora;
      cli.print({ ...statistics, gaps: gapsOf(statistics), sample }, ({ gaps }) =>
        [
          ...conditions,
          ...[...summaryTables(corpora), ...breakdownTables(statistics)].map(tablePlain),
          describeGaps(gaps),
          ...(countsOnly
            ? ['Add --all for tokens, sentences, MSTTR, MTLD, lexical sophistication and micro-planning.']
            : []),
          ...(flags.out ? [`Wrote ${flags.out}.`] : []),
        ].join('\n\n'),
      );
    });

  withMeasureFlags(program.command('compare <source> <source...>'))
    .description('set corpora side by side, without importing them')
    .addOption(
      new Option('--counts', 'the counts alone, which is quicker').conflicts(['out', 'frequencyList']),
    )
    .action(async (first: string, others: string[], flags: MeasureFlags & { counts?: boolean }) => {
      const how = { together: false, countsOnly: Boolean(flags.counts) };
      const { corpora, conditions, sample } = await measure(cli, [first, ...others], flags, how);
      cli.print({ corpora: corpora.map(({ name, statistics }) => ({ name, ...statistics })), sample }, () =>
        [
          ...conditions,
          ...summaryTables(corpora).map(tablePlain),
          ...(flags.out ? [`Wrote ${flags.out}.`] : []),
        ].join('\n\n'),
      );
    });

  withScope(program.command('wordings <source>'))
    .description('list how a corpus says a property or an entity')
    .addOption(new Option('--property <name>', 'the property').conflicts('entity'))
    .option('--entity <name>', 'the entity or value')
    .option('--limit <n>', 'how many wordings to show; --json gives all', wholeNumber, 30)
    .action(
      async (source: string, flags: ScopeFlags & { property?: string; entity?: string; limit: number }) => {
        const term = flags.property ?? flags.entity;
        if (term === undefined) throw new UserError('Give --property or --entity.');
        const kind = flags.property === undefined ? 'entity' : 'property';
        cli.print(
          await cli.call('measure.wordings', { source, kind, term, scope: scopeOf(flags) }),
          ({ languages }) =>
            languages.length
              ? languages.flatMap(({ language, texts, wordings }) => [
                  `${language}: ${plural(texts, 'text')}, ${plural(wordings.filter(({ wording }) => wording).length, 'wording')}`,
                  columns(
                    wordings
                      .slice(0, flags.limit)
                      .map(({ wording, lines }) => [lines.length, wording ?? '(not found)', lines[0].text]),
                  ),
                ])
              : `No text says “${term}” yet.`,
        );
      },
    );

  program
    .command('frequency-list <project> [file]')
    .description(
      'choose the list that a project measures lexical sophistication against; with no file, the shipped one',
    )
    .action(async (project: string, file: string | undefined) => {
      await cli.open(project);
      cli.print(
        await cli.call('measure.setFrequencyList', { path: file ?? null }),
        ({ name }) => `The project now uses ${name ?? 'the shipped list'}.`,
      );
    });
};
