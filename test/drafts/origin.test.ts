import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { draftsSchema } from '../../db/migrations/003/drafts.ts';
import { translationDrafts } from '../../db/write/tables.ts';
import { IMPORTED_AUTHOR } from '../../main/common/people.ts';
import { translationDraftId } from '../../main/corpus/origin.ts';
import { changedShare } from '../../main/model/origin.ts';
import { addVotes } from '../../main/stages/vote/votes.ts';
import { scratchFolder } from '../support/files.ts';
import { testProject } from '../support/project.ts';

const OPENED = 'Orla_Bridge | openingYear | 1931';
const originsIn = async (project, filter = {}) =>
  (await project.call('corpus.texts', filter)).texts.map(({ origin, model, changed }) => [
    origin,
    model,
    changed,
  ]);

test('the amount of editing counts words and marks, as a share of the longer wording', () => {
  expect(changedShare('It opened in 1931.', 'It opened in 1931.')).toBe(0);
  expect(changedShare('It opened in 1931.', 'It  opened in 1932.')).toBe(0.2);
  expect(changedShare('It opened.', 'It was first opened.')).toBe(0.4);
  expect(changedShare('One two', 'Three four five')).toBe(1);
  expect(changedShare('桥很长。', '桥很短。')).toBe(0.25);
});

test('a name marked as a model makes its texts the machine’s, and is nobody in the lab', async () => {
  const project = testProject('Ana');
  const entry = project.addEntry('Bridge', OPENED);
  const other = project.addEntry('Bridge', 'Orla_Bridge | length | 5');
  project.addText(other, 'Orla Bridge is 5 long.', { author: IMPORTED_AUTHOR });
  const own = project.addText(entry, 'Orla Bridge opened in 1931.');
  const made = project.as('gpt').addText(entry, 'It opened in 1931.');
  project.as('Ana');
  expect(await project.call('origin.markModel', { name: 'GPT' })).toMatchObject({ name: 'gpt', texts: 1 });
  expect(await originsIn(project, { origin: 'machine' })).toEqual([['machine', 'gpt', 0]]);
  expect((await project.call('quality.figures')).people.map(({ name }) => name)).toEqual(['Ana']);
  expect((await project.call('write.next')).alone).toBe(true);
  expect((await project.call('origin.models')).models).toEqual([{ name: 'gpt', texts: 1, votes: 0 }]);

  await project.call('text.edit', { id: made, text: 'It opened in 1932.' });
  expect(await originsIn(project, { origin: 'post-edited' })).toEqual([['post-edited', 'gpt', 0.2]]);
  await project.call('history.undo');
  await project.as('gpt').call('text.edit', { id: own, text: 'Orla Bridge first opened in 1931.' });
  project.as('Ana');
  const total = async (filter) => (await project.call('corpus.search', filter)).total;
  expect(await originsIn(project, { origin: 'machine' })).toHaveLength(2);
  expect([await total({ origin: 'person' }), await total({ origin: 'imported' })]).toEqual([0, 1]);
  expect([
    await total({ origin: 'machine', status: 'pending' }),
    await total({ origin: 'machine', status: 'accepted' }),
  ]).toEqual([1, 0]);
  const measured = await project.call('measure.dashboard', {
    countsOnly: true,
    scope: { origins: ['machine'] },
  });
  expect(measured.languages[0].texts).toBe(2);

  await project.call('origin.markModel', { name: 'gpt', model: false });
  expect(await originsIn(project, { origin: 'person' })).toHaveLength(2);
  await expect(project.call('origin.markModel', { name: 'gtp' })).rejects.toThrow('There is no name “gtp”');
});

test('a model’s votes decide nothing, and its text that is sent back frees its place', async () => {
  const project = testProject('Ana');
  const entry = project.addEntry('Bridge', OPENED);
  const id = project.addText(entry, 'It opened in 1931.', { author: 'gpt' });
  const yes = { text: id, fluency: true, adequacy: true, grammar: true };
  project.edit((db) =>
    addVotes(
      db,
      ['B', 'C', 'D', 'E', 'judge'].map((rater) => ({ ...yes, rater })),
    ),
  );
  await project.call('origin.markModel', { name: 'E' });
  expect(await project.call('origin.markModel', { name: 'judge' })).toMatchObject({ votes: 1 });
  await project.call('origin.markModel', { name: 'D' });
  expect((await project.call('corpus.texts')).texts[0].status).toBe('pending');
  expect(await project.call('quality.figures')).toMatchObject({ raters: 2, votesLeftOut: { models: 3 } });

  await project.call('write.review', { id, status: 'needs-fix', reason: 'Name the bridge.' });
  const missing = async () => (await project.call('write.progress')).languages[0].missing;
  expect(await missing()).toBe(2);
  await project.call('origin.markModel', { name: 'gpt' });
  expect(await missing()).toBe(3);
});

test('a translation of an earlier format is post-edited if its draft was there first, in a merged copy too', async () => {
  const project = testProject('Ana');
  const entry = project.addEntry('Bridge', OPENED);
  const sources = ['It opened in 1931.', 'The year was 1931.'].map((text) => project.addText(entry, text));
  const before = join(scratchFolder(), 'before.espalier');
  copyFileSync(project.path, before);
  const pause = () => new Promise((resolve) => setTimeout(resolve, 3));
  const draft = async (source, text) => {
    await pause();
    project.edit((db) =>
      db.put(translationDrafts, { id: translationDraftId(source, 'de'), source, language: 'de', text }),
    );
  };
  await draft(sources[0], 'Sie öffnete im Jahr 1931.');
  for (const source of sources) project.addText(entry, 'Sie öffnete im Jahre 1931.', { lang: 'de', source });
  for (const source of sources) await draft(source, 'Ein späterer Entwurf.');
  const expected = [
    ['post-edited', '(unknown model)', 0.167],
    ['person', null, null],
  ];
  expect(await originsIn(project, { lang: 'de' })).toEqual(expected);

  project.db.exec(
    `DELETE FROM origin_state; DROP TABLE entry_origins; ${draftsSchema.slice(draftsSchema.indexOf('-- A translation that was begun'))}`,
  );
  expect(await originsIn(project, { lang: 'de' })).toEqual(expected);
  expect((await project.call('corpus.search', { origin: 'post-edited', lang: 'de' })).total).toBe(1);
  const copy = testProject('Ben', before);
  await copy.call('merge.run', { path: project.path });
  expect(await originsIn(copy, { lang: 'de' })).toEqual(expected);
});

test('the queue of annotation, and the confirming of verdicts, can keep to an origin', async () => {
  const project = testProject('Ana');
  const entry = project.addEntry('Bridge', OPENED);
  const own = project.addText(entry, 'Orla Bridge opened in 1931.', { author: IMPORTED_AUTHOR });
  const made = project.addText(entry, 'It opened in 1931.', { author: 'gpt' });
  await project.call('origin.markModel', { name: 'gpt' });
  const queued = async (...origins) =>
    (await project.call('layers.next', { origins, count: 5 })).tasks.map(({ text }) => text);
  expect([await queued('machine'), await queued('imported'), await queued('person')]).toEqual([
    [made],
    [own],
    [],
  ]);

  await project.call('adjudicate.rule', { ids: [own, made], status: 'accepted', reason: 'Fine' });
  await project.call('clarify.renameEntity', {
    category: 'Bridge',
    entity: 'Orla_Bridge',
    to: 'Orla_Viaduct',
  });
  expect(await project.call('adjudicate.confirmAll', { origins: ['machine'] })).toEqual({ texts: 1 });
  expect(project.db.column('SELECT id FROM text_state WHERE outOfDate')).toEqual([own]);
});
