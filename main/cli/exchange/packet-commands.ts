import { Argument, type Command } from 'commander';
import { PACKET_WORKS, type PacketRow } from '../../../db/exchange/tables.ts';
import { columns } from '../../common/columns.ts';
import { plural } from '../../common/counts.ts';
import { idleInWords, receiptInWords } from '../../tools/exchange/labels.ts';
import type { Sent } from '../../tools/exchange/packet-operations.ts';
import { commandGroup, wholeNumber } from '../arguments.ts';
import type { Commands } from '../terminal.ts';

const sentLines = (sent: Sent): string[] =>
  [
    ...sent.packets.map(({ person, tasks, path }) => `${person}: ${plural(tasks, 'task')} in ${path}`),
    idleInWords(sent),
  ].filter(Boolean);

const saving = (command: Command): Command =>
  command.requiredOption('--out <dir>', 'the folder for the packet files');

export const packetCommands: Commands = (program, cli) => {
  const group = commandGroup(program, 'packets', 'send work to colleagues, and take it back in');

  saving(group.command('make <project>'))
    .description('make one packet for each person; writing in a translated language is translation')
    .addArgument(new Argument('<task>').choices(PACKET_WORKS))
    .argument('<person...>')
    .option('--size <n>', 'the most tasks in a packet', wholeNumber, 100)
    .option('--lang <code>', "the language (default: the project's first)")
    .option('--category <name>', 'only this category')
    .option('--study <name>', 'for the task `study` (default: the only open one)')
    .action(
      async (
        project: string,
        task: PacketRow['task'],
        people: string[],
        { lang, ...options }: { out: string; size: number; lang?: string; category?: string; study?: string },
      ) => {
        await cli.open(project);
        cli.print(await cli.call('packets.make', { ...options, task, people, language: lang }), sentLines);
      },
    );

  saving(group.command('next <project>'))
    .description('make another packet for everyone whose tasks are all back')
    .action(async (project: string, { out }: { out: string }) => {
      await cli.open(project);
      cli.print(await cli.call('packets.next', { out }), sentLines);
    });

  group
    .command('list <project>')
    .description('show what is out and what is back')
    .action(async (project: string) => {
      await cli.open(project);
      cli.print(await cli.call('packets.list', {}), ({ packets }) =>
        columns([
          ['packet', 'person', 'task', 'language', 'out', 'done', 'skipped', 'recalled'],
          ...packets.map(({ id, person, task, language, out, done, skipped, recalled }) => [
            id,
            person,
            task,
            language,
            out,
            done,
            skipped,
            recalled,
          ]),
        ]),
      );
    });

  group
    .command('receive <project> <file...>')
    .description('take in returned packets, whole or half done')
    .option('--dry-run', 'only say what they hold')
    .action(async (project: string, paths: string[], { dryRun }: { dryRun?: boolean }) => {
      await cli.open(project);
      cli.print(await cli.call('packets.receive', { paths, dryRun }), ({ receipts }) =>
        receipts.map(receiptInWords),
      );
    });

  group
    .command('recall <project> <packet>')
    .description("return a packet's open tasks to the queue")
    .action(async (project: string, packet: string) => {
      await cli.open(project);
      cli.print(
        await cli.call('packets.recall', { packet }),
        ({ tasks }) => `Recalled ${plural(tasks, 'task')}.`,
      );
    });

  saving(group.command('reassign <project> <packet> <person>'))
    .description("hand a packet's open tasks to someone else")
    .action(async (project: string, packet: string, person: string, { out }: { out: string }) => {
      await cli.open(project);
      cli.print(await cli.call('packets.reassign', { packet, person, out }), sentLines);
    });
};
