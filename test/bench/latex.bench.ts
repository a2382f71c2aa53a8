// Compiles what the paper writer makes, and counts what sticks out. Needs pdflatex, with booktabs and TikZ.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writePaper } from '../../main/stages/measure/paper/write.ts';
import { intervalPlot } from '../../main/stages/measure/plots/intervals.tsx';
import { decimal } from '../../main/stages/measure/report/table.ts';
import { scratchFolder, sharedData } from '../support/files.ts';
import { testProject } from '../support/project.ts';
import { figure } from './measure.ts';

if (spawnSync('pdflatex', ['--version']).error) {
  console.log('Skipped: pdflatex is not installed.');
  process.exit(0);
}

const folder = process.env.LATEX_FOLDER ?? scratchFolder();
const at = (name: string): string => join(folder, name);
const sources = [sharedData('webnlg-v2'), sharedData('rnnlg')];
const { corpora } = await testProject().call('measure.compare', {
  sources,
  sample: { unit: 'texts', size: 4000 },
});
const { writeReport } = await import('../../main/stages/measure/report/export.ts');
const comparison = { corpora, conditions: [], notes: [], sample: null, categories: [], languages: [] };
const plots = ['sizes', 'lengths-en', 'growth-en', 'corpus-1-properties', 'corpus-1-shapes'];
const options = { overwrite: true };
await writeReport(comparison, [], { path: at('tables.tex'), format: 'latex' }, options);
await writeReport(
  comparison,
  [],
  { path: at('plots.tex'), format: 'latex', only: plots.map((id) => `plot-${id}`) },
  options,
);

const names = [
  '[a]_&_50%_#1 $x^2$ {\\b} ~ <i> | "q"',
  'W'.repeat(100),
  'Huawei_Noahs_Ark_Lab',
  '*Köln α ≥ -1',
];
const sentence = 'The Orla Bridge, which opened in 1931, crosses the river Lea near Wickholm. ';
const tables = [
  {
    id: 'wide',
    title: names[0],
    header: ['System', ...names, ...names, ...names],
    rows: names.map((name) => [name, ...Array(12).fill(decimal(-1234.5))]),
  },
  {
    id: 'prose',
    title: 'Prose',
    header: ['Input', 'One', 'Two', 'Three'],
    rows: Array(12).fill([names[1], sentence.repeat(4), sentence, sentence.repeat(2)]),
    note: 'nrefs:var|case:lc|tok:tercom|norm:no|punct:yes|asian:no|version:2.6.0',
  },
];
const rows = names.map((name, value) => ({ name, value, low: value - 1, high: value + 2 }));
const awkward = {
  title: '',
  notes: [],
  tables,
  plots: [intervalPlot({ id: 'z', title: 'Z', xLabel: 'z', rows })],
};
await writePaper(
  awkward,
  { path: at('awkward.tex'), format: 'latex', only: ['wide', 'prose', 'z'] },
  options,
);

const ARTICLES = {
  article: '\\documentclass[twocolumn]{article}',
  // The measures of the ACL style, in a wider font than its Times.
  acl: '\\documentclass[11pt,twocolumn]{article}\\usepackage[a4paper,margin=2.5cm,columnsep=0.6cm]{geometry}',
};
for (const [name, preamble] of Object.entries(ARTICLES)) {
  const body = ['awkward', 'plots', 'tables'].map((file) => `Text.\\input{${file}}\\clearpage`).join('\n');
  writeFileSync(
    at(`${name}.tex`),
    `${preamble}\\usepackage{booktabs,tikz}\\begin{document}\n${body}\n\\end{document}\n`,
  );
  const { status } = spawnSync('pdflatex', ['-interaction=nonstopmode', '-no-shell-escape', name], {
    cwd: folder,
    stdio: 'ignore',
  });
  const log = readFileSync(at(`${name}.log`), 'latin1');
  figure(`${name}: errors`, log.match(/^! /gm)?.length ?? status ?? 1, '', { atMost: 0 });
  figure(`${name}: too wide or too high`, log.match(/^Overfull|Float too large/gm)?.length ?? 0, '', {
    atMost: 0,
  });
}
