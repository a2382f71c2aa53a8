/** Writes any tables and plots for a paper. It loads React's server renderer, so import it when it is needed. */
import { fileError, UserError } from '../../../common/errors.ts';
import { noteForUser } from '../../../common/job-files.ts';
import { markdownLine } from '../../../common/markdown.ts';
import { namesMeant } from '../../../common/names.ts';
import { type WriteOptions, writeFiles, writeOneFile } from '../../../common/write-files.ts';
import type { Plot } from '../plots/plots.tsx';
import { paperHtml, plotSvg } from '../report/html.tsx';
import type { Table } from '../report/table.ts';
import { tableCsv, tablesMarkdown } from '../report/table-text.ts';
import { plotFloat } from './latex-plot.ts';
import { tableFloats } from './latex-table.ts';
import { needsUnicodeEngine } from './latex-text.ts';
import type { PaperTarget } from './target.ts';

export interface Paper {
  title: string;
  /** What was measured, and what was left out. */
  notes: readonly string[];
  tables: readonly Table[];
  plots: readonly Plot[];
}

/** LaTeX holds back at most 52 floats, and older ones 18. */
const FLOATS_BETWEEN_FLUSHES = 16;
/** A table and a plot may have one id. */
const plotName = ({ id }: Plot): string => `plot-${id}`;
const idsOf = ({ tables, plots }: Paper): string[] => [...tables.map(({ id }) => id), ...plots.map(plotName)];

function chosen(paper: Paper, { format, only = [] }: PaperTarget): Paper {
  const held = {
    ...paper,
    tables: format === 'svg' ? [] : paper.tables,
    plots:
      format === 'csv' || format === 'markdown' || (format === 'latex' && !only.length) ? [] : paper.plots,
  };
  if (!only.length) return held;
  const ids = only.map((asked) => {
    const [id] = [asked, `plot-${asked}`].flatMap((name) => namesMeant(name, idsOf(held)));
    if (!id)
      throw new UserError(
        `There is no “${asked}” to write as ${format}. There are: ${idsOf(held).join(', ')}.`,
        'not-found',
      );
    return id;
  });
  return {
    ...held,
    tables: held.tables.filter(({ id }) => ids.includes(id)),
    plots: held.plots.filter((plot) => ids.includes(plotName(plot))),
  };
}

function latexOf({ notes, tables, plots }: Paper): string {
  const floats = [...tables.flatMap(tableFloats), ...plots.map(plotFloat)];
  const body = floats
    .map((float, at) => (at && at % FLOATS_BETWEEN_FLUSHES === 0 ? `\\clearpage\n\n${float}` : float))
    .join('\n');
  const packages = [tables.length ? 'booktabs' : [], plots.length ? 'tikz' : []].flat().join();
  const engine = 'Some letters need XeLaTeX or LuaLaTeX, with a font that has them.';
  if (needsUnicodeEngine(body)) noteForUser(engine);
  const comments = [
    `Needs \\usepackage{${packages}}.`,
    ...(needsUnicodeEngine(body) ? [engine] : []),
    ...notes,
  ];
  return [...comments.map((line) => `% ${line.replace(/[\s\p{Cc}]/gu, ' ')}`), '', body].join('\n');
}

function latexFiles(paper: Paper): { path: string; content: string }[] {
  const parts = [
    ...paper.tables.map((table) => ({ ...paper, tables: [table], plots: [] })),
    ...paper.plots.map((plot) => ({ ...paper, tables: [], plots: [plot] })),
  ];
  const ids = idsOf(paper);
  const article = [
    '\\documentclass[twocolumn]{article}',
    '\\usepackage[T1]{fontenc}',
    '\\usepackage{booktabs,tikz}',
    '\\begin{document}',
    ...ids.map((id, at) => `\\input{${id}}${at % 4 === 3 ? '\\clearpage' : ''}`),
    '\\end{document}\n',
  ];
  return [
    ...parts.map((part, at) => ({ path: `${ids[at]}.tex`, content: latexOf(part) })),
    { path: 'article.tex', content: article.join('\n') },
  ];
}

/** CSV has no place for a table's note. */
function notesTable({ notes, tables }: Paper): Table {
  const rows = [
    ...notes.map((note) => ['', note]),
    ...tables.flatMap(({ id, note }) => (note ? [[id, note]] : [])),
  ];
  return { id: 'notes', title: 'Notes', header: ['Table', 'Note'], rows };
}

export async function writePaper(whole: Paper, target: PaperTarget, options: WriteOptions): Promise<void> {
  const { path, format } = target;
  const paper = chosen(whole, target);
  const { title, notes, tables, plots } = paper;
  const isSingle = (format === 'csv' || format === 'svg') && path.toLowerCase().endsWith(`.${format}`);
  if (isSingle && idsOf(paper).length !== 1)
    throw fileError(
      path,
      null,
      `this file holds one ${format === 'csv' ? 'table' : 'plot'}. Choose it with --only: ${idsOf(paper).join(', ')}.`,
    );
  switch (format) {
    case 'html':
      return writeOneFile(path, paperHtml(title, notes, tables, plots), options);
    case 'markdown': {
      const blocks = [`# ${markdownLine(title)}`, ...notes.map(markdownLine), tablesMarkdown(tables)];
      return writeOneFile(path, blocks.join('\n\n'), options);
    }
    case 'latex':
      return writeOneFile(path, latexOf(paper), options);
    case 'latex-files':
      return writeFiles(path, latexFiles(paper), options);
    case 'csv': {
      if (isSingle) return writeOneFile(path, await tableCsv(tables[0]), options);
      const files = [...tables, notesTable(paper)].map(async (table) => ({
        path: `${table.id}.csv`,
        content: await tableCsv(table),
      }));
      return writeFiles(path, await Promise.all(files), options);
    }
    case 'svg': {
      if (isSingle) return writeOneFile(path, plotSvg(plots[0]), options);
      return writeFiles(
        path,
        plots.map((plot) => ({ path: `${plot.id}.svg`, content: plotSvg(plot) })),
        options,
      );
    }
  }
}
