import { columns } from '../../../common/columns.ts';
import { markdownLine, markdownTable } from '../../../common/markdown.ts';
import { tableBytes } from '../../../formats/table-writer.ts';
import { tableFloats } from '../paper/latex-table.ts';
import { oneLine } from '../paper/latex-text.ts';
import { cellText, numericColumns, type Table } from './table.ts';

export function tableCsv({ header, rows }: Table): Promise<Uint8Array> {
  const values = rows.map((row) =>
    row.map((cell) => (cell !== null && typeof cell === 'object' ? Number(cell.value.toFixed(6)) : cell)),
  );
  return tableBytes([header, ...values], 'csv');
}

/** The table and its note, with no heading. */
export function tableMarkdown(table: Table): string {
  const rows = [table.header, ...table.rows.map((row) => row.map(cellText))];
  const note = table.note ? `\n${markdownLine(table.note)}\n` : '';
  return `${markdownTable(rows, { alignedRight: numericColumns(table) })}\n${note}`;
}

export function tablesMarkdown(tables: readonly Table[], heading: string = '##'): string {
  return tables
    .map((table) => `${heading} ${markdownLine(table.title)}\n\n${tableMarkdown(table)}`)
    .join('\n');
}

export const tableLatex = (table: Table): string => tableFloats(table).join('\n');

export function tablePlain(table: Table): string {
  const numeric = numericColumns(table);
  const rows = [table.header, ...table.rows].map((row) => row.map((cell) => oneLine(cellText(cell))));
  const widths = numeric.map((_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column].length), 0),
  );
  const aligned = rows.map((row) =>
    row.map((cell, column) => (numeric[column] ? cell.padStart(widths[column]) : cell)),
  );
  return [table.title, columns(aligned), table.note ?? []].flat().join('\n');
}
