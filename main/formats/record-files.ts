/** Finds the records of a corpus in JSON, JSON Lines and tables. */
import { getOrAdd } from '../common/collections.ts';
import { fileError } from '../common/errors.ts';
import { tripleText } from '../model/triple.ts';
import { type CorpusRecord, INPUT_NAMES, namesTexts, readRecord } from './corpus-records.ts';
import { parseJson } from './json.ts';
import { findColumn, folded, hasColumns } from './table-header.ts';
import { openTables, type Table } from './table-reader.ts';
import { MOST_TRIPLES } from './webnlg.ts';

const NAMES_AN_INPUT = new RegExp(`"(${[...INPUT_NAMES, 'modified_triple_sets'].join('|')})"\\s*:`, 'i');

/** Goes by the start of the file. */
export const holdsRecords = (json: string): boolean => NAMES_AN_INPUT.test(json);

/** `datasets` writes JSON Lines under any name. */
export const isJsonLines = (name: string, json: string): boolean =>
  /\.(jsonl|ndjson)$/i.test(name) || /^\s*\{.*\}\s*\n\{/.test(json);

function objectRecord(value: unknown, file: string, place: string): CorpusRecord {
  if (!value || typeof value !== 'object' || Array.isArray(value))
    throw fileError(file, place, 'this is not an object with an input and its texts.');
  return readRecord(Object.entries(value), file, place);
}

export function* lineRecords(json: string, file: string): Generator<CorpusRecord> {
  for (const [at, line] of json.split(/\r\n?|\n/).entries())
    if (line.trim()) yield objectRecord(parseJson(line, file, `line ${at + 1}`), file, `line ${at + 1}`);
}

/** A list of records, as DART's is; GEM's list under `values`; or a single record. */
export function* jsonRecords(json: string, file: string): Generator<CorpusRecord> {
  const parsed = parseJson(json, file);
  const list: unknown[] = [parsed, Object(parsed).values].find(Array.isArray) ?? [parsed];
  for (const [at, value] of list.entries()) yield objectRecord(value, file, `entry ${at + 1}`);
}

const INPUT_COLUMN = { [INPUT_NAMES[0]]: INPUT_NAMES.slice(1) };
const TERM_COLUMNS = { subject: [], property: ['predicate', 'relation'], object: [] };

/** With no texts, such a table is a knowledge base. */
const hasTermColumns = (header: readonly string[]): boolean =>
  !hasColumns(header, INPUT_COLUMN) && hasColumns(header, TERM_COLUMNS) && header.some(namesTexts);

export async function isCorpusTable(path: string): Promise<boolean> {
  return (await openTables(path)).some(
    ({ header }) => hasColumns(header, INPUT_COLUMN) || hasTermColumns(header),
  );
}

/** A row's cells under their headings. Several columns of texts may have one heading. */
function fieldsOf({ header, path, sheet }: Table): (cells: readonly string[]) => [string, unknown][] {
  const inputs = header.filter((name) => INPUT_NAMES.map(folded).includes(folded(name)));
  const twice = inputs.find((name, at) => findColumn(inputs, [name]) < at);
  if (twice)
    throw fileError(
      path,
      sheet && `sheet “${sheet}”`,
      `two columns are headed “${twice}”. Rename or remove one.`,
    );
  const names = header.map((name, at) =>
    namesTexts(name) ? `${name.replace(/\s*\d+$/, '')} ${at + 1}` : name,
  );
  return (cells) => names.map((name, at) => [name, cells[at].trim()]);
}

/** A triple on each row. Rows that share an `eid` are one input, and a text need stand on only one of them. */
async function termRecords(table: Table): Promise<CorpusRecord[]> {
  const fields = fieldsOf(table);
  const columns = Object.entries(TERM_COLUMNS).map(([name, others]) =>
    findColumn(table.header, [name, ...others]),
  );
  const idColumn = findColumn(table.header, ['eid', 'entry', 'input_id', 'id']);
  const inputs = new Map<string, CorpusRecord>();
  for await (const { place, cells } of table.rows) {
    const [terms, eid] = [columns.map((at) => cells[at].trim()), cells[idColumn]?.trim()];
    if (!terms.every(Boolean))
      throw fileError(table.path, place, 'the subject, the property or the object is empty.');
    const record = readRecord([...fields(cells), ['eid', eid], ['triples', [terms]]], table.path, place);
    const { split, category, triples, texts } = record.entry;
    const { entry } = getOrAdd(inputs, eid ? JSON.stringify([split, category, eid]) : place, () => record);
    if (!entry.triples.some((triple) => tripleText(triple) === tripleText(triples[0])))
      entry.triples.push(triples[0]);
    entry.texts.push(...texts.filter(({ text }) => !entry.texts.some((known) => known.text === text)));
    if (entry.triples.length > MOST_TRIPLES)
      throw fileError(table.path, place, `an input may have at most ${MOST_TRIPLES} triples.`, 'limit');
  }
  return [...inputs.values()];
}

export async function* tableRecords(path: string): AsyncGenerator<CorpusRecord> {
  const inTerms = (await openTables(path)).some(({ header }) => hasTermColumns(header));
  for (const table of await openTables(path, { columns: inTerms ? TERM_COLUMNS : INPUT_COLUMN })) {
    const fields = fieldsOf(table);
    if (inTerms) yield* await termRecords(table);
    else for await (const { place, cells } of table.rows) yield readRecord(fields(cells), table.path, place);
  }
}
