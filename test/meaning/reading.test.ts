import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { operations } from '../../main/api/operations.ts';
import { examine } from '../../main/stages/checks/check-text.ts';
import { agreementOf } from '../../main/stages/checks/meaning/agreement.ts';
import { sentencesOf } from '../../main/stages/checks/meaning/clauses.ts';
import { unloadModels } from '../../main/stages/checks/meaning/in-background.ts';
import { judge } from '../../main/stages/checks/meaning/judge.ts';
import { questionsFor } from '../../main/stages/checks/meaning/questions.ts';
import { scratchFolder } from '../support/files.ts';
import { espalier, espalierJson, testProject } from '../support/project.ts';
import { wordModel } from './toy-models.ts';

const TRIPLES = ['Orla_Bridge | architect | Mira_Voss', 'Orla_Bridge | opened | 1931'];
const TEXTS = {
  good: 'Orla Bridge, by the architect Mira Voss, opened in 1931.',
  missing: 'The architect of Orla Bridge is Mira Voss.',
  denied: 'Orla Bridge, by the architect Mira Voss, was not opened in 1931.',
  added: 'The architect of Orla Bridge is Mira Voss. It opened in 1931, and crosses a beautiful river.',
};

let project = null;
let entry = '';
let ids = {};
beforeEach(() => {
  vi.stubEnv('ESPALIER_HOME', scratchFolder());
  project = testProject();
  entry = project.addEntry('Bridge', ...TRIPLES);
  ids = Object.fromEntries(Object.entries(TEXTS).map(([kind, text]) => [kind, project.addText(entry, text)]));
});
afterEach(async () => {
  await unloadModels();
  vi.unstubAllEnvs();
});

const addModel = () => project.call('model.add', { folder: wordModel() });
const doubtful = async (filter) => (await project.call('meaning.doubtful', filter)).texts;
const doubtfulIds = async (filter) => (await doubtful(filter)).map(({ id }) => id).sort();

test.each([
  [
    ['Mira_Voss | birthDate | 1890-03-05'],
    'Mira Voss was born in 1890.',
    'Mira Voss was born on March 5, 1890.',
  ],
  [
    ['Mira_Voss | birthDate | 1890-03-05'],
    'Mira Voss was born on 5th March 1890.',
    'Mira Voss was born on 5th March 1890.',
  ],
  [
    ['Orla_(bridge) | spanLength | "1095.0"(metres)'],
    'Orla spans 1,095 metres.',
    'The span length of Orla is 1,095 metres.',
  ],
  [
    ['Orla | isPartOf | Tarn', 'Orla | precededBy | $&_{S}'],
    '',
    'Orla is part of Tarn. Orla is preceded by $& {S}.',
  ],
  [
    ['Orla | genre | Folk', 'Orla | genre | Jazz'],
    '',
    'One genre of Orla is Folk. One genre of Orla is Jazz.',
  ],
  [
    ['Tarn | leaderName | Mira_Voss', 'Tarn | formerName | Tarna', 'Orla | battles | Tarn_War'],
    '',
    'The leader of Tarn is Mira Voss. The former name of Tarn is Tarna. One of the battles of Orla is Tarn War.',
  ],
  [
    ['Orla | addedToTheRegister | 1931', 'Orla | series | Tarn', 'Orla | height (in feet) | 78'],
    '',
    'Orla was added to the register in 1931. The series of Orla is Tarn. The height (in feet) of Orla is 78.',
  ],
])('%j is worded for the text “%s”', (lines, text, expected) => {
  const { statements } = questionsFor(examine({ text, triples: lines.map((line) => line.split(' | ')) }));
  expect(statements.map(([plainest]) => plainest).join(' ')).toBe(expected);
});

test('an initial or an abbreviation ends no sentence', () => {
  const text = 'Mira A. Voss lives in St. Orla. She is 1.8 m tall.  ';
  expect(sentencesOf(text, []).map(({ start, end }) => text.slice(start, end))).toEqual([
    'Mira A. Voss lives in St. Orla.',
    'She is 1.8 m tall.',
  ]);
});

test('what is too long for the model never looks verified', async () => {
  const input = { text: TEXTS.good, triples: TRIPLES.map((line) => line.split(' | ')) };
  const meaning = await judge(input, async (pairs) => pairs.map(() => null));
  expect(meaning.triples.map(({ state }) => state)).toEqual(['not-checked', 'not-checked']);
  expect(meaning.doubtful).toBe(true);
});

test('the editor is told of each triple and of the clause that is added', async () => {
  const read = async (text, lang) => (await project.call('meaning.read', { entry, lang, text })).reading;
  expect(await read(TEXTS.good)).toBeNull();
  await addModel();
  expect(await project.call('meaning.available', { lang: 'fr' })).toEqual({ available: false });
  expect(await read(TEXTS.good, 'fr')).toBeNull();
  expect(await read(TEXTS.good, 'en-GB')).toMatchObject({ doubtful: false, remarks: [] });
  expect((await read(TEXTS.missing)).remarks).toEqual([{ kind: 'missing', about: TRIPLES[1] }]);
  expect((await read(TEXTS.denied)).triples[1].state).toBe('contradicted');
  expect((await read(TEXTS.added)).remarks).toEqual([
    { kind: 'unsupported', about: '“crosses a beautiful river”' },
  ]);
  const answers = await Promise.all(
    Object.values(TEXTS).map((text) => project.call('meaning.read', { entry, text })),
  );
  expect(answers.map(({ overtaken }) => overtaken).slice(-2)).toEqual([true, false]);
});

test('a run resumes, follows edits, and changes no record', async () => {
  await expect(project.call('meaning.run')).rejects.toThrow('espalier model add');
  const { folder } = await addModel();
  project.addText(entry, 'Le pont a ouvert en 1931.', { lang: 'fr' });
  const records = () => [project.db.all('SELECT * FROM changes'), project.db.all('SELECT * FROM text_state')];
  const before = records();
  expect((await project.call('meaning.run', { limit: 1 })).texts).toBe(1);
  expect(project.session.notes).toEqual([expect.stringContaining('multilingual')]);
  expect(await project.call('meaning.status')).toEqual({
    installed: true,
    unread: 3,
    languagesWithoutModel: ['fr'],
  });
  writeFileSync(join(folder, 'scores.sqlite'), 'damaged'.repeat(100));
  expect((await project.call('meaning.run')).texts).toBe(3);
  expect(await doubtfulIds()).toEqual([ids.missing, ids.denied, ids.added].sort());
  expect(records()).toEqual(before);

  await project.call('meaning.run', { again: true });
  rmSync(join(folder, 'onnx', 'model.onnx'));
  expect(await project.call('meaning.run', { again: true })).toEqual({ texts: 4, doubtful: 3 });

  await project.call('repair.edit', {
    id: ids.added,
    before: TEXTS.added,
    accept: true,
    after: 'In 1931 Orla Bridge opened. Its architect was Mira Voss.',
  });
  expect(await doubtfulIds()).toEqual([ids.missing, ids.denied].sort());
  expect((await project.call('meaning.status')).unread).toBe(1);
  await expect(project.call('meaning.run')).rejects.toThrow('Remove it, and add it again');
});

test('the release checklist counts doubts until they are dismissed', async () => {
  await project.call('adjudicate.rule', { ids: Object.values(ids), status: 'accepted', reason: 'Read.' });
  const counts = async () => {
    const { checklist } = await project.call('release.check', {});
    return ['doubtful', 'unread'].map((id) => checklist.find((line) => line.id === id)?.count);
  };
  expect(await counts()).toEqual([undefined, undefined]);
  await addModel();
  expect(await counts()).toEqual([0, 4]);
  await project.call('meaning.run');
  expect(await counts()).toEqual([3, 0]);
  const [{ id, revision, triplesKey }] = await doubtful();
  await expect(
    project.call('meaning.dismiss', { id, revision: 'earlier', triplesKey }),
  ).rejects.toMatchObject({ code: 'conflict' });
  await project.call('meaning.dismiss', { id, revision, triplesKey });
  expect([await counts(), await doubtfulIds({ dismissed: true })]).toEqual([[2, 0], [id]]);
  await project.call('meaning.dismiss', { id, revision, triplesKey, dismissed: false });
  expect(await counts()).toEqual([3, 0]);
});

test('agreement is measured against the votes', async () => {
  await addModel();
  for (const rater of ['Ben', 'Cy', 'Di', 'Ed', 'Flo'])
    for (const { id, revision, triplesKey } of project.db.all('SELECT * FROM texts')) {
      const answers = { fluency: true, grammar: true, adequacy: id === ids.good };
      await project.as(rater).call('vote.cast', { text: id, revision, triplesKey, ...answers });
    }
  await project.call('meaning.run', { scope: 'voted' });
  const { measures } = await project.call('meaning.agreement');
  expect(measures).toMatchObject(Array(3).fill({ texts: 4, bad: 3, auc: 1, inLowestTenth: null }));
});

test('ties count half, in the AUC and at the edge of the tenth', () => {
  const texts = [0, 0, 1, 2, 3, 4, 5, 6, 7, 8].map((score, at) => ({ score, bad: at === 0 || at === 3 }));
  expect(agreementOf(texts)).toEqual({ texts: 10, bad: 2, auc: (7.5 + 6) / 16, inLowestTenth: 0.25 });
  expect(agreementOf(texts.slice(4))).toMatchObject({ auc: null, inLowestTenth: null });
});

test('nothing of the model is open to writers or raters', () => {
  const open = [...operations].filter(
    ([name, { roles }]) => /^(meaning|model)\./.test(name) && roles?.some((role) => role !== 'curator'),
  );
  expect(open).toEqual([]);
});

test('`check --meaning` needs a model, and then uses it', () => {
  expect(espalier('check', project.path, '--meaning')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('espalier model add'),
  });
  espalierJson('model', 'add', wordModel());
  const [good, ...bad] = espalierJson('check', project.path, '--meaning').texts;
  expect(good.faithfulness).toBeGreaterThan(0.8);
  expect(bad.map(({ faithfulness, meaning }) => [faithfulness < 0.5, meaning.doubtful])).toEqual(
    Array(3).fill([true, true]),
  );
});
