/** A model's answers cost time or money, so each is kept here as it arrives, until one edit publishes them all. */
import type { LocalDb, ReadDb } from '../connection.ts';
import type { DraftRunRow, MachineDraftRow } from './tables.ts';

export function stage(db: LocalDb, run: DraftRunRow, draft: MachineDraftRow | null): void {
  db.run('INSERT OR REPLACE INTO staged_runs VALUES (?, ?)', [run.id, run]);
  if (draft) db.run('INSERT OR REPLACE INTO staged_drafts VALUES (?, ?, ?)', [draft.id, run.id, draft]);
}

export const stagedRuns = (db: ReadDb): DraftRunRow[] => db.column('SELECT run FROM staged_runs');
export const stagedDrafts = (db: ReadDb): MachineDraftRow[] => db.column('SELECT draft FROM staged_drafts');
export const stagedCount = (db: ReadDb): number =>
  db.value<number>('SELECT count(*) FROM staged_drafts') ?? 0;

export function clearStaged(db: LocalDb): void {
  for (const table of ['staged_runs', 'staged_drafts']) db.run(`DELETE FROM ${table}`);
}

export function noteFailedTask(db: LocalDb, id: string): void {
  db.run('INSERT INTO failed_draft_tasks VALUES (?, 1) ON CONFLICT DO UPDATE SET failures = failures + 1', [
    id,
  ]);
}

export function failedTasks(db: ReadDb): Map<string, number> {
  return new Map(db.tuples<[string, number]>('SELECT id, failures FROM failed_draft_tasks'));
}
