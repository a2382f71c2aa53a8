import { type CommitLog, commitLogger, NO_COMMITS, READ_COMMIT_LOG } from './commits.ts';
import type { Sqlite, SqliteStatement } from './driver.ts';
import { type TableUse, tableUseIn } from './table-use.ts';

/** A list for `?`, or an object for `@name`. Booleans bind as 0 and 1, lists and objects as JSON. */
export type Params = readonly unknown[] | object;

/** Columns declared `JSON_TEXT` or `BOOLEAN` come back parsed. */
export interface ReadDb {
  readonly path: string;
  /** In an edit: the rows that it has written, by table and id. The derivers read most of them again. */
  readonly written?: Map<string, Map<string, object | null>>;
  all<Row>(sql: string, params?: Params): Row[];
  get<Row>(sql: string, params?: Params): Row | undefined;
  iterate<Row>(sql: string, params?: Params): IterableIterator<Row>;
  /** The first column of every row. */
  column<Value>(sql: string, params?: Params): Value[];
  /** The first column of the first row. */
  value<Value>(sql: string, params?: Params): Value | undefined;
  /** Rows as unparsed arrays, which is the fastest way to read many. */
  tuples<Tuple extends unknown[]>(sql: string, params?: Params): Tuple[];
  /** Which commit last touched each table. */
  commitLog(): CommitLog;
  /** Runs several reads against one state of the file. Outside a job, writers wait meanwhile. */
  snapshot<Result>(read: () => Result): Result;
  /** The same for a job's reads that await. Write only after it: the state may be out of date by then. */
  holdState<Result>(read: () => Promise<Result>): Promise<Result>;
}

/** May also write derived and local tables. Records are written through an `Edit` alone. */
export interface LocalDb extends ReadDb {
  run(sql: string, params?: Params): { changes: number; lastInsertRowid: number | bigint };
  exec(sql: string): void;
  transaction<Result>(write: () => Result): Result;
}

interface Prepared {
  statement: SqliteStatement;
  columns: { name: string; parse: (stored: unknown) => unknown }[];
  use?: TableUse;
}

/** What a connection has in common with the edits made on it. */
interface Shared {
  prepared: Map<string, Prepared>;
  /** By the open transaction. */
  touched: Set<string>;
  /** One for each `noteReads` under way. */
  reads: Set<Set<string>>;
  tablesOf?: (sql: string) => TableUse;
  logCommit?: (touched: Iterable<string>) => void;
}

const MOST_PREPARED = 1000;
const verbatim = (stored: unknown): unknown => stored;

/** Turns a stored value of a column with this declared type into the value that was put there. */
export function parserFor(type: string | null): (stored: unknown) => unknown {
  if (type === 'JSON_TEXT') return (stored) => (stored === null ? null : JSON.parse(stored as string));
  if (type === 'BOOLEAN') return (stored) => (stored === null ? null : stored !== 0);
  return verbatim;
}

function bindable(value: unknown): unknown {
  if (typeof value === 'boolean') return Number(value);
  if (typeof value !== 'object' || value === null || value instanceof Uint8Array) return value ?? null;
  return JSON.stringify(value);
}

function bind(params: Params): unknown {
  if (Array.isArray(params)) return params.map(bindable);
  return Object.fromEntries(Object.entries(params).map(([name, value]) => [name, bindable(value)]));
}

function toRow<Row>({ columns }: Prepared, stored: unknown): Row {
  const row: Record<string, unknown> = {};
  for (let index = 0; index < columns.length; index++) {
    row[columns[index].name] = columns[index].parse((stored as unknown[])[index]);
  }
  return row as Row;
}

export class Connection implements LocalDb {
  readonly path: string;
  protected readonly sqlite: Sqlite;
  private readonly shared: Shared;

  constructor(source: Sqlite | Connection) {
    this.sqlite = source instanceof Connection ? source.sqlite : source;
    this.shared =
      source instanceof Connection
        ? source.shared
        : { prepared: new Map(), touched: new Set(), reads: new Set() };
    this.path = this.sqlite.name;
  }

  private compile(sql: string): Prepared {
    const statement = this.sqlite.prepare(sql);
    const columns = statement.reader
      ? statement
          .raw()
          .columns()
          .map(({ name, type }) => ({ name, parse: parserFor(type) }))
      : [];
    const prepared = { statement, columns };
    if (this.shared.prepared.size >= MOST_PREPARED) this.shared.prepared.clear();
    this.shared.prepared.set(sql, prepared);
    return prepared;
  }

  private tablesOf(prepared: Prepared): TableUse {
    this.shared.tablesOf ??= tableUseIn(this.sqlite);
    prepared.use ??= this.shared.tablesOf(prepared.statement.source);
    return prepared.use;
  }

  private noteWrites(prepared: Prepared): void {
    for (const table of this.tablesOf(prepared).writes) this.shared.touched.add(table);
  }

  private prepare(sql: string): Prepared {
    const known = this.shared.prepared.get(sql);
    const prepared = known && !known.statement.busy ? known : this.compile(sql);
    if (prepared.columns.length && !prepared.statement.readonly) this.noteWrites(prepared);
    if (this.shared.reads.size)
      for (const tables of this.shared.reads)
        for (const table of this.tablesOf(prepared).reads) tables.add(table);
    return prepared;
  }

  /** Tells which tables `read` depends on. Other reads at the same time may add to them. */
  async noteReads<Result>(read: () => Result): Promise<{ result: Awaited<Result>; tables: string[] }> {
    const tables = new Set<string>();
    this.shared.reads.add(tables);
    try {
      return { result: await read(), tables: [...tables] };
    } finally {
      this.shared.reads.delete(tables);
    }
  }

  get inTransaction(): boolean {
    return this.sqlite.inTransaction;
  }

  commitLog(): CommitLog {
    return this.value<CommitLog>(READ_COMMIT_LOG) ?? NO_COMMITS;
  }

  all<Row>(sql: string, params: Params = []): Row[] {
    const prepared = this.prepare(sql);
    return prepared.statement.all(bind(params)).map((stored) => toRow<Row>(prepared, stored));
  }

  get<Row>(sql: string, params: Params = []): Row | undefined {
    const prepared = this.prepare(sql);
    const stored = prepared.statement.get(bind(params));
    return stored === undefined ? undefined : toRow<Row>(prepared, stored);
  }

  *iterate<Row>(sql: string, params: Params = []): IterableIterator<Row> {
    const prepared = this.prepare(sql);
    for (const stored of prepared.statement.iterate(bind(params))) yield toRow<Row>(prepared, stored);
  }

  column<Value>(sql: string, params: Params = []): Value[] {
    const { statement, columns } = this.prepare(sql);
    return statement.all(bind(params)).map((stored) => columns[0].parse((stored as unknown[])[0]) as Value);
  }

  value<Value>(sql: string, params: Params = []): Value | undefined {
    const { statement, columns } = this.prepare(sql);
    const stored = statement.get(bind(params)) as unknown[] | undefined;
    return stored && (columns[0].parse(stored[0]) as Value);
  }

  tuples<Tuple extends unknown[]>(sql: string, params: Params = []): Tuple[] {
    return this.prepare(sql).statement.all(bind(params)) as Tuple[];
  }

  run(sql: string, params: Params = []): { changes: number; lastInsertRowid: number | bigint } {
    const prepared = this.prepare(sql);
    if (!this.sqlite.inTransaction && this.tablesOf(prepared).writes.length)
      return this.transaction(() => this.run(sql, params));
    const outcome = prepared.statement.run(bind(params));
    if (outcome.changes) this.noteWrites(prepared);
    return outcome;
  }

  exec(sql: string): void {
    this.sqlite.exec(sql);
    // It may have changed the schema.
    this.shared.tablesOf = undefined;
  }

  snapshot<Result>(read: () => Result): Result {
    // A savepoint could not be released while an iterator is open.
    return this.sqlite.inTransaction ? read() : this.sqlite.transaction(() => this.logged(read)).deferred();
  }

  async holdState<Result>(read: () => Promise<Result>): Promise<Result> {
    if (this.sqlite.inTransaction) return read();
    this.sqlite.exec('BEGIN');
    try {
      // The state is fixed by the first read, not by BEGIN.
      this.value('PRAGMA user_version');
      return await read();
    } finally {
      if (this.sqlite.inTransaction) {
        this.logged(() => {});
        this.sqlite.exec('COMMIT');
      }
    }
  }

  private logged<Result>(work: () => Result): Result {
    const { touched } = this.shared;
    try {
      const result = work();
      if (touched.size) {
        this.shared.logCommit ??= commitLogger(this.sqlite);
        this.shared.logCommit(touched);
      }
      return result;
    } finally {
      touched.clear();
    }
  }

  transaction<Result>(write: () => Result): Result {
    return this.sqlite.transaction(this.sqlite.inTransaction ? write : () => this.logged(write)).immediate();
  }

  close(): void {
    this.sqlite.close();
  }
}
