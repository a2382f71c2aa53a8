import { columns } from '../../common/columns.ts';
import { formatCount, plural } from '../../common/counts.ts';
import { UserError } from '../../common/errors.ts';
import { costInWords } from '../../tools/study/cost.ts';
import type { StudySummary } from '../../tools/study/operations.ts';
import type { Plan } from '../../tools/study/set-up.ts';
import { commandGroup, decimalNumber } from '../arguments.ts';
import type { Commands } from '../terminal.ts';
import { type DesignFlags, designOf, withDesignFlags } from './design-flags.ts';
import { addResultCommands } from './result-commands.ts';

const planInWords = ({ systems, inputs, of, strata, cost }: Plan): string[] => [
  `${plural(systems.length, 'system')} on ${formatCount(inputs)} of ${plural(of, 'input')}: ${systems.join(', ')}.`,
  ...strata.map(
    ({ by, groups }) => `By ${by}: ${groups.map((group) => `${group.name} (${group.inputs})`).join(', ')}.`,
  ),
  costInWords(cost),
];

const summaryRow = ({ name, testSet, design, closed, filled, wanted, answers, questions }: StudySummary) => [
  name,
  testSet?.name ?? '',
  !design ? 'imported' : closed ? 'closed' : 'open',
  design ? `${formatCount(filled)} of ${formatCount(wanted)}` : formatCount(answers),
  questions.map((question) => question.name).join(', '),
];
const summaries = (studies: StudySummary[]): string =>
  columns([['Study', 'Test set', 'State', 'Judgements', 'Questions'], ...studies.map(summaryRow)]);

export const studyCommands: Commands = (program, cli) => {
  const study = commandGroup(program, 'study', 'have people rate systems’ outputs, and analyse the ratings');
  const planned = async (flags: DesignFlags & { set?: string }) => {
    const { questions, ...rest } = await designOf(cli, flags);
    if (!questions) throw new UserError('Give the questions, with --preset or --design.');
    return { ...rest, questions, testSet: flags.set };
  };

  withDesignFlags(
    study.command('plan <project>').description('show a study’s sample and cost, and start nothing'),
  )
    .option('--set <name>', 'the test set, where the project has several')
    .option('--seconds-each <n>', 'the time for one judgement, in place of the estimate', decimalNumber)
    .action(async (project: string, flags: DesignFlags & { secondsEach?: number }) => {
      await cli.open(project);
      const input = { ...(await planned(flags)), secondsEach: flags.secondsEach };
      cli.print(await cli.call('studies.plan', input), planInWords);
    });

  withDesignFlags(study.command('create <project> <name>').description('draw the sample, and start a study'))
    .option('--set <name>', 'the test set, where the project has several')
    .action(async (project: string, name: string, flags: DesignFlags) => {
      await cli.open(project);
      cli.print(await cli.call('studies.create', { ...(await planned(flags)), name }), (made) => [
        `Started the study ${made.name}.`,
        ...planInWords(made),
      ]);
    });

  study
    .command('list <project>')
    .description('list the studies, and how far each has come')
    .action(async (project: string) => {
      await cli.open(project);
      cli.print(await cli.call('studies.list', {}), ({ studies }) =>
        studies.length ? summaries(studies) : 'There is no study yet. Start one with `study create`.',
      );
    });

  withDesignFlags(
    study
      .command('change <project> <study>')
      .description('change a study; questions and sample only until it is answered'),
  )
    .option('--name <name>', 'a new name')
    .option('--close', 'hand out no more tasks')
    .option('--reopen', 'hand out tasks again')
    .action(
      async (
        project: string,
        which: string,
        flags: DesignFlags & { name?: string; close?: true; reopen?: true },
      ) => {
        if (flags.close && flags.reopen) throw new UserError('Give --close or --reopen, not both.');
        await cli.open(project);
        const closed = flags.reopen ? false : flags.close;
        const input = { ...(await designOf(cli, flags)), study: which, name: flags.name, closed };
        cli.print(await cli.call('studies.change', input), (changed) => summaries([changed]));
      },
    );

  study
    .command('remove <project> <study>')
    .description('put a study and its ratings away; undo brings them back')
    .action(async (project: string, which: string) => {
      await cli.open(project);
      cli.print(
        await cli.call('studies.remove', { study: which }),
        ({ removed }) => `Removed the study ${removed}.`,
      );
    });

  addResultCommands(study, cli);
};
