/**
 * Tables that fit a two-column article, with `booktabs` alone. A table takes one column if it can, and else
 * both. Failing that, its texts wrap, and then it is cut into floats: by columns if too wide, by rows if too
 * long. `longtable` is of no use, since it refuses two columns.
 */
import { sum } from '../../../common/collections.ts';
import { cellText, numericColumns, type Table } from '../report/table.ts';
import { latexText, oneLine, pointsWide } from './latex-text.ts';

/** In points: the ACL style's, which are narrower than those of `article`. */
const COLUMN_WIDTH = 218;
const PAGE_WIDTH = 452;
const GAP = 8;
const PAGE_LINES = 40;
/** A heading's word, and a text that wraps, is never held to be wider than this. */
const NARROWEST_TEXT = 80;
/** The first column may take this much before the table is cut by columns. */
const NARROWEST_NAME = 130;
const LONGEST_UNBROKEN = 9;

interface Column {
  index: number;
  isNumeric: boolean;
  /** With only its heading wrapped, and with its texts wrapped too. */
  natural: number;
  least: number;
}

const widest = (texts: readonly string[]): number =>
  texts.reduce((most, text) => Math.max(most, pointsWide(text)), 0);
const across = (widths: readonly number[]): number => sum(widths) + GAP * (widths.length - 1);
const leastOf = (columns: readonly Column[]): number => across(columns.map(({ least }) => least));

function columnsOf(table: Table, rows: readonly string[][]): Column[] {
  return numericColumns(table).map((isNumeric, index) => {
    const heading = Math.min(NARROWEST_TEXT, widest(table.header[index].split(' ')));
    const natural = Math.max(heading, widest(rows.map((row) => row[index])));
    return {
      index,
      isNumeric,
      natural,
      least: Math.min(natural, index && !isNumeric ? NARROWEST_TEXT : NARROWEST_NAME),
    };
  });
}

/** As few groups as fit the page, and as even as may be. Each starts with the first column. */
function columnGroups([first, ...rest]: Column[]): Column[][] {
  for (let count = 1; ; count++) {
    const size = Math.ceil(rest.length / count);
    const groups = Array.from({ length: count }, (_, at) => [
      first,
      ...rest.slice(at * size, (at + 1) * size),
    ]);
    if (groups.every((group) => leastOf(group) <= PAGE_WIDTH))
      return groups.filter((group, at) => !at || group.length > 1);
  }
}

/** Spare room goes to texts that would wrap, and then to headings. */
function widthsIn(room: number, columns: readonly Column[], headings: readonly string[]): number[] {
  const widen = (widths: number[], wanted: number[]): number[] => {
    const share = Math.min(1, (room - across(widths)) / (sum(wanted) - sum(widths) || 1));
    return widths.map((width, at) => width + share * (wanted[at] - width));
  };
  const widths = widen(
    columns.map(({ least }) => least),
    columns.map(({ natural }) => natural),
  );
  return widen(
    widths,
    widths.map((width, at) => Math.max(width, pointsWide(headings[at]))),
  );
}

/** A word wider than its column may break after a separator, or anywhere in a long run. */
function breakable(text: string, width: number): string {
  const pieces = new RegExp(
    `[^_/]{1,${Math.max(1, Math.min(LONGEST_UNBROKEN, Math.floor(width / 11)))}}[_/]?|.`,
    'gu',
  );
  return text
    .split(' ')
    .map((word) =>
      (pointsWide(word) > width + 0.01 ? (word.match(pieces) ?? []) : [word])
        .map(latexText)
        .join('\\hspace{0pt}'),
    )
    .join(' ');
}

const fits = (text: string, width: number): boolean => pointsWide(text) <= width + 0.01;

function cell(text: string, width: number, isNumeric: boolean, baseline: 't' | 'b'): string {
  if (fits(text, width)) return latexText(text);
  const ragged = isNumeric ? '\\raggedleft' : '\\raggedright';
  return `\\parbox[${baseline}]{${width.toFixed(1)}pt}{${ragged}\\strut ${breakable(text, width)}\\strut}`;
}

/** Ragged lines waste about a tenth of their width. */
const linesOf = (texts: readonly string[], widths: readonly number[]): number =>
  Math.max(
    ...texts.map((text, at) =>
      fits(text, widths[at]) ? 1 : Math.ceil((1.1 * pointsWide(text)) / widths[at]),
    ),
  );

function pagesOf(rows: readonly string[][], widths: readonly number[], room: number): string[][][] {
  const pages: string[][][] = [[]];
  let used = 0;
  for (const row of rows) {
    const lines = linesOf(row, widths);
    if (used && used + lines > room) [used, pages[pages.length]] = [0, []];
    pages[pages.length - 1].push(row);
    used += lines;
  }
  return pages;
}

export const latexLabel = (id: string): string => id.replace(/[^\p{L}\p{N}_-]/gu, '-');

/** A caption's words may be as long as a metric's signature. */
export const latexCaption = (title: string, note: string | undefined): string =>
  `\\caption{${oneLine([`${title}.`, note ?? []].flat().join(' '))
    .split(/(?<=\|)/)
    .map((part) => breakable(part, COLUMN_WIDTH))
    .join('\\hspace{0pt}')}}`;

/** One float or several. */
export function tableFloats(table: Table): string[] {
  const all = table.rows.map((row) => row.map((each) => oneLine(cellText(each))));
  const floats: string[] = [];
  for (const columns of columnGroups(columnsOf(table, all))) {
    const isNarrow = across(columns.map(({ natural }) => natural)) <= COLUMN_WIDTH;
    const [room, environment] = isNarrow ? [COLUMN_WIDTH, 'table'] : [PAGE_WIDTH, 'table*'];
    const headings = columns.map(({ index }) => oneLine(table.header[index]));
    const widths = widthsIn(room, columns, headings);
    const line = (texts: string[], baseline: 't' | 'b'): string =>
      `${texts.map((text, at) => cell(text, widths[at], columns[at].isNumeric, baseline)).join(' & ')} \\\\`;
    const rows = all.map((row) => columns.map(({ index }) => row[index]));
    const frame =
      linesOf(headings, widths) + linesOf([`Table 10: ${table.title} ${table.note ?? ''}`], [room / 1.1]);
    for (const page of pagesOf(rows, widths, PAGE_LINES - frame))
      floats.push(
        [
          `\\begin{${environment}}[tp]`,
          `\\centering\\small\\setlength{\\tabcolsep}{${GAP / 2}pt}`,
          `\\begin{tabular}{@{}${columns.map(({ isNumeric }) => (isNumeric ? 'r' : 'l')).join('')}@{}}`,
          '\\toprule',
          line(headings, 'b'),
          '\\midrule',
          ...page.map((row) => line(row, 't')),
          '\\bottomrule',
          '\\end{tabular}',
          floats.length
            ? latexCaption(`${table.title}, continued`, undefined)
            : `${latexCaption(table.title, table.note)}\\label{tab:${latexLabel(table.id)}}`,
          `\\end{${environment}}\n`,
        ].join('\n'),
      );
  }
  return floats;
}
