import { Option } from 'commander';
import { formatCount, plural } from '../../common/counts.ts';
import { tripleText } from '../../model/triple.ts';
import { EXPORT_FORMATS } from '../../tools/browse/export.ts';
import type { Commands } from '../terminal.ts';

interface ImportFlags {
  dryRun?: boolean;
  takeFile?: boolean;
  licence?: string;
  attribution?: string;
}

export const corpusFileCommands: Commands = (program, cli) => {
  program
    .command('import <project> <source...>')
    .description('add WebNLG, DART, E2E, JSON Lines or a table of inputs and texts: files, folders or zips')
    .option('--dry-run', 'say what would be added, and list the entries whose clarified triples differ')
    .option('--take-file', "where clarified triples differ, take the file's")
    .option('--licence <text>', 'the licence of this corpus, for releases')
    .option('--attribution <text>', 'whom to credit for it')
    .action(async (project: string, sources: string[], { dryRun, takeFile, ...terms }: ImportFlags) => {
      await cli.open(project);
      const result = await cli.call('corpus.import', {
        sources,
        ...terms,
        dryRun,
        takeFile: takeFile ? 'all' : [],
      });
      for (const note of result.notes) cli.warn(note);
      cli.print(result, ({ entries, texts, layers, recognised, differences, glossary }) => {
        const lines = (dryRun ? differences : []).flatMap(({ id, category, project: ours, file }) => [
          `${id} (${category})`,
          `  project: ${ours.map(tripleText).join('; ')}`,
          `  file:    ${file.map(tripleText).join('; ')}`,
        ]);
        lines.push(
          `${dryRun ? 'Would add' : 'Added'} ${plural(entries, 'entry')} and ${plural(texts, 'text')}.`,
        );
        if (layers.texts) lines.push(`Layers for ${plural(layers.texts, 'text')}.`);
        if (layers.unaligned)
          lines.push(
            `Kept, but not aligned with their text: ${formatCount(layers.unaligned)} of their references and triples. “layers unaligned” lists them.`,
          );
        if (recognised) lines.push(`The project had ${plural(recognised, 'entry')} already.`);
        if (differences.length) {
          const outcome = takeFile
            ? "the file's replace them."
            : "the project's stay. --dry-run lists them, and --take-file takes the file's.";
          lines.push(`In ${plural(differences.length, 'entry')} the clarified triples differ: ${outcome}`);
        }
        if (glossary?.recovered || glossary?.ambiguous)
          lines.push(
            `The glossary gains ${plural(glossary.recovered, 'renaming')}${glossary.ambiguous ? `, and leaves ${plural(glossary.ambiguous, 'unclear one')} to the curator` : ''}.`,
          );
        return lines;
      });
    });

  program
    .command('export <project>')
    .description('write the working corpus as it stands')
    .addOption(
      new Option('--format <format>', 'the file format').choices(EXPORT_FORMATS).default(EXPORT_FORMATS[0]),
    )
    .requiredOption('--out <dir>', 'a folder, or a name that ends in .zip')
    .option('--force', 'overwrite files that are there')
    .action(
      async (
        project: string,
        { format, out, force }: { format: (typeof EXPORT_FORMATS)[number]; out: string; force?: boolean },
      ) => {
        await cli.open(project);
        cli.print(
          await cli.call('corpus.export', { format, out, overwrite: force }),
          ({ entries, texts, files }) =>
            `Wrote ${plural(entries, 'entry')} and ${plural(texts, 'text')} to ${plural(files, 'file')} in ${out}.`,
        );
      },
    );
};
