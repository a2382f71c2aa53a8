import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { annotationsOf } from '../../db/annotate/annotations.ts';
import { hold } from '../../main/corpus/leases.ts';
import { reviseText } from '../../main/corpus/texts.ts';
import { annotationAnswer, recordAnnotation } from '../../main/stages/annotate/answer.ts';
import { isOpenToAnnotate, nextAnnotationTasks } from '../../main/stages/annotate/tasks.ts';
import { scratchFolder } from '../support/files.ts';
import { queryPlans, testProject } from '../support/project.ts';
import { annotating, boundsOf, bridgeLab, listed, WORDING, withForm } from './lab.ts';

const revise = (lab, wording) => lab.edit((db) => reviseText(db, lab.text, wording));
const originOf = async (lab) => (await lab.taskOf(lab.text)).origin;

function copyOf(lab, author) {
  const path = join(scratchFolder(), 'copy.espalier');
  copyFileSync(lab.path, path);
  return annotating(testProject(author, path));
}

describe('suggestions', () => {
  test('are a machine’s until confirmed, and say so afterwards', async () => {
    const lab = bridgeLab();
    expect(await lab.call('layers.suggest')).toEqual({ texts: 1, doubtful: 0, accepted: 0, confirmed: 0 });
    expect(await lab.call('layers.status')).toMatchObject({ texts: 1, without: 0, suggested: 1 });
    expect((await lab.exported()).text).toContain('<references/>');
    await lab.call('layers.suggest', { accept: true });
    expect(annotationsOf(lab.db, [lab.text])).toMatchObject([{ annotator: 'Ana', basis: 'bulk' }]);
    expect((await lab.exported()).text).toContain('origin="machine"');
    expect([await lab.next(), await lab.next({ unread: true })]).toMatchObject([[], [{ text: lab.text }]]);
    await lab.call('history.undo');
    expect(await lab.stateOf(lab.text)).toBe('suggested');
  });

  test('do not keep a writer from undoing their text', async () => {
    const lab = bridgeLab();
    await lab.as('Ben').call('layers.suggest');
    await lab.as('Ana').call('history.undo');
    expect(await lab.call('layers.status')).toMatchObject({ texts: 0, suggested: 0 });
    await lab.call('history.redo');
    expect(await lab.stateOf(lab.text)).toBe('suggested');
  });

  test('never replace a person’s work', async () => {
    const lab = bridgeLab();
    await lab.confirm(lab.text);
    expect(await originOf(lab)).toBe('machine');
    await lab.confirm(lab.text, withForm('description'));
    revise(lab, `${WORDING} Yes.`);
    expect(await lab.call('layers.suggest', { accept: true })).toMatchObject({ texts: 0, confirmed: 1 });
    expect(await originOf(lab)).toBe('post-edited');
  });
});

describe('the queue', () => {
  test('puts the edited first, then the doubtful', async () => {
    const lab = bridgeLab();
    const vague = lab.addText(lab.entry, 'It was built long ago by Marsh.');
    const done = lab.addText(lab.entry, WORDING.replace('It', 'The bridge'));
    await lab.call('layers.suggest');
    const late = lab.addText(lab.entry, 'Orla Bridge opened in 1931.');
    await lab.confirm(done);
    const order = async () => (await lab.next()).map(({ text }) => text);
    expect(await order()).toEqual([vague, lab.text, late]);
    lab.edit((db) => reviseText(db, done, `${WORDING} Yes.`));
    expect(await order()).toEqual([done, vague, lab.text, late]);
    expect(await lab.call('layers.waiting')).toEqual({ mine: 3 });
    await lab.call('text.remove', { id: done });
    expect(await order()).toEqual([vague, lab.text, late]);
    expect(queryPlans(lab.db, (db) => nextAnnotationTasks(db, { person: 'Ana' }, 1))).toContain(
      'layer_state_by_urgency',
    );
  });

  test('honours languages, categories and leases, and shows nobody’s work', async () => {
    const lab = bridgeLab();
    const offered = (person, more = {}) => nextAnnotationTasks(lab.db, { person, ...more }, 5);
    expect([offered('Ben', { languages: ['ru'] }), offered('Ben', { categories: ['River'] })]).toEqual([
      [],
      [],
    ]);
    hold(lab.db, { person: 'Cy', kind: 'annotate', item: lab.text, language: 'en' }, {}, true);
    expect(['Ben', 'Cy'].map((person) => isOpenToAnnotate(lab.db, { person }, lab.text))).toEqual([
      false,
      true,
    ]);
    await lab.call('layers.configure', { annotators: 3 });
    await lab.confirm(lab.text, withForm('description'));
    expect(offered('Ana')).toEqual([]);
    expect(listed(offered('Ben')[0], 'reference')[2]).toBe('It = Orla_Bridge (pronoun)');
    expect(JSON.stringify(offered('Ben'))).not.toContain('Ana');
  });
});

describe('an answer', () => {
  test('may come twice, late, or for a text that has gone', async () => {
    const lab = bridgeLab();
    const answer = annotationAnswer.parse(await lab.taskOf(lab.text));
    const record = (given = answer) => lab.edit((db) => recordAnnotation(db, 'Ben', given));
    revise(lab, `Old ${WORDING}`);
    expect([record(), record()]).toEqual(['outOfDate', 'repeated']);
    const [task] = await lab.as('Ben').next();
    expect([task.outOfDate, listed(task, 'reference')[0]]).toEqual([
      true,
      'Orla Bridge = Orla_Bridge (name)',
    ]);
    expect([record(annotationAnswer.parse(task)), record()]).toEqual(['recorded', 'superseded']);
    await lab.call('text.remove', { id: lab.text });
    expect(record()).toBe('gone');
  });

  test.each([
    [{ kind: 'wording', start: 0, end: 999, triple: 0 }, 'lies outside the text'],
    [{ kind: 'wording', start: 0, end: 4, triple: 3 }, 'a triple that the input does not have'],
    [{ kind: 'wording', start: 0, end: WORDING.length + 1, triple: 0 }, 'cuts a character in two'],
    [
      { kind: 'reference', start: 0, end: 4, entity: 'Tarn', form: 'name' },
      'Tarn, which is not in the input',
    ],
    [{ kind: 'sentence', start: 0, end: 4, triples: [] }, 'Two sentences overlap'],
    [{ kind: 'label', start: 0, end: 4, layer: 'errors', label: 'x' }, 'no layer “errors”'],
  ])('is refused with %j', async (mark, message) => {
    const lab = bridgeLab();
    revise(lab, `${WORDING}🌉`);
    await expect(lab.confirm(lab.text, (marks) => [...marks, mark])).rejects.toThrow(message);
  });
});

test('an edit marks the spans that it touched, exports leave those out, and undo restores them', async () => {
  const lab = bridgeLab();
  await lab.confirm(lab.text);
  revise(lab, WORDING.replace('Ida Marsh', 'Ida Moor').replace('Orla', 'The old Orla'));
  expect(listed(await lab.taskOf(lab.text), 'reference').filter((line) => line.endsWith('?'))).toEqual([
    'Ida Moor = Ida_Marsh (name)?',
  ]);
  expect((await lab.exported()).text).toMatch(
    /The old AGENT-1 crosses .* designed by Ida Moor \.<.*outOfDate="true"/s,
  );
  await lab.call('history.undo');
  expect(await lab.stateOf(lab.text)).toBe('reviewed');
  await lab.call('clarify.decide', { category: 'Bridge', property: 'crosses', to: 'spans' });
  expect(await lab.stateOf(lab.text)).toBe('reviewed');
  expect((await lab.exported()).text).toContain('<striple>Orla_Bridge | spans | River_Senn</striple>');
});

describe('two annotators', () => {
  async function disputed() {
    const lab = bridgeLab();
    await lab.call('layers.configure', { annotators: 2 });
    const other = copyOf(lab, 'Ben');
    await Promise.all([lab, other].map((each) => each.call('layers.suggest')));
    await lab.confirm(lab.text);
    await other.confirm(lab.text, (marks) =>
      withForm('description')(marks).map((mark) =>
        mark.entity === 'River_Senn' ? { ...mark, ...boundsOf(WORDING, 'Senn') } : mark,
      ),
    );
    await lab.call('merge.run', { path: other.path });
    return lab;
  }

  test('one who is banned no longer counts, until the ban is lifted', async () => {
    const lab = await disputed();
    const standing = async () => [
      await lab.stateOf(lab.text),
      (await lab.call('layers.agreement')).pairs.length,
      /type="pronoun"/.test((await lab.exported()).text),
    ];
    expect(await lab.call('ban.set', { person: 'Ben', reason: 'Careless' })).toMatchObject({
      annotations: 1,
    });
    expect(await standing()).toEqual(['reviewed', 0, true]);
    await expect(annotating(testProject('Ben', lab.path)).confirm(lab.text)).rejects.toThrow('Ben is banned');
    await lab.call('ban.set', { person: 'Ben', reason: null });
    expect(await standing()).toEqual(['disputed', 1, false]);
  });

  test('merge without a conflict, and their agreement is measured on spans and on labels', async () => {
    const lab = await disputed();
    expect((await lab.call('merge.conflicts')).conflicts).toEqual([]);
    const [pair] = (await lab.call('layers.agreement')).pairs;
    expect(pair).toMatchObject({ annotators: ['Ana', 'Ben'], texts: 1, identical: 0 });
    // Of four shared spans, three are names to both: chance is 9/16, and κ = (3/4 − 9/16) / (7/16).
    expect(pair.layers[0]).toEqual({
      layer: 'references',
      spans: [5, 5],
      shared: 4,
      f1: 0.8,
      disputes: 2,
      labels: [
        { name: 'entity', raw: 1, kappa: null },
        { name: 'form', raw: 0.75, kappa: 3 / 7 },
      ],
    });
    expect(pair.layers.slice(1).map(({ f1, disputes }) => [f1, disputes])).toEqual([
      [1, 0],
      [1, 0],
    ]);
  });

  test('are settled only where they differ, until a review changes', async () => {
    const lab = await disputed();
    expect((await lab.exported()).text).toContain('<references/>');
    const [{ shared, disputes, fingerprint }] = (await lab.call('layers.disputes')).texts;
    expect([shared.length, disputes.length]).toEqual([8, 2]);
    const settlement = {
      text: lab.text,
      marks: [...shared, ...disputes[0].readings[1], ...disputes[1].readings[0]],
      seen: fingerprint,
    };
    await lab.as('Cy').call('layers.settle', settlement);
    expect((await lab.exported()).text).toMatch(/type="name">Senn<.*type="pronoun">It</s);
    await lab.as('Ben').confirm(lab.text, withForm('demonstrative'));
    expect(await lab.stateOf(lab.text)).toBe('disputed');
    await expect(lab.call('layers.settle', settlement)).rejects.toMatchObject({ code: 'conflict' });
    expect(await lab.call('layers.prefer', { annotator: 'ben' })).toEqual({ settled: 1, left: 0 });
    expect((await lab.exported()).text).toContain('type="demonstrative"');
  });

  test('lose the work of one who withdraws', async () => {
    const lab = await disputed();
    await lab.call('layers.prefer', { annotator: 'Ben' });
    await lab.call('people.withdraw', { person: 'Ben' });
    expect(annotationsOf(lab.db, [lab.text]).filter(({ basis }) => basis === 'review')).toMatchObject([
      { annotator: 'Ana' },
    ]);
    expect(JSON.stringify(lab.db.all('SELECT * FROM layer_state'))).not.toContain('Ben');
  });
});

test('correcting a colleague’s review settles it, and is no second opinion', async () => {
  const lab = bridgeLab();
  await lab.confirm(lab.text);
  expect((await lab.call('layers.text', { text: lab.text })).corrects).toBe(null);
  const { task, corrects } = await lab.as('Ben').call('layers.text', { text: lab.text });
  await lab.call('layers.settle', {
    text: lab.text,
    marks: withForm('description')(task.marks),
    seen: corrects,
  });
  expect((await lab.exported()).text).toContain('type="description">It<');
  expect((await lab.call('layers.agreement')).pairs).toEqual([]);
  await lab.as('Cy').confirm(lab.text);
  expect(await lab.stateOf(lab.text)).toBe('reviewed');
});

test('one person’s two annotations of a text conflict in a merge, and are shown in words', async () => {
  const lab = bridgeLab();
  const other = copyOf(lab, 'Ana');
  await lab.confirm(lab.text);
  await other.confirm(lab.text, withForm('description'));
  await lab.call('merge.run', { path: other.path });
  const [{ kind, versions }] = (await lab.call('merge.conflicts')).conflicts;
  expect([kind, versions.map(({ values }) => /references: “It” .*/.exec(values.marks)[0]).sort()]).toEqual([
    'annotation',
    ['references: “It” Orla_Bridge (description)', 'references: “It” Orla_Bridge (pronoun)'],
  ]);
});

test('a project’s own layers have keys, may overlap, and are searched and exported', async () => {
  const lab = bridgeLab();
  const define = (name, ...labels) => lab.call('layers.define', { name, labels });
  await define('errors', { name: 'omission', key: 'O' }, { name: 'style' });
  await expect(define('links', { name: 'and', key: 'o' })).rejects.toThrow('taken by “errors: omission”');
  await expect(define('links', { name: 'and', key: 's' })).rejects.toThrow('The editor needs the key S');
  await expect(define('Sentences', { name: 'x' })).rejects.toThrow('Every project has');
  const span = (words, label) => ({ kind: 'label', ...boundsOf(WORDING, words), layer: 'errors', label });
  await lab.confirm(lab.text, (marks) => [
    ...marks,
    span('It opened', 'style'),
    span('opened in 1931', 'omission'),
  ]);
  await lab.call('layers.remove', { name: 'Errors' });
  expect((await lab.call('layers.settings')).layers).toEqual([]);

  lab.addText(lab.entry, 'Orla Bridge was built by Ida Marsh.');
  await lab.call('layers.suggest');
  const found = async (search) =>
    (await lab.call('layers.concordance', search)).lines.map(({ words }) => words);
  expect(await found({ label: 'errors' })).toEqual(['It opened', 'opened in 1931']);
  expect(await found({ label: 'errors', entity: '1931' })).toEqual(['opened in 1931']);
  expect(await found({ entity: 'orla bridge' })).toEqual(['Orla Bridge', 'It']);
  expect(await found({ entity: 'Orla', property: 'architect' })).toEqual(['It']);
  expect(await found({ label: 'pronoun' })).toEqual(['It']);
  expect(await found({ property: 'architect', suggested: true })).toEqual([
    'was designed by',
    'was built by',
  ]);
  await expect(found({})).rejects.toThrow('Give an entity, a property or a label.');

  const out = join(scratchFolder(), 'layers.jsonl');
  expect(await lab.call('layers.export', { out })).toMatchObject({ rows: 1 });
  const row = JSON.parse(readFileSync(out, 'utf8'));
  expect(row).toMatchObject({ offsets: 'code points', origin: 'post-edited' });
  expect(row.spans).toContainEqual(
    expect.objectContaining({ layer: 'errors', label: 'style', start: 36, end: 45 }),
  );
});

test('Measure uses confirmed layers where there are some, and says which it used', async () => {
  const lab = bridgeLab();
  const other = lab.addText(
    lab.entry,
    'Ida Marsh designed Orla Bridge, which opened in 1931 and crosses the River Senn.',
  );
  const figures = async () => (await lab.call('measure.dashboard')).languages[0].layers;
  expect(await figures()).toMatchObject({
    source: 'suggested',
    texts: 2,
    triplesPerSentence: 2,
    sentences: [0, 1, 1, 1, 0],
    variety: { orders: { pairs: 1, different: 1 } },
  });
  await lab.confirm(lab.text, withForm('description'));
  expect(await figures()).toMatchObject({
    source: 'confirmed',
    texts: 1,
    origins: { 'post-edited': 1 },
    firstMentions: { name: 4 },
    laterMentions: { description: 1, pronoun: 0 },
    triplesPerSentence: 1.5,
  });
  await lab.confirm(other);
  expect(await figures()).toMatchObject({ texts: 2, distinctTemplates: 2 });
});
