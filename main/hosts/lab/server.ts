import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { type AddressInfo, isIPv6 } from 'node:net';
import { hostname } from 'node:os';
import { getRequestListener } from '@hono/node-server';
import { call } from '../../api/perform.ts';
import { Session } from '../../api/session.ts';
import type { ServerOptions, Sharing } from '../../api/sharing.ts';
import type { Workspace } from '../../api/workspace.ts';
import { fileError, UserError } from '../../common/errors.ts';
import { dropWithdrawnLinks } from '../../tools/lab/links.ts';
import { Gate } from './gate.ts';
import { labRoutes } from './routes.ts';

const BACKUP_AFTER_MINUTES = 30;
const LOOK_EVERY_MS = 60_000;
const LOOPBACK = /^(localhost|127\.[\d.]+|\[?::1\]?)$/;
const EVERY_ADDRESS = ['0.0.0.0', '::'];

const UNENCRYPTED =
  'This is not encrypted: anyone on the network can read the links and the texts, and then act as any of these people. Give a certificate and its key, or put a proxy with HTTPS in front.';

const LISTEN_FAULTS: Record<string, string> = {
  EADDRINUSE: 'another program listens there. Choose another port.',
  EACCES: 'this user may not listen there. Choose a port above 1023.',
  EADDRNOTAVAIL: 'this machine has no such address.',
  ENOTFOUND: 'this machine has no such address.',
};

function newServer({ certificate, key }: ServerOptions): Server {
  if (!certificate || !key) return createServer();
  const pair = { cert: readFileSync(certificate), key: readFileSync(key) };
  try {
    return createSecureServer(pair);
  } catch {
    throw fileError(
      certificate,
      null,
      `this and ${key} are not a certificate and its key in PEM, without a passphrase.`,
      'file',
    );
  }
}

async function listen(server: Server, { host, port }: ServerOptions): Promise<AddressInfo> {
  try {
    await once(server.listen(port, host), 'listening');
    return server.address() as AddressInfo;
  } catch (error) {
    throw new UserError(
      `${host}, port ${port}: ${LISTEN_FAULTS[Object(error).code] ?? (error as Error).message}`,
    );
  }
}

function addressOf({ host, certificate, publicUrl }: ServerOptions, port: number): URL {
  const name = EVERY_ADDRESS.includes(host) ? hostname() : isIPv6(host) ? `[${host}]` : host;
  return new URL(publicUrl ?? `${certificate ? 'https' : 'http'}://${name}:${port}`);
}

/** No window may be open to do it. */
function keepBackingUp(workspace: Workspace): NodeJS.Timeout {
  const owner = new Session(null, 'owner', workspace);
  const backUp = async (): Promise<void> => {
    if (workspace.jobs.running().some(({ name }) => name === 'backup.create')) return;
    if (await call(owner, 'backup.due', { afterMinutes: BACKUP_AFTER_MINUTES }))
      await call(owner, 'backup.create', {});
  };
  return setInterval(
    () =>
      backUp().catch(
        (error) => error.code === 'cancelled' || console.error(`No backup could be made. ${error.message}`),
      ),
    LOOK_EVERY_MS,
  );
}

/** Serves the open project to the holders of its links. */
export async function startLabServer(workspace: Workspace, options: ServerOptions): Promise<Sharing> {
  const gate = new Gate(workspace, options.proxies);
  // Someone who withdraws through their link needs it to hear that this worked, so it goes only now.
  dropWithdrawnLinks(workspace.db);
  const server = newServer(options);
  const { address, port } = await listen(server, options);
  const url = addressOf(options, port);
  const isExposed =
    (!options.certificate && !LOOPBACK.test(address)) ||
    (url.protocol === 'http:' && !LOOPBACK.test(url.hostname));
  const backups = keepBackingUp(workspace);
  const sharing: Sharing = {
    url: url.origin,
    warning: isExposed ? UNENCRYPTED : null,
    paused: false,
    lastSeen: gate.lastSeen,
    async stop() {
      clearInterval(backups);
      server.close().closeAllConnections();
      await Promise.all([once(server, 'close'), gate.close()]);
    },
  };
  server.on(
    'request',
    getRequestListener(labRoutes(gate, () => sharing.paused).fetch, { overrideGlobalObjects: false }),
  );
  try {
    gate.links.setAddress(sharing.url);
  } catch (error) {
    await sharing.stop();
    throw error;
  }
  return sharing;
}
