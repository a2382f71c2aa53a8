import { type Command, Option } from 'commander';
import { columns } from '../../common/columns.ts';
import { STATUS_FILTERS } from '../../model/corpus.ts';
import { ORIGINS } from '../../model/origin.ts';
import { tripleText } from '../../model/triple.ts';
import type { Finding } from '../../stages/checks/model.ts';
import type { EntryFilter } from '../../tools/browse/browse.ts';
import { commandGroup, wholeNumber } from '../arguments.ts';
import type { Commands } from '../terminal.ts';
import { corpusFileCommands } from './file-commands.ts';

export type FilterOptions = Omit<EntryFilter, 'q'> & { search?: string };

export function withFilters(command: Command): Command {
  return command
    .option('--search <words>', 'only inputs whose triples or texts hold these words')
    .option('--category <name>', 'only this category')
    .option('--size <n>', 'only inputs of this many triples', wholeNumber)
    .option('--shape <shape>', 'only this shape, such as "(X (X) (X))"')
    .option('--property <name>', 'only inputs with this property')
    .option('--entity <name>', 'only inputs with this subject or object')
    .addOption(new Option('--status <status>', 'only this status').choices(STATUS_FILTERS))
    .option('--lang <code>', 'only this language')
    .addOption(new Option('--origin <origin>', 'only texts of this origin').choices(ORIGINS));
}

const OVERRIDE = 'record why the text may stand although a validator blocks it';

const saved = ({ id, findings }: { id: string; findings: Finding[] }): string[] => [
  `Saved text ${id}.`,
  ...findings.map(({ level, validator, message }) => `${level} (${validator}): ${message}`),
];

export const corpusCommands: Commands = (program, cli) => {
  corpusFileCommands(program, cli);

  withFilters(program.command('inputs <project>').description('list the entries')).action(
    async (project: string, { search, ...filter }: FilterOptions) => {
      await cli.open(project);
      cli.print(await cli.call('corpus.inputs', { ...filter, q: search }), ({ inputs }) =>
        columns(
          inputs.map(({ id, category, triples }) => [id, category, triples.map(tripleText).join('; ')]),
        ),
      );
    },
  );

  withFilters(program.command('texts <project>').description('list the texts')).action(
    async (project: string, { search, ...filter }: FilterOptions) => {
      await cli.open(project);
      cli.print(await cli.call('corpus.texts', { ...filter, q: search }), ({ texts }) =>
        columns(
          texts.map(({ id, status, outOfDate, language, author, text }) => [
            id,
            outOfDate ? `${status} (out of date)` : status,
            language,
            author,
            text,
          ]),
        ),
      );
    },
  );

  const text = commandGroup(program, 'text', 'add, edit or remove one text');
  text
    .command('add <project> <input-id>')
    .description('save a text, and report what the validators find')
    .requiredOption('--text <text>', 'the text')
    .option('--lang <code>', "its language (default: the project's first)")
    .option('--accept', 'accept it too')
    .option('--override <reason>', OVERRIDE)
    .action(
      async (
        project: string,
        entry: string,
        options: { text: string; lang?: string; accept?: boolean; override?: string },
      ) => {
        await cli.open(project);
        cli.print(await cli.call('text.add', { entry, ...options }), saved);
      },
    );

  text
    .command('edit <project> <text-id>')
    .description('save a new revision, which is pending again unless accepted')
    .requiredOption('--text <text>', 'the new text')
    .option('--accept', 'accept it with the edit')
    .option('--revision <id>', 'refuse if the text is no longer at this revision, as `texts --json` gave it')
    .option('--override <reason>', OVERRIDE)
    .action(
      async (
        project: string,
        id: string,
        options: { text: string; accept?: boolean; revision?: string; override?: string },
      ) => {
        await cli.open(project);
        cli.print(await cli.call('text.edit', { id, ...options }), saved);
      },
    );

  for (const [name, removed, description] of [
    ['remove', true, 'take a text out of the corpus; it stays in the history'],
    ['restore', false, 'put a removed text back'],
  ] as const) {
    text
      .command(`${name} <project> <text-id>`)
      .description(description)
      .action(async (project: string, id: string) => {
        await cli.open(project);
        cli.print(
          await cli.call('text.remove', { id, removed }),
          () => `${removed ? 'Removed' : 'Restored'} text ${id}.`,
        );
      });
  }

  text
    .command('history <project> <text-id>')
    .description("list a text's revisions, oldest first")
    .action(async (project: string, id: string) => {
      await cli.open(project);
      cli.print(await cli.call('text.history', { id }), ({ versions }) =>
        columns(versions.map((version) => [version.at, version.author, version.label, version.text])),
      );
    });
};
