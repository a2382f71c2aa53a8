/** Reads the tables of a CSV, TSV or xlsx file, or of a zip of them. Cells come in composed form. */
import { fileError } from '../common/errors.ts';
import { noteForUser } from '../common/job-files.ts';
import { filesInZip, type OnRead } from './file-bytes.ts';
import { fileStem, formatExtension, isReadMe, isZip, noteNotRead } from './file-names.ts';
import type { SheetRow } from './sheet.ts';
import { TABLE_FORMATS } from './table-format.ts';
import {
  type Columns,
  findColumn,
  findHeading,
  folded,
  type Heading,
  hasColumns,
  isFilled,
  missingColumns,
  widthOf,
} from './table-header.ts';
import { sheetsOf } from './table-sheets.ts';

export { type Columns, findColumn, hasColumns };

export interface TableOptions {
  /** Columns that the header must have. They also tell the header from a title, and one sheet from another. */
  columns?: Columns<string>;
  /** Where no table has `columns`, all are read if each passes this. */
  orElse?: (table: Table) => boolean;
  onRead?: OnRead;
  /** Where this is set, a row with an extra cell or a stray quotation mark is reported and passed over. */
  onBadRow?: (row: number, cause: string, text: string, place: string) => void;
}

export interface TableRow extends SheetRow {
  /** For messages: `row 3`, or `sheet “Mills”, row 3` where the file has several tables. */
  place: string;
}

export interface OpenTable {
  header: string[];
  /** The rows below the header that hold anything, untrimmed, each as long as the header. Can be read again. */
  rows: AsyncIterable<TableRow>;
}

export interface Table extends OpenTable {
  /** Of its own file, which may lie in a zip. */
  path: string;
  sheet: string | null;
  /** The sheet's, or else the file's. */
  name: string;
  /** Tells it from the other tables of the file: `sheet “Mills”`. Empty if there are none. */
  label: string;
  headerRow: number;
  above: SheetRow[];
}

export interface NamedRow<Name extends string> {
  row: number;
  place: string;
  cells: Record<Name, string>;
}

type NamedOptions<Name extends string, Optional extends string> = {
  columns: Columns<Name>;
  optional?: Columns<Optional>;
};

const placeOf = (label: string, row: number): string => (label ? `${label}, row ${row}` : `row ${row}`);

async function* rowsBelow(
  path: string,
  label: string,
  { sheet, header }: Heading,
  { onBadRow }: TableOptions,
): AsyncGenerator<TableRow> {
  const width = header.cells.length;
  let noted = false;
  for await (const line of sheet.rows()) {
    const { row, cells, values } = line;
    const filled = widthOf(line);
    if (row <= header.row || !filled) continue;
    // Files that were joined end to end repeat their header, each with its byte-order mark.
    if (width > 1 && header.cells.every((name, index) => name.trim() === cells[index]?.trim())) continue;
    const place = placeOf(label, row);
    const fault =
      line.fault ??
      (filled > width &&
        sheet.name === null &&
        `this row has ${filled} cells and the header has ${width}. Put quotation marks around a cell that holds the separator.`);
    if (fault) {
      if (!onBadRow) throw fileError(path, place, fault);
      onBadRow(row, fault, cells.join(' | '), place);
      continue;
    }
    if (filled > width && !noted)
      noteForUser(`${path}, ${place}: cells right of the last heading were not read.`);
    noted ||= filled > width;
    const fitted = cells.length === width ? cells : header.cells.map((_, index) => cells[index] ?? '');
    if (filled <= width || fitted.some(isFilled)) yield { row, place, cells: fitted, values };
  }
}

async function tableFiles(path: string): Promise<{ path: string; name: string }[]> {
  if (!isZip(path)) return [{ path, name: '' }];
  const files = await filesInZip(path);
  const having = (...extensions: string[]) =>
    files.filter(({ name }) => extensions.includes(formatExtension(name)) && !isReadMe(name));
  // Beside other tables, a .txt file is prose.
  const tables = [having(...TABLE_FORMATS, 'xlsm'), having('txt')].find((found) => found.length);
  if (!tables) throw fileError(path, null, 'this zip holds no CSV, TSV or xlsx file.');
  const others = files.filter((file) => !tables.includes(file)).map(({ name }) => name);
  noteNotRead(path, others, 'as not tables');
  return tables;
}

/** The tables that pass `isWanted`. The user is told of the others. */
function only(path: string, tables: Table[], isWanted: (table: Table) => boolean, why: string): Table[] {
  const others = tables.filter((table) => !isWanted(table)).map(({ label }) => label);
  noteNotRead(path, others, why);
  return tables.filter(isWanted);
}

/** Each table that holds anything, or each that has `columns`. There is at least one. */
export async function openTables(path: string, options: TableOptions = {}): Promise<Table[]> {
  const { columns = {}, onRead } = options;
  const tables: Table[] = [];
  for (const file of await tableFiles(path)) {
    const sheets = await sheetsOf(file.path, onRead);
    const headings = sheets.flatMap((readings) => findHeading(readings, columns) ?? []);
    for (const heading of headings) {
      const { sheet, header } = heading;
      const label = [file.name, headings.length > 1 && `sheet “${sheet.name}”`].filter(Boolean).join(', ');
      tables.push({
        path: file.path,
        sheet: sheet.name,
        name: sheet.name ?? fileStem(file.path),
        label,
        header: header.cells.map((name) => name.trim()),
        headerRow: header.row,
        above: sheet.head.filter((row) => row.row < header.row && widthOf(row)),
        rows: { [Symbol.asyncIterator]: () => rowsBelow(path, label, heading, options) },
      });
    }
  }
  if (!tables.length) throw fileError(path, null, 'this table is empty.');

  const missingFrom = ({ header }: Table): string[] => missingColumns(header, columns);
  const [nearest] = tables.toSorted((a, b) => missingFrom(a).length - missingFrom(b).length);
  const missing = missingFrom(nearest).map((name) => `“${name}”`);
  const wanted = Object.keys(columns).join(', ');
  if (!missing.length)
    return only(path, tables, (table) => !missingFrom(table).length, `for want of the columns ${wanted}`);
  if (options.orElse && tables.every(options.orElse)) return tables;
  const found = nearest.header.filter(isFilled).join(', ').slice(0, 200);
  throw fileError(
    path,
    placeOf(nearest.label, nearest.headerRow),
    `no column is headed ${missing.join(' or ')}. The header must name ${wanted}; this row has: ${found}`,
  );
}

/** A heading's name, numbered where the header repeats it. */
function columnKeys(header: readonly string[]): string[] {
  const seen = new Map<string, number>();
  return header.map(folded).map((name) => `${name} ${seen.set(name, (seen.get(name) ?? 0) + 1).get(name)}`);
}

/**
 * A file as one table. Its sheets are joined by their headings: those that have `columns`, or else those that
 * have all the headings of the widest.
 */
export async function openTable(path: string, options: TableOptions = {}): Promise<OpenTable> {
  const all = await openTables(path, options);
  const [widest] = all.toSorted(
    (a, b) => b.header.filter(isFilled).length - a.header.filter(isFilled).length,
  );
  const headings = Object.fromEntries(widest.header.filter(isFilled).map((name) => [name, []]));
  const tables = options.columns
    ? all
    : only(path, all, ({ header }) => hasColumns(header, headings), `for other columns than ${widest.label}`);
  if (tables.length === 1) return tables[0];

  const names = new Map(
    tables.flatMap(({ header }) => columnKeys(header).map((key, at) => [key, header[at]])),
  );
  async function* joined(): AsyncGenerator<TableRow> {
    for (const { header, rows } of tables) {
      const own = columnKeys(header);
      const order = [...names.keys()].map((key) => own.indexOf(key));
      for await (const { row, place, cells } of rows)
        yield { row, place, cells: order.map((at) => cells[at] ?? '') };
    }
  }
  return { header: [...names.values()], rows: { [Symbol.asyncIterator]: joined } };
}

/** The named columns of each row of one table, trimmed. An `optional` column that is absent reads as empty. */
export async function* namedRows<Name extends string, Optional extends string = never>(
  { path, sheet, header, rows }: Table,
  { columns, optional }: NamedOptions<Name, Optional>,
): AsyncGenerator<NamedRow<Name | Optional>> {
  const wanted: Columns<string> = { ...columns, ...optional };
  const places = Object.entries(wanted).map(([name, aliases]) => {
    const index = findColumn(header, [name, ...aliases]);
    if (index >= 0 && findColumn(header.slice(index + 1), [header[index]]) >= 0)
      throw fileError(
        path,
        sheet && `sheet “${sheet}”`,
        `two columns are headed “${header[index]}”. Rename or remove one.`,
      );
    return { name, index };
  });
  for await (const { row, place, cells } of rows) {
    const named = Object.fromEntries(places.map(({ name, index }) => [name, cells[index]?.trim() ?? '']));
    yield { row, place, cells: named as Record<Name | Optional, string> };
  }
}

/** The same, for every table of the file that has the columns. */
export async function* readTable<Name extends string, Optional extends string = never>(
  path: string,
  options: TableOptions & NamedOptions<Name, Optional>,
): AsyncGenerator<NamedRow<Name | Optional>> {
  for (const table of await openTables(path, options)) yield* namedRows(table, options);
}
