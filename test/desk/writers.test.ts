import { expect, test } from 'vitest';
import { deskSchema } from '../../db/migrations/002/desk.ts';
import { releaseLeases } from '../../main/corpus/leases.ts';
import { giveRuling } from '../../main/corpus/rulings.ts';
import { requireText } from '../../main/corpus/texts.ts';
import { bridges, exportBatch, OPENED } from '../crowd/support.ts';
import { testProject } from '../support/project.ts';
import { guest, refused, stoppedClock } from './support.ts';

const TEXTS = ['Orla Bridge opened in 1931.', 'The opening year of Orla Bridge was 1931.'];
const quotaOf = (project, quota, ...more) =>
  project.call('write.setLanguages', { languages: [{ code: 'en', quota, from: null }, ...more] });
const taskOf = async (person, input) => (await person('write.next', input)).task;

async function lab(quota = 1) {
  const project = testProject();
  const entry = project.addEntry('Bridge', OPENED);
  await quotaOf(project, quota);
  const [ben, cy, dee] = ['Ben', 'Cy', 'Dee'].map((name) => guest(project, name, 'writer'));
  const count = (table) => project.db.value(`SELECT count(*) FROM ${table}`);
  return { project, entry, ben, cy, dee, count, pass: stoppedClock() };
}

test('each place is leased to one person, whom the owner’s queue respects without writing', async () => {
  const { project, entry, ben, cy, dee } = await lab(2);
  expect((await taskOf(ben)).entry).toBe(entry);
  expect((await taskOf(cy)).entry).toBe(entry);
  const before = project.db.commitLog().latest;
  expect((await taskOf(ben)).entry).toBe(entry);
  expect(await taskOf(dee)).toBeNull();
  expect(await taskOf(project.call)).toBeNull();
  expect(project.db.commitLog().latest).toBe(before);
  releaseLeases(project.db, 'Cy');
  expect((await taskOf(project.call)).entry).toBe(entry);
  expect((await taskOf(guest(project, 'Eve', 'curator'))).entry).toBe(entry);
  expect(await taskOf(dee)).toBeNull();
});

test('typing renews a lease; once it has run out, its answer is taken only if the place is free', async () => {
  const { ben, cy, dee, pass, count, project } = await lab();
  const task = await taskOf(ben);
  pass(500);
  await ben('write.draft', { ...task, text: 'Orla', seconds: 0 });
  pass(500);
  expect(await taskOf(cy)).toBeNull();
  pass(101);
  await taskOf(cy);
  await ben('write.draft', { ...task, text: 'Orla Bridge', seconds: 0 });
  await expect(ben('write.submit', { ...task, text: TEXTS[0] })).rejects.toMatchObject(refused('conflict'));
  expect(await taskOf(ben)).toBeNull();
  pass(5000);
  const { id } = await cy('write.submit', { ...task, text: TEXTS[1] });
  expect(requireText(project.db, id).seconds).toBe(600);
  await expect(ben('write.submit', { ...task, text: TEXTS[0] })).rejects.toMatchObject(refused('conflict'));
  expect(await taskOf(dee)).toBeNull();
  expect(count('texts')).toBe(1);
});

test('the server keeps the time and the block, and an answer counts once, also after a restart', async () => {
  const { project, ben, pass, count } = await lab(3);
  await project.call('checks.configure', { levels: { time: 'block' } });
  const { task, alone } = await ben('write.next');
  const answer = { ...task, text: TEXTS[0], seconds: 99, override: 'Trust me' };
  for (const _ of [1, 2])
    expect(await ben('write.submit', answer)).toMatchObject({ id: null, findings: [{ validator: 'time' }] });
  expect([alone, count('blocked_attempts')]).toEqual([false, 1]);
  pass(12);
  const forged = [{ id: 'x', revision: 'x', text: 'Never shown.' }];
  const reply = await ben('write.submit', { ...answer, sentences: forged });
  expect(requireText(project.db, reply.id)).toMatchObject({ author: 'Ben', seconds: 12, shown: null });
  project.session.open(project.path);
  expect(await ben('write.submit', answer)).toEqual(reply);
  await ben('write.draft', { ...answer, seconds: 1 });
  await expect(ben('write.submit', { ...answer, text: TEXTS[1] })).rejects.toMatchObject(refused('conflict'));
  expect(await taskOf(ben)).toBeNull();
  expect((await ben('desk.state')).done).toEqual({ texts: 1, votes: 0, annotations: 0, judgements: 0 });
  expect(project.session.db.all('SELECT * FROM drafts')).toEqual([]);
});

test('a writer reaches nothing but their own task, within their remit', async () => {
  const { project, entry, ben, cy, pass, count } = await lab(3);
  const other = project.addText(entry, TEXTS[1], { author: 'Wes' });
  const task = await taskOf(ben);
  const input = { ...task, text: TEXTS[0], seconds: 9, note: 'Wrong' };
  for (const name of ['submit', 'draft', 'skip', 'flag', 'context', 'advice'])
    await expect(cy(`write.${name}`, input), name).rejects.toMatchObject(refused('forbidden'));
  pass(9);
  await expect(ben('write.submit', { ...input, fix: { id: other } })).rejects.toMatchObject(
    refused('conflict'),
  );
  const sent = JSON.stringify([task, await ben('write.context', task), await ben('desk.state')]);
  expect(sent).not.toMatch(/Wes|Ana|opening year of/);

  const tower = project.addEntry('Tower', 'Senn_Tower | height | 40');
  await quotaOf(project, 3, { code: 'de', quota: 1, from: null });
  const narrow = guest(project, 'Ben', 'writer', { languages: ['de'], categories: ['Tower'] });
  await expect(narrow('write.submit', input)).rejects.toMatchObject(refused('forbidden'));
  expect(await narrow('write.next', { language: 'en' })).toMatchObject({ barred: 'language', task: null });
  await expect(narrow('write.next', { category: 'Bridge' })).rejects.toMatchObject(refused('forbidden'));
  expect(await taskOf(narrow)).toMatchObject({ entry: tower, language: 'de' });
  await narrow('write.skip', { entry: tower, language: 'de' });
  expect(await narrow('write.next')).toMatchObject({ task: null, skipped: 1 });
  await narrow('write.unskip', { language: 'de' });
  await taskOf(narrow);
  const flag = () => narrow('write.flag', { entry: tower, note: 'Too tall' });
  expect(await flag()).toEqual(await flag());
  expect(count('flags')).toBe(1);
});

test('two translators of one input get different texts, and one sent back is mended by its writer', async () => {
  const { project, entry, ben, cy, dee, pass } = await lab(2);
  for (const text of TEXTS) {
    const id = project.addText(entry, text);
    project.edit((db) => giveRuling(db, id, 'accepted', ''));
  }
  await quotaOf(project, 2, { code: 'de', quota: 3, from: 'en' });
  const [first, second] = [await taskOf(ben), await taskOf(cy)];
  expect([first.source.text, second.source.text]).toEqual(TEXTS);
  expect(await taskOf(dee)).toBeNull();
  pass(9);
  const { id } = await ben('write.submit', { ...first, text: 'Die Orla Bridge wurde 1931 eröffnet.' });
  await project.call('write.review', { id, status: 'needs-fix', reason: 'Stiff' });
  const fix = await taskOf(ben);
  const mended = await ben('write.submit', { ...fix, text: 'Im Jahr 1931 wurde die Orla Bridge eröffnet.' });
  expect(mended.id).toBe(id);
});

test('a crowd batch takes the places that are not leased, and gives them back when it is closed', async () => {
  const { project, opened, crosses } = bridges();
  await quotaOf(project, 1);
  const [ben, cy] = ['Ben', 'Cy'].map((name) => guest(project, name, 'writer'));
  const { entry } = await taskOf(ben);
  const queue = project.db.all('SELECT * FROM write_queue');
  const { name, tasks } = await exportBatch(project, { task: 'single', platform: 'csv' });
  expect([tasks, await taskOf(cy), await taskOf(project.call)]).toEqual([1, null, null]);

  // Format 1 kept them in the queue.
  const derived = project.db.all('SELECT * FROM write_queue');
  for (const row of queue)
    project.db.run(
      'INSERT OR REPLACE INTO write_queue VALUES (@entry, @language, @state, @merges, @written, @missing, @size, @category)',
      row,
    );
  project.db.exec(`DROP TABLE leases; ${deskSchema}`);
  expect(project.db.all('SELECT * FROM write_queue')).toEqual(derived);

  await taskOf(ben);
  await project.call('crowd.close', { batch: name });
  expect((await taskOf(cy)).entry).toBe(entry === opened ? crosses : opened);
});
