import { type Command, InvalidArgumentError, Option } from 'commander';
import { columns } from '../common/columns.ts';
import { plural } from '../common/counts.ts';
import { UserError } from '../common/errors.ts';
import { tripleText } from '../model/triple.ts';
import { tablePlain } from '../stages/measure/report/table-text.ts';
import { SCORED_PARTS } from '../tools/probe/scores/parts.ts';
import { SPLITS, type Split } from '../tools/systems/metric-names.ts';
import {
  differenceTable,
  metricsIn,
  scoresTable,
  signatureLines,
  splitTable,
} from '../tools/systems/tables.ts';
import { commandGroup, wholeNumber } from './arguments.ts';
import { type PaperFlags, paperTargetOf, withPaperFlags } from './paper-flags.ts';
import type { Commands } from './terminal.ts';

interface SetFlags {
  set?: string;
}

interface AddFlags extends SetFlags {
  release?: string;
  corpus?: string;
  part?: (typeof SCORED_PARTS)[number];
  lang?: string;
  name?: string;
  terms?: string;
  replace?: boolean;
}

interface ScoreFlags extends SetFlags, PaperFlags {
  by?: Split[];
  baseline?: string;
  seed: number;
  meaning?: boolean;
}

function splitNamed(text: string, earlier: Split[] = []): Split[] {
  const split = SPLITS.find((name) => name === text);
  if (!split) throw new InvalidArgumentError(`Give ${SPLITS.join(', ')}.`);
  return [...earlier, split];
}

export const systemCommands: Commands = (program, cli) => {
  const group = commandGroup(program, 'systems', 'compare generators by their outputs for a test set');
  const inSet = (usage: string, description: string): Command =>
    group
      .command(usage)
      .description(description)
      .option('--set <name>', 'the test set, if the project has several');

  inSet(
    'add <project> [outputs...]',
    'add systems: text files with a line for each input, or folders or zips of them',
  )
    .option('--release <name>', 'the inputs are a part of this release')
    .option('--corpus <source>', 'the inputs are those of this corpus file or folder')
    .addOption(
      new Option(
        '--part <part>',
        'of the release or corpus (default: test, or all where there is none)',
      ).choices(SCORED_PARTS),
    )
    .option('--lang <code>', 'the language of the references (default: the commonest)')
    .option('--name <name>', 'of the system (default: that of its file)')
    .option('--terms <file>', "relexicalise the outputs first, with a parallel export's .terms file")
    .option('--replace', 'replace a system of the same name')
    .action(async (project: string, paths: string[], { lang: language, ...flags }: AddFlags) => {
      await cli.open(project);
      const { release, corpus, part } = flags;
      const added = paths.length
        ? await cli.call('systems.import', { ...flags, paths, language })
        : { set: await cli.call('systems.addSet', { release, corpus, part, language }), systems: [] };
      cli.print(added, ({ set, systems }) => [
        `Test set ${set.name}: ${plural(set.inputs, 'input')}.`,
        columns(systems.map(({ name, change }) => [name, change])),
      ]);
    });

  group
    .command('list <project>')
    .description('list test sets and their systems')
    .action(async (project: string) => {
      await cli.open(project);
      const { sets } = await cli.call('systems.list', {});
      cli.print({ sets }, () =>
        sets.length
          ? sets.flatMap(({ name, inputs, unseen, systems }) => [
              `${name}: ${plural(inputs, 'input')}${unseen === null ? '' : `, ${unseen} unseen`}, ${plural(systems.length, 'system')}`,
              ...systems.map((system) => `  ${system.name}`),
            ])
          : 'There are no systems yet. Add some with “espalier systems add”.',
      );
    });

  withPaperFlags(
    inSet('scores <project>', 'BLEU, chrF, chrF++, TER and faithfulness, with paired bootstrap intervals'),
    'system',
  )
    .option('--by <split>', `also print the scores by ${SPLITS.join(', ')}; may be repeated`, splitNamed)
    .option('--baseline <system>', 'the system to compare the others with (default: the highest BLEU)')
    .option('--seed <n>', 'for the resamples', wholeNumber, 1)
    .option('--meaning', 'estimate faithfulness with the installed model, not by the rules')
    .action(async (project: string, flags: ScoreFlags) => {
      const { set, by, baseline, seed, meaning, force } = flags;
      const out = paperTargetOf(flags);
      await cli.open(project);
      const scores = await cli.call('systems.scores', {
        set,
        by,
        baseline,
        seed,
        meaning,
        out,
        overwrite: force,
      });
      if (by?.includes('seen') && !scores.groups.some((each) => each.by === 'seen'))
        cli.warn(
          'It is not known which inputs are unseen. Give the training data with “espalier systems seen”.',
        );
      const splits = (by ?? []).flatMap((split) =>
        metricsIn(scores).flatMap((metric) => splitTable(scores, split, metric) ?? []),
      );
      const tables = [
        scoresTable(scores, true),
        ...(scores.systems.length > 1 ? [differenceTable(scores)] : []),
        ...splits,
      ];
      cli.print(scores, () => [...tables.map(tablePlain), signatureLines(scores).join('\n')].join('\n\n'));
      if (out) cli.warn(`Wrote ${out.path}.`);
    });

  inSet('outputs <project> [inputs...]', 'set the outputs for each input side by side, with their scores')
    .option('--out <file>', 'write a row for each output (.csv, .tsv or .xlsx)')
    .option('--force', 'overwrite --out')
    .action(
      async (
        project: string,
        names: string[],
        { force, ...flags }: SetFlags & { out?: string; force?: boolean },
      ) => {
        await cli.open(project);
        cli.print(
          await cli.call('systems.outputs', { ...flags, inputs: names, overwrite: force }),
          ({ count, inputs }) =>
            flags.out
              ? `Wrote the outputs for ${plural(count, 'input')} to ${flags.out}.`
              : inputs.flatMap(({ name, category, triples, references, outputs }) => [
                  `${name} (${category}): ${triples.map(tripleText).join('; ')}`,
                  columns([
                    ...references.map((text) => ['  Reference', '', text]),
                    ...outputs.map(({ system, text, metrics }) => [
                      `  ${system}`,
                      `chrF ${metrics?.chrf.toFixed(1)}`,
                      text,
                    ]),
                  ]),
                  '',
                ]),
        );
      },
    );

  inSet(
    'seen <project> <training>',
    'tell seen inputs from unseen ones, by the corpus that the systems trained on',
  ).action(async (project: string, training: string, { set }: SetFlags) => {
    await cli.open(project);
    cli.print(
      await cli.call('systems.markSeen', { set, training }),
      ({ seen, unseen }) => `${plural(seen, 'input')} seen, ${unseen} unseen.`,
    );
  });

  inSet(
    'rename <project> <name> [new-name]',
    'rename a system; with --set and one name, rename the test set to it',
  ).action(async (project: string, first: string, second: string | undefined, { set }: SetFlags) => {
    if (second === undefined && !set)
      throw new UserError('Give a system and its new name, or --set and a new name.');
    await cli.open(project);
    const change = second === undefined ? { name: first } : { system: first, name: second };
    cli.print(
      await cli.call('systems.rename', { set, ...change }),
      ({ name }) => `It is now called ${name}.`,
    );
  });

  inSet('remove <project> [system]', 'remove a system, or with --set alone a whole test set').action(
    async (project: string, system: string | undefined, { set }: SetFlags) => {
      if (system === undefined && !set)
        throw new UserError('Give a system, or --set to remove a whole test set.');
      await cli.open(project);
      cli.print(await cli.call('systems.remove', { set, system }), ({ name }) => `Removed ${name}.`);
    },
  );
};
