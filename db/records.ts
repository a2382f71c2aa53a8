/**
 * Records are the rows that people make, and every record is versioned. A change is one committed edit. A
 * version is the state that one change gave one record, and names the versions that it replaced as its
 * parents, so a record's versions form a directed acyclic graph.
 *
 * Invariant: each version is stored once. The current one is the row in the record's own table, and all
 * others are in `history`. A removed record has no row.
 */

import { parserFor, type ReadDb } from './connection.ts';

export interface Identified {
  id: string;
}

/** Names a table and carries the type of its rows. */
export interface Table<Row extends Identified> {
  readonly name: string;
  readonly rowType?: Row;
}

/** Declares a derived table. */
export function table<Row extends Identified>(name: string): Table<Row> {
  return { name };
}

/** How a merge compares two versions of a record, and how it shows a conflict between them. */
export interface MergeRule<Field extends string = string> {
  /** What users call one record, in the singular. */
  noun: string;
  /** Versions that differ only in these fields do not conflict, such as two curators' acceptance of one text. */
  incidental?: readonly Field[];
  /** Internal fields, left out when a conflict is shown. */
  hidden?: readonly Field[];
  /** Fields that stand in for the stored ones when a conflict is shown. */
  shown?(row: Identified): object;
  /**
   * The record judges one revision of the record that has its id in this table. Both have a `revision`
   * field. A version on the current revision wins, and versions on older ones do not conflict.
   */
  judges?: Table<Identified & { revision: string }>;
  /** Conflicts between the same changes that differ only in these fields are shown and settled as one. */
  settledAcross?: readonly Field[];
}

export interface RecordTable<Row extends Identified> extends Table<Row> {
  readonly merge: MergeRule;
}

/** Declares a table of records. Export it from the feature's `tables.ts`, where `merge-rules.ts` finds it. */
export function recordTable<Row extends Identified>(
  name: string,
  merge: MergeRule<keyof Row & string>,
): RecordTable<Row> {
  return { name, merge };
}

/** A record's fields as SQLite holds them, without its id. */
export type Stored = Record<string, string | number | null>;

/** One state of a record. `data` is null if the change removed the record. */
export interface Version {
  change: string;
  /** The changes whose versions this one replaced. */
  parents: string[];
  data: Stored | null;
}

export interface Layout {
  fields: { name: string; type: string }[];
  /** The fields' names, quoted and joined for SQL. */
  list: string;
  /** Cached, since a newly built string must be hashed again to find its prepared statement. */
  sql: Record<'find' | 'version' | 'insert' | 'update' | 'replace', string>;
}

const layouts = new Map<string, Layout>();

export function layoutOf(db: ReadDb, name: string): Layout {
  let layout = layouts.get(name);
  if (!layout) {
    const fields = db.all<{ name: string; type: string }>(
      `SELECT name, type FROM pragma_table_info(?) WHERE name NOT IN ('id', 'change', 'parents')`,
      [name],
    );
    const list = fields.map((field) => `"${field.name}"`).join(', ');
    const places = ', ?'.repeat(fields.length);
    const sql = {
      find: `SELECT id, ${list} FROM ${name} WHERE id = ?`,
      version: `SELECT change, parents, ${list} FROM ${name} WHERE id = ?`,
      insert: `INSERT INTO ${name} (change, parents, ${list}, id) VALUES (?, ?${places}, ?)`,
      update: `UPDATE ${name} SET (change, parents, ${list}) = (?, ?${places}) WHERE id = ?`,
      replace: `INSERT OR REPLACE INTO ${name} (id, ${list}) VALUES (?${places})`,
    };
    layout = { fields, list, sql };
    layouts.set(name, layout);
  }
  return layout;
}

export function recordTables(db: ReadDb): string[] {
  return db.column<string>(
    `SELECT t.name FROM sqlite_schema t WHERE t.type = 'table' AND t.name <> 'history'
       AND t.name NOT GLOB '*[^a-z0-9_]*'
       AND (SELECT count(*) FROM pragma_table_info(t.name) WHERE name IN ('id', 'change', 'parents')) = 3
     ORDER BY t.name`,
  );
}

export function toStored({ fields }: Layout, row: object): Stored {
  const stored: Stored = {};
  for (const { name, type } of fields) {
    const value = (row as Record<string, unknown>)[name] ?? null;
    if (value === null) stored[name] = null;
    else if (type === 'JSON_TEXT') stored[name] = JSON.stringify(value);
    else stored[name] = type === 'BOOLEAN' ? Number(value) : (value as string | number);
  }
  return stored;
}

export function fromStored<Row extends Identified>({ fields }: Layout, id: string, stored: Stored): Row {
  const row: Record<string, unknown> = { id };
  for (const { name, type } of fields) row[name] = parserFor(type)(stored[name] ?? null);
  return row as Row;
}

export function sameData(a: Stored | null, b: Stored | null): boolean {
  return a && b ? Object.keys(a).every((name) => a[name] === b[name]) : a === b;
}

export function findRecord<Row extends Identified>(
  db: ReadDb,
  from: Table<Row>,
  id: string,
): Row | undefined {
  const written = db.written?.get(from.name)?.get(id) as Row | null | undefined;
  return written === undefined ? db.get<Row>(layoutOf(db, from.name).sql.find, [id]) : (written ?? undefined);
}

export function noteWritten(db: ReadDb, name: string, id: string, row: object | null): void {
  db.written?.set(name, (db.written.get(name) ?? new Map()).set(id, row));
}

export function allRecords<Row extends Identified>(db: ReadDb, from: Table<Row>): Row[] {
  return db.all<Row>(`SELECT id, ${layoutOf(db, from.name).list} FROM ${from.name} ORDER BY id`);
}

const splitParents = (parents: unknown): string[] => (parents ? (parents as string).split(' ') : []);

/** The version in the record's own table. */
export function currentVersion(db: ReadDb, name: string, id: string): Version | undefined {
  const { fields, sql } = layoutOf(db, name);
  const [row] = db.tuples<(string | number | null)[]>(sql.version, [id]);
  if (!row) return undefined;
  const data: Stored = {};
  for (const [index, field] of fields.entries()) data[field.name] = row[index + 2];
  return { change: row[0] as string, parents: splitParents(row[1]), data };
}

/** The versions in `history`: replaced ones, removals, and the other sides of a conflict. */
export function storedVersions(db: ReadDb, name: string, id: string): Version[] {
  return db
    .all<{ change: string; parents: string | null; data: Stored | null }>(
      'SELECT change, parents, data FROM history WHERE tableName = ? AND id = ?',
      [name, id],
    )
    .map((version) => ({ ...version, parents: splitParents(version.parents) }));
}

export function allVersions(db: ReadDb, name: string, id: string): Version[] {
  const current = currentVersion(db, name, id);
  return [...(current ? [current] : []), ...storedVersions(db, name, id)];
}
