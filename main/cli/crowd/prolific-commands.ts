import { type Command, Option } from 'commander';
import type { OutputOf } from '../../api/operations.ts';
import { columns } from '../../common/columns.ts';
import { plural } from '../../common/counts.ts';
import { withJobFiles } from '../../common/job-files.ts';
import { wholeText } from '../../formats/text-stream.ts';
import {
  CURRENCIES,
  money,
  paceInWords,
  STAGE_TITLES,
  WORKS,
  withdrawnInWords,
} from '../../tools/prolific/labels.ts';
import { commandGroup, decimalNumber, wholeNumber } from '../arguments.ts';
import type { Commands } from '../terminal.ts';

const withChoices = (command: Command): Command =>
  command
    .addOption(new Option('--task <kind>', 'the work').choices(WORKS).makeOptionMandatory())
    .option('--rating-study <name>', 'for --task study (default: the only open one)')
    .requiredOption('--places <n>', 'how many participants', wholeNumber)
    .requiredOption('--tasks <n>', 'how many tasks for each, gold included', wholeNumber)
    .option('--category <name>', 'only this category')
    .option('--lang <code>', "the language (default: the project's first)")
    .option('--practice <n>', 'practice tasks, with feedback (default: 2)', wholeNumber)
    .option('--screening <n>', 'gold questions in a screening test (default: none)', wholeNumber)
    .addOption(new Option('--currency <code>', 'of the pay (default: GBP)').choices(CURRENCIES))
    .option('--hourly <amount>', "an hour's pay (default: what Prolific advises)", decimalNumber);

const payInWords = ({ minutes, reward, currency }: OutputOf<'prolific.estimate'>['terms']): string =>
  `Expect ${plural(minutes, 'minute')}, and set a reward of ${money(reward, currency)}.`;

const placesInWords = ({ name, closed, taken, places, finished }: OutputOf<'prolific.change'>): string =>
  `${name} is ${closed ? 'closed' : 'open'}: ${taken} of ${plural(places, 'place')} taken, ${finished} finished.`;

export const prolificCommands: Commands = (program, cli) => {
  const prolific = commandGroup(program, 'prolific', 'run a study on Prolific, through the lab server');
  const textOf = async (path: string, what: string): Promise<string> =>
    (await withJobFiles(program.opts().encoding, () => wholeText(path, what, 1))).result;

  withChoices(prolific.command('estimate <project>').description("show a study's time and pay")).action(
    async (project: string, options) => {
      await cli.open(project);
      cli.print(await cli.call('prolific.estimate', options), ({ terms, total, warnings }) => [
        payInWords(terms),
        `For ${plural(terms.places, 'place')} that is ${money(total, terms.currency)}, before Prolific’s fees.`,
        ...warnings,
      ]);
    },
  );

  withChoices(prolific.command('open <project> <name>').description('open a study, and print its link'))
    .requiredOption('--consent <file>', "your lab's consent text")
    .requiredOption('--code <code>', 'the completion code, from Prolific')
    .option('--screen-out-code <code>', 'the code for those who fail the test')
    .option('--instructions <file>', "shown before the project's guidelines")
    .action(async (project: string, name: string, options) => {
      const consent = await textOf(options.consent, 'a consent text');
      const instructions = options.instructions && (await textOf(options.instructions, 'instructions'));
      await cli.open(project);
      cli.print(await cli.call('prolific.open', { ...options, name, consent, instructions }), (study) => [
        payInWords(study),
        ...study.warnings,
        'Give Prolific this URL. It works while the project is served at that address.',
        study.link,
      ]);
    });

  prolific
    .command('list <project>')
    .description('list the studies and their participants')
    .action(async (project: string) => {
      await cli.open(project);
      cli.print(await cli.call('prolific.studies', {}), ({ studies }) =>
        studies.flatMap((study) => [
          `${placesInWords(study)} ${paceInWords(study.pace, study.currency)}`,
          study.link,
          ...(study.withdrawn ? [withdrawnInWords(study.withdrawn)] : []),
          ...columns(
            study.people.map(({ person, participant, stage, done }) => [
              person,
              participant,
              STAGE_TITLES[stage],
              `${done} of ${study.tasks}`,
            ]),
          ),
        ]),
      );
    });

  prolific
    .command('change <project> <study>')
    .description('close or reopen a study, or change its places')
    .addOption(new Option('--close', 'let nobody else in').conflicts('reopen'))
    .option('--reopen', 'let people in again')
    .option('--places <n>', 'how many participants', wholeNumber)
    .action(async (project: string, study: string, { close, reopen, places }) => {
      await cli.open(project);
      cli.print(
        await cli.call('prolific.change', { study, places, closed: reopen ? false : close }),
        placesInWords,
      );
    });

  prolific
    .command('review <project> <study> <export>')
    .description("match Prolific's export, and write the lists to approve and to pay bonuses")
    .option('--out <folder>', 'a folder, or a .zip file (default: only show the result)')
    .option('--bonus <amount>', 'for each (default: what makes up the hourly pay)', decimalNumber)
    .option('--force', 'overwrite files')
    .action(async (project: string, study: string, file: string, { out, bonus, force }) => {
      await cli.open(project);
      cli.print(
        await cli.call('prolific.review', { study, file, out, bonus, overwrite: force }),
        ({ decisions, pace, currency, bonus: each }) => [
          ...columns(
            decisions.map(({ participant, person, verdict, reason }) => [
              participant,
              person ?? '',
              verdict,
              reason,
            ]),
          ),
          paceInWords(pace, currency),
          `Approve ${decisions.filter(({ verdict }) => verdict === 'approve').length}, with a bonus of ${money(each, currency)} each.`,
          ...(out ? [`Wrote the lists to ${out}.`] : []),
        ],
      );
    });
};
