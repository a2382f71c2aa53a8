import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { giveRuling } from '../../main/corpus/rulings.ts';
import { readSource } from '../../main/corpus/source.ts';
import { reviseText } from '../../main/corpus/texts.ts';
import { benchmark, entryXml } from '../corpus/samples.ts';
import { noSharedData, scratchFile, sharedData } from '../support/files.ts';
import { testProject } from '../support/project.ts';
import { annotating, boundsOf, bridgeLab, listed, TRIPLES, WORDING, withForm } from './lab.ts';

const striples = (...places) => places.map((at) => `<striple>${TRIPLES[at]}</striple>`).join('');
const reference = (entity, tag, type, words) =>
  `<reference entity="${entity}" number="1" tag="${tag}" type="${type}">${words}</reference>`;
const MAP = `<entitymap><entity>AGENT-1 | Orla_Bridge</entity><entity>PATIENT-3 | River_Senn</entity>
  <entity>PATIENT-2 | 1931</entity><entity>PATIENT-1 | Ida_Marsh</entity></entitymap>`;
const TEXT = "It is said that Ida Marsh's Orla Bridge crosses the Senn (a river). It opened in 1931.";
const LEX = `<lex comment="good" lid="Id1"><tree/>
  <sortedtripleset><sentence ID="1">${striples(2, 0)}</sentence><sentence ID="2">${striples(1)}</sentence><sentence ID="3"/></sortedtripleset>
  <references>${[
    reference('Ida_Marsh', 'PATIENT-1', 'name', "Ida Marsh 's"),
    reference('Orla_Bridge', 'AGENT-1', 'name', 'Orla Bridge'),
    reference('River_Senn', 'PATIENT-3', 'description', 'the Senn ( a river )'),
    reference('River_Senn', 'PATIENT-3', 'name', 'Thames'),
    reference('Orla_Bridge', 'AGENT-1', 'pronoun', 'It'),
    reference('1931', 'PATIENT-2', 'name', '1931'),
  ].join('')}</references>
  <text>${TEXT}</text><template>It is said that PATIENT-1 AGENT-1 crosses PATIENT-3 PATIENT-3 . AGENT-1 opened in PATIENT-2 .</template>
  <lexicalization>AGENT-1 VP[tense=past] open</lexicalization><tree>(S (TAG AGENT-1))</tree></lex>`;
const GERMAN = `<lex comment="good" lid="Id1"><sortedtripleset>${striples(0, 1)}</sortedtripleset>
  <text>Die Orla Bridge überquert den Senn. Sie wurde 1931 mit einem Fest eröffnet. </text>
  <template>AGENT-1 von PATIENT-1 überquert PATIENT-3. AGENT-1 wurde PATIENT-2 eröffnet.</template></lex>`;

const fileOf = (lex, links = MAP) =>
  scratchFile('Bridge.xml', benchmark(entryXml({ triples: TRIPLES, lex: [lex], links })));

async function imported(...sources) {
  const project = annotating(testProject());
  const results = [];
  for (const source of sources) results.push(await project.call('corpus.import', { sources: [source] }));
  const { texts } = await project.call('corpus.texts');
  return Object.assign(project, { results, texts, text: texts[0].id });
}

/** All that the files say of their texts. */
const contentsOf = async (path) =>
  (await readSource(path)).entries.map(({ triples, texts }) => [
    triples,
    texts.map(({ lang: _, ...text }) => text),
  ]);

describe('import', () => {
  test('aligns references and sentences, and lists what has no place', async () => {
    const lab = await imported(fileOf(LEX));
    expect(lab.results[0]).toMatchObject({ layers: { texts: 1, unaligned: 1 }, notes: [] });
    const task = await lab.taskOf(lab.text);
    expect(listed(task, 'reference')).toEqual([
      "Ida Marsh's = Ida_Marsh (name)",
      'Orla Bridge = Orla_Bridge (name)',
      'the Senn (a river) = River_Senn (description)',
      'It = Orla_Bridge (pronoun)',
      '1931 = 1931 (name)',
    ]);
    expect(listed(task, 'sentence')[1]).toBe('It opened in 1931. = openingYear');
    expect((await lab.call('layers.unaligned')).unaligned).toMatchObject([
      { term: 'River_Senn', words: 'Thames' },
    ]);
  });

  test('recognises German, and places the tags of a file without references', async () => {
    const lab = await imported(fileOf(LEX), fileOf(GERMAN));
    expect(lab.results[1].notes).toEqual([expect.stringContaining('“de”')]);
    const task = await lab.taskOf(lab.texts[1].id);
    expect([task.language, ...listed(task, 'reference').map((line) => line.split(' = ')[0])]).toEqual([
      'de',
      'Orla Bridge',
      'Senn',
      'Sie',
      '1931',
    ]);
    expect(listed(task, 'sentence').map((line) => line.split(' = ')[1])).toEqual([
      'crosses?',
      'openingYear?',
    ]);
    expect(task.unaligned).toEqual([{ kind: 'reference', term: 'Ida_Marsh', words: '' }]);
  });

  test('adds layers to a text that the project has, even one spaced otherwise, and only once', async () => {
    const plain = fileOf(`<lex lid="Id1">${TEXT.replace('(a river)', '( a river )')}</lex>`, '');
    const lab = await imported(plain, fileOf(LEX), fileOf(LEX));
    expect(lab.results.map(({ texts, layers }) => [texts, layers.texts])).toEqual([
      [1, 0],
      [0, 1],
      [0, 0],
    ]);
    expect(await lab.stateOf(lab.text)).toBe('unread');
    await lab.call('history.undo');
    expect(await lab.stateOf(lab.text)).toBe(null);
  });
});

describe('a round trip', () => {
  test.each([LEX, GERMAN])('loses nothing of a file, from the working corpus or a release', async (lex) => {
    const file = fileOf(lex);
    const lab = await imported(file);
    await lab.confirm(lab.text);
    await lab.call('release.create', { name: '1' });
    for (const { out } of [await lab.exported(), await lab.exported('release.export', { name: '1' })])
      expect(await contentsOf(out)).toEqual(await contentsOf(file));
  });

  test('keeps a lexicalization for as long as the references hold', async () => {
    const lab = await imported(fileOf(LEX));
    await lab.confirm(lab.text, (marks) => [
      ...marks,
      { kind: 'wording', ...boundsOf(TEXT, 'crosses'), triple: 0 },
    ]);
    expect((await lab.exported()).text).toMatch(/Thames.*<lexicalization>.*layer="wordings"/s);
    await lab.confirm(lab.text, withForm('description'));
    const { text } = await lab.exported();
    expect(text).toContain(
      '<template>It is said that PATIENT-1 AGENT-1 crosses PATIENT-3 . AGENT-1 opened in PATIENT-2 .<',
    );
    expect(text).not.toMatch(/Thames|lexicalization/);
  });

  test('carries wordings, own layers and the origin to another project', async () => {
    const lab = bridgeLab();
    const wording = `🌉 <b> & ${WORDING}`;
    lab.edit((db) => reviseText(db, lab.text, wording));
    await lab.call('layers.define', { name: 'errors', labels: [{ name: '"odd" & <new>' }] });
    const odd = {
      kind: 'label',
      ...boundsOf(wording, '🌉 <b> & Orla'),
      layer: 'errors',
      label: '"odd" & <new>',
    };
    await lab.confirm(lab.text, (marks) => [...marks, odd]);
    const first = await lab.exported();
    const other = await imported(first.out);
    const { marks, origin, layers } = await lab.taskOf(lab.text);
    expect(await other.taskOf(other.text)).toMatchObject({ marks, origin, layers });
    expect((await other.exported()).text).toBe(first.text);
    expect((await lab.call('corpus.import', { sources: [first.out] })).layers.texts).toBe(0);
  });

  test.skipIf(noSharedData)('loses nothing of real files', async () => {
    const source = sharedData('webnlg-enriched-dev', '7triples');
    const lab = await imported(source);
    expect(await contentsOf((await lab.exported()).out)).toEqual(await contentsOf(source));
  });
});

describe('a release’s JSON Lines', () => {
  const wording = `🌉 ${WORDING}`;

  /** The entry's first text has no layers, and its second has. */
  async function released() {
    const project = annotating(testProject());
    const entry = project.addEntry('Bridge', ...TRIPLES);
    const texts = [`See: ${WORDING}`, wording].map((text) => project.addText(entry, text));
    for (const id of texts) project.edit((db) => giveRuling(db, id, 'accepted', ''));
    await project.call('layers.define', { name: 'errors', labels: [{ name: 'odd' }] });
    const odd = { kind: 'label', ...boundsOf(wording, '🌉 Orla'), layer: 'errors', label: 'odd' };
    await project.confirm(texts[1], (marks) => [...marks, odd]);
    await project.call('release.create', { name: '1' });
    const files = await project.exported('release.export', { name: '1', format: 'jsonl' });
    return { project, task: await project.taskOf(texts[1]), ...files };
  }

  test('carry its layers to another project, which exports them as enriched WebNLG', async () => {
    const { project, task, out } = await released();
    const other = await imported(out);
    expect(other.results[0]).toMatchObject({ layers: { texts: 1, unaligned: 0 }, notes: [] });
    const { id } = other.texts.find(({ text }) => text === wording);
    expect(await other.taskOf(id)).toMatchObject({ marks: task.marks, origin: task.origin });
    const layered = async (lab) => /<sentence .*<\/spans>/s.exec((await lab.exported()).text)[0];
    expect(await layered(other)).toBe(await layered(project));
    for (const lab of [project, other])
      expect((await lab.call('corpus.import', { sources: [out] })).layers.texts).toBe(0);
  });

  test('whose text was edited keep the references, and list the other spans', async () => {
    const { task, text } = await released();
    const other = await imported(scratchFile('edited.jsonl', text.replace(wording, `Now: ${wording}`)));
    const { id } = other.texts.find((each) => each.text.startsWith('Now'));
    const edited = await other.taskOf(id);
    expect(listed(edited, 'reference')).toEqual(listed(task, 'reference'));
    expect(edited.unaligned.map(({ term }) => term)).toEqual(
      expect.arrayContaining(['sentences', 'errors: odd']),
    );
  });
});

test('a release freezes layers, lists their changes, and exports them', async () => {
  const lab = bridgeLab();
  const wording = `🌉 ${WORDING.replace('Ida Marsh', 'Ms Marsh')}`;
  lab.edit((db) => giveRuling(db, reviseText(db, lab.text, wording).id, 'accepted', ''));
  const release = (name, input) => lab.exported('release.export', { name, ...input });
  const parallel = { format: 'parallel', delexicalise: 'full', useLayers: true };
  await lab.call('release.create', { name: '1' });
  expect(JSON.parse((await release('1', { format: 'jsonl' })).text)).not.toHaveProperty('spans');
  await expect(release('1', parallel)).rejects.toThrow('Release 1 has no layers');
  await lab.confirm(lab.text);
  await lab.call('release.create', { name: '2' });
  await lab.confirm(lab.text, withForm('description'));

  expect((await lab.call('release.diff', { from: '1', to: '2' })).layers.added).toHaveLength(1);
  expect((await lab.call('release.diff', { from: '2' })).layers.changed).toMatchObject([
    {
      before: 'origin: machine\nreferences: “It” Orla_Bridge (pronoun)',
      after: 'origin: post-edited\nreferences: “It” Orla_Bridge (description)',
    },
  ]);
  const { out, text } = await release('2', { format: 'jsonl' });
  const { spans, offsets, layers_origin } = JSON.parse(text);
  const at = spans.label[0].indexOf('pronoun');
  expect([offsets, layers_origin, [...wording].slice(spans.start[0][at], spans.end[0][at]).join('')]).toEqual(
    ['code points', ['machine'], 'It'],
  );
  expect(readFileSync(join(out, 'DATASHEET.md'), 'utf8')).toMatch(
    /Made by a machine, and accepted unchanged +\| 1 /,
  );
  expect((await release('2', parallel)).text).toBe(
    '🌉 Bridge crosses the Crosses. It opened in OpeningYear, and was designed by Architect.\n',
  );
});
