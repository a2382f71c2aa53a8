import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:https';
import { dirname, join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import * as z from 'zod';
import { CURATOR_ACCESS } from '../../main/api/curator-access.ts';
import { operations } from '../../main/api/operations.ts';
import { LINK_ROLES } from '../../main/project/actor.ts';
import { benchmark, entryXml } from '../corpus/samples.ts';
import { copyOf } from '../exchange/copies.ts';
import { projectWithStudy } from '../study/lab.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { cliFile, espalierJson, testProject } from '../support/project.ts';
import { shared } from './support.ts';

afterEach(() => vi.useRealTimers());

async function lab(options) {
  const project = testProject('Ana');
  const entry = project.addEntry('Bridge', 'Orla_Bridge | opened | 1931');
  return { project, entry, ...(await shared(project, options)) };
}

const openTo = (role) =>
  [...operations].filter(([, { roles }]) => roles?.includes(role)).map(([name]) => name);

describe('roles', () => {
  test.each(LINK_ROLES)('the %s gets 403 for every operation that is not opened to them', async (role) => {
    const { invite } = await shared(await projectWithStudy());
    const { post } = await invite('Ben', role);
    const needNoToken = openTo('visitor');
    expect(needNoToken).toEqual(['study.about', 'study.enter']);
    const closed = [...operations.keys()].filter((name) => ![...openTo(role), ...needNoToken].includes(name));
    expect(closed).toEqual(
      expect.arrayContaining([
        'files.list',
        'project.open',
        'app.setAuthor',
        'kb.fetch',
        'merge.run',
        'model.add',
        'share.invite',
      ]),
    );
    for (const name of closed) expect([name, (await post(name)).status]).toEqual([name, 403]);
  });

  test('no operation that is open to anyone takes a path or an address that is not a handle', () => {
    const fieldsOf = (schema, prefix = '') =>
      Object.entries(schema.properties ?? {}).flatMap(([name, inner]) =>
        inner.properties
          ? fieldsOf(inner, `${prefix}${name}.`)
          : inner.type === 'boolean'
            ? []
            : [prefix + name],
      );
    const naming =
      /(^|\.)(paths?|files?|folder|out|output|sources?|mapping|frequencyList|backup|endpoint|url|terms)$/i;
    const unguarded = [...operations]
      .filter(([, { roles }]) => roles?.length)
      .flatMap(([name, { input, paths = {} }]) =>
        fieldsOf(z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' }))
          .filter((field) => naming.test(field) && !paths[field])
          .map((field) => `${name} ${field}`),
      );
    // These are the ids and names of a knowledge base's sources.
    expect(
      unguarded.filter(
        (field) => !/^(kb\.(credit|remove|doubts|setNameSource)|write\.submit) source/.test(field),
      ),
    ).toEqual([]);
    expect([...CURATOR_ACCESS.keys()].filter((name) => !operations.has(name))).toEqual([]);
  });

  test('a curator undoes their own work alone', async () => {
    const { project, entry, invite } = await lab();
    const ben = await invite('Ben', 'curator');
    await ben.call('text.add', { entry, text: 'Orla Bridge opened in 1931.' });
    const { changes } = await project.call('history.list');
    expect(changes[0].author).toBe('Ben');
    expect(await ben.post('history.undo', { change: changes.at(-1).id })).toMatchObject({ status: 403 });
    expect(await ben.call('history.undo')).toMatchObject({ label: 'Add a text' });
  });
});

describe('links', () => {
  test('work until they are replaced, revoked or past their last day', async () => {
    const { project, invite, holder } = await lab();
    const statusOf = async ({ post }) => (await post('app.state')).status;
    const [first, second] = [await invite('Ben', 'writer'), await invite('ben', 'writer')];
    expect(await second.call('app.state')).toMatchObject({ author: 'Ben', role: 'writer' });
    const lastDay = new Date(Date.now() + 86_400_000).toLocaleDateString('sv');
    const timed = await invite('Cleo', 'rater', { expires: lastDay });
    expect(await Promise.all([first, second, timed, holder(''), holder('../x')].map(statusOf))).toEqual([
      401, 200, 200, 401, 401,
    ]);
    await project.call('share.revoke', { name: 'BEN' });
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 2 * 86_400_000 });
    expect(await Promise.all([second, timed].map(statusOf))).toEqual([401, 401]);
    expect((await project.call('share.status')).people).toMatchObject([{ name: 'Cleo', expired: true }]);
  });

  test('are in no copy of the project, and no token is stored', async () => {
    const { project, invite } = await lab();
    const { token } = await invite('Ben', 'curator');
    const copy = copyOf(project, 'Ana');
    expect((await (await shared(copy)).holder(token).post('app.state')).status).toBe(401);
    const folder = join(process.env.ESPALIER_HOME, 'links');
    const stored = readdirSync(folder, { recursive: true }).filter((name) => /\.json$/.test(name));
    expect(stored).not.toEqual([]);
    for (const name of stored) expect(name + readFileSync(join(folder, name))).not.toContain(token);
  });
});

test('a curator’s files go by handles of their own', async () => {
  const { project, invite, send } = await lab();
  const [ben, cleo] = [await invite('Ben', 'curator'), await invite('Cleo', 'curator')];
  const xml = benchmark(entryXml({ triples: ['Vesk | opened | 1950'] }));
  const { path: upload } = await ben.upload('c.xml', xml);
  expect(upload).toMatch(/^file:.*c\.xml$/);
  for (const [who, source] of [
    [cleo, upload],
    [ben, scratchFile('c.xml', xml)],
    [ben, `${upload}/../../x`],
  ])
    expect(await who.post('corpus.import', { sources: [source] })).toMatchObject({ status: 403 });
  await ben.call('corpus.import', { sources: [upload] });

  const { path: own } = await ben.call('measure.choices');
  expect(own).toBe('project:test.espalier');
  const { path: out } = await ben.call('files.reserveDownload', { name: 'report.md' });
  const request = { sources: [own, upload], countsOnly: true, out: { path: out, format: 'markdown' } };
  for (const path of [own, upload])
    expect(
      (await ben.post('measure.compare', { ...request, out: { path, format: 'markdown' } })).status,
    ).toBe(403);
  await expect(ben.call('measure.compare', { sources: [`${own}@../../x`] })).rejects.toThrow('no release');
  await ben.call('measure.compare', request);
  expect((await send('/download', cleo.token, out)).status).toBe(403);
  expect(await (await send('/download', ben.token, out)).text()).toContain('| Inputs |');

  expect((await ben.upload('other.xml', readFileSync(copyOf(project, 'Ben').path))).error.code).toBe(
    'forbidden',
  );
  expect((await (await invite('Dov', 'writer')).upload('c.xml', xml)).error.code).toBe('forbidden');
  await project.call('share.stop');
  expect(readdirSync(join(process.env.ESPALIER_HOME, 'guests'))).toEqual([]);
});

describe('limits', () => {
  test('refuse a large body, and too many requests with one token', async () => {
    const { invite, send } = await lab();
    const [ben, cleo] = [await invite('Ben', 'writer'), await invite('Cleo', 'writer')];
    expect(
      (await send('/api/app.state', ben.token, JSON.stringify({ text: 'x'.repeat(300_000) }))).status,
    ).toBe(413);
    vi.useFakeTimers({ toFake: ['Date'] });
    const statuses = [];
    for (let round = 0; round < 26; round++)
      statuses.push(
        ...(await Promise.all(Array.from({ length: 20 }, async () => (await ben.post('app.state')).status))),
      );
    expect([statuses[0], statuses.at(-1), (await cleo.post('app.state')).status]).toEqual([200, 429, 200]);
  });

  test.each([
    [[], 429],
    [['127.0.0.1'], 401],
  ])(
    'count wrong tokens by sender, and believe a forwarded address only from %j',
    async (proxies, status) => {
      const { invite, send } = await lab({ proxies });
      const wrong = async (from) =>
        (await send('/api/app.state', 'wrong', '{}', { 'X-Forwarded-For': from })).status;
      for (let tries = 0; tries < 20; tries++) await wrong(`198.51.100.${tries}, 192.0.2.1`);
      expect([await wrong('192.0.2.1'), await wrong('192.0.2.2')]).toEqual([429, status]);
      expect((await (await invite('Ben', 'rater')).post('app.state')).status).toBe(200);
    },
  );
});

test('a pause holds writers and raters, and the curator sees who is on', async () => {
  const { project, invite } = await lab();
  const [ben, cleo] = [await invite('Ben', 'writer'), await invite('Cleo', 'curator')];
  await invite('Dov', 'rater');
  await cleo.call('share.pause');
  expect(await ben.post('job.list')).toMatchObject({ status: 503, error: { code: 'paused' } });
  await project.call('share.pause', { paused: false });
  expect((await ben.post('job.list')).status).toBe(200);
  expect((await cleo.call('share.status')).people.map(({ name, present }) => [name, present])).toEqual([
    ['Ben', true],
    ['Cleo', true],
    ['Dov', false],
  ]);
});

test('it warns of an unencrypted address, names a taken port, and stops when another project is opened', async () => {
  const { project, url, warning, holder } = await lab();
  expect(warning).toBeNull();
  await expect(lab({ port: Number(new URL(url).port) })).rejects.toThrow('another program listens there');
  expect((await lab({ publicUrl: 'http://corpus.example.org' })).warning).toMatch('not encrypted');
  await project.call('project.open', { path: copyOf(project, 'Ben').path });
  await expect(holder('').post('app.state')).rejects.toThrow('fetch failed');
});

test.skipIf(spawnSync('openssl', ['version']).status !== 0 && !process.env.CI)(
  'it serves HTTPS with a certificate and its key',
  async () => {
    const [certificate, key] = ['cert.pem', 'key.pem'].map((name) => join(scratchFolder(), name));
    const make =
      'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=lab -addext subjectAltName=IP:127.0.0.1';
    execFileSync('openssl', [...make.split(' '), '-out', certificate, '-keyout', key], { stdio: 'ignore' });
    const { url } = await lab({ certificate, key });
    const [response] = await once(
      request(url, { ca: readFileSync(certificate), method: 'POST', path: '/api/app.state' }).end(),
      'response',
    );
    expect([url.slice(0, 6), response.resume().statusCode]).toEqual(['https:', 401]);
    await expect(lab({ certificate: key, key })).rejects.toThrow('not a certificate and its key');
  },
);

test('`serve` takes a link that `invite` makes while it runs, and leaves one file', async () => {
  const project = testProject();
  project.session.close();
  const server = spawn(process.execPath, [cliFile, 'serve', project.path, '--port', '0'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  try {
    const [url] = /http:\S+/.exec(String(await once(server.stdout, 'data')));
    const { link, token } = espalierJson('invite', project.path, 'Ben', '--role', 'rater');
    expect(link).toBe(`${url}/#token=${token}`);
    const ask = () =>
      fetch(`${url}/api/app.state`, {
        method: 'POST',
        headers: { Authorization: `Bearer ${token}` },
        body: '{}',
      });
    expect((await ask()).status).toBe(200);
    espalierJson('invite', project.path, 'Ben', '--revoke');
    expect((await ask()).status).toBe(401);
  } finally {
    server.kill('SIGTERM');
    await once(server, 'exit');
  }
  if (process.platform !== 'win32') expect(readdirSync(dirname(project.path))).toEqual(['test.espalier']);
});
