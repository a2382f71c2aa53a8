import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { projectCorpus } from '../../main/corpus/project-corpus.ts';
import { loadRelease } from '../../main/corpus/releases/store.ts';
import { readSource } from '../../main/corpus/source.ts';
import { checkSource } from '../../main/stages/checks/check-source.ts';
import { readCorpus } from '../../main/stages/measure/read/corpus.ts';
import { entry, projectOf, things, triplesOf } from '../release/corpus.ts';
import { noSharedData, scratchFile, scratchFolder, sharedData } from '../support/files.ts';
import { testProject } from '../support/project.ts';

const read = async (name, content) => (await readSource(scratchFile(name, content))).entries;
const gist = ({ triples, texts }) => [triples, texts.map(({ text }) => text)];

const TRIPLES = triplesOf("Orla | river | L'Isle", 'Orla | founded | 1204');
const TEXTS = ["Orla, on L'Isle, dates from 1204.", 'Orla was founded in 1204.'];
const LINES = TRIPLES.map((triple) => triple.join(' | '));
const rows = (header, cell) =>
  [header, ...TEXTS.map((text) => `"${cell.replaceAll('"', '""')}","${text}"`)].join('\n');

test.each([
  ['DART', 'a.json', JSON.stringify([{ tripleset: TRIPLES, annotations: TEXTS.map((text) => ({ text })) }])],
  [
    'DART from datasets',
    'a.json',
    `${JSON.stringify({ tripleset: TRIPLES, annotations: { text: TEXTS } })}\n`,
  ],
  ['GEM’s raw file', 'a.json', JSON.stringify({ values: [{ input: LINES, target: TEXTS }] })],
  [
    'lines under another name',
    'a.json',
    TEXTS.map((text) => JSON.stringify({ triples: LINES, text })).join('\r\n'),
  ],
  ['E2E', 'a.csv', rows('mr,ref', "river[L'Isle], name[Orla], founded[1204]")],
  ['a triple on each line', 'a.csv', rows('Input,Text', LINES.join('\n'))],
  ['triples joined by &&', 'a.csv', rows('triples,target', LINES.join(' && '))],
  ['triples without spaces', 'a.csv', rows('triples,text', LINES.join(';').replaceAll(' ', ''))],
  ['a list from pandas', 'a.csv', rows('input,text', `["${LINES[0]}", '${LINES[1]}']`)],
  ['nested JSON in a cell', 'a.csv', rows('tripleset,text', JSON.stringify(TRIPLES))],
  [
    'a column for each text',
    'a.tsv',
    `Our texts\n\nText 1\tFacts\tText 2\n${TEXTS[0]}\t${LINES.join('; ')}\t${TEXTS[1]}`,
  ],
  [
    'a row for each triple',
    'a.csv',
    [
      'id;subject;predicate;object;text',
      ...TRIPLES.map((triple, at) => `7;${triple.join(';')};${TEXTS[at]}`),
    ].join('\n'),
  ],
])('%s gives one entry with its texts', async (_, name, content) => {
  expect((await read(name, content)).map(gist)).toEqual([[TRIPLES, TEXTS]]);
});

test.each([
  ['a.json', '[{"tripleset": [["Orla", "river"]]}]', /a\.json, entry 1: tripleset is not written like/],
  ['a.jsonl', '{"input": ["a | b | c"]}\n\n{"input": [', /a\.jsonl, line 3: this is not valid JSON/],
  ['a.jsonl', '{"question": "Where?"}', /a\.jsonl, line 1: this has no field named triples/],
  ['a.csv', 'triples,text\na | b | c,A.\n,B.', /a\.csv, row 3: triples is empty/],
  ['a.csv', 'triples,text\na | b | c d | e | f,A.', /a\.csv, row 2: triples is not written like/],
  ['a.csv', 'triples,text,split\na | b | c,A.,held', /a\.csv, row 2: the split is “held”/],
  ['a.csv', 'subject,property,object\na,b,c', /a\.csv, row 1: no column is headed “triples”/],
  ['a.csv', `triples,text\n${'a | b | c;'.repeat(201)},A.`, /row 2: an input may have at most 200/],
])('a fault in %s is named with its place (%#)', async (name, content, message) => {
  await expect(read(name, content)).rejects.toThrow(message);
});

test('a subject that has no name is not missed', async () => {
  const path = scratchFile(
    'a.csv',
    'mr,ref\n"food[French], area[riverside]",It serves French food by the riverside.',
  );
  const [{ coverage, id }] = await checkSource(path, {}, () => {});
  expect([coverage, id]).toEqual([1, 'a.csv#Id1/Id1']);
});

test('E2E’s area is a place, and no measure', async () => {
  const path = scratchFile(
    'a.csv',
    'mr,ref\n"name[Zest], area[riverside]",Zest is located on the riverside.',
  );
  expect((await checkSource(path, {}, () => {}))[0].findings).toEqual([]);
});

test('what a machine made, and what was rejected, stay so through an import and each export', async () => {
  const table = [
    'triples,text,origin,model,status,mood',
    'Orla | river | Vesk,Orla is on the Vesk.,machine,toy,,calm',
    'Orla | river | Vesk,The Vesk runs by Orla.,post-edited,toy,,',
    'Orla | river | Vesk,Orla lies on the Vesk.,person,,,',
    'Orla | river | Vesk,Orla Vesk.,person,,rejected,',
  ];
  const imported = async (source) => {
    const { call } = testProject();
    const { notes } = await call('corpus.import', { sources: [source] });
    return { call, notes, texts: (await call('corpus.texts')).texts };
  };
  const first = await imported(scratchFile('a.csv', table.join('\n')));
  expect(first.notes).toEqual([expect.stringMatching(/a\.csv: not kept: mood\.$/)]);
  expect(first.texts.map(({ origin, model, status }) => [origin, model, status])).toEqual([
    ['machine', 'toy', 'accepted'],
    ['post-edited', 'toy', 'accepted'],
    ['imported', null, 'accepted'],
    ['imported', null, 'rejected'],
  ]);
  await first.call('release.create', { name: '1.0', ratios: { train: 0, dev: 100, test: 0 } });
  for (const format of ['jsonl', 'gem', 'csv']) {
    const out = scratchFolder();
    await first.call('release.export', { name: '1.0', format, out });
    const origins = (await imported(out)).texts.map(({ origin }) => origin);
    expect(origins, format).toEqual(['machine', 'post-edited', 'imported']);
  }
});

const project = await projectOf({
  'train/1triples/Mill.xml': things('Mill', 1).slice(0, 2),
  'dev/1triples/Town.xml': [
    entry(
      'Town',
      ['Orla | river | Vesk'],
      ['=Orla lies\non the Vesk.', { text: 'Орла стоит на Веске.', lang: 'ru' }],
      {
        originals: [triplesOf('Orla | waterway | Vesk'), triplesOf('Orla | stream | Vesk')],
      },
    ),
  ],
});
await project.call('release.create', { name: '1.0', split: 'keep' });

test.each([
  ['jsonl', ['category', 'eid', 'originals']],
  ['publish', ['category', 'eid', 'originals']],
  ['csv', ['category', 'eid', 'originals']],
  ['xlsx', ['category', 'eid', 'originals']],
  ['gem', ['category', 'eid']],
])('a release as %s reads back, and adds nothing to its own project', async (format, kept) => {
  const essence = (one) => [
    one.split,
    ...gist(one),
    ...kept.map((field) => one[field]),
    one.texts.map(({ lang }) => lang || 'en'),
  ];
  const out = await project.exported('1.0', format);
  const { entries, notes } = await readSource(out);
  expect(notes).toEqual([]);
  expect(entries.map(essence).sort()).toEqual(loadRelease(project.db, '1.0').entries.map(essence).sort());
  const before = projectCorpus(project.db);
  expect(await project.call('corpus.import', { sources: [out] })).toMatchObject({ entries: 0, texts: 0 });
  expect(projectCorpus(project.db)).toEqual(before);
});

test('DART names no category, so its texts tell which of two entries an input is', async () => {
  const twins = ['Town', 'River', 'Mill', 'Bridge'].map((category) =>
    entry(category, ['Orla | river | Vesk'], [`${category} by the Vesk.`]),
  );
  const { call } = await projectOf({ 'twins.xml': twins });
  const out = scratchFolder();
  await call('corpus.export', { format: 'dart', out });
  expect(await call('corpus.import', { sources: [out] })).toMatchObject({
    entries: 0,
    texts: 0,
    recognised: 4,
  });
});

test.skipIf(noSharedData)(
  'DART comes back as it went in, and E2E counts alike in a project and out',
  async () => {
    const { call } = testProject();
    const dart = sharedData('other-corpora', 'dart-sample.json');
    expect(await call('corpus.import', { sources: [dart] })).toMatchObject({ entries: 40, texts: 118 });
    const out = scratchFolder();
    await call('corpus.export', { format: 'dart', out });
    expect(JSON.parse(readFileSync(join(out, 'corpus.json'), 'utf8'))).toEqual(
      JSON.parse(readFileSync(dart, 'utf8')).map(({ tripleset, annotations }) => ({
        tripleset,
        annotations,
      })),
    );
    expect((await readCorpus(dart)).entries).toHaveLength(40);

    const e2e = sharedData('other-corpora', 'e2e-sample.csv');
    const entries = (await readCorpus(e2e)).entries.length;
    expect(await call('corpus.import', { sources: [e2e] })).toMatchObject({ entries, texts: 200 });
    expect(await call('corpus.import', { sources: [e2e, dart, out] })).toMatchObject({
      entries: 0,
      texts: 0,
    });
  },
);
