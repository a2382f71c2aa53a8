import { Option } from 'commander';
import { formatCount, plural } from '../../common/counts.ts';
import { EXPORT_FORMATS } from '../../corpus/releases/model.ts';
import type { ExportOptions } from '../../stages/release/export/files.ts';
import type { Commands } from '../terminal.ts';
import { type CitationFlags, withCitationFlags } from './citation-flags.ts';

interface ExportFlags extends ExportOptions, CitationFlags {
  out: string;
  licence?: string;
  force?: boolean;
}

const MOST_CHANGES_PRINTED = 200;

export const exportCommands: Commands = (release, cli) => {
  withCitationFlags(release.command('export <project> <name>'))
    .description('write a release, with its manifest and datasheet')
    .addOption(
      new Option('--format <format>', 'the file format').choices(EXPORT_FORMATS).default('webnlg-xml'),
    )
    .requiredOption('--out <dir>', 'a folder, or a name that ends in .zip')
    .option('--licence <text>', 'like --author, --title and --doi, by default the release’s own')
    .option('--votes', 'add the raw votes, under pseudonyms')
    .addOption(
      new Option('--delexicalise <mode>', 'parallel: replace terms by placeholders').choices([
        'full',
        'name-only',
      ]),
    )
    .option('--use-layers', 'delexicalise by the annotated references, in texts that have them')
    .option('--force', 'overwrite files that are there')
    .action(async (project: string, name: string, { force, author: authors, ...options }: ExportFlags) => {
      await cli.open(project);
      cli.print(
        await cli.call('release.export', { name, authors, ...options, overwrite: force }),
        ({ entries, texts, files, out }) =>
          `Wrote ${plural(entries, 'entry')} and ${plural(texts, 'text')} to ${plural(files, 'file')} in ${out}.`,
      );
    });

  release
    .command('verify <dir>')
    .description('check an exported folder or zip against its manifest')
    .action(async (path: string) => {
      const result = await cli.call('release.verify', { path });
      cli.print(result, ({ ok, release: name, format, files }) =>
        ok ? `${name} (${format}): all ${plural(files, 'file')} match the manifest.` : '',
      );
      if (result.ok) return;
      cli.warn(`${path} is not release ${result.release} as it was exported.`);
      for (const { path: file, problem } of result.problems) cli.warn(`${file}: ${problem}`);
      process.exitCode = 1;
    });

  release
    .command('diff <project> <from> [to]')
    .description('compare two releases, or one with the working corpus')
    .option('--out <file>', 'write the change list: .md, .csv, .tsv or .xlsx')
    .option('--force', 'overwrite that file')
    .action(
      async (
        project: string,
        from: string,
        to: string | undefined,
        { out, force }: { out?: string; force?: boolean },
      ) => {
        await cli.open(project);
        const { changesOf, countChanges, placeText, wordDiff } = await import(
          '../../stages/release/change-list.ts'
        );
        cli.print(await cli.call('release.diff', { from, to, out, overwrite: force }), (result) => {
          const changes = changesOf(result);
          const shown = out ? [] : changes.slice(0, MOST_CHANGES_PRINTED);
          const counts = countChanges(changes).filter(({ count }) => count);
          return [
            ...shown.map(
              (change) => `${change.kind}  ${placeText(change)}  ${wordDiff(change).replaceAll('\n', '; ')}`,
            ),
            ...(!out && changes.length > shown.length ? ['… --out writes the whole list.'] : []),
            ...counts.map(({ kind, count }) => `${kind}: ${formatCount(count)}`),
            ...(counts.length ? [] : ['Nothing has changed.']),
          ];
        });
      },
    );
};
