import type { Command } from 'commander';
import { columns } from '../common/columns.ts';
import { formatCount, plural } from '../common/counts.ts';
import { labelLine, labelText, parseLabel } from '../model/layers.ts';
import type { Origin } from '../model/origin.ts';
import { commandGroup, repeated, wholeNumber } from './arguments.ts';
import { originsOption } from './drafts/origin-flag.ts';
import type { Commands } from './terminal.ts';

interface ScopeFlags {
  category?: string[];
  lang?: string[];
  origin?: Origin[];
}

const withScope = (command: Command): Command =>
  command
    .option('--category <name>', 'only this category; may be repeated', repeated)
    .option('--lang <code>', 'only texts in this language; may be repeated', repeated)
    .addOption(originsOption());

const scopeOf = <Flags extends ScopeFlags>({ category, lang, origin, ...rest }: Flags) => ({
  ...rest,
  categories: category,
  languages: lang,
  origins: origin,
});

const oneLine = (words: string): string => words.replace(/\s+/g, ' ');

const annotating: Commands = (layers, cli) => {
  withScope(layers.command('suggest <project>'))
    .description('propose references, sentences and wordings for the texts that have none confirmed')
    .option('--accept', 'confirm them all as yours, unread; they still say that a machine made them')
    .action(async (project: string, flags: ScopeFlags & { accept?: boolean }) => {
      await cli.open(project);
      cli.print(await cli.call('layers.suggest', scopeOf(flags)), ({ texts, doubtful, confirmed }) => [
        `${flags.accept ? 'Accepted suggested' : 'Suggested'} layers for ${plural(texts, 'text')}, with doubts in ${formatCount(doubtful)}.`,
        ...(confirmed ? [`Left as they were: ${plural(confirmed, 'text')} annotated already.`] : []),
      ]);
    });

  layers
    .command('status <project>')
    .description('count the texts by how far their layers have come')
    .action(async (project: string) => {
      await cli.open(project);
      cli.print(await cli.call('layers.status', {}), (status) =>
        columns(
          Object.entries({
            'Without layers': status.without,
            'Suggested only': status.suggested,
            'Imported or accepted unread': status.unread,
            Reviewed: status.reviewed,
            'Reviews differ': status.disputed,
            'Edited since': status.edited,
          }).map(([state, count]) => [state, formatCount(count)]),
        ),
      );
    });

  layers
    .command('show <project> <text>')
    .description('show the layers of one text, with offsets in code points')
    .action(async (project: string, text: string) => {
      await cli.open(project);
      cli.print(await cli.call('layers.text', { text }), ({ task, template, spans, state, origin }) => [
        task.wording,
        template,
        `${state ?? 'not recorded'}; origin: ${origin}; offsets in code points`,
        columns(
          spans.map(({ layer, start, end, text: words, doubt }, at) => [
            layer,
            `${start}–${end}`,
            labelText(task.marks[at], task.triples),
            oneLine(words),
            doubt ? `(${doubt})` : '',
          ]),
        ),
      ]);
    });

  layers
    .command('unaligned <project>')
    .description('list the imported references and triples that found no place in their text')
    .action(async (project: string) => {
      await cli.open(project);
      cli.print(await cli.call('layers.unaligned', {}), ({ unaligned }) =>
        unaligned.length
          ? columns(unaligned.map(({ text, kind, term, words }) => [text, kind, term, oneLine(words)]))
          : 'Nothing is unaligned.',
      );
    });

  withScope(layers.command('concordance <project>'))
    .description('list spans in their context, by entity, property and label')
    .option('--entity <name>', 'references to this entity; a part of its name will do')
    .option('--property <name>', 'wordings of this property')
    .option('--label <name>', 'a form such as pronoun, one of your labels, or a layer')
    .option('--suggested', 'also search suggestions that nobody has confirmed')
    .option('--limit <n>', 'how many lines', wholeNumber, 100)
    .action(async (project: string, flags: ScopeFlags) => {
      await cli.open(project);
      cli.print(await cli.call('layers.concordance', scopeOf(flags)), ({ total, lines }) => [
        ...lines.map(({ before, words, after }) => oneLine(`${before}[${words}]${after}`)),
        total > lines.length
          ? `${formatCount(lines.length)} of ${plural(total, 'hit')}.`
          : `${plural(total, 'hit')}.`,
      ]);
    });

  withScope(layers.command('export <project>'))
    .description('write the confirmed layers as JSON Lines, with offsets in code points')
    .requiredOption('--out <file>', 'the file to write')
    .option('--everyone', 'a row for each annotation, with its annotator’s name')
    .option('--force', 'overwrite that file')
    .action(async (project: string, { force, ...flags }: ScopeFlags & { out: string; force?: boolean }) => {
      await cli.open(project);
      cli.print(
        await cli.call('layers.export', { ...scopeOf(flags), overwrite: force }),
        ({ rows, out }) => `Wrote ${plural(rows, 'row')} to ${out}.`,
      );
    });
};

const comparing: Commands = (layers, cli) => {
  layers
    .command('agreement <project>')
    .description('measure how far annotators agree on spans and on labels')
    .action(async (project: string) => {
      await cli.open(project);
      cli.print(await cli.call('layers.agreement', {}), ({ pairs }) =>
        pairs.length
          ? pairs.flatMap(({ annotators, texts, identical, layers: rows }) => [
              `${annotators.join(' and ')}: ${plural(texts, 'text')}, ${formatCount(identical)} alike`,
              columns(
                rows.map(({ layer, f1, labels }) => [
                  `  ${layer}`,
                  `spans F1 ${f1.toFixed(2)}`,
                  labels
                    .map(
                      ({ name, raw, kappa }) =>
                        `${name} ${raw.toFixed(2)}${kappa === null ? '' : ` (κ ${kappa.toFixed(2)})`}`,
                    )
                    .join(', '),
                ]),
              ),
            ])
          : 'No text has been reviewed by two people.',
      );
    });

  layers
    .command('disputes <project>')
    .description('list where the reviews of a text differ')
    .option('--limit <n>', 'how many texts', wholeNumber, 50)
    .action(async (project: string, { limit }: { limit: number }) => {
      await cli.open(project);
      cli.print(await cli.call('layers.disputes', { limit }), ({ total, texts }) => [
        ...texts.flatMap(({ text, wording, triples, annotators, disputes }) => [
          `${text}  ${oneLine(wording)}`,
          ...disputes.flatMap(({ layer, readings }) =>
            readings.map((marks, at) => {
              const said = marks.map(
                (mark) => `“${wording.slice(mark.start, mark.end)}” ${labelText(mark, triples)}`,
              );
              return `  ${layer}, ${annotators[at]}: ${oneLine(said.join('; ')) || 'nothing'}`;
            }),
          ),
        ]),
        `${plural(total, 'text')} to settle.`,
      ]);
    });

  layers
    .command('settle <project> [text]')
    .description('settle one disputed text, or all, as one annotator has it')
    .requiredOption('--prefer <name>', 'the annotator')
    .action(async (project: string, text: string | undefined, { prefer }: { prefer: string }) => {
      await cli.open(project);
      cli.print(
        await cli.call('layers.prefer', { annotator: prefer, text }),
        ({ settled, left }) =>
          `Settled ${plural(settled, 'text')}.${left ? ` Still disputed: ${formatCount(left)}.` : ''}`,
      );
    });
};

const defining: Commands = (layers, cli) => {
  layers
    .command('settings <project>')
    .description('show the project’s own layers, and set how many people annotate a text')
    .option('--annotators <n>', 'reviews wanted for each text', wholeNumber)
    .action(async (project: string, { annotators }: { annotators?: number }) => {
      await cli.open(project);
      const settings = await (annotators === undefined
        ? cli.call('layers.settings', {})
        : cli.call('layers.configure', { annotators }));
      cli.print(settings, () => [
        `Annotators for each text: ${settings.annotators}`,
        ...settings.layers.map(({ name, labels }) => `${name}: ${labels.map(labelLine).join(', ')}`),
      ]);
    });

  layers
    .command('define <project> <name> <label...>')
    .description('add a span layer, or replace its labels; omission=o gives a label a key')
    .action(async (project: string, name: string, given: string[]) => {
      await cli.open(project);
      const labels = given.map(parseLabel);
      cli.print(
        await cli.call('layers.define', { name, labels }),
        (layer) => `The layer ${layer.name} has ${plural(layer.labels.length, 'label')}.`,
      );
    });

  layers
    .command('remove <project> <name>')
    .description('stop offering one of your layers; its spans stay')
    .action(async (project: string, name: string) => {
      await cli.open(project);
      cli.print(await cli.call('layers.remove', { name }), (layer) => `Removed the layer ${layer.name}.`);
    });
};

export const layersCommands: Commands = (program, cli) => {
  const layers = commandGroup(
    program,
    'layers',
    'annotate references, sentences, wordings and spans of your own',
  );
  for (const commands of [annotating, comparing, defining]) commands(layers, cli);
};
