import { type Command, Option } from 'commander';
import { DRAFT_STATES, type DraftState } from '../../../db/origin/drafts.ts';
import { columns } from '../../common/columns.ts';
import { formatCount, plural } from '../../common/counts.ts';
import { UserError } from '../../common/errors.ts';
import { tripleText } from '../../model/triple.ts';
import { resultInWords } from '../../tools/drafts/labels.ts';
import { commandGroup, decimalNumber, wholeNumber } from '../arguments.ts';
import type { Commands } from '../terminal.ts';
import { askedInWords, originCommands } from './origin-commands.ts';
import { settingCommands } from './setting-commands.ts';

interface ChoiceFlags {
  category?: string;
  lang?: string;
  limit?: number;
  model?: string;
}

interface MakeFlags extends ChoiceFlags {
  endpoint: string;
  model: string;
  dryRun?: boolean;
}

const choiceOf = <Flags extends ChoiceFlags>({ lang, ...flags }: Flags) => ({ ...flags, language: lang });

const withChoice = (command: Command, limit: string): Command =>
  command
    .option('--limit <n>', limit, wholeNumber)
    .option('--category <name>', 'only this category')
    .option('--lang <code>', 'only this language');

const MODEL = ['--model <name>', 'only this model’s drafts'] as const;

export const draftCommands: Commands = (program, cli) => {
  const drafts = commandGroup(program, 'drafts', 'machine drafts for people to finish');

  withChoice(drafts.command('make <project>'), 'draft at most this many open tasks')
    .description('ask a model for drafts; Ctrl-C keeps what has come, and the same command goes on')
    .requiredOption(
      '--endpoint <url>',
      'an OpenAI-compatible base address, such as http://localhost:11434/v1',
    )
    .requiredOption('--model <name>', 'the model, as the server names it')
    .option('--each <n>', 'drafts for each task, of which the best is offered (default: 1)', wholeNumber)
    .option('--parallel <n>', 'requests at once (default: 4)', wholeNumber)
    .option('--retries <n>', 'further tries of a request (default: 4)', wholeNumber)
    .option('--timeout <seconds>', 'for one request (default: 300)', decimalNumber)
    .option('--temperature <x>', 'from 0 to 2 (default: the server’s)', decimalNumber)
    .option('--max-tokens <n>', 'for one answer, its reasoning included (default: 1024)', wholeNumber)
    .option('--seed <n>', 'for servers that take one', wholeNumber)
    .option('--dry-run', 'say what would be sent, and send nothing')
    .action(async (project: string, { dryRun, ...flags }: MakeFlags) => {
      await cli.open(project);
      const request = choiceOf(flags);
      const plan = await cli.call('drafts.plan', request);
      cli.warn(plan.tasks ? plan.notice.join('\n') : 'No open task wants a draft, so nothing is sent.');
      if (dryRun) return cli.print(plan, ({ first }) => askedInWords({ prompt: first, settings: null }));
      cli.print(await cli.call('drafts.make', request), resultInWords);
    });

  drafts
    .command('import <project> <file>')
    .description('read drafts from a table with the columns input (or text_id, for translations) and text')
    .option('--model <name>', 'the model, for rows that name none')
    .option('--lang <code>', 'the language, for rows that name none (default: the project’s first)')
    .action(async (project: string, path: string, flags: ChoiceFlags) => {
      await cli.open(project);
      cli.print(
        await cli.call('drafts.import', { path, ...choiceOf(flags) }),
        ({ drafts: added, known, empty }) => [
          `Added ${plural(added, 'draft')}.`,
          ...(known ? [`The project had ${formatCount(known)} already.`] : []),
          ...(empty ? [`Rows without a draft: ${formatCount(empty)}.`] : []),
        ],
      );
    });

  withChoice(drafts.command('export <project> <file>'), 'at most this many tasks')
    .description('write the tasks that want a draft, with their prompts, as CSV, TSV or xlsx')
    .option('--force', 'overwrite the file')
    .action(async (project: string, out: string, { force, ...flags }: ChoiceFlags & { force?: boolean }) => {
      await cli.open(project);
      cli.print(
        await cli.call('drafts.export', { out, overwrite: force, ...choiceOf(flags) }),
        ({ tasks }) => `Wrote ${plural(tasks, 'task')} to ${out}.`,
      );
    });

  withChoice(drafts.command('list <project>'), 'list at most this many')
    .description('list the drafts, with what the validators find')
    .option('--search <words>', 'only drafts that hold these words')
    .option(...MODEL)
    .addOption(
      new Option('--state <state>', 'only these (default: all but the discarded)').choices(DRAFT_STATES),
    )
    .action(async (project: string, flags: ChoiceFlags & { state?: DraftState }) => {
      await cli.open(project);
      const summary = await cli.call('drafts.summary', {});
      if (summary.unpublished)
        cli.warn(
          `Not listed yet: ${plural(summary.unpublished, 'draft')} of a run that has not ended. If it was killed, “drafts make” recovers them.`,
        );
      cli.print({ ...(await cli.call('drafts.list', choiceOf(flags))), ...summary }, ({ drafts: listed }) =>
        columns(
          listed.map(({ id, state, blocked, language, model, text }) => [
            id,
            blocked && state === 'open' ? 'open (blocked)' : state,
            language,
            model,
            text,
          ]),
        ),
      );
    });

  drafts
    .command('show <project> <draft-id>')
    .description('show a draft with its findings, prompt and settings')
    .action(async (project: string, id: string) => {
      await cli.open(project);
      cli.print(await cli.call('drafts.show', { id }), (draft) => [
        ...draft.triples.map(tripleText),
        `${draft.model} (${draft.state}): ${draft.text}`,
        ...draft.findings.map(({ level, validator, message }) => `${level} (${validator}): ${message}`),
        ...askedInWords(draft),
      ]);
    });

  withChoice(drafts.command('send <project> [draft-id...]'), 'send at most this many')
    .description('send drafts to the vote as the machine’s texts: those named, or each open task’s best')
    .option(...MODEL)
    .option('--dry-run', 'say how many would be sent')
    .action(async (project: string, ids: string[], flags: ChoiceFlags & { dryRun?: boolean }) => {
      await cli.open(project);
      cli.print(
        await cli.call('drafts.send', { ...choiceOf(flags), ids: ids.length ? ids : undefined }),
        ({ sent, blocked }) => [
          `${flags.dryRun ? 'Would send' : 'Sent'} ${plural(sent, 'draft')} to the vote.`,
          ...(blocked
            ? [`Left to writers, as a validator blocks their best draft: ${plural(blocked, 'task')}.`]
            : []),
        ],
      );
    });

  for (const [name, restore, description] of [
    ['discard', false, 'set drafts aside, so that no writer gets them'],
    ['restore', true, 'bring discarded drafts back'],
  ] as const)
    withChoice(drafts.command(`${name} <project> [draft-id...]`), 'at most this many')
      .description(description)
      .option(...MODEL)
      .option('--all', 'every draft that the other flags choose')
      .action(async (project: string, ids: string[], flags: ChoiceFlags & { all?: boolean }) => {
        if (!ids.length && !Object.keys(flags).length) throw new UserError('Name drafts, or give --all.');
        await cli.open(project);
        cli.print(
          await cli.call('drafts.discard', {
            ...choiceOf(flags),
            restore,
            ids: ids.length ? ids : undefined,
          }),
          (result) => `${restore ? 'Restored' : 'Discarded'} ${plural(result.drafts, 'draft')}.`,
        );
      });

  settingCommands(drafts, cli);
  originCommands(program, cli);
};
