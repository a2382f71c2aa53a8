import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { batches } from '../common/batches.ts';
import { compareText } from '../common/collections.ts';
import { formatCount } from '../common/counts.ts';
import { fileError, UserError } from '../common/errors.ts';
import { guardFormula, TABLE_FORMATS, type TableFormat } from './table-format.ts';

export type Cell = string | number | boolean | null;
type Rows = Iterable<readonly Cell[]>;

export interface WriteOptions {
  /** For a file that a program reads, not a spreadsheet: no byte order mark, no apostrophe before a formula. */
  verbatim?: boolean;
  sheetName?: string;
}

const ROWS_PER_BATCH = 200;
const EXCEL_ROWS = 1_048_576;
const EXCEL_CELL_CHARACTERS = 32_767;
/** What XML cannot hold or would change, and an underscore that would be read as such an escape. */
const NEEDS_ESCAPE = /(?![\t\n\x80-\x9f])[\p{Cc}\uFFFE\uFFFF]|_(?=x[0-9A-Fa-f]{4})/gu;

/** The format that a file's name asks for. */
export function tableFormatOf(path: string): TableFormat {
  const format = TABLE_FORMATS.find((name) => path.toLowerCase().endsWith(`.${name}`));
  if (!format) throw fileError(path, null, 'the name must end in .csv, .tsv or .xlsx.');
  return format;
}

function excelCell(cell: Cell): Cell {
  if (typeof cell !== 'string') return cell;
  if (cell.length > EXCEL_CELL_CHARACTERS)
    throw new UserError(
      `An Excel cell holds ${formatCount(EXCEL_CELL_CHARACTERS)} characters. Use CSV.`,
      'limit',
    );
  const escaped = (mark: string): string =>
    `_x${mark.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;
  return cell.replace(NEEDS_ESCAPE, escaped) || null;
}

export function requireExcelRows(count: number): void {
  if (count > EXCEL_ROWS)
    throw new UserError(`An Excel sheet holds ${formatCount(EXCEL_ROWS)} rows. Use CSV.`, 'limit');
}

async function workbookBytes(rows: Rows, sheetName: string): Promise<Uint8Array> {
  if (Array.isArray(rows)) requireExcelRows(rows.length);
  const [{ default: excel }, { unzipSync, zipSync }] = await Promise.all([
    import('exceljs'),
    import('fflate'),
  ]);
  const stream = new PassThrough();
  const written = buffer(stream);
  // The streaming writer holds one row at a time. Its zip is made again below, so it need not compress.
  const options = { stream, useSharedStrings: true, useStyles: true, zip: { store: true } };
  const workbook = new excel.stream.xlsx.WorkbookWriter(options);
  workbook.creator = workbook.lastModifiedBy = 'Espalier';
  workbook.created = workbook.modified = new Date(Date.UTC(2000, 0));
  const sheet = workbook.addWorksheet(sheetName, { views: [{ state: 'frozen', ySplit: 1 }] });
  let count = 0;
  for (const batch of batches(rows, ROWS_PER_BATCH)) {
    // The first rows decide the widths.
    if (!count)
      for (const index of batch[0].keys()) {
        const lengths = batch.map((row) => String(row[index] ?? '').length);
        sheet.getColumn(index + 1).width = Math.min(60, Math.max(8, ...lengths) + 2);
      }
    for (const cells of batch) {
      requireExcelRows(++count);
      const row = sheet.addRow(cells.map(excelCell));
      if (count === 1) row.font = { bold: true };
      row.commit();
    }
  }
  await workbook.commit();
  // exceljs stamps each part with the present time, and adds them as they come. A zip's time is local, so this one is too.
  const parts = Object.entries(unzipSync(await written)).sort(([a], [b]) => compareText(a, b));
  return zipSync(Object.fromEntries(parts), { mtime: new Date(2000, 0) });
}

/** The content of a file that is made while it is written, from the rows that `rows` then gives. */
export async function delimitedPieces(
  rows: () => Rows,
  format: Exclude<TableFormat, 'xlsx'>,
  { verbatim }: WriteOptions = {},
): Promise<() => Generator<string>> {
  const { stringify } = await import('csv-stringify/sync');
  return function* () {
    if (!verbatim) yield '\uFEFF';
    for (const batch of batches(rows(), ROWS_PER_BATCH))
      yield stringify(batch as Cell[][], {
        delimiter: format === 'tsv' ? '\t' : ',',
        quoted_match: /\r/,
        cast: { boolean: String, string: verbatim ? String : guardFormula },
      });
  };
}

/** The header is the first row. The same rows always give the same bytes. */
export async function tableBytes(
  rows: Rows,
  format: TableFormat,
  options: WriteOptions = {},
): Promise<Uint8Array> {
  if (format === 'xlsx') return workbookBytes(rows, options.sheetName ?? 'Sheet1');
  const pieces = await delimitedPieces(() => rows, format, options);
  return Buffer.from([...pieces()].join(''));
}
