/**
 * The write path. An edit is one transaction: it writes new versions of records, moves the replaced ones to
 * `history`, runs the derivers, and adds a row to `changes`. Undo and merging are built on those versions,
 * so a feature needs no code for either. A record written twice in one edit gets one version.
 */

import { randomBytes } from 'node:crypto';
import { Connection, type LocalDb } from './connection.ts';
import { ownerColumnOf } from './merge-rules.ts';
import {
  currentVersion,
  fromStored,
  type Identified,
  layoutOf,
  noteWritten,
  type Stored,
  sameData,
  storedVersions,
  type Table,
  toStored,
  type Version,
} from './records.ts';
import { withoutReopened } from './reopening.ts';
import { headsOf, resolveVersions } from './resolve.ts';
import { Touched } from './touched.ts';
import { isWithdrawn, WITHDRAWN, withdrawnError, withdrawnTest } from './withdrawal/withdrawn.ts';

/** `permanent` cannot be undone. `undo` and `redo` name the change that they act on as their target.
 * `merge` and `unmerge` write no version of their own, and stay in this copy of the file. */
export type ChangeKind = 'edit' | 'permanent' | 'undo' | 'redo' | 'merge' | 'unmerge';

/** Brings derived tables in line with the records that an edit touched. It writes no record. */
export type Deriver = (db: LocalDb & Pick<Edit, 'base' | 'change' | 'author'>, touched: Touched) => void;

export interface EditOptions {
  author: string;
  label: string;
  derivers: readonly Deriver[];
  /** Called for each record written. It throws to abandon the edit. */
  onWrite?: () => void;
  /** The last moment at which the edit can be abandoned. */
  beforeCommit?: () => void;
}

/** One user action: one transaction and one undo step. The only way to write a record. */
export class Edit extends Connection {
  readonly change: string;
  /** The latest change when this edit began; empty in a new project. */
  readonly base: string;
  readonly author: string;
  /** What the history shows, such as "Edit a text". */
  label: string;
  kind: ChangeKind = 'edit';
  target: string | null = null;
  readonly written = new Map<string, Map<string, object | null>>();
  private readonly options: EditOptions;
  private touched = new Touched();
  private wrote = false;
  private hasWithdrawn?: (name: string) => boolean;

  private constructor(db: Connection, options: EditOptions) {
    super(db);
    this.options = options;
    this.author = options.author;
    this.label = options.label;
    this.base = db.value<string>('SELECT id FROM changes ORDER BY seq DESC LIMIT 1') ?? '';
    // The time only keeps the indexes on `change` compact. Nothing is decided by it.
    this.change = Date.now().toString(36) + randomBytes(6).toString('hex');
  }

  static commit<Result>(db: Connection, options: EditOptions, write: (edit: Edit) => Result): Result {
    return db.transaction(() => {
      const edit = new Edit(db, options);
      const result = write(edit);
      edit.derive();
      if (edit.wrote || edit.target || edit.kind === 'merge') {
        db.run('INSERT INTO changes (id, author, at, label, kind, target) VALUES (?, ?, ?, ?, ?, ?)', [
          edit.change,
          edit.kind !== 'edit' && isWithdrawn(db, edit.author) ? WITHDRAWN : edit.author,
          new Date().toISOString(),
          edit.label,
          edit.kind,
          edit.target,
        ]);
      }
      options.beforeCommit?.();
      return result;
    });
  }

  /** Creates or replaces a record, and tells whether that changed anything. */
  put<Row extends Identified>(table: Table<Row>, row: Row): boolean {
    return this.putStored(table.name, row.id, toStored(layoutOf(this, table.name), row));
  }

  /**
   * Removes a record whose absence means "not set"; its versions stay in the history. People's work is never
   * removed this way, but given a status.
   */
  remove<Row extends Identified>(table: Table<Row>, id: string): boolean {
    return this.putStored(table.name, id, null);
  }

  /** Refreshes derived tables now, for an edit that must read them. It happens anyway before the commit. */
  derive(): void {
    const touched = this.touched;
    this.touched = new Touched();
    for (const deriver of this.options.derivers) deriver(this, touched);
  }

  /**
   * With `settles`, the new version replaces all sides of a conflict, even if its data equals the current
   * one.
   */
  putStored(name: string, id: string, data: Stored | null, settles: boolean = false): boolean {
    const current = currentVersion(this, name, id);
    const before = current?.data ?? null;
    if (!settles && sameData(before, data)) return false;
    this.refuseWithdrawn(name, id, data);

    const versions = [...(current ? [current] : []), ...storedVersions(this, name, id)];
    const parents =
      versions.find((version) => version.change === this.change)?.parents ??
      this.replaced(name, id, versions, current, settles);
    if (current && current.change !== this.change) this.archive(name, id, current);
    const version = { change: this.change, parents, data };
    if (!data) this.archive(name, id, version);
    this.show(name, id, before, data && version, versions.length > 0);
    this.wrote = true;
    return true;
  }

  /** Whichever way it comes, nothing is written by or for someone who has withdrawn. */
  private refuseWithdrawn(name: string, id: string, data: Stored | null): void {
    this.hasWithdrawn ??= withdrawnTest(this);
    const column = ownerColumnOf(name);
    const owner = column === 'id' ? id : column && data?.[column];
    if (this.hasWithdrawn(this.author)) throw withdrawnError(this.author);
    if (typeof owner === 'string' && this.hasWithdrawn(owner)) throw withdrawnError(owner);
  }

  /** The parents of a new version. The first is the current version, which an undo restores. */
  private replaced(
    name: string,
    id: string,
    versions: Version[],
    current: Version | undefined,
    settles: boolean,
  ): string[] {
    const { standing, rivals } = resolveVersions(this, name, id, versions);
    const first = current ?? standing;
    const others = headsOf(withoutReopened(versions)).filter(
      (head) => head !== first && (settles || !rivals.includes(head)),
    );
    return first ? [first, ...others].map(({ change }) => change) : [];
  }

  /** Keeps a version in the history. */
  archive(name: string, id: string, { change, parents, data }: Version): void {
    this.run('INSERT OR REPLACE INTO history (tableName, id, change, parents, data) VALUES (?, ?, ?, ?, ?)', [
      name,
      id,
      change,
      parents.join(' ') || null,
      data,
    ]);
  }

  /** Writes a version to the record's table as the current one; null deletes the row. */
  show(
    name: string,
    id: string,
    before: Stored | null,
    version: Version | null,
    hasHistory: boolean = true,
  ): void {
    this.options.onWrite?.();
    const layout = layoutOf(this, name);
    const data = version?.data ?? null;
    if (version && data) {
      const values = [
        version.change,
        version.parents.join(' ') || null,
        ...layout.fields.map((field) => data[field.name]),
        id,
      ];
      this.run(before ? layout.sql.update : layout.sql.insert, values);
      if (hasHistory) {
        this.run('DELETE FROM history WHERE tableName = ? AND id = ? AND change = ?', [
          name,
          id,
          version.change,
        ]);
      }
    } else {
      this.run(`DELETE FROM ${name} WHERE id = ?`, [id]);
    }
    const after = data && fromStored(layout, id, data);
    noteWritten(this, name, id, after);
    this.touched.note({ name }, before && fromStored(layout, id, before), after);
  }
}
