import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { plotFloat } from '../../main/stages/measure/paper/latex-plot.ts';
import { tableFloats } from '../../main/stages/measure/paper/latex-table.ts';
import { latexText } from '../../main/stages/measure/paper/latex-text.ts';
import { intervalPlot } from '../../main/stages/measure/plots/intervals.tsx';
import { bridgesFile, innsFile } from '../probe/corpora.ts';
import { scratchFolder } from '../support/files.ts';
import { testProject } from '../support/project.ts';

const grid = (columns, rows) => ({
  id: 'grid',
  title: 'Grid',
  header: ['Name', ...Array.from({ length: columns }, (_, column) => `c${column}`)],
  rows: Array.from({ length: rows }, (_, row) => [
    `r${row}`,
    ...Array.from({ length: columns }, (_, column) => ({ value: 0, shown: `${row}:${column}:000` })),
  ]),
});

it('takes one column, then both, and then cuts a table without losing a cell', () => {
  expect(tableFloats(grid(2, 5))).toEqual([expect.stringContaining('\\begin{table}')]);
  expect(tableFloats(grid(8, 5))).toEqual([expect.stringContaining('\\begin{table*}')]);
  const floats = tableFloats(grid(20, 90));
  expect(floats).toHaveLength(9);
  expect(new Set(floats.join().match(/\d+:\d+:000/g)).size).toBe(20 * 90);
  expect(floats.join().match(/\\label/g)).toHaveLength(1);
  for (const float of floats) expect(float).toMatch(/\\toprule\nName & /);
});

it('keeps text as text', () => {
  expect(latexText('\\input{x} 5% a--b')).toBe('\\textbackslash{}input\\{x\\} 5\\% a-{}-b');
  expect(latexText('α is -0.5 in 3-4 λόγος\n\u0000')).toBe('$\\alpha$ is $-$0.5 in 3-4 λόγος ');
});

it('draws a plot in TikZ where its SVG has it', () => {
  const rows = [{ name: 'a_b', value: 5, low: 0, high: 10 }];
  const figure = plotFloat(intervalPlot({ id: 'z', title: 'Z', xLabel: 'Mean', rows }));
  expect(figure).toContain('(182,10) -- (464,10);');
  expect(figure).toContain('(323,10) circle');
  expect(figure).toContain('\\node[anchor=base east] at (172,14) {a\\_b};');
});

it('exports one table or plot of a comparison, under other names', async () => {
  const [project, folder, sources] = [testProject(), scratchFolder(), [bridgesFile(), innsFile()]];
  const written = async (name, format, more) => {
    const path = join(folder, name);
    await project.call('measure.compare', { sources, countsOnly: true, out: { path, format, ...more } });
    return format === 'latex-files' ? readdirSync(path) : readFileSync(path, 'utf8');
  };
  const rename = [['Bridges', 'Ours']];
  const table = await written('a.tex', 'latex', { only: ['data'], rename });
  expect(table.match(/\\begin\{table/g)).toHaveLength(1);
  expect(table).toContain('Measure & Ours & inns');
  expect(await written('a.svg', 'svg', { only: ['sizes'], rename })).toContain('>Ours</text>');
  expect(await written('a.csv', 'csv', { only: ['data'] })).toContain('Measure,bridges,inns');
  expect(await written('all', 'latex-files')).toEqual(
    expect.arrayContaining(['article.tex', 'data.tex', 'plot-sizes.tex']),
  );
  await expect(written('b.csv', 'csv')).rejects.toThrow(/holds one table. Choose it with --only: data, /);
  await expect(written('b.tex', 'latex', { only: ['date'] })).rejects.toThrow(/no “date”.*There are: data, /);
  await expect(written('b.tex', 'latex', { rename: [['bridges', 'inns']] })).rejects.toThrow(/Two would be/);
  await expect(written('b.tex', 'latex', { rename: [['mills', 'x']] })).rejects.toThrow(/no corpus “mills”/);
});
