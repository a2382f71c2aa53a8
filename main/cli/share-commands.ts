import { once } from 'node:events';
import { Option } from 'commander';
import { columns } from '../common/columns.ts';
import { plural } from '../common/counts.ts';
import { UserError } from '../common/errors.ts';
import { LINK_ROLES, type LinkRole } from '../project/actor.ts';
import { doneInWords } from '../tools/lab/labels.ts';
import { DEFAULT_PORT } from '../tools/lab/links.ts';
import { repeated, wholeNumber } from './arguments.ts';
import type { Commands } from './terminal.ts';

interface ServeFlags {
  host: string;
  port: number;
  cert?: string;
  key?: string;
  publicUrl?: string;
  trustProxy?: string[];
}

interface InviteFlags {
  role?: LinkRole;
  revoke?: boolean;
  lang?: string[];
  category?: string[];
  study?: string;
  due?: string;
  expires?: string;
}

export const shareCommands: Commands = (program, cli) => {
  program
    .command('serve <project>')
    .description('let invited people work on a project in their browsers')
    .option('--host <address>', 'the address to listen on; 0.0.0.0 for the whole network', '127.0.0.1')
    .option('--port <n>', '0 takes a free one', wholeNumber, DEFAULT_PORT)
    .option('--cert <file>', 'a certificate in PEM, for HTTPS')
    .option('--key <file>', 'its key')
    .option('--public-url <url>', 'the address that people use, such as that of a reverse proxy')
    .option('--trust-proxy <address>', 'believe this proxy about who is asking; repeatable', repeated)
    .action(async (project: string, { cert, trustProxy, ...flags }: ServeFlags) => {
      await cli.open(project);
      const { workspace } = cli.session;
      const { startLabServer } = await import('../hosts/lab/server.ts');
      workspace.isCommand = false;
      workspace.startServer = (options) => startLabServer(workspace, options);
      const server = await cli.call('share.start', { ...flags, certificate: cert, proxies: trustProxy });
      const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
      cli.print(server, ({ url }) => `Serving at ${url}`);
      if (server.warning) cli.warn(server.warning);
      cli.warn('`espalier invite` makes a link for each person. Press Ctrl-C to stop.');
      await stopped;
      await cli.call('project.close', {});
    });

  program
    .command('invite <project> <name>')
    .description('make a personal link, which replaces any earlier one for that role, or revoke it')
    .addOption(new Option('--role <role>', 'what the person may do').choices(LINK_ROLES))
    .option('--lang <code>', 'only this language; repeatable', repeated)
    .option('--category <name>', 'only this category; repeatable', repeated)
    .option('--study <name>', "an evaluator's study (default: the only open one)")
    .option('--due <year-month-day>', 'shown to the person')
    .option('--expires <year-month-day>', 'the last day on which the link works')
    .addOption(
      new Option('--revoke', 'end their links, or that of --role').conflicts([
        'lang',
        'category',
        'study',
        'due',
        'expires',
      ]),
    )
    .action(
      async (project: string, name: string, { role, revoke, lang, category, ...terms }: InviteFlags) => {
        await cli.open(project);
        if (revoke) {
          const result = await cli.call('share.revoke', { name, role });
          return cli.print(result, ({ revoked }) => `Revoked ${plural(revoked, 'link')} of ${result.name}.`);
        }
        if (!role) throw new UserError(`Say what the person may do, with --role ${LINK_ROLES.join(', ')}.`);
        const made = await cli.call('share.invite', {
          name,
          role,
          languages: lang,
          categories: category,
          ...terms,
        });
        if (made.replaced) cli.warn(`The earlier link of ${made.name} no longer works.`);
        cli.print(made, ({ link }) => link);
      },
    );

  program
    .command('links <project>')
    .description('list who has a link, and how much each has done')
    .action(async (project: string) => {
      await cli.open(project);
      const { people } = await cli.call('share.status', {});
      cli.print(
        { links: people.map(({ present: _present, ...link }) => link) },
        ({ links }) =>
          columns(
            links.map(({ name, role, expired, ...done }) => [
              name,
              role,
              doneInWords(role, done),
              expired ? 'expired' : '',
            ]),
          ) || 'Nobody has a link.',
      );
    });
};
