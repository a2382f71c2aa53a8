import { text as readAll } from 'node:stream/consumers';
import { InvalidArgumentError, Option } from 'commander';
import { columns } from '../../common/columns.ts';
import { UserError } from '../../common/errors.ts';
import { PASTE_RULES, type PasteRule } from '../../model/pasting.ts';
import { DRAFT_KINDS, type DraftKind } from '../../stages/write/offers.ts';
import { KEY_VARIABLE } from '../../tools/drafts/keys.ts';
import { PLACEHOLDERS, STANDARD_PROMPT } from '../../tools/drafts/prompt.ts';
import { repeated, wholeNumber } from '../arguments.ts';
import type { Commands } from '../terminal.ts';
import { askedInWords } from './origin-commands.ts';

interface PolicyFlags {
  perInput?: number | 'all';
  tasks?: DraftKind[];
  category?: string[];
  anyCategory?: boolean;
  pasting?: PasteRule;
}

function kinds(typed: string): DraftKind[] {
  const named = typed
    .split(',')
    .map((name) => DRAFT_KINDS.find((kind) => kind === name.trim().toLowerCase()));
  if (named.includes(undefined)) throw new InvalidArgumentError(`Give some of ${DRAFT_KINDS.join(',')}.`);
  return named as DraftKind[];
}

export const settingCommands: Commands = (drafts, cli) => {
  drafts
    .command('policy <project>')
    .description('show or set which tasks get drafts, and the rule on pasting')
    .option('--per-input <n>', 'texts of each input that may come from a model, or "all"', (typed) =>
      typed === 'all' ? typed : wholeNumber(typed),
    )
    .option('--tasks <kinds>', `some of ${DRAFT_KINDS.join(',')}`, kinds)
    .option('--category <name>', 'only this category; repeatable', repeated)
    .addOption(new Option('--any-category', 'every category').conflicts('category'))
    .addOption(
      new Option('--pasting <rule>', 'what the editor does about pasting from outside the task').choices(
        PASTE_RULES,
      ),
    )
    .action(async (project: string, { pasting, ...flags }: PolicyFlags) => {
      await cli.open(project);
      const { perInput, tasks, category, anyCategory } = flags;
      const policy = Object.keys(flags).length
        ? {
            textsPerInput: perInput === 'all' ? null : perInput,
            kinds: tasks,
            categories: anyCategory ? [] : category,
          }
        : undefined;
      const settings =
        policy || pasting
          ? await cli.call('drafts.configure', { policy, pasting })
          : await cli.call('drafts.settings', {});
      cli.print({ ...settings.policy, pasting: settings.pasting }, (shown) =>
        columns([
          ['Drafted texts of each input', shown.textsPerInput ?? 'all'],
          ['Tasks', shown.kinds.join(', ') || 'none'],
          ['Categories', shown.categories.join(', ') || 'all'],
          ['Pasting', shown.pasting],
        ]),
      );
    });

  drafts
    .command('prompt <project>')
    .description(
      `show or set the prompt, which may hold ${Object.keys(PLACEHOLDERS)
        .map((name) => `{{${name}}}`)
        .join(' ')}`,
    )
    .option('--system <template>', 'the standing instructions')
    .option('--user <template>', 'the prompt for each task')
    .option('--examples <n>', 'accepted texts that fill {{examples}}', wholeNumber)
    .option('--reset', 'start from the standard prompt')
    .action(
      async (project: string, { reset, ...flags }: Partial<typeof STANDARD_PROMPT> & { reset?: boolean }) => {
        await cli.open(project);
        let { prompt } = await cli.call('drafts.settings', {});
        if (reset || Object.keys(flags).length)
          ({ prompt } = await cli.call('drafts.configure', {
            prompt: { ...(reset ? STANDARD_PROMPT : prompt), ...flags },
          }));
        cli.print(prompt, ({ system, user, examples }) => [
          '[system]',
          system,
          '',
          '[user]',
          user,
          '',
          `Examples: ${examples}`,
        ]);
      },
    );

  drafts
    .command('preview <project> [input-id]')
    .description('show the prompt as it would be sent for an input; by default, for an open task')
    .option('--lang <code>', 'the language (default: the project’s first)')
    .action(async (project: string, input: string | undefined, { lang }: { lang?: string }) => {
      await cli.open(project);
      const { preview } = await cli.call('drafts.preview', { input, language: lang });
      if (!preview)
        throw new UserError(
          'There is no input, or no accepted text to translate, to fill the prompt with.',
          'not-found',
        );
      cli.print(preview, ({ messages }) => askedInWords({ prompt: messages, settings: null }));
    });

  drafts
    .command('key [endpoint]')
    .description(
      `list the origins that have a key, or bind a key to one; ${KEY_VARIABLE} binds itself at first use`,
    )
    .addOption(
      new Option('--stdin', 'read the key from standard input, and store it in the app’s folder').conflicts([
        'env',
        'forget',
      ]),
    )
    .addOption(
      new Option('--env <variable>', 'use the key in this variable, without storing it').conflicts('forget'),
    )
    .option('--forget', 'forget the origin’s key')
    .action(
      async (
        endpoint: string | undefined,
        { stdin, env, forget }: { stdin?: boolean; env?: string; forget?: boolean },
      ) => {
        if (!endpoint !== !(stdin || env || forget))
          throw new UserError('Give an endpoint with one of --stdin, --env and --forget.');
        if (endpoint)
          await cli.call('drafts.setKey', {
            endpoint,
            key: stdin ? await readAll(process.stdin) : undefined,
            variable: env,
          });
        const { keys } = await cli.call('drafts.endpoints', {});
        cli.print({ keys }, () =>
          keys.length
            ? columns(keys.map(({ origin, variable }) => [origin, variable ? `in ${variable}` : 'stored']))
            : 'No origin has a key.',
        );
      },
    );
};
