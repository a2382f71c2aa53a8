import { type Command, Option } from 'commander';
import { columns } from '../../common/columns.ts';
import { formatCount, percent, plural } from '../../common/counts.ts';
import { UserError } from '../../common/errors.ts';
import { type Guarantee, PARTS, type Part, safestPart } from '../../corpus/releases/model.ts';
import type { ChecklistLine, Composition } from '../../corpus/releases/snapshot.ts';
import { tripleText } from '../../model/triple.ts';
import { datasheetText } from '../../stages/release/export/markdown.ts';
import { heldOutInWords, overlapTable } from '../../stages/release/labels.ts';
import { NAME_CHOICES, type NameChoice } from '../../stages/release/names.ts';
import { commandGroup, repeated } from '../arguments.ts';
import type { Commands, Terminal } from '../terminal.ts';
import { type CitationFlags, withCitationFlags } from './citation-flags.ts';
import { exportCommands } from './export-commands.ts';
import { FROM_HELP, type PlanFlags, planInput, withPlanFlags } from './plan-flags.ts';

interface CreateFlags extends PlanFlags, CitationFlags {
  notes?: string;
  licence?: string;
  attribution?: string;
  strict?: boolean;
}

function splitInWords({
  entries,
  parts,
  overlap,
  guarantee,
}: Composition & { guarantee: Guarantee }): string[] {
  const rows = PARTS.map((part) => [
    part,
    parts[part].entries,
    percent(parts[part].entries / (entries || 1), 1),
    parts[part].texts,
  ]);
  const heldOut = heldOutInWords(guarantee);
  return [
    columns([['Part', 'Entries', 'Share', 'Texts'], ...rows]),
    ...(heldOut ? [heldOut] : []),
    '',
    columns(overlapTable(overlap)),
  ];
}

const checklistInWords = (lines: readonly ChecklistLine[]): string =>
  columns(lines.map(({ title, count }) => [count ? 'open' : 'ok', title, count]));

function makingCommands(release: Command, cli: Terminal): void {
  withPlanFlags(release.command('check <project>'))
    .description('show the checklist and the split, and release nothing')
    .action(async (project: string, flags: PlanFlags) => {
      await cli.open(project);
      cli.print(await cli.call('release.check', planInput(flags)), (result) => [
        checklistInWords(result.checklist),
        '',
        ...splitInWords(result),
      ]);
    });

  withCitationFlags(withPlanFlags(release.command('create <project> <name>')))
    .description('freeze the accepted texts, for good')
    .option('--notes <text>', 'what is new in it')
    .option('--licence <text>', 'by default that of the sources')
    .option('--attribution <text>', 'by default that of the sources')
    .option('--strict', 'refuse unless the checklist is clear')
    .action(async (project: string, name: string, flags: CreateFlags) => {
      await cli.open(project);
      const { notes, author: authors, title, doi, licence, attribution, strict } = flags;
      const made = await cli.call('release.create', {
        ...planInput(flags),
        name,
        notes,
        authors,
        title,
        doi,
        licence,
        attribution,
        strict,
      });
      const open = made.checklist.filter(({ count }) => count);
      if (open.length) cli.warn(`The release records these open points:\n${checklistInWords(open)}`);
      if (open.some(({ id }) => id === 'moved'))
        cli.warn(
          made.options.split === 'keep'
            ? 'Merged copies made different splits. --from says which to keep.'
            : '--split keep leaves every input in its earlier part.',
        );
      if (open.some(({ id }) => id === 'names'))
        cli.warn('Possible names were replaced by [name]. `release names` lists and settles them.');
      cli.print(made, ({ entries, texts }) => [
        `Released ${made.name}: ${plural(entries, 'entry')} and ${plural(texts, 'text')}.`,
        '',
        ...splitInWords(made),
      ]);
    });
}

function settlingCommands(release: Command, cli: Terminal): void {
  release
    .command('straddlers <project>')
    .description('list the inputs that stand in two parts of the split to keep')
    .option('--from <release>', FROM_HELP)
    .action(async (project: string, { from }: { from?: string }) => {
      await cli.open(project);
      cli.print(await cli.call('release.straddlers', { keepFrom: from }), ({ straddlers }) => [
        ...straddlers.flatMap(({ triples, entries }) => [
          triples.map(tripleText).join('; '),
          columns(
            entries.map(({ id, part, category, languages }) => ['', id, part, category, languages.join(' ')]),
          ),
        ]),
        `Inputs in two parts: ${formatCount(straddlers.length)}.`,
      ]);
    });

  release
    .command('names <project>')
    .description('list the words that may name a person of the lab, and settle them')
    .option('--hide <word>', 'it is a name: replace it by [name]; repeatable', repeated)
    .option('--keep <word>', 'it is no name: release it; repeatable', repeated)
    .action(async (project: string, flags: Partial<Record<NameChoice, string[]>>) => {
      await cli.open(project);
      const names = NAME_CHOICES.flatMap((choice) => (flags[choice] ?? []).map((word) => ({ word, choice })));
      if (names.length) await cli.call('release.settleNames', { names });
      cli.print(
        await cli.call('release.names', {}),
        (found) =>
          columns(
            found.names.map(({ word, choice, person, places }) => [
              word,
              choice ?? 'unsettled',
              person,
              places[0],
            ]),
          ) || 'No word may be a name.',
      );
    });

  release
    .command('settle <project> [input...]')
    .description('put those inputs, or all of them, in one part')
    .addOption(new Option('--to <part>', 'by default train if it is there, and else dev').choices(PARTS))
    .option('--from <release>', FROM_HELP)
    .action(async (project: string, ids: string[], { to, from }: { to?: Part; from?: string }) => {
      await cli.open(project);
      const { straddlers } = await cli.call('release.straddlers', { keepFrom: from });
      const named = ids.map((id) => {
        const input = straddlers.find(({ entries }) => entries.some((entry) => entry.id === id));
        if (!input) throw new UserError(`The input ${id} does not stand in two parts.`, 'not-found');
        return input;
      });
      const inputs = [...new Set(ids.length ? named : straddlers)].map(({ entries }) => ({
        entries: entries.map(({ id }) => id),
        part: to ?? (safestPart(entries.map(({ part }) => part)) as Part),
      }));
      cli.print(
        await cli.call('release.settle', { inputs }),
        ({ settled }) => `Settled ${plural(settled, 'input')}.`,
      );
    });
}

export const releaseCommands: Commands = (program, cli) => {
  const release = commandGroup(program, 'release', 'freeze, export, compare and verify releases');
  makingCommands(release, cli);

  release
    .command('list <project>')
    .description('list the releases, newest first')
    .action(async (project: string) => {
      await cli.open(project);
      cli.print(
        await cli.call('release.list', {}),
        ({ releases }) =>
          columns(
            releases.map(({ label, createdAt, options, entries, texts, id }) => [
              label,
              createdAt.slice(0, 10),
              options.split,
              plural(entries, 'entry'),
              plural(texts, 'text'),
              id,
            ]),
          ) || 'There is no release yet.',
      );
    });

  release
    .command('show <project> <name>')
    .description('print the datasheet of a release')
    .action(async (project: string, name: string) => {
      await cli.open(project);
      cli.print(await cli.call('release.datasheet', { name }), (sheet) =>
        datasheetText({ name: sheet.name, datasheet: sheet.sections }),
      );
    });

  exportCommands(release, cli);
  settlingCommands(release, cli);
};
