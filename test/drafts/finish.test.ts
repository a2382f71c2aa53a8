import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { translationDrafts } from '../../db/write/tables.ts';
import { call } from '../../main/api/perform.ts';
import { Session } from '../../main/api/session.ts';
import { translationDraftId } from '../../main/corpus/origin.ts';
import { fromOutside, pastedShare, standingPastes } from '../../main/model/pasting.ts';
import { readPacket, savePacket } from '../../main/tools/exchange/packet-file.ts';
import { exportBatch, mturkRow, readRows, writeRows } from '../crowd/support.ts';
import { guest, stoppedClock } from '../desk/support.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { bridges, bridgesAndServer } from './lab.ts';

const GOOD = 'Orla Bridge opened in 1930.';
const OTHER = 'The opening year of Orla Bridge was 1930.';
const GERMAN = [
  { code: 'en', quota: 1, from: null },
  { code: 'de', quota: 1, from: 'en' },
];
const nextOf = async (project, asked) => (await project.call('write.next', asked)).task;

async function packetFor(project, person, more) {
  const made = await project.call('packets.make', {
    task: 'write',
    people: [person],
    size: 1,
    out: scratchFolder(),
    ...more,
  });
  const [{ path }] = made.packets;
  const holder = new Session(null);
  await call(holder, 'project.open', { path });
  return { path, hold: (name, input = {}) => call(holder, name, input) };
}

test('the best draft is offered, once, and the saved text keeps it', async () => {
  const { project, add, drafts, texts } = bridges(1);
  for (const text of ['Orla Bridge is nice.', GOOD, 'Orla Bridge opened in 1930 near Paris.'])
    await add(text);
  const task = await nextOf(project);
  expect(task).toMatchObject({ draft: { text: GOOD }, offer: { model: 'tiny' } });
  const { entry, language, triplesKey } = task;
  // As a script of the last release would: no word of the draft, and too quick for a text from scratch.
  const { id } = await project.call('write.submit', {
    entry,
    language,
    triplesKey,
    text: 'Orla Bridge first opened in 1930.',
    seconds: 0.5,
  });
  expect(await texts()).toMatchObject([
    { origin: 'post-edited', author: 'Ana', model: 'tiny', changed: 0.143 },
  ]);
  expect(await project.call('text.origin', { id })).toMatchObject({ draft: GOOD });
  expect(await drafts({ state: 'used' })).toMatchObject([{ text: GOOD, textId: id }]);
  expect((await nextOf(project.as('Ben'))).draft.text).toContain('Paris');
  await project.as('Ana').call('history.undo');
  expect((await nextOf(project)).draft.text).toBe(GOOD);
});

test('a text keeps the start that its writer had, whatever comes or goes meanwhile', async () => {
  const { project, add, texts } = bridges(1);
  await project.call('write.draft', {
    ...(await nextOf(project)),
    text: 'The opening',
    seconds: 5,
    pastes: ['opening'],
  });
  await add(GOOD);
  const own = await nextOf(project);
  expect(own).toMatchObject({ offer: null, draft: { text: 'The opening', pastes: ['opening'] } });
  await project.call('write.submit', { ...own, text: OTHER, pastes: own.draft.pastes });
  const drafted = await nextOf(project.as('Ben'));
  const { changes } = await project.call('history.list');
  await project
    .as('Ana')
    .call('history.undo', { change: changes.find(({ label }) => label === 'Add drafts').id });
  await project.as('Ben').call('write.submit', { ...drafted, text: GOOD });
  expect(await texts()).toMatchObject([
    { origin: 'person', pasted: 0.125 },
    { origin: 'post-edited', model: 'tiny', changed: 0, pasted: null },
  ]);
});

test('one text of three gets a draft, be its writers at a link or in a packet', async () => {
  const wait = stoppedClock();
  const { project, add, texts } = bridges(1);
  await project.call('drafts.configure', { policy: { textsPerInput: 1 }, pasting: 'warn' });
  await add(GOOD);
  await add('Orla Bridge was opened in 1930.');
  const [ben, cy] = ['Ben', 'Cy'].map((name) => guest(project, name, 'writer'));
  const [first, second] = [(await ben('write.next')).task, (await cy('write.next')).task];
  const { path, hold } = await packetFor(project, 'Di');
  const { task } = await hold('packet.next');
  expect([first, second, task.writing].map(({ offer, pasting }) => [offer !== null, pasting])).toEqual([
    [true, 'warn'],
    [false, 'warn'],
    [false, 'warn'],
  ]);
  wait(30);
  // What a link's holder says of the draft is not believed.
  await ben('write.submit', { ...first, offer: null, text: GOOD, pastes: [] });
  await cy('write.submit', { ...second, offer: first.offer, text: OTHER, pastes: ['year of Orla Bridge'] });
  const text = 'In 1930, Orla Bridge opened.';
  await hold('packet.answer', { task: task.id, answer: { kind: 'text', text, seconds: 20, pastes: [text] } });
  await hold('packet.takeBack');
  const { draft } = (await hold('packet.next')).task.writing;
  await hold('packet.answer', { task: task.id, answer: { kind: 'text', ...draft } });
  await project.call('packets.receive', { paths: [path] });
  expect((await texts()).map(({ origin }) => origin)).toEqual(['post-edited', 'person', 'person']);
  const { people } = await project.call('quality.figures');
  expect(people.map(({ name, pasted, postEdited }) => [name, pasted, postEdited])).toEqual([
    ['Ben', 0, 1],
    ['Cy', 0.5, 0],
    ['Di', 1, 0],
  ]);
});

test('a draft goes out in a packet, to nobody else, and comes back post-edited', async () => {
  const { project, add, texts } = bridges(1);
  await add(GOOD);
  const { path, hold } = await packetFor(project, 'Di');
  expect((await nextOf(project)).offer).toBeNull();
  const { task } = await hold('packet.next');
  expect(
    await hold('packet.answer', {
      task: task.id,
      answer: { kind: 'text', text: task.writing.draft.text, seconds: 0.5 },
    }),
  ).toMatchObject({ saved: true });
  await project.call('packets.receive', { paths: [path] });
  expect(await texts()).toMatchObject([{ author: 'Di', origin: 'post-edited', model: 'tiny' }]);
});

test('a translation draft of format 2 is a draft like any other, in a packet of that time too', async () => {
  const { project, inputs, drafts, texts } = bridges(1);
  await project.call('write.setLanguages', { languages: GERMAN });
  const { id: source } = await project.call('text.add', { entry: inputs[0], text: GOOD, accept: true });
  const text = 'Die Orla Bridge wurde 1930 eröffnet.';
  project.edit((db) =>
    db.put(translationDrafts, { id: translationDraftId(source, 'de'), source, language: 'de', text }),
  );
  expect(await drafts()).toMatchObject([{ input: inputs[0], source, text, state: 'open' }]);
  await project.call('drafts.discard', { language: 'de' });
  expect((await nextOf(project, { language: 'de' })).draft.text).toBe('');
  await project.call('history.undo');

  const { path, hold } = await packetFor(project, 'Di', { language: 'de' });
  const packet = readPacket(path);
  delete packet.tasks[0].writing.offer;
  savePacket(path, packet);
  project.db.exec('DELETE FROM packet_offers; DELETE FROM machine_drafts');
  await hold('packet.answer', { task: packet.tasks[0].id, answer: { kind: 'text', text, seconds: 30 } });
  await project.call('packets.receive', { paths: [path] });
  expect(await texts({ lang: 'de' })).toMatchObject([{ origin: 'post-edited', changed: 0 }]);
});

test('a curator sends drafts to the vote as the model’s texts, but none that is blocked or out of date', async () => {
  const { project, inputs, add, drafts, texts } = bridges(3);
  await add(GOOD);
  await add('Nothing.', inputs[1]);
  await add('Keel Bridge opened in 1932.', inputs[2]);
  await project.call('clarify.renameEntity', {
    category: 'Bridge',
    entity: 'Keel_Bridge',
    to: 'Keel_Viaduct',
  });
  expect((await project.call('drafts.page', { search: 'ORLA' })).rows).toMatchObject([{ text: GOOD }]);
  expect(await project.call('drafts.counts')).toMatchObject({
    open: 2,
    'out-of-date': 1,
  });
  const blocked = (await drafts({ state: 'open' })).find((draft) => draft.blocked);
  await expect(project.call('drafts.send', { ids: [blocked.id] })).rejects.toThrow('a writer must finish it');
  expect(await project.call('drafts.send', { dryRun: true })).toMatchObject({ sent: 1, blocked: 1 });
  const {
    texts: [id],
  } = await project.call('drafts.send');
  expect(await project.call('drafts.send')).toMatchObject({ sent: 0 });
  expect(await texts()).toMatchObject([{ origin: 'machine', author: 'tiny', status: 'pending' }]);
  expect(await project.call('vote.next')).toMatchObject({ task: { text: id } });
  expect((await project.call('people.names')).names).toEqual(['Ana']);
  await project.call('text.edit', { id, text: 'Orla Bridge was opened in 1930.' });
  expect(await texts()).toMatchObject([{ origin: 'post-edited', model: 'tiny' }]);

  await add('Tarn Bridge opened in 1931.', inputs[1], { model: 'ana' });
  await project.call('drafts.send');
  expect(await texts({ origin: 'machine' })).toMatchObject([{ author: 'Ana (model)', model: 'ana' }]);
});

test('a table goes out with the prompts and comes back with drafts, whole or not at all', async () => {
  const { project, inputs, drafts } = bridges(2);
  const out = join(scratchFolder(), 'tasks.csv');
  expect(await project.call('drafts.export', { out })).toEqual({ tasks: 2 });
  const filled = readFileSync(out, 'utf8').replace(/",,(\r?\n)/, `",${GOOD},big$1`);
  expect(await project.call('drafts.import', { path: scratchFile('back.csv', filled) })).toEqual({
    drafts: 1,
    known: 0,
    empty: 1,
  });
  const read = (rows) => project.call('drafts.import', { path: scratchFile('d.csv', rows), model: 'small' });
  await expect(read(`input,text\n${inputs[0]},${OTHER}\nnone,Text.`)).rejects.toThrow(
    /d\.csv, row 3: the project has no input “none”/,
  );
  await expect(read('name,text\na,b')).rejects.toThrow('it needs a column input');
  for (const known of [0, 1])
    expect(await read(`Drafts\nInput ID;Output\n${inputs[0].toUpperCase()};${OTHER}`)).toMatchObject({
      known,
    });
  expect((await drafts()).map(({ model }) => model).sort()).toEqual(['big', 'small']);
});

test('a writer who withdraws leaves no word in a prompt, and the texts of others keep their origin', async () => {
  const { project, inputs, make, drafts, texts } = await bridgesAndServer(
    2,
    (_, number) => `Die Orla Bridge öffnete 1930${'!'.repeat(number)}`,
  );
  await project.call('write.setLanguages', { languages: GERMAN });
  await project.as('Ben').call('text.add', { entry: inputs[0], text: OTHER, accept: true });
  await project.as('Ana').call('drafts.configure', {
    prompt: { system: '{{examples}}', user: '{{triples}}\n\n{{source}}', examples: 1 },
  });
  expect(await make()).toMatchObject({ drafts: 2 });
  await project.call('write.submit', {
    ...(await nextOf(project, { language: 'de' })),
    text: 'Die Orla Bridge wurde 1930 eröffnet.',
  });
  await project.call('people.withdraw', { person: 'Ben' });
  expect(await texts()).toMatchObject([{ origin: 'post-edited', model: 'tiny' }]);
  expect(await drafts()).toMatchObject([{ language: 'en' }]);
  project.session.close();
  expect(readFileSync(project.path).includes(OTHER)).toBe(false);
});

test('the pasted share follows the words that stand, and a project may forbid any', async () => {
  const paste = 'Here is a secret. Orla Bridge was opened in 1930 by the king.';
  const text = 'They say that Orla Bridge was opened in 1930, in a secret way.';
  expect(standingPastes(text, [paste])).toEqual(['orla bridge was opened in 1930']);
  expect([paste, ...standingPastes(text, [paste])].map((one) => pastedShare(text, [one]))).toEqual([
    0.462, 0.462,
  ]);
  expect(fromOutside('Orla Bridge\nOrla Bridge is old', ['Orla_Bridge | openingYear | 1930'])).toEqual([
    'Orla Bridge is old',
  ]);

  const { project } = bridges(1);
  await project.call('drafts.configure', { pasting: 'forbid' });
  expect(await project.call('drafts.settings')).toMatchObject({ pasting: 'forbid' });
  await expect(
    project.call('write.submit', { ...(await nextOf(project)), text: GOOD, pastes: [GOOD] }),
  ).rejects.toThrow('takes no words that were pasted');
});

test('the share that the MTurk page recorded comes in with the results', async () => {
  const { project, texts } = bridges(1);
  const [task] = readRows(
    (await exportBatch(project, { task: 'single', platform: 'mturk' })).path('tasks.csv'),
  );
  const rows = [
    mturkRow(task, 'A', { answer: GOOD, pasted: '0.6' }),
    mturkRow(task, 'B', { answer: OTHER, pasted: '' }),
  ];
  await project.call('crowd.import', { file: writeRows('results.csv', rows) });
  expect((await texts()).map(({ origin, pasted }) => [origin, pasted])).toEqual([
    ['person', 0.6],
    ['person', null],
  ]);
});
