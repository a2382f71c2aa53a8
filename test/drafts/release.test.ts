import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { addVotes } from '../../main/stages/vote/votes.ts';
import { scratchFolder } from '../support/files.ts';
import { bridgesAndServer } from './lab.ts';

/** Eight inputs with a text of the machine's each. Four have a person's too, and one a post-edited one. */
async function mixed() {
  const { project, inputs, server, make, add, texts } = await bridgesAndServer(8);
  await project.call('drafts.configure', {
    prompt: { system: 'Write as Ana would.', user: '{{triples}}', examples: 0 },
  });
  await make({ temperature: 0.5 });
  await project.call('drafts.send');
  await add('Orla Bridge opened in 1930.');
  const submit = async (entry, text, more) => {
    const { triplesKey } = await project.call('corpus.entry', { id: entry });
    await project.call('write.submit', { entry, language: 'en', triplesKey, text, ...more });
  };
  await submit(inputs[0], 'Orla Bridge first opened in 1930.');
  for (const [at, name] of ['Orla', 'Tarn', 'Keel', 'Moss'].entries())
    await submit(inputs[at], `In 193${at}, ${name} Bridge was opened.`, {
      pastes: at ? [] : ['Orla Bridge was opened'],
    });
  for (const { id } of await texts()) await project.call('write.review', { id, status: 'accepted' });
  const exported = async (name, format) => {
    const out = scratchFolder();
    await project.call('release.export', { name, format, out, votes: true });
    return (path) => readFileSync(join(out, path), 'utf8');
  };
  return { project, server, texts, exported };
}

const ratios = { train: 50, dev: 0, test: 50 };

test('origins are in the tables, the JSON Lines and the datasheet, where a model is no writer', async () => {
  const { project, server, texts, exported } = await mixed();
  const [{ id: text }] = await texts();
  const yes = { text, fluency: true, adequacy: true, grammar: true };
  project.edit((db) =>
    addVotes(
      db,
      ['Ben', 'judge'].map((rater) => ({ ...yes, rater })),
    ),
  );
  await project.call('origin.markModel', { name: 'judge' });
  await project.call('release.create', { name: '1', ratios: { train: 100, dev: 0, test: 0 } });
  const tables = await exported('1', 'csv');
  const rows = parse(tables('corpus.csv'), { columns: true, bom: true }).filter(({ text }) =>
    text.includes('Orla'),
  );
  expect(rows.map(({ origin, model, changed }) => [origin, model, changed])).toEqual([
    ['machine', 'tiny', '0'],
    ['post-edited', 'tiny', '0.143'],
    ['person', '', ''],
  ]);
  const line = (await exported('1', 'jsonl'))('train/train.jsonl')
    .split('\n')
    .find((row) => row.includes('Orla'));
  expect(JSON.parse(line).lex).toMatchObject({
    origin: ['machine', 'post-edited', 'person'],
    changed: [0, 0.143, 0],
  });
  expect((await exported('1', 'gem'))('train/train.jsonl')).toContain('"origin":"post-edited"');
  expect((await exported('1', 'webnlg-json'))('train/train.json')).not.toMatch(/machine|tiny/);
  expect((await exported('1', 'webnlg-xml'))('train/1triples/Bridge.xml')).not.toMatch(/machine|tiny/);

  const votes = parse(tables('votes.csv'), { columns: true, bom: true });
  expect(votes.map(({ counted }) => counted).sort()).toEqual(['no', 'yes']);

  const datasheet = tables('DATASHEET.md').replace(/ +/g, ' ');
  expect(datasheet).toContain(
    'Texts written in the project: 5, by 1 person. Texts from a model, which is counted as no writer: 8.',
  );
  expect(datasheet).toContain('| tiny | 8 | 1 | 0 | 14.3% |');
  expect(datasheet).toMatch(
    /\| 8 \| tiny \| temperature 0\.5; maxTokens 1024 \| Write as \\?\[name\\?\] would\./,
  );
  expect(datasheet).toContain('for 4 texts. Some words were pasted in 1, and over half in 1.');
  expect(datasheet).toContain('Counted: 1 vote by 1 rater');
  expect(datasheet).not.toContain(new URL(server.endpoint).host);
});

test('a release keeps to people’s own texts, altogether or in test', async () => {
  const { project } = await mixed();
  expect(await project.call('release.check', { origins: ['person'] })).toMatchObject({
    entries: 4,
    texts: 4,
  });
  await expect(
    project.call('release.check', { origins: ['machine'], testOrigins: ['person'] }),
  ).rejects.toThrow('would be empty');
  const { origins, parts, entries } = await project.call('release.check', {
    ratios,
    testOrigins: ['person'],
  });
  expect(origins.filter(({ test }) => test).map(({ name }) => name)).toEqual(['person']);
  expect([entries, parts.test.entries]).toEqual([8, 4]);

  await project.call('release.create', { name: 'all in test', ratios: { train: 0, dev: 0, test: 100 } });
  const kept = { split: 'keep', testOrigins: ['person'] };
  expect(await project.call('release.check', kept)).toMatchObject({ entries: 4, texts: 4, leftOutOfTest: 4 });
  await project.call('release.create', { name: 'own', ratios, testOrigins: ['person'] });
  const { from, to, ...changes } = await project.call('release.diff', { from: 'own' });
  expect(Object.values(changes).flatMap(Object.values).flat()).toEqual([]);
});

test('layers are suggested for one origin, and a run that a text came from is not undone', async () => {
  const { project } = await mixed();
  expect(await project.call('layers.suggest', { origins: ['person'] })).toMatchObject({ texts: 4 });
  const { changes } = await project.call('history.list', { search: 'Ask a model' });
  await expect(project.call('history.undo', { change: changes[0].id })).rejects.toMatchObject({
    code: 'conflict',
  });
});

test('a release keeps the origins that it was made with, and an older one is filtered by what the project knows', async () => {
  const { project, texts } = await mixed();
  await project.call('release.create', { name: '1' });
  const [{ id }] = await texts({ origin: 'machine' });
  await project.call('text.edit', { id, text: 'Another wording.' });
  const machine = async () => {
    const { corpora } = await project.call('measure.compare', {
      sources: [`${project.path}@1`],
      countsOnly: true,
      scope: { origins: ['machine'] },
    });
    return corpora[0].statistics.languages[0].texts;
  };
  await project.call('origin.markModel', { name: 'Ana' });
  expect(await machine()).toBe(8);
  await project.call('history.undo');
  project.db.exec(`UPDATE releases SET summary = json_remove(summary, '$.origins')`);
  expect(await machine()).toBe(8);
});
