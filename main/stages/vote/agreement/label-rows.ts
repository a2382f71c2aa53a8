/** Reads labels from a table with a row for each label, or from one with a column for each rater. */
import { fileError } from '../../../common/errors.ts';
import { noteForUser } from '../../../common/job-files.ts';
import type { Report } from '../../../common/progress.ts';
import { someOf } from '../../../formats/file-names.ts';
import {
  findColumn,
  hasColumns,
  namedRows,
  openTables,
  type Table,
  type TableRow,
} from '../../../formats/table-reader.ts';

/** As spreadsheets, R and Python write it. */
const MISSING = /^(NA|N\/A|n\/a|NaN|nan|#N\/A)?$/;
/** Among scores, a dot or a dash is an empty cell too. */
const NO_SCORE = /^[.\-–—]$/;
const COLUMNS = {
  item: ['item_id', 'task', 'unit', 'text_id'],
  worker: ['worker_id', 'rater', 'annotator', 'coder', 'judge'],
  label: ['answer', 'rating', 'score'],
};
const ITEM_HEADINGS = ['item', ...COLUMNS.item, 'id', 'subject', 'input', 'sentence', 'text'];
/** Heads a row or a column that a spreadsheet computed from the others. */
const SUMMARY = /^(totals?|sum|mean|average|avg|median|sd|stdev|majority):?$/i;
const LAYOUTS =
  'Give the columns item, worker and label, or a row for each item and a column for each rater.';

export interface Labelling {
  place: string;
  item: string;
  worker: string;
  label: string;
}

/** The headings of a table that has a column for each rater. What is not given is inferred. */
export interface RaterColumns {
  item?: string;
  raters?: string[];
}

/** `7`, `-1.5`, or `1,5` with a decimal comma. Null for anything else. */
export function scoreOf(label: string): number | null {
  const plain = label.normalize('NFKC').replace('−', '-').replace(',', '.');
  return /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d{1,2})?$/i.test(plain) ? Number(plain) : null;
}

export const isMissing = (label: string): boolean => MISSING.test(label);
export const isNoScore = (label: string): boolean => NO_SCORE.test(label);

/** Equal for two spellings of one label. */
export const labelKey = (label: string): string => label.toLowerCase().replace(/^(\d+)[.,]0+$/, '$1');

function columnHeaded({ path, header, headerRow }: Table, name: string): number {
  const column = findColumn(header, [name]);
  if (column >= 0) return column;
  const found = someOf(header.filter(Boolean));
  throw fileError(path, `row ${headerRow}`, `no column is headed “${name}”. This row has: ${found}.`);
}

/** Under an unknown heading, the first column names the items if it has no heading or counts upwards by one. */
function itemColumn({ header }: Table, rows: readonly TableRow[]): number {
  const named = findColumn(header, ITEM_HEADINGS);
  if (named >= 0) return named;
  const first = Number(rows[0]?.cells[0]);
  const isCount = rows.length > 2 && rows.every(({ cells }, at) => Number(cells[0]) === first + at);
  return !header[0] || isCount ? 0 : -1;
}

/** A column of texts or comments is no rater's: it is not mostly of numbers, and shares no label with another. */
function raterColumns({ header }: Table, rows: readonly TableRow[], item: number): number[] {
  const labels = header.map((heading, column) => {
    const cells =
      column === item || !heading || SUMMARY.test(heading) ? [] : rows.map((row) => row.cells[column].trim());
    return new Set(cells.filter((cell) => !isMissing(cell) && !isNoScore(cell)).map(labelKey));
  });
  return [...header.keys()].filter((column) => {
    const own = [...labels[column]];
    if (own.length && 2 * own.filter((label) => scoreOf(label) !== null).length >= own.length) return true;
    return own.some((label) => labels.some((others, at) => at !== column && others.has(label)));
  });
}

async function* wideRows(table: Table, chosen: RaterColumns): AsyncGenerator<Labelling> {
  const { path, header, label: sheet } = table;
  const rows: TableRow[] = [];
  for await (const row of table.rows) rows.push(row);
  while (rows.length && SUMMARY.test(rows[rows.length - 1].cells[0].trim()))
    noteForUser(`${path}, ${rows.pop()?.place}: not read, since it sums up the rows above.`);
  const item = chosen.item === undefined ? itemColumn(table, rows) : columnHeaded(table, chosen.item);
  const raters = chosen.raters?.length
    ? [...new Set(chosen.raters.map((name) => columnHeaded(table, name)))]
    : raterColumns(table, rows, item);
  const names = raters.map((column) => header[column]);
  const twice = names.find((name, at) => names.indexOf(name) < at);
  const place = [sheet, `row ${table.headerRow}`].filter(Boolean).join(', ');
  if (twice) throw fileError(path, place, `two columns are headed “${twice}”. Rename or remove one.`);
  if (raters.length < 2)
    throw fileError(path, place, `no two columns hold labels. ${LAYOUTS} This row has: ${someOf(header)}.`);
  const others = header.filter((heading, column) => heading && column !== item && !raters.includes(column));
  if (!chosen.raters?.length)
    noteForUser(
      `${path}: read with a column for each rater: ${someOf(names)}.${others.length ? ` Not read as labels: ${someOf(others)}.` : ''} --item and --rater choose other columns.`,
    );
  for (const { cells, place: at } of rows)
    for (const column of raters)
      yield {
        place: at,
        item: item < 0 ? at : cells[item].trim(),
        worker: header[column],
        label: cells[column].trim(),
      };
}

/** A table that names a column of workers or of labels is meant to have all three. */
const isLong = ({ header }: Table): boolean =>
  hasColumns(header, { worker: COLUMNS.worker }) || hasColumns(header, { label: COLUMNS.label });

/** Every cell for a label, the empty ones too. */
export async function* labelRows(
  path: string,
  chosen: RaterColumns,
  report: Report,
): AsyncGenerator<Labelling> {
  const named = [chosen.item ?? [], chosen.raters ?? []].flat();
  const columns = named.length ? Object.fromEntries(named.map((name) => [name, []])) : COLUMNS;
  const tables = await openTables(path, { columns, orElse: (table) => !named.length && !isLong(table) });
  for (const table of tables) {
    report({ message: 'Reading labels' });
    if (named.length || !isLong(table)) yield* wideRows(table, chosen);
    else
      for await (const { row, place, cells } of namedRows(table, { columns: COLUMNS })) {
        report({ message: 'Reading labels', done: row });
        yield { place, ...cells };
      }
  }
}
