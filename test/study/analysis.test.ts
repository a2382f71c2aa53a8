import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { pearson, rankSumTest, signTest, sortedForRanking, spearman } from '../../main/common/inference.ts';
import { noSharedData, root, scratchFile, sharedData } from '../support/files.ts';
import { espalier, espalierJson, testProject } from '../support/project.ts';
import expected from './expected.json';

const invented = join(root, 'test', 'study', 'ratings.csv');
const close = (value) => (Array.isArray(value) ? value.map(close) : expect.closeTo(value, 6));
const project = testProject();
const analyse = (path, more = {}) => project.call('studies.analyse', { path, ...more });
const analyseText = (lines, more = {}) => analyse(scratchFile('r.csv', lines.join('\n')), more);

describe('against SciPy and the krippendorff package (reference.py)', () => {
  test.each(Object.keys(expected.criteria))('%s: means, z-scores, intervals, tests and α', async (name) => {
    const { criteria } = await analyse(invented, { scale: name === 'Likert' ? 'ordinal' : 'interval' });
    const [found, wanted] = [criteria.find((each) => each.name === name), expected.criteria[name]];
    expect(found.alpha).toEqual(close(wanted.alpha));
    expect(found.tests.map(({ p }) => p)).toEqual(close(wanted.p));
    expect(found.systems).toHaveLength(4);
    for (const own of found.systems)
      for (const [figure, value] of Object.entries(wanted.systems[own.system]))
        expect(own[figure], `${own.system} ${figure}`).toEqual(close(value));
  });

  test('correlations, the rank-sum statistic and the sign test', () => {
    const { xs, ys, ...wanted } = expected.correlated;
    expect(Object.values(pearson(xs, ys))).toEqual(close(wanted.pearson));
    expect(Object.values(spearman(xs, ys))).toEqual(close(wanted.spearman));
    expect([pearson([1, 2], [1, 2]), pearson([1, 1, 1], [1, 2, 3])]).toEqual([null, null]);
    const sums = rankSumTest(sortedForRanking([1, 4, 6, 9, 10]), sortedForRanking([2, 3, 5, 0.5]));
    expect(Object.values(sums)).toEqual(close(expected.ranksums));
    for (const [wins, losses, p] of expected.signs) expect(signTest(wins, losses)).toEqual(close(p));
  });
});

test.skipIf(noSharedData)('WebNLG+ 2020 gives the known means, and the ranks that SciPy gives', () => {
  const { criteria, counts } = espalierJson('study', 'analyse', sharedData('study-2020', 'ratings.csv'));
  expect(counts).toEqual({ ratings: 4472, raters: 87, systems: 16, inputs: 100 });
  const figures = (name) => {
    const { mean, z } = criteria[0].systems.find(({ system }) => system === name);
    return [mean.toFixed(3), z.toFixed(3)].join(' ');
  };
  expect(['Amazon_AI_(Shanghai)', 'bt5', 'UPC-POE'].map(figures)).toEqual([
    '94.118 0.297',
    '93.128 0.229',
    '72.608 -0.684',
  ]);
  const ranks = ({ systems }) =>
    systems
      .toSorted((a, b) => (a.system < b.system ? -1 : 1))
      .map(({ rank }) => rank)
      .join(' ');
  expect(Object.fromEntries(criteria.map((each) => [each.name, ranks(each)]))).toEqual({
    Correctness: '1 1 1 9 1 1 13 13 1 13 1 1 1 14 1 7',
    DataCoverage: '1 3 1 6 1 1 13 13 3 14 1 1 5 15 3 4',
    Fluency: '1 7 6 6 7 1 11 11 1 11 1 11 1 12 1 6',
    Relevance: '1 1 1 1 1 2 13 13 1 14 1 1 1 13 1 1',
    TextStructure: '1 6 6 7 9 1 11 11 1 11 1 11 1 12 1 6',
  });
});

test('the order of rows changes nothing, and neither do semicolons, case or a decimal comma', async () => {
  const [header, ...rows] = readFileSync(invented, 'utf8').trim().split('\n');
  const retyped = rows.toReversed().map((row) =>
    row
      .replaceAll(',', ';')
      .replace(/;(\d+);/, ';$1,0;')
      .replace('yes', 'Y'),
  );
  const shouted = header.replaceAll(',', ';').replace('system;input;rater', 'System;Input ID;WORKER');
  expect(await analyseText(['My ratings', '', shouted, ...retyped])).toEqual(await analyse(invented));
});

test('lower can be better, and an excluded rater is counted and leaves the figures', async () => {
  const ranks = async (more) =>
    (await analyse(invented, more)).criteria[0].systems.map(({ system }) => system);
  expect(await ranks({})).toEqual(['alder', 'birch', 'cedar', 'damson']);
  expect((await ranks({ lowerIsBetter: ['slider'] }))[0]).toBe('damson');

  const lines = readFileSync(invented, 'utf8').trim().split('\n');
  const others = lines.filter((line) => !line.includes(',flat,'));
  const without = await analyse(invented, { exclude: ['FLAT'] });
  expect(without.excluded).toMatchObject([{ rater: 'flat', ratings: lines.length - others.length }]);
  expect(without.criteria).toEqual((await analyseText(others)).criteria);
});

test('preferences count wins either way round, and test inputs, not judgements', async () => {
  const inputs = (count) => Array.from({ length: count }, (_, at) => `i${at}`);
  const rows = (count) =>
    inputs(count).flatMap((input) => [`A,B,${input},r1,A`, `B,A,${input},r2,a`, `B,A,${input},r3,tie`]);
  const prefer = async (count) =>
    (await analyseText(['system,versus,input,rater,Best', ...rows(count)])).preferences[0];
  const few = await prefer(5);
  expect(few.tests).toMatchObject([
    { a: 'A', b: 'B', wins: 10, ties: 5, losses: 0, inputsWon: 5, p: close(0.0625), better: null },
  ]);
  expect((await prefer(6)).systems).toMatchObject([
    { system: 'A', wins: 12, ties: 6, losses: 0, share: close(5 / 6), rank: 1 },
    { system: 'B', wins: 0, ties: 6, losses: 12, share: close(1 / 6), rank: 2 },
  ]);
});

test('where α would mean nothing, it says why', async () => {
  const alone = await analyseText(['system,input,rater,Q', 'A,1,r,5', 'B,1,r,5']);
  expect(alone.criteria[0]).toMatchObject({
    alpha: null,
    alphaReason: expect.stringContaining('two people'),
    tests: [{ p: 1 }],
  });
  expect(alone.criteria[0].systems[0]).toMatchObject({ mean: 5, z: 0, zInterval: null, rank: 1 });
});

test('ids, times and texts are no criteria, and rows for one rating are joined', async () => {
  const header = ',system,input,rater,hit_id,seconds,text,Q,R';
  const { criteria, counts } = await analyseText([
    header,
    '0,A,1,r,77,12,Some words,5,',
    '1,a,1,Ｒ.,78,9,Some words,NA,2',
    '2,A,1,r,,,,5,',
  ]);
  expect(criteria.map(({ name, systems }) => [name, systems[0].mean])).toEqual([
    ['Q', 5],
    ['R', 2],
  ]);
  expect(counts).toMatchObject({ ratings: 1, raters: 1, systems: 1 });
  expect(project.session.notes.join()).toMatch(
    /not read as criteria: hit_id, text.*“a” as “A”.*1 row that repeated/,
  );
});

test.each([
  [
    ['system,input,rater,Q', 'A,1,r,5', 'A,2,r,6', 'A,3,r,7o'],
    /r\.csv, row 4: “Q” must be a number.*not “7o”/,
  ],
  [['system,input,rater,Q', 'A,1,r,5', 'A,1,r,6'], /row 3: r rates A on 1 for “Q” otherwise in row 2/],
  [['system,input,rater,Q', 'A,1,,5'], /row 2: the rater is empty/],
  [['system,input,rater,Q,q', 'A,1,r,5,6'], /two columns are headed “Q”/],
  [['system,input,rater,Q', 'A,1,r,good'], /no column holds scores/],
  [['system,input,Q', 'A,1,5'], /no column is headed “rater”/],
  [['system,input,rater,Q'], /there are no ratings/],
  [['system,versus,input,rater,Q', 'A,B,1,r,A', 'A,B,2,r,C'], /row 3: “Q” must be one of the two/],
])('a faulty table is refused with its place: %j', async (lines, message) => {
  await expect(analyseText(lines)).rejects.toThrow(message);
});

test('the command prints tables, and writes one for a paper under other names', () => {
  expect(espalier('study', 'analyse', invented).stdout).toMatch(/^Slider\nSystem +Rank +z.*\nalder +1 /m);
  const out = scratchFile('t.tex', '');
  const flags = ['--out', out, '--force', '--only', 'scores-slider', '--rename', 'alder=Ours & co'];
  expect(espalier('study', 'analyse', invented, ...flags).stderr).toBe('');
  const latex = readFileSync(out, 'utf8');
  expect(latex).toContain('Ours \\& co');
  expect(latex).not.toMatch(/alder|Likert/);
});
