import { InvalidArgumentError, Option } from 'commander';
import { columns } from '../../common/columns.ts';
import { percent, plural } from '../../common/counts.ts';
import { agreementInWords, alphaInWords } from '../../stages/vote/agreement/labels.ts';
import { SCALES, type Scale } from '../../stages/vote/agreement/scales.ts';
import { parseAnswer } from '../../stages/vote/answers.ts';
import type { KnownAnswers } from '../../stages/vote/gold.ts';
import { ALL_YES_WARNING, banEffectInWords, knownInWords, shareInWords } from '../../stages/vote/labels.ts';
import { factsInWords } from '../../stages/vote/quality.ts';
import { rate } from '../../stages/vote/suspicion.ts';
import { commandGroup, repeated, wholeNumber } from '../arguments.ts';
import type { Commands } from '../terminal.ts';

interface AgreementFlags {
  scale?: Scale;
  order?: string[];
  item?: string;
  rater?: string[];
}

function answer(text: string): boolean {
  const parsed = parseAnswer(text);
  if (parsed === undefined) throw new InvalidArgumentError('Give yes or no.');
  return parsed;
}

export const qualityCommands: Commands = (program, cli) => {
  program
    .command('agreement <file>')
    .description(
      'measure agreement in a CSV, TSV or xlsx file: item, worker, label, or a column for each rater',
    )
    .addOption(new Option('--scale <scale>', 'of the labels (default: nominal)').choices(SCALES))
    .option('--order <labels>', 'a scale of words, from the lowest: poor,fair,good', (list) =>
      list.split(','),
    )
    .option('--item <column>', 'with a column for each rater: the one that names the items')
    .option('--rater <column>', 'a rater’s column; may be repeated (default: all that hold labels)', repeated)
    .action(async (path: string, { rater, ...flags }: AgreementFlags) => {
      const result = await cli.call('quality.ofFile', { path, raters: rater, ...flags });
      cli.print(result, ({ scale, figures, items, workers, scores, rowsLeftOut }) => {
        const leftOut = `Rows left out: ${rowsLeftOut.blank} with no label, ${rowsLeftOut.repeated} repeated.`;
        if (scale !== 'nominal')
          return [`${plural(scores.length, 'item')}. ${leftOut}`, alphaInWords(figures.alpha, 'item', scale)];
        return [
          `${plural(items.length, 'item')}, ${plural(workers.length, 'worker')}. ${leftOut}`,
          ...agreementInWords(figures, 'item'),
          `Dawid-Skene differs from the majority on ${plural(items.filter((item) => item.majority !== item.dawidSkene).length, 'item')}; --json lists every item and worker.`,
        ];
      });
    });

  program
    .command('quality <project>')
    .description('report agreement, loss, and each person’s record')
    .action(async (project: string) => {
      await cli.open(project);
      cli.print(await cli.call('quality.figures', {}), (quality) => [
        ...factsInWords(quality),
        '',
        columns([
          [
            'Person',
            'Texts',
            'Blocked',
            'Rejected',
            'Votes',
            'Gold',
            'Agreement',
            'Reliability',
            'Pasted',
            '',
          ],
          ...quality.people.map((person) => [
            person.name,
            person.texts,
            person.blocked.count,
            shareInWords(rate(person.rejected)),
            person.votes,
            ...[rate(person.gold), person.agreement, person.reliability, person.pasted].map(shareInWords),
            person.ban === null ? person.suspicions.join('. ') : `Banned: ${person.ban}`,
          ]),
        ]),
      ]);
    });

  program
    .command('funnel <project>')
    .description('count inputs and texts from selected to accepted, by category and size')
    .action(async (project: string) => {
      await cli.open(project);
      cli.print(await cli.call('quality.funnel', {}), ({ total, byCategory, bySize }) =>
        columns([
          ['', 'Inputs', 'Written', 'Texts', 'Pending', 'Needs fix', 'Rejected', 'Accepted', 'Loss'],
          ...[...byCategory, ...bySize.map((row) => ({ ...row, name: `Size ${row.name}` })), total].map(
            (row) => [
              ...[
                row.name,
                row.selected,
                row.written,
                row.texts,
                row.pending,
                row.needsFix,
                row.rejected,
                row.accepted,
              ],
              row.loss.rate === null ? '' : percent(row.loss.rate, 1),
            ],
          ),
        ]),
      );
    });

  program
    .command('ban <project> <person>')
    .description('set a person’s work aside')
    .option('--reason <text>', 'why', 'No reason given')
    .option('--lift', 'lift the ban')
    .option('--dry-run', 'show the effect, and change nothing')
    .action(
      async (
        project: string,
        person: string,
        flags: { reason: string; lift?: boolean; dryRun?: boolean },
      ) => {
        await cli.open(project);
        const { lift = false, dryRun } = flags;
        const effect = dryRun
          ? await cli.call('ban.preview', { person, lift })
          : await cli.call('ban.set', { person, reason: lift ? null : flags.reason });
        cli.print(effect, () => [
          ...banEffectInWords(effect, lift),
          ...(dryRun ? ['This was a preview. Nothing has changed.'] : []),
        ]);
      },
    );

  const gold = commandGroup(program, 'gold', 'keep questions with known answers, which test the raters');
  const printAdded = (result: { added: number }): void =>
    cli.print(result, ({ added }) => `Made ${plural(added, 'gold question')}.`);
  gold
    .command('list <project>')
    .description('list the gold questions, and how raters have done on each')
    .action(async (project: string) => {
      await cli.open(project);
      cli.print(await cli.call('gold.list', {}), ({ gold }) =>
        columns(
          gold.map((row) => [
            row.id,
            knownInWords(row),
            `${row.right} of ${row.answered} right`,
            row.wording.slice(0, 80),
          ]),
        ),
      );
    });
  gold
    .command('add <project> <text-id>')
    .description('make a text a gold question; a question that is not given takes either answer')
    .option('--fluency <answer>', 'yes or no', answer)
    .option('--adequacy <answer>', 'yes or no', answer)
    .option('--grammar <answer>', 'yes or no', answer)
    .action(async (project: string, id: string, answers: Partial<KnownAnswers>) => {
      await cli.open(project);
      printAdded(await cli.call('gold.add', { id, ...answers }));
    });
  gold
    .command('from-rulings <project>')
    .description('make gold questions of texts that a curator has ruled on')
    .option('--limit <n>', 'how many', wholeNumber, 20)
    .action(async (project: string, flags: { limit: number }) => {
      await cli.open(project);
      const { added } = await cli.call('gold.fromRulings', flags);
      const { allYes, toComplete } = await cli.call('gold.list', {});
      cli.print({ added }, () => [
        `Made ${plural(added, 'gold question')}.`,
        ...(allYes ? [ALL_YES_WARNING] : []),
        ...(toComplete.length
          ? [
              'Say what is wrong with these rejected texts, as in `gold add PROJECT TEXT_ID --grammar no`:',
              columns(toComplete.map(({ id, text }) => [id, text.slice(0, 80)])),
            ]
          : []),
      ]);
    });
  gold
    .command('remove <project> <gold-id>')
    .description('stop asking and scoring a gold question')
    .action(async (project: string, id: string) => {
      await cli.open(project);
      cli.print(await cli.call('gold.remove', { id }), () => 'Removed the gold question.');
    });
};
