import { Option } from 'commander';
import type { OutputOf } from '../../api/operations.ts';
import { columns } from '../../common/columns.ts';
import { percent, plural } from '../../common/counts.ts';
import { originFindings, originTable } from '../../stages/measure/origins/report.ts';
import { tablePlain } from '../../stages/measure/report/table-text.ts';
import { type Scope, TEXT_CHOICES } from '../../stages/measure/scope.ts';
import { commandGroup, repeated, wholeNumber } from '../arguments.ts';
import { type PaperFlags, paperTargetOf, withPaperFlags } from '../paper-flags.ts';
import type { Commands } from '../terminal.ts';

interface CompareFlags extends PaperFlags {
  category?: string[];
  lang?: string;
  texts: Scope['texts'];
  sameInputs?: boolean;
  seed?: number;
}

export function askedInWords({
  prompt,
  settings,
}: Pick<OutputOf<'text.origin'>, 'prompt' | 'settings'>): string[] {
  return [
    ...Object.entries(settings ?? {}).map(([name, value]) => `${name}: ${value}`),
    ...(prompt ?? []).map(({ role, content }) => `[${role}]\n${content}\n`),
  ];
}

export const originCommands: Commands = (program, cli) => {
  const origin = commandGroup(program, 'origin', 'who or what made the texts');

  withPaperFlags(origin.command('compare <project>'), 'column')
    .description('set the origins side by side: time, acceptance, editing and variety, with intervals')
    .option('--category <name>', 'only this category; repeatable', repeated)
    .option('--lang <code>', 'the language (default: the project’s first that has texts)')
    .addOption(
      new Option('--texts <which>', 'the texts whose length and variety are measured')
        .choices(TEXT_CHOICES)
        .default('all'),
    )
    .option('--same-inputs', 'only inputs that have texts of several origins')
    .option('--seed <n>', 'for the samples (default: 1)', wholeNumber)
    .action(async (project: string, flags: CompareFlags) => {
      const { category, lang, texts, sameInputs, seed, force } = flags;
      const out = paperTargetOf(flags);
      await cli.open(project);
      const scope = { categories: category, language: lang, texts };
      const request = { scope, sameInputs, seed, out, overwrite: force };
      cli.print(await cli.call('measure.origins', request), (comparison) => [
        tablePlain(originTable(comparison)),
        ...originFindings(comparison).flatMap(({ title, lines }) => ['', title, ...lines]),
      ]);
    });

  origin
    .command('show <project> <text-id>')
    .description('show a text’s origin, with its draft, prompt and settings')
    .action(async (project: string, id: string) => {
      await cli.open(project);
      cli.print(await cli.call('text.origin', { id }), (shown) => [
        `${shown.origin}: ${shown.text}`,
        ...(shown.model ? [`${shown.model}: ${shown.draft}`, `Changed: ${percent(shown.changed ?? 0)}`] : []),
        ...(shown.pasted === null ? [] : [`Pasted from outside the task: ${percent(shown.pasted)}`]),
        ...askedInWords(shown),
      ]);
    });

  origin
    .command('models <project>')
    .description('list the names that stand for models')
    .action(async (project: string) => {
      await cli.open(project);
      cli.print(await cli.call('origin.models', {}), ({ models }) =>
        columns(models.map(({ name, texts, votes }) => [name, plural(texts, 'text'), plural(votes, 'vote')])),
      );
    });

  for (const [command, model, description] of [
    ['mark', true, 'say that a name is a model: its texts are the machine’s, and its votes do not count'],
    ['unmark', false, 'say that a name is a person after all'],
  ] as const)
    origin
      .command(`${command} <project> <name>`)
      .description(description)
      .action(async (project: string, name: string) => {
        await cli.open(project);
        cli.print(
          await cli.call('origin.markModel', { name, model }),
          (marked) =>
            `${marked.name} is a ${model ? 'model' : 'person'}, with ${plural(marked.texts, 'text')} and ${plural(marked.votes, 'vote')}. Statuses changed: ${marked.verdicts}.`,
        );
      });
};
