import { resolve } from 'node:path';
import { Argument, type Command, Option } from 'commander';
import type { OutputOf } from '../../api/operations.ts';
import { columns } from '../../common/columns.ts';
import { formatCount, plural } from '../../common/counts.ts';
import { UserError } from '../../common/errors.ts';
import { ORIGINS } from '../../model/origin.ts';
import { FINDING_KINDS, type FindingKind } from '../../stages/checks/settings.ts';
import type { PreviewedChange } from '../../tools/repair/changes.ts';
import {
  afterMechanicalEdit,
  afterRewriting,
  type StatusAfter,
  statusesInWords,
} from '../../tools/repair/statuses.ts';
import { commandGroup } from '../arguments.ts';
import type { Commands } from '../terminal.ts';

interface BulkOptions {
  accept?: boolean;
  dryRun?: boolean;
}

const MOST_WARNINGS = 20;
const kindArgument = (name: string): Argument =>
  new Argument(name, 'a kind of finding').choices(FINDING_KINDS);

const inBulk = (command: Command, accept: string = "keep each text's status"): Command =>
  command
    .option('--accept', `${accept}; otherwise the changed texts are pending`)
    .option('--dry-run', 'show the changes, and make none');

const changesInWords = (
  changes: readonly PreviewedChange[],
  dryRun: boolean | undefined,
  status: StatusAfter,
): string[] => [
  ...(dryRun ? changes : []).flatMap(({ id, before, after }) => [id, `  - ${before}`, `  + ${after}`]),
  `${dryRun ? 'Would change' : 'Changed'} ${plural(changes.length, 'text')}.`,
  ...(dryRun && changes.length ? [statusesInWords(changes, status)] : []),
];

export const repairCommands: Commands = (program, cli) => {
  const warnOf = (messages: string[]): void => {
    for (const message of messages.slice(0, MOST_WARNINGS)) cli.warn(message);
    if (messages.length > MOST_WARNINGS)
      cli.warn(`And ${formatCount(messages.length - MOST_WARNINGS)} more, which --json lists.`);
  };
  const printBulk = (result: OutputOf<'repair.fix'>, { dryRun, accept = false }: BulkOptions): void => {
    warnOf(result.refused.map(({ id, message }) => `Text ${id} is left as it is. ${message}`));
    cli.print(result, ({ changes }) => changesInWords(changes, dryRun, afterMechanicalEdit(accept)));
  };

  const repair = commandGroup(program, 'repair', 'find and mend faults across a project');
  repair
    .command('run <project>')
    .description('check every text, and keep the findings for the Repair screen')
    .option('--advice', 'also read English texts for spelling and grammar, which takes longer')
    .action(async (project: string, options: { advice?: boolean }) => {
      await cli.open(project);
      const { texts } = await cli.call('checks.run', options);
      cli.print({ texts, ...(await cli.call('repair.summary', {})) }, ({ kinds }) =>
        [
          columns(kinds.map(({ validator, count }) => [validator, plural(count, 'finding')])),
          `Checked ${plural(texts, 'text')}.`,
        ].flat(),
      );
    });

  inBulk(repair.command('fix <project>').addArgument(kindArgument('<kind...>')))
    .description('apply the sure fixes of these kinds of finding, as one undo step')
    .option('--search <words>', 'only where the text or the message holds these words')
    .action(async (project: string, validators: FindingKind[], options: BulkOptions) => {
      await cli.open(project);
      printBulk(await cli.call('repair.fix', { validators, ...options }), options);
    });

  inBulk(repair.command('replace <project>'))
    .description('find and replace in every text, as one undo step')
    .requiredOption('--find <text>', 'what to find')
    .requiredOption('--replace <text>', 'what to put in its place')
    .option('--regex', 'find a regular expression; $1 stands for its first group')
    .option('--ignore-case', 'find it in any letter case')
    .option('--whole-words', 'not inside a longer word')
    .option('--category <name>', 'only this category')
    .option('--lang <code>', 'only this language')
    .addOption(new Option('--origin <origin>', 'only texts of this origin').choices(ORIGINS))
    .action(async (project: string, options: BulkOptions & { find: string; replace: string }) => {
      await cli.open(project);
      printBulk(await cli.call('repair.replace', options), options);
    });

  repair
    .command('dismiss <project> <text-id>')
    .addArgument(kindArgument('<kind>'))
    .description("dismiss a text's findings of one kind")
    .option('--reason <text>', 'why; needed to override a block')
    .action(async (project: string, text: string, kind: FindingKind, { reason }: { reason?: string }) => {
      await cli.open(project);
      await cli.call('checks.catchUp', {});
      const findings = (await cli.call('repair.text', { id: text })).findings
        .filter(({ validator }) => validator === kind)
        .map((finding) => ({ ...finding, validator: kind }));
      if (!findings.length)
        throw new UserError(`Text ${text} has no open finding of the kind ${kind}.`, 'not-found');
      cli.print(
        await cli.call('repair.dismiss', { text, findings, reason }),
        ({ dismissed }) => `Dismissed ${plural(dismissed, 'finding')}.`,
      );
    });

  repair
    .command('retire <project> <input-id...>')
    .description('take entries out of the corpus, with their texts; nothing is destroyed')
    .option('--restore', 'bring them back')
    .action(async (project: string, ids: string[], { restore }: { restore?: boolean }) => {
      await cli.open(project);
      cli.print(
        await cli.call('repair.retire', { ids, retired: !restore }),
        ({ entries }) => `${restore ? 'Brought back' : 'Retired'} ${plural(entries, 'entry')}.`,
      );
    });

  inBulk(
    commandGroup(program, 'corrections', 'correct texts from a table').command('import <project> <file>'),
    'accept the corrected texts',
  )
    .description('apply a CSV, TSV or xlsx table of old and new texts, as one undo step')
    .action(async (project: string, file: string, options: BulkOptions) => {
      await cli.open(project);
      const result = await cli.call('repair.corrections', { path: resolve(file), ...options });
      warnOf(result.skipped.map(({ place, message }) => `${file}, ${place}: ${message}`));
      cli.print(result, ({ changes, rows, unchanged, skipped }) => [
        ...changesInWords(changes, options.dryRun, afterRewriting(options.accept ?? false)),
        `Of ${plural(rows, 'row')}, ${formatCount(unchanged)} needed no change and ${formatCount(skipped.length)} were skipped.`,
      ]);
    });
};
