import type { LocalDb, ReadDb } from '../connection.ts';
import { allVersions, type Version } from '../records.ts';

/** The versions that gave the text each of its wordings, newest first. An edit that was undone is none of them. */
export function wordingVersions(db: ReadDb, id: string): Version[] {
  const versions = allVersions(db, 'texts', id);
  const parentOf = ({ parents }: Version): Version | undefined =>
    versions.find(({ change }) => change === parents[0]);
  const line: Version[] = [];
  for (let version: Version | undefined = versions[0]; version; version = parentOf(version))
    line.push(version);
  const wordings: Version[] = [];
  for (let at = 0; at < line.length; at++) {
    const revision = line[at].data?.revision;
    at = line.findLastIndex(({ data }) => data?.revision === revision);
    if (revision) wordings.push(line[at]);
  }
  return wordings;
}

export function noteEdits(db: LocalDb, id: string): void {
  db.run('DELETE FROM text_edits WHERE text = ?', [id]);
  if (!db.get('SELECT 1 FROM texts WHERE id = ? AND parents IS NOT NULL', [id])) return;
  for (const { change } of wordingVersions(db, id).slice(0, -1))
    db.run('INSERT INTO text_edits VALUES (?, ?)', [id, change]);
}

/** SQL: each edit of `x.text`, by `c.author`. Whoever brings in a packet only carries its writer's edits. */
export const EDITS = `text_edits x CROSS JOIN changes c ON c.id = x.change
  WHERE NOT EXISTS (SELECT 1 FROM packet_tasks k WHERE k.change = x.change AND k.text = x.text)`;

export const editorsOf = (db: ReadDb, id: string): string[] =>
  db.column<string>(`SELECT c.author FROM ${EDITS} AND x.text = ?`, [id]);
