import { expect, it } from 'vitest';
import { alphaFigure, alphaOn, SCALES } from '../../main/stages/vote/agreement/scales.ts';
import { scratchFile } from '../support/files.ts';
import { espalier, testProject } from '../support/project.ts';

const project = testProject();
const ofTable = (lines, options = {}) =>
  project.call('quality.ofFile', { path: scratchFile('labels.csv', lines.join('\n')), ...options });
const NEAR = ['item,Ana,Ben', 'a,90,91', 'b,10,12', 'c,50,52', 'd,70,69'];

it('gives the three values of Krippendorff’s (2011) four observers, from a column for each', async () => {
  const observers = ['123321412...', '1233224125.3', '.3332342251.', '12332441251.'];
  const rows = [...observers[0]].map((_, unit) => observers.map((own) => own[unit].replace('.', '')).join());
  const { alpha, alphas, figures } = await ofTable(['A,B,C,D', ...rows], { scale: 'ordinal' });
  expect(SCALES.map((scale) => alphas[scale].toFixed(3))).toEqual(['0.743', '0.815', '0.849']);
  expect(alpha).toBeCloseTo(alphas.ordinal, 12);
  expect(figures.alpha).toMatchObject({ items: 11, votes: 40, leftOut: 1 });
});

it('equals what follows from SciPy 1.17’s one-way F, on the scores and on their ranks', () => {
  // With n units of m values, α = 1 − (nm − 1) / (F(n − 1) + n(m − 1)).
  const raters = [
    [12, 15, 40, 41, 41, 77, 90, 5, 63, 63],
    [20, 15, 35, 60, 41, 70, 99, 0, 50, 71],
    [9, 30, 35, 52, 38, 88, 90, 15, 63, 55],
  ];
  const units = raters[0].map((_, unit) => raters.map((own) => own[unit]));
  expect(alphaOn(units, 'interval')).toBeCloseTo(0.9354451536526712, 12);
  expect(alphaOn(units, 'ordinal')).toBeCloseTo(0.9367923826526815, 12);
  const { value, interval } = alphaFigure(units, 'interval');
  expect(interval[0] < value && value < interval[1]).toBe(true);
  expect(alphaFigure(units.toReversed(), 'interval').interval).toEqual(interval);
});

it('warns when scores are read as nominal, and only then', async () => {
  const path = scratchFile('near.csv', NEAR.join('\n'));
  expect(espalier('agreement', path).stderr).toMatch(/read as nominal.*0\.999 with --scale interval/);
  const { stdout, stderr } = espalier('agreement', path, '--scale', 'interval');
  expect(stdout).toMatch(/α, interval: 0\.99/);
  expect(stderr).not.toMatch(/nominal/);
  await ofTable(['item,worker,label', 'a,v,0', 'a,w,1', 'b,v,1', 'b,w,1']);
  expect(project.session.notes).toEqual([]);
});

it('reads a scale of words, decimal commas, and more than 100 scores', async () => {
  const words = ['id,Ana,Ben', '1,Poor,fair', '2,good,good', '3,poor,poor', '4,good,fair'];
  const numbers = await ofTable(['id;Ana;Ben', '1;0,5;1,5', '2;9;9', '3;0,5;0,5', '4;9;1,5', '5;-;'], {
    scale: 'ordinal',
  });
  expect((await ofTable(words, { order: ['poor', 'fair', 'good'] })).alpha).toBeCloseTo(numbers.alpha, 12);
  await expect(ofTable(words, { scale: 'interval' })).rejects.toThrow(/row 2: “Poor” is not a number/);
  await expect(ofTable(words, { order: ['poor', 'good'] })).rejects.toThrow(/“fair” is not in --order/);
  const many = ['Ana,Ben', ...Array.from({ length: 150 }, (_, at) => `${2 * at},${2 * at}`)];
  expect(await ofTable(many, { scale: 'interval' })).toMatchObject({ alpha: 1, fleiss: null });
  await expect(ofTable(many)).rejects.toThrow(/--scale interval/);
});

it('takes neither a count, a text nor a comment for a rater', async () => {
  const { alpha } = await ofTable(NEAR, { scale: 'interval' });
  const rows = [
    'Nr,Wording,Ana,Ben,Notes',
    '1,One.,90,91,',
    '2,Two.,10,12,odd',
    '3,Three.,50,52,',
    '4,Four.,70,69,',
  ];
  expect((await ofTable(rows, { scale: 'interval' })).alpha).toBe(alpha);
  expect(project.session.notes[0]).toMatch(/rater: Ana, Ben\. Not read as labels: Wording, Notes/);
  const sized = NEAR.map((row, at) => `${row},${at || 'size'}`);
  expect((await ofTable(sized, { scale: 'interval', raters: ['ana', 'ben'] })).alpha).toBe(alpha);
  await expect(ofTable(['item,worker,verdict', 'a,w,1'])).rejects.toThrow(/no column is headed “label”/);
  await expect(ofTable(['doc,who,mark', 'a,w,1', 'a,v,2'])).rejects.toThrow(/no two columns hold labels/);
});

it('passes over a spreadsheet’s means, and names a cell that spoils a column', async () => {
  const { alpha } = await ofTable(NEAR, { scale: 'interval' });
  const summed = [...NEAR.map((row, at) => `${row},${at || 'Mean'}`), 'Total,220,224,10'];
  expect((await ofTable(summed, { scale: 'interval' })).alpha).toBe(alpha);
  await expect(ofTable([...NEAR, 'e,4,about 5'], { scale: 'interval' })).rejects.toThrow(
    /row 6: “about 5” is not/,
  );
});

it('says why α is undefined', () => {
  expect(
    alphaFigure(
      [
        [0.1, 0.1, 0.1],
        [0.1, 0.1],
      ],
      'interval',
    ).reason,
  ).toMatch(/same answer/);
  expect(alphaFigure([[1], [2]], 'ordinal')).toMatchObject({ value: null, interval: null, leftOut: 2 });
});
