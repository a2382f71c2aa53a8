import { Option } from 'commander';
import { resolveNames } from '../common/names.ts';
import { DELEXICALISATIONS, type Delexicalisation } from '../language/delexicalise.ts';
import { requireWritablePaper } from '../stages/measure/paper/writable.ts';
import { tablePlain } from '../stages/measure/report/table-text.ts';
import { type Scope, TEXT_CHOICES } from '../stages/measure/scope.ts';
import { DEFAULTS, PROBE_SPLITS, type ProbeSplit } from '../tools/probe/defaults.ts';
import { withNames } from '../tools/probe/export.ts';
import { PRESET_NAMES, type PresetName } from '../tools/probe/presets.ts';
import type { PlannedRun } from '../tools/probe/results.ts';
import { SCORED_PARTS } from '../tools/probe/scores/parts.ts';
import {
  describeEstimate,
  epochTables,
  inputText,
  reportTables,
  resultTable,
  runName,
  scoreTable,
  seedGroups,
  tableIds,
} from '../tools/probe/tables.ts';
import { decimalNumber, repeated, wholeNumber } from './arguments.ts';
import { originsOption } from './drafts/origin-flag.ts';
import { type PaperFlags, paperTargetOf, withPaperFlags } from './paper-flags.ts';
import type { Commands } from './terminal.ts';

interface ProbeFlags extends PaperFlags {
  preset: PresetName;
  pairs: number;
  epochs?: number;
  rate?: number;
  seed: number;
  seeds: number;
  split: ProbeSplit;
  workers?: number;
  category?: string[];
  lang?: string;
  texts: Scope['texts'];
  origin?: Scope['origins'];
  delexicalisation?: Delexicalisation;
  loose?: boolean;
  dryRun?: boolean;
  restart?: boolean;
}

interface ScoreFlags {
  split?: (typeof SCORED_PARTS)[number];
  lang?: string;
  terms?: string;
  lowercase?: boolean;
}

function firstSample(run: PlannedRun): string {
  const [sample] = run.samples;
  return [
    runName(run),
    `  Input:          ${inputText(sample)}`,
    `  Reference:      ${sample.references[0]}`,
    `  Delexicalised:  ${sample.source} → ${sample.target}`,
    `  Nearest text:   ${sample.baseline}`,
    ...(sample.output === undefined ? [] : [`  Model:          ${sample.output}`]),
  ].join('\n');
}

export const probeCommands: Commands = (program, cli) => {
  withPaperFlags(program.command('probe <source...>'), 'corpus')
    .description('train one neural generator on each corpus, to compare how hard they are')
    .addOption(
      new Option('--preset <name>', 'the size of the model').choices(PRESET_NAMES).default(DEFAULTS.preset),
    )
    .option('--pairs <n>', 'input-text pairs from each corpus, at most', wholeNumber, DEFAULTS.pairs)
    .option('--epochs <n>', "passes over the training part (default: the preset's)", wholeNumber)
    .option('--rate <x>', "the learning rate (default: the preset's)", decimalNumber)
    .option('--seed <n>', 'for the sample, the split and the weights', wholeNumber, DEFAULTS.seed)
    .option(
      '--seeds <n>',
      'run this many seeds from --seed on, and give intervals',
      wholeNumber,
      DEFAULTS.seeds,
    )
    .addOption(
      new Option('--split <kind>', 'unseen: no test triple occurs in training')
        .choices(PROBE_SPLITS)
        .default(DEFAULTS.split),
    )
    .option('--category <name>', 'only this category, in corpora that have it; may be repeated', repeated)
    .option('--lang <code>', "only texts in this language (default: each corpus's commonest)")
    .addOption(
      new Option('--texts <which>', 'which texts of a project')
        .choices(TEXT_CHOICES)
        .default(DEFAULTS.scope.texts),
    )
    .addOption(originsOption())
    .addOption(new Option('--delexicalisation <mode>', 'one mode, not both').choices(DELEXICALISATIONS))
    .option('--loose', 'match entities as the validators do, not only exactly')
    .option('--workers <n>', 'models trained at once (default: one a core, up to 4)', wholeNumber)
    .addOption(
      new Option('--dry-run', 'train nothing: give the preview, the baseline and the time').conflicts('out'),
    )
    .option('--restart', 'do not resume from checkpoints')
    .action(async (sources: string[], flags: ProbeFlags) => {
      const {
        category,
        lang,
        texts,
        origin,
        delexicalisation,
        dryRun,
        out,
        format,
        only,
        rename,
        force,
        ...settings
      } = flags;
      const scope = { categories: category, language: lang, texts, origins: origin };
      const request = { ...settings, sources, scope, modes: delexicalisation && [delexicalisation] };
      // These faults would otherwise show only after the training.
      const report = paperTargetOf(flags);
      requireWritablePaper(report, force);

      const plan = await cli.call('probe.plan', request);
      withNames(plan, rename);
      resolveNames('table', only ?? [], tableIds(plan));
      for (const note of plan.notes) cli.warn(note);
      if (plan.estimate) cli.warn(describeEstimate(plan.estimate));
      if (!dryRun) cli.warn('Ctrl-C stops it, and the same command resumes.');
      const result = dryRun ? plan : await cli.call('probe.run', request);
      cli.print(result, ({ runs }) =>
        [
          ...[resultTable(result), ...epochTables(result)].map(tablePlain),
          ...seedGroups<PlannedRun>(runs).map(([run]) => firstSample(run)),
        ].join('\n\n'),
      );
      if (!report) return;
      await cli.call('measure.compare', {
        sources,
        scope,
        out: report,
        overwrite: force,
        extraTables: reportTables(withNames(result, rename)),
      });
      cli.warn(`Wrote ${out}.`);
    });

  program
    .command('score <source> <output>')
    .description(
      "BLEU and chrF of a system's output, a line for each entry, against a release (PROJECT@NAME) or corpus files",
    )
    .addOption(
      new Option('--split <part>', 'the part to score (default: test, or all where there is none)').choices(
        SCORED_PARTS,
      ),
    )
    .option('--lang <code>', 'the language of the references (default: the commonest)')
    .option('--terms <file>', "relexicalise the output first, with a parallel export's .terms file")
    .option('--lowercase', 'ignore letter case')
    .action(async (source: string, output: string, { lang, ...flags }: ScoreFlags) => {
      cli.print(await cli.call('probe.score', { ...flags, source, output, language: lang }), (scores) =>
        tablePlain(scoreTable(scores)),
      );
    });
};
