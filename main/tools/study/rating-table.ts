/** A table of ratings, from a file or a list of records: a row for each item and rater, a column for each criterion. */
import { formatCount } from '../../common/counts.ts';
import { fileError } from '../../common/errors.ts';
import type { Report } from '../../common/progress.ts';
import { type Columns, findColumn, openTable } from '../../formats/table-reader.ts';

export const MOST_RATINGS = 1_000_000;

const REQUIRED = {
  system: ['system_id', 'system_name', 'system_a', 'model', 'submission_id', 'team'],
  input: ['input_id', 'eid', 'item', 'item_id', 'sample_id'],
  rater: ['rater_id', 'worker', 'worker_id', 'annotator', 'annotator_id', 'judge', 'participant'],
};
const OPTIONAL = { versus: ['system_b'], seconds: [], excluded: [] };

export type KeyColumn = keyof typeof REQUIRED | keyof typeof OPTIONAL;

export interface RatingTable {
  /** For messages: the file, or what else it came from. */
  source: string;
  header: string[];
  /** Where each of these is in the header, or -1. */
  keys: Record<KeyColumn, number>;
  rows: { place: string; cells: string[] }[];
}

function tableOf(source: string, header: string[], rows: RatingTable['rows']): RatingTable {
  const columns: Columns<KeyColumn> = { ...REQUIRED, ...OPTIONAL };
  const places = Object.entries(columns).map(([name, aliases]) => [
    name,
    findColumn(header, [name, ...aliases]),
  ]);
  if (!rows.length) throw fileError(source, null, 'there are no ratings.');
  return { source, header, keys: Object.fromEntries(places), rows };
}

export async function readRatingTable(path: string, report: Report): Promise<RatingTable> {
  const table = await openTable(path, { columns: REQUIRED });
  const rows: RatingTable['rows'] = [];
  for await (const { place, cells } of table.rows) {
    report({ message: 'Reading ratings', done: rows.length });
    if (rows.push({ place, cells: cells.map((cell) => cell.trim()) }) > MOST_RATINGS)
      throw fileError(path, place, `a table may have at most ${formatCount(MOST_RATINGS)} ratings.`, 'limit');
  }
  return tableOf(path, table.header, rows);
}

const cellOf = (value: unknown): string =>
  value === null ? '' : typeof value === 'object' ? JSON.stringify(value) : String(value).trim().normalize();

const MOST_FIELDS = 1000;

export function recordsAsTable(records: readonly Record<string, unknown>[]): RatingTable {
  const source = 'The ratings';
  const header = [...new Set(records.flatMap(Object.keys))];
  if (header.length > MOST_FIELDS)
    throw fileError(
      source,
      null,
      `they may have at most ${formatCount(MOST_FIELDS)} different fields.`,
      'limit',
    );
  const rows = records.map((record, at) => ({
    place: `record ${at + 1}`,
    cells: header.map((name) => (Object.hasOwn(record, name) ? cellOf(record[name] ?? null) : '')),
  }));
  return tableOf(source, header, rows);
}
