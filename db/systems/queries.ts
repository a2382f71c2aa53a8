import type { LocalDb, ReadDb } from '../connection.ts';
import type { SystemRow } from './tables.ts';

/** Those in use. */
export function systemRows(db: ReadDb, testSet: string): SystemRow[] {
  return db.all('SELECT id, testSet, name, removed FROM systems WHERE testSet = ? AND NOT removed', [
    testSet,
  ]);
}

export function outputAt(db: ReadDb, system: string, position: number): string {
  return (
    db.value<string>('SELECT outputs ->> ? FROM system_outputs WHERE id = ?', [`$[${position}]`, system]) ??
    ''
  );
}

export interface TallyKey {
  system: string;
  kind: string;
  version: string;
}

export function keptTallies<Tallies>(db: ReadDb, { system, kind, version }: TallyKey): Tallies | undefined {
  return db.value('SELECT tallies FROM system_tallies WHERE system = ? AND kind = ? AND version = ?', [
    system,
    kind,
    version,
  ]);
}

export function keepTallies(db: LocalDb, { system, kind, version }: TallyKey, tallies: unknown[]): void {
  db.transaction(() =>
    db.run('INSERT OR REPLACE INTO system_tallies VALUES (?, ?, ?, ?)', [
      system,
      kind,
      version,
      JSON.stringify(tallies),
    ]),
  );
}

export function keptTallyAt<Tally>(
  db: ReadDb,
  { system, kind, version }: TallyKey,
  position: number,
): Tally | undefined {
  const json = db.value<string>(
    'SELECT tallies -> ? FROM system_tallies WHERE system = ? AND kind = ? AND version = ?',
    [`$[${position}]`, system, kind, version],
  );
  return json ? (JSON.parse(json) as Tally) : undefined;
}
