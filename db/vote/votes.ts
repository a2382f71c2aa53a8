import type { ReadDb } from '../connection.ts';
import type { VoteRow } from './tables.ts';

export type ListedVote = VoteRow & { current: number; banned: number; byModel: number };

const LISTED = `SELECT v.id, v.text, v.revision, v.triplesKey, v.rater, v.fluency, v.adequacy, v.grammar, v.comment,
    v.faultyTriple, v.seconds, v.gold, v.batch, v.revision = t.revision AS current, v.rater IN (SELECT id FROM bans) AS banned,
    v.rater IN (SELECT id FROM model_names) AS byModel
  FROM votes v CROSS JOIN texts t ON t.id = v.text`;

export function everyVote(db: ReadDb): Iterable<ListedVote> {
  return db.iterate<ListedVote>(`${LISTED} ORDER BY v.text, v.rater, v.revision`);
}

export function votesOnText(db: ReadDb, text: string): ListedVote[] {
  return db.all<ListedVote>(`${LISTED} WHERE v.text = ? ORDER BY v.rater`, [text]);
}

export function votesOfChange(db: ReadDb, change: string): ListedVote[] {
  return db.all<ListedVote>(`${LISTED} WHERE v.change = ? LIMIT 2`, [change]);
}

export function voteCount(db: ReadDb): number {
  return db.value<number>('SELECT count(*) FROM votes') ?? 0;
}

/** The `text rater` pairs for which this imported file already gave a vote, on a revision since replaced. */
export function outdatedOfBatch(db: ReadDb, batch: string): Set<string> {
  return new Set(
    db.column<string>(
      `SELECT v.text || ' ' || v.rater FROM texts t CROSS JOIN votes v ON v.text = t.id
       WHERE t.parents IS NOT NULL AND v.revision <> t.revision AND v.batch = ?`,
      [batch],
    ),
  );
}
