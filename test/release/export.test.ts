import { spawnSync } from 'node:child_process';
import { appendFileSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import excel from 'exceljs';
import { expect, test } from 'vitest';
import { projectCorpus } from '../../main/corpus/project-corpus.ts';
import { EXPORT_FORMATS } from '../../main/corpus/releases/model.ts';
import { loadRelease } from '../../main/corpus/releases/store.ts';
import { giveRuling } from '../../main/corpus/rulings.ts';
import { readSource } from '../../main/corpus/source.ts';
import { changeMarkdown, changesOf, changeTable } from '../../main/stages/release/change-list.ts';
import { difference } from '../../main/stages/release/diff.ts';
import { verifyExport } from '../../main/stages/release/export/verify.ts';
import { nameRemover } from '../../main/stages/release/names.ts';
import { addVotes } from '../../main/stages/vote/votes.ts';
import { scratchFolder } from '../support/files.ts';
import { cliFile, espalier } from '../support/project.ts';
import { entry, filesIn, projectOf, things, triplesOf } from './corpus.ts';

const FORMULA = '=SUM(1,2) is <b>not</b> a "bridge".';
const rows = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

async function releasedProject() {
  const project = await projectOf({
    'train/1triples/Mill.xml': things('Mill', 1).slice(0, 2),
    'test/1triples/Bridge.xml': [
      entry('Bridge', ['Orla_Bridge | opened | 1931'], ['Orla Bridge opened\nin 1931.', FORMULA]),
      entry('Bridge', ['Vesk_Bridge | opened | 1950'], ['Vesk Bridge opened in 1950.']),
    ],
  });
  const mill = projectCorpus(project.db).find(({ category }) => category === 'Mill');
  const text = project.as('Wendeline').addText(mill.id, 'Mill 1 dates from 1900.');
  project.as('Ana').edit((db) => {
    const vote = { text, fluency: true, adequacy: false, grammar: true, comment: 'Ask Wendeline' };
    addVotes(db, [
      { ...vote, rater: 'Radomir' },
      { ...vote, rater: 'Rosalind' },
    ]);
    giveRuling(db, text, 'accepted', 'Radomir is wrong');
  });
  await project.call('release.create', {
    name: '1.0',
    split: 'keep',
    authors: ['Orla Lab'],
    licence: 'CC BY-SA 4.0',
    notes: '<script>',
  });
  await project.call('release.create', { name: 'held', split: 'unseen', heldOutCategories: ['Bridge'] });
  return project;
}

const project = await releasedProject();

test.each(EXPORT_FORMATS)('%s verifies, has its datasheet, and names nobody', async (format) => {
  const out = await project.exported('1.0', format, { votes: true });
  expect(verifyExport(out)).toMatchObject({ ok: true, release: '1.0', format, entries: 4, texts: 7 });
  const files = filesIn(out);
  for (const title of [
    'Sources',
    'Selection',
    'Validators',
    'Voting rule',
    'Agreement',
    'Loss',
    'Statistics',
  ])
    expect(files['DATASHEET.md']).toContain(`\n## ${title}\n`);
  expect(files['DATASHEET.md']).toContain('\\<script\\>');
  expect(Object.values(files).join()).not.toMatch(/\bAna\b|Wendeline|Radomir|Rosalind/);
});

test.each(['webnlg-xml', 'webnlg-json'])('%s reads back as the release', async (format) => {
  const essence = ({ split, category, eid, originals, triples, texts }) => [
    split,
    category,
    eid,
    originals,
    triples,
    texts.map(({ lid, text }) => [lid, text]),
  ];
  const { entries } = await readSource(await project.exported('1.0', format));
  expect(entries.map(essence).sort()).toEqual(loadRelease(project.db, '1.0').entries.map(essence).sort());
});

test('every folder that the official reader lists is there, and held-out entries are marked', async () => {
  const out = await project.exported('held', 'webnlg-xml');
  for (const part of ['train', 'dev', 'test'])
    for (let size = 1; size <= 7; size++) expect(existsSync(join(out, part, `${size}triples`))).toBe(true);
  const files = filesIn(out);
  expect(files['test/1triples/Bridge.xml']).toContain(
    'eid="Id1" seen="unseen" shape="(X (X))" shape_type="NA" size="1"',
  );
  expect(files['seen.csv']).toContain('test,Bridge,1,Id2,unseen');
});

test('jsonl and gem have the rows of web_nlg and GEM', async () => {
  const hub = filesIn(await project.exported('1.0', 'jsonl'));
  expect(rows(hub['test/test.jsonl'])[1]).toEqual({
    category: 'Bridge',
    size: 1,
    eid: 'Id2',
    shape: '(X (X))',
    shape_type: 'NA',
    original_triple_sets: { otriple_set: [['Vesk_Bridge | opened | 1950']] },
    modified_triple_sets: { mtriple_set: [['Vesk_Bridge | opened | 1950']] },
    lex: {
      comment: ['good'],
      lid: ['Id1'],
      text: ['Vesk Bridge opened in 1950.'],
      lang: [''],
      origin: ['imported'],
      model: [''],
      changed: [0],
    },
    test_category: '',
    dbpedia_links: [],
    links: [],
  });
  expect(hub['README.md']).toMatch(
    /^---\npretty_name: "1.0"\nlicense: cc-by-sa-4.0\n.*path: "test\/test.jsonl"/s,
  );

  const gem = filesIn(await project.exported('1.0', 'gem'));
  expect(rows(gem['train/train.jsonl']).map(({ references }) => references)).toEqual([[], [], [], []]);
  expect(rows(gem['test/test.jsonl'])[0]).toMatchObject({
    gem_id: '1_0_en-test-0',
    input: ['Orla_Bridge | opened | 1931'],
    target: 'Orla Bridge opened\nin 1931.',
    references: ['Orla Bridge opened\nin 1931.', FORMULA],
    webnlg_id: 'test/Bridge/1/Id1',
  });
});

test('references are padded and have no final line break; parallel files have a line for each text', async () => {
  expect(filesIn(await project.exported('1.0', 'references'))).toMatchObject({
    'test/reference0': 'Orla Bridge opened in 1931.\nVesk Bridge opened in 1950.',
    'test/reference1': `${FORMULA}\n `,
  });
  const parallel = filesIn(await project.exported('1.0', 'parallel', { delexicalise: 'full' }));
  expect(parallel['test/test.source']).toBe('Bridge | opened | Opened\n'.repeat(3));
  expect(parallel['test/entries.source']).toBe('Bridge | opened | Opened\n'.repeat(2));
  expect(parallel['test/test.target'].split('\n')[2]).toBe('Bridge opened in Opened.');
  expect(rows(parallel['test/test.terms'])[2]).toEqual({ Bridge: 'Vesk_Bridge', Opened: '1950' });
});

test('languages get folders of their own where a format cannot tell them apart', async () => {
  const both = entry(
    'Mill',
    ['A | town | Orla'],
    [
      { text: 'A is in Orla.', lang: 'en' },
      { text: 'А в Орле.', lang: 'ru', lid: 'Id1' },
    ],
  );
  const { call, exported } = await projectOf({ 'test/1triples/Mill.xml': [both] });
  await call('release.create', { name: '1', split: 'keep' });
  expect(filesIn(await exported('1', 'references'))).toMatchObject({
    'test/en/reference0': 'A is in Orla.',
    'test/ru/reference0': 'А в Орле.',
  });
  expect(filesIn(await exported('1', 'csv'))['corpus.csv'].match(/Id1,Id1,/g)).toHaveLength(2);
});

test('a text that starts with = stays text in a spreadsheet', async () => {
  expect(filesIn(await project.exported('1.0', 'csv'))['corpus.csv']).toContain(`"'=SUM(1,2)`);
  const workbook = await new excel.Workbook().xlsx.readFile(
    join(await project.exported('1.0', 'xlsx'), 'corpus.xlsx'),
  );
  expect(workbook.worksheets[0].getColumn(7).values).toContain(FORMULA);
});

test('votes leave only on request, under the same pseudonyms in every release', async () => {
  const raters = async (name) =>
    filesIn(await project.exported(name, 'csv', { votes: true }))['votes.csv'].match(/rater-\w+,yes,no,yes/g);
  expect(new Set(await raters('1.0')).size).toBe(2);
  expect(await raters('held')).toEqual(await raters('1.0'));
  expect(filesIn(await project.exported('1.0', 'csv'))['votes.csv']).toBeUndefined();
  expect(nameRemover(project.db)('Ana’s idea, after Anatolia')).toBe('[name]’s idea, after Anatolia');
});

test('the command writes the same zip in any time zone and locale', () => {
  const zipped = (TZ, LC_ALL) => {
    const out = join(scratchFolder(), 'release.zip');
    const args = [cliFile, 'release', 'export', project.path, '1.0', '--format', 'xlsx', '--out', out];
    expect(spawnSync(process.execPath, args, { env: { ...process.env, TZ, LC_ALL } }).status).toBe(0);
    return out;
  };
  const [east, west] = [zipped('Pacific/Kiritimati', 'tr_TR.UTF-8'), zipped('America/St_Johns', 'C')];
  expect(readFileSync(east).equals(readFileSync(west))).toBe(true);
  expect(verifyExport(east).ok).toBe(true);
});

test('verify finds changed, missing and added files, and an edited manifest', async () => {
  const out = await project.exported('1.0', 'references');
  appendFileSync(join(out, 'test/reference0'), '\n');
  rmSync(join(out, 'test/reference1'));
  writeFileSync(join(out, 'test/reference9'), '');
  writeFileSync(join(out, '.DS_Store'), '');
  const manifest = join(out, 'manifest.json');
  writeFileSync(manifest, readFileSync(manifest, 'utf8').replace('"texts": 7', '"texts": 8'));
  const { status, stdout, stderr } = espalier('release', 'verify', out, '--json');
  expect(status).toBe(1);
  expect(stderr).toContain('test/reference1: missing');
  expect(JSON.parse(stdout).problems).toEqual([
    { path: 'manifest.json', problem: 'changed' },
    { path: 'test/reference0', problem: 'changed' },
    { path: 'test/reference1', problem: 'missing' },
    { path: 'test/reference9', problem: 'not in the manifest' },
  ]);
  expect(() => verifyExport(scratchFolder())).toThrow(/no manifest/);
});

test('an export replaces another only when asked, and then leaves none of its files', async () => {
  const out = await project.exported('1.0', 'references');
  writeFileSync(join(out, 'mine.txt'), 'Mine');
  const before = filesIn(out);
  const again = { name: 'held', format: 'csv', out };
  await expect(project.call('release.export', again)).rejects.toThrow(/exists already/);
  expect(filesIn(out)).toEqual(before);
  await project.call('release.export', { ...again, overwrite: true });
  expect(verifyExport(out)).toMatchObject({ release: 'held', problems: [{ path: 'mine.txt' }] });
});

test('a change list has word diffs and renamed properties', () => {
  const old = entry('Mill', ['A | opened | 1931', 'A | town | Orla'], ['A opend in 1931.'], {
    split: 'test',
  });
  const triples = triplesOf('A | town | Orla', 'A | openingYear | 1931');
  const changes = changesOf(
    difference(
      [old],
      [{ ...old, triples, split: 'dev', texts: [{ ...old.texts[0], text: 'A opened in 1931.' }] }],
    ),
  );
  expect(
    changeTable(changes)
      .slice(1)
      .map((row) => row[0]),
  ).toEqual(['text changed', 'input changed', 'input moved', 'property renamed']);
  expect(changeTable(changes)[1]).toContain('A [-opend-]{+opened+} in 1931.');
  expect(changes.at(-1)).toMatchObject({ before: 'opened', after: 'openingYear', inputs: 1 });
  expect(changeMarkdown('1', '2', changes)).toContain('## Property renamed (1)');
});
