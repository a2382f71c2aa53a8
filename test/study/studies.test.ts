import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pearson, spearman } from '../../main/common/inference.ts';
import { measureSystems } from '../../main/tools/systems/metrics.ts';
import { findSystem, findTestSet } from '../../main/tools/systems/store.ts';
import { copyOf, merge } from '../exchange/copies.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { espalierJson, testProject } from '../support/project.ts';
import { clipped, copied, corpusFile, projectWithSystems } from '../systems/lab.ts';
import {
  answer,
  attentive,
  EVERY_KIND,
  nextTask,
  projectWithStudy,
  results,
  SLIDER,
  summary,
  work,
} from './lab.ts';

const change = (project, changed) => project.call('studies.change', { study: 'Pilot', ...changed });
const REWORDED = [{ ...SLIDER, prompt: 'It is all there.' }];

test('every kind of question reaches the results, and checks do not', async () => {
  const project = await projectWithStudy({ raters: 2, checkEvery: 6 }, EVERY_KIND);
  for (const person of ['Ana', 'Ben']) await work(project, person);
  const { criteria, preferences, errors, comments, counts } = await results(project);
  expect(counts).toEqual({ ratings: 72, raters: 2, systems: 2, inputs: 12 });
  expect(
    criteria.map(({ name, scale, alpha, systems }) => [
      name,
      scale,
      alpha,
      ...systems.map((each) => `${each.system} ${each.mean} ${each.z} ${each.rank}`),
    ]),
  ).toEqual([
    ['Adequacy', 'interval', 1, 'Copy 90 1 1', 'Clip 45 -1 2'],
    ['Fluency', 'ordinal', 1, 'Copy 5 1 1', 'Clip 3 -1 2'],
    ['Faulty', 'nominal', 1, 'Copy 0 -1 1', 'Clip 1 1 2'],
    ['Errors', 'interval', 1, 'Copy 0 -1 1', 'Clip 1 1 2'],
  ]);
  expect(preferences[0].systems).toMatchObject([
    { system: 'Copy', wins: 24, rank: 1 },
    { system: 'Clip', losses: 24, rank: 2 },
  ]);
  expect(errors[0].systems).toEqual([
    { system: 'Clip', ratings: 24, clean: 0, marked: [24, 0] },
    { system: 'Copy', ratings: 24, clean: 24, marked: [0, 0] },
  ]);
  expect(comments).toContainEqual({
    system: 'Clip',
    versus: null,
    input: 'Id1',
    rater: 'Ben',
    question: 'Remarks',
    comment: 'Cut short',
  });
});

test('metrics are compared on the outputs that were rated, after these are renamed or replaced', async () => {
  const project = await projectWithStudy({ raters: 1, checkEvery: 0 });
  await work(project, 'Ana');
  const set = findTestSet(project.db).id;
  const ids = ['Copy', 'Clip'].map((name) => findSystem(project.db, set, name).id);
  const chrf = measureSystems(project.db, set, ids, () => {}).flatMap(({ outputs }) =>
    outputs.map((each) => each.chrf),
  );
  const { r } = pearson(
    chrf,
    chrf.map((_, at) => (at < 12 ? 1 : -1)),
  );
  const before = await results(project);
  expect(before.correlations.find(({ metric }) => metric === 'chrF')).toMatchObject({
    bySystem: { points: 2, pearson: null },
    byOutput: {
      points: 24,
      pearson: { r: expect.closeTo(r, 9) },
      spearman: {
        r: expect.closeTo(
          spearman(
            chrf,
            chrf.map((_, at) => (at < 12 ? 1 : -1)),
          ).r,
          9,
        ),
      },
    },
  });
  await project.call('systems.add', { name: 'Clip', outputs: copied, replace: true });
  await project.call('systems.rename', { system: 'Copy', name: 'Other' });
  expect(await results(project)).toEqual(before);
});

test('a study outlives the undoing of a system that it rates', async () => {
  const project = await projectWithStudy({ inputs: 3, raters: 1, checkEvery: 0 });
  const { changes } = await project.call('history.list');
  await project.call('history.undo', { change: changes.find(({ label }) => /Clip/.test(label)).id });
  await work(project, 'Ana');
  const { counts, correlations } = await results(project);
  expect([counts.systems, correlations[0].byOutput.points]).toEqual([2, 3]);
});

test('checks find the careless; excluding one is reported, frees their places and can be lifted', async () => {
  const project = await projectWithStudy({ raters: 2, checkEvery: 6 });
  await work(project, 'Ana');
  await work(project, 'Lazy', { answerTo: () => ({ Adequacy: 50 }) });
  expect((await project.as('Ana').call('studies.raters', { study: 'Pilot' })).raters).toMatchObject([
    { rater: 'Ana', ratings: 24, checks: 4, checksFailed: 0, neverVaries: false, medianSeconds: 10 },
    { rater: 'Lazy', ratings: 24, checks: 4, checksFailed: 4, neverVaries: true },
  ]);
  const before = await results(project);
  expect(espalierJson('study', 'exclude', project.path, 'Pilot', '--failed', '2')).toEqual({
    raters: ['Lazy'],
  });
  const after = await results(project);
  expect(after.excluded).toEqual([{ rater: 'Lazy', ratings: 24, reason: 'Failed attention checks' }]);
  expect([before, after].map(({ criteria }) => criteria[0].systems[0].mean)).toEqual([70, 90]);
  expect(await summary(project)).toMatchObject({ filled: 24, wanted: 48 });
  expect(await nextTask(project.as('Lazy'))).toBeUndefined();
  expect(await nextTask(project.as('Cy'))).toBeDefined();

  await project.call('studies.exclude', { study: 'Pilot', raters: ['lazy'], reason: null });
  expect(await results(project)).toEqual(before);
  project.as('Lazy').addText(project.addEntry('Mill', 'Orla_Mill | river | Lea'), 'Spam.');
  await project.as('Ana').call('ban.set', { person: 'Lazy', reason: 'Spam' });
  expect((await results(project)).excluded).toMatchObject([{ reason: 'Banned: Spam' }]);
});

test('questions and sample can change until the first answer, and not even by undo after it', async () => {
  const project = await projectWithStudy({ inputs: 2 });
  const stale = await nextTask(project);
  const { fingerprint } = await summary(project);
  expect(await change(project, { questions: REWORDED, design: { inputs: 3 } })).toMatchObject({
    items: 6,
    frozen: null,
  });
  await expect(change(project, { name: 'Late', seen: fingerprint })).rejects.toThrow(/changed since/);
  await expect(answer(project, stale)).rejects.toThrow(/has changed/);
  const [{ id: rewording }] = (await project.call('history.list')).changes;

  await work(project, 'Ben', { most: 1 });
  for (const changed of [{ questions: [SLIDER] }, { instructions: 'New' }, { design: { seed: 9 } }])
    await expect(change(project, changed)).rejects.toThrow(/frozen, because it has answers/);
  await expect(project.as('Ana').call('history.undo', { change: rewording })).rejects.toThrow(
    /undo|later|builds/i,
  );
  const free = { questions: [{ ...REWORDED[0], lowerIsBetter: true }], design: { raters: 5 }, closed: true };
  expect(await change(project, free)).toMatchObject({ wanted: 30, answers: 1, closed: true });
  expect(await nextTask(project)).toBeUndefined();

  await project.call('studies.remove', { study: 'Pilot' });
  await expect(results(project)).rejects.toThrow(/no study/);
  await project.call('history.undo');
  expect(await summary(project)).toMatchObject({ answers: 1 });
});

test('copies merge their answers, and questions that were answered stand against a rewording', async () => {
  const ana = await projectWithStudy({ inputs: 2, checkEvery: 0 });
  const [ben, cy] = [copyOf(ana, 'Ben'), copyOf(ana, 'Cy')];
  await change(ana, { questions: REWORDED });
  await work(ben, 'Ben');
  await work(cy, 'Cy');
  for (const other of [ben, cy]) expect((await merge(ana, other)).conflicts).toEqual([]);
  expect(await summary(ana)).toMatchObject({ questions: [SLIDER], filled: 8 });

  const dan = await projectWithStudy({ inputs: 2, checkEvery: 0 });
  const eve = copyOf(dan, 'Eve');
  await change(eve, { questions: REWORDED });
  await work(eve, 'Eve', { most: 1 });
  await work(dan, 'Dan');
  await merge(eve, dan);
  expect(await results(eve)).toMatchObject({ counts: { ratings: 4 }, toOtherQuestions: 1 });
});

test('imported ratings make a study on the test set that fits, once, and never overwrite unasked', async () => {
  const project = await projectWithSystems();
  const file = (...rows) => scratchFile('round 1.csv', ['system,input,rater,Quality', ...rows].join('\n'));
  const bring = (path, more = {}) => project.call('studies.import', { path, ...more });
  const path = file('copy,id1,ana,90', 'Clip,Id1,Ana,40', 'Gold,Id2,w7,99');
  expect(await bring(path)).toMatchObject({ name: 'round 1', added: 3 });
  expect(project.session.notes.join()).toMatch(/about the test set.*no outputs of Gold/);
  expect(await bring(path)).toMatchObject({ added: 0, unchanged: 3 });
  expect((await results(project, 'round 1')).counts).toEqual({
    ratings: 3,
    raters: 2,
    systems: 3,
    inputs: 2,
  });

  const clashing = file('Copy,Id3,Ana,70', 'Copy,Id1,Ana,10');
  await expect(bring(clashing)).rejects.toThrow(/row 3: the study has another answer by Ana/);
  await expect(bring(file('Copy,Id99,Ana,1'))).rejects.toThrow(/row 2: the test set has no input “Id99”/);
  expect(await summary(project)).toMatchObject({ answers: 3 });
  expect(await bring(clashing, { replace: true })).toMatchObject({ added: 1, changed: 1 });

  await project.call('people.withdraw', { person: 'w7' });
  expect(await bring(file('Gold,Id2,w7,99'))).toMatchObject({ added: 0 });
  expect(await summary(project)).toMatchObject({ answers: 3 });
});

test('records fill the places of a running study, by its own scales', async () => {
  const project = await projectWithStudy({ raters: 1, checkEvery: 0 }, EVERY_KIND);
  const add = (...ratings) => project.call('studies.addRatings', { study: 'pilot', ratings });
  const about = { system: 'Copy', input: 'Id1', rater: 'Ben' };
  await expect(add({ ...about, Fluency: 6 })).rejects.toThrow(
    /record 1: “Fluency” must be a whole number from 1 to 5/,
  );
  await expect(add({ system: 'Copy', input: 'Id1', Fluency: 1 })).rejects.toThrow(
    /record 1: the rater is empty/,
  );
  await add({ ...about, Fluency: 4, Faulty: false, Errors: [] }, { ...about, versus: 'Clip', Best: 'Copy' });
  expect(await summary(project)).toMatchObject({ filled: 2, wanted: 36 });
  expect((await results(project)).preferences[0].systems[0]).toMatchObject({ system: 'Copy', wins: 1 });
  expect(await work(project, 'Cy')).toHaveLength(34);
});

test('the exports name nobody, give the same figures again, and let another lab repeat the study', async () => {
  const project = await projectWithStudy({ inputs: 5, seed: 4, human: true, raters: 2 }, EVERY_KIND);
  const varied = (task) => ({
    ...attentive(task),
    ...(task.texts.length < 2 && { Adequacy: task.texts[0].length }),
  });
  for (const person of ['Ana', 'Benedikt']) await work(project, person, { answerTo: varied });
  await project.call('studies.exclude', { study: 'Pilot', raters: ['Benedikt'], reason: 'Benedikt hurried' });
  await work(project, 'Cyrus');
  const [table, json, words] = ['r.csv', 'design.json', 'design.md'].map((name) =>
    join(scratchFolder(), name),
  );
  await project.call('studies.exportRatings', { study: 'Pilot', path: table });
  for (const path of [json, words]) await project.call('studies.exportDesign', { study: 'Pilot', path });
  for (const path of [table, json, words])
    expect(readFileSync(path, 'utf8')).not.toMatch(/Ana\b|Benedikt|Cyrus|Cut short/);
  expect(readFileSync(words, 'utf8')).toMatch(
    /5 inputs, drawn with seed 4.*Excluded: 1 rater, with 30 ratings/s,
  );

  const own = await results(project);
  const read = await project.call('studies.readDesign', { path: json });
  const again = await project.call('studies.analyse', { path: table, questions: read.questions });
  const rounded = ({ criteria, preferences, errors }) =>
    JSON.parse(
      JSON.stringify({ criteria, preferences, errors }, (_, part) =>
        typeof part === 'number' ? Math.round(part * 1e6) + 0 : part,
      ),
    );
  expect(rounded(again)).toEqual(rounded(own));
  expect(again.excluded).toMatchObject([{ ratings: 30 }]);

  const other = testProject();
  await other.call('systems.add', { corpus: corpusFile(), name: 'Theirs', outputs: clipped });
  await expect(other.call('studies.create', { ...read, name: 'Pilot' })).rejects.toThrow(/no system “Clip”/);
  espalierJson('study', 'create', other.path, 'Pilot', '--design', json, '--all-systems');
  const humanItems = ({ db }) =>
    db.all(
      `SELECT input, texts FROM rating_items WHERE system = 'Human' AND versus IS NULL AND NOT isCheck ORDER BY input`,
    );
  expect(humanItems(other)).toEqual(humanItems(project));
  expect((await summary(other)).questions).toEqual((await summary(project)).questions);
});

test('faulty questions and designs are refused in plain words', async () => {
  const project = await projectWithStudy();
  const create = (more) => project.call('studies.create', { name: 'Two', questions: [SLIDER], ...more });
  await expect(create({ name: 'PILOT' })).rejects.toThrow(/already/);
  await expect(create({ questions: [SLIDER, { ...SLIDER, name: 'adequacy' }] })).rejects.toThrow(/same name/);
  await expect(create({ questions: [{ ...SLIDER, name: 'Rater' }] })).rejects.toThrow(/cannot be named/);
  await expect(create({ questions: [EVERY_KIND[4]], design: { systems: ['Copy'] } })).rejects.toThrow(
    /two systems/,
  );
  const path = scratchFile('q.json', JSON.stringify([SLIDER, { name: 'B', kind: 'stars' }]));
  await expect(project.call('studies.readDesign', { path })).rejects.toThrow(
    /q\.json, questions, number 2, kind: .*must be one of/,
  );
  expect((await project.call('studies.choices')).testSets).toMatchObject([
    { inputs: 12, systems: ['Clip', 'Copy'] },
  ]);
});

test('two redraws in different copies are a conflict, and the chosen one stands whole', async () => {
  const ana = await projectWithStudy({ inputs: 2, checkEvery: 0 });
  const ben = copyOf(ana, 'Ben');
  await change(ana, { questions: REWORDED, design: { inputs: 3 } });
  await change(ben, { instructions: 'Be strict.', design: { inputs: 4 } });
  const { conflicts } = await merge(ana, ben);
  expect(conflicts).toMatchObject([{ kind: 'study' }]);
  for (const [author, wanted] of [
    ['Ana', { items: 6, instructions: '', questions: REWORDED }],
    ['Ben', { items: 8, instructions: 'Be strict.', questions: [SLIDER] }],
  ]) {
    const copy = copyOf(ana, 'Cy');
    await copy.call('merge.prefer', { author });
    expect(await summary(copy)).toMatchObject(wanted);
    expect(await work(copy, 'Cy')).toHaveLength(wanted.items);
  }
});
