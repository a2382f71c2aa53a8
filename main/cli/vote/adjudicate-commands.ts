import { Option } from 'commander';
import type { CaseList } from '../../../db/vote/adjudication.ts';
import { columns } from '../../common/columns.ts';
import { percent, plural } from '../../common/counts.ts';
import { UserError } from '../../common/errors.ts';
import type { Origin } from '../../model/origin.ts';
import { CASE_LISTS } from '../../stages/vote/adjudicate-operations.ts';
import { REASON_TITLES } from '../../stages/vote/labels.ts';
import { commandGroup, wholeNumber } from '../arguments.ts';
import { originsOption } from '../drafts/origin-flag.ts';
import type { Commands } from '../terminal.ts';

const RULINGS = [
  ['accept', 'accepted', 'accept texts, whatever their votes'],
  ['reject', 'rejected', 'reject texts, whatever their votes'],
  ['send-back', 'needs-fix', 'return texts to their writers'],
] as const;

export const adjudicateCommands: Commands = (program, cli) => {
  const adjudicate = commandGroup(program, 'adjudicate', 'rule on the texts that need a person');

  adjudicate
    .command('list <project>')
    .description('list the queue, most doubtful first')
    .addOption(
      new Option('--list <which>', 'a part of the queue, or settled texts')
        .choices(CASE_LISTS)
        .default('queue'),
    )
    .option('--limit <n>', 'how many texts', wholeNumber, 100)
    .action(async (project: string, flags: { list: CaseList; limit: number }) => {
      await cli.open(project);
      await cli.call('adjudicate.refit', {});
      if ((await cli.call('adjudicate.list', { limit: 1 })).unchecked) await cli.call('checks.run', {});
      const { total, cases } = await cli.call('adjudicate.list', flags);
      cli.print({ total, cases }, () => [
        columns(
          cases.map(({ id, status, confidence, reasons, text }) => [
            id,
            status,
            confidence === null ? '' : `${percent(confidence)} sure`,
            reasons.map((reason) => REASON_TITLES[reason]).join(', '),
            text.slice(0, 80),
          ]),
        ),
        `${plural(total, 'text')} in all.`,
      ]);
    });

  for (const [name, status, description] of RULINGS) {
    adjudicate
      .command(`${name} <project> <text-id...>`)
      .description(description)
      .requiredOption('--reason <text>', 'why')
      .action(async (project: string, ids: string[], { reason }: { reason: string }) => {
        await cli.open(project);
        cli.print(
          await cli.call('adjudicate.rule', { ids, status, reason }),
          ({ texts }) => `Ruled ${plural(texts, 'text')} ${status}.`,
        );
      });
  }

  adjudicate
    .command('withdraw <project> <text-id...>')
    .description('take back rulings, so that the votes decide again')
    .action(async (project: string, ids: string[]) => {
      await cli.open(project);
      cli.print(
        await cli.call('adjudicate.withdraw', { ids }),
        ({ texts }) => `Withdrew ${plural(texts, 'ruling')}.`,
      );
    });

  adjudicate
    .command('confirm <project> [text-id...]')
    .description('confirm that out-of-date verdicts hold for the changed triples')
    .option('--all', 'every out-of-date text')
    .option('--category <name>', 'every out-of-date text of this category')
    .addOption(originsOption('--origin', 'every out-of-date text of this origin'))
    .action(
      async (
        project: string,
        ids: string[],
        { all, category, origin }: { all?: boolean; category?: string; origin?: Origin[] },
      ) => {
        if (Boolean(all || category || origin) === ids.length > 0)
          throw new UserError('Give either text ids, or --all or --category or --origin.');
        await cli.open(project);
        const result = ids.length
          ? await cli.call('adjudicate.confirm', { ids })
          : await cli.call('adjudicate.confirmAll', { category, origins: origin });
        cli.print(result, ({ texts }) => `Confirmed ${plural(texts, 'verdict')}.`);
      },
    );
};
